/* A table that does not fit the code that uses it: its pointer takes too small a step, its entries
 * are not words, or its address is never taken. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

enum { LEAST_ROUNDS = 2, LEAST_POINTERS = 12 /* bytes */ };

/* ---- A step that is smaller than an entry ---- */

/* Of the table or COMMON block that the value is the start of; otherwise 0. */
static uint32_t size_of_array(const Checker *checker, Provenance provenance, uint32_t value) {
    if (kind_of(provenance) == KIND_BLOCK && value == start_of_block(provenance))
        return block_of(checker, provenance)->size;
    if (kind_of(provenance) == KIND_DATA && value == detail_of(provenance) && value % 4 == 0)
        return size_of_table(checker, value);
    return 0;
}

/* How often the loop will go round, if it ends by counting a register; otherwise 0. */
static uint32_t rounds_of(const Inspection *inspection, CodeLoop loop) {
    const Checker *checker = inspection->checker;
    Instruction branch = instruction_before(checker, loop.end);
    Instruction test = instruction_before(checker, branch.address);
    if (test.effect != EFFECT_LEACC || test.address < inspection->instruction.address)
        return 0;

    bool counts_down = test.written != 0 && test.operands.value == UINT32_MAX;
    if (counts_down && (branch.effect == EFFECT_BGT || branch.effect == EFFECT_BNE))
        return inspection->registers[test.written];

    bool counts_up = test.written == 0 && inspection->registers[test.operands.b] <= 1;
    return counts_up && branch.effect == EFFECT_BLT ? 0 - test.operands.value : 0;
}

/* The size of a table's lines, if the first two are alike and mix pointers with numbers; otherwise
 * 0. A line of one kind of word may just end where the source was broken. */
static uint32_t size_of_rows(const Checker *checker, uint32_t start) {
    const SmalSpan *first = lookup_span(checker->lookup, start);
    const SmalSpan *second = first ? lookup_span(checker->lookup, start + first->size) : NULL;
    if (!second || first->kind != SMAL_SPAN_WORDS || second->kind != SMAL_SPAN_WORDS ||
        first->size != second->size || start >= ROM_SIZE)
        return 0;

    uint32_t pointers = 0;
    for (uint32_t at = start; at < start + first->size; at += 4)
        pointers += kind_of(checker->word_provenances[at / 4]) == KIND_DATA;
    return pointers > 0 && pointers < first->size / 4 ? first->size : 0;
}

static bool is_access_at(const Instruction *access, uint32_t offset) {
    return access->traits & USES_MEMORY && access->operands.b > 2 &&
           access->operands.value == offset;
}

/* A line of the loop, or of a routine that it calls, that uses a word at the offset; or NOWHERE. */
static uint32_t find_access(const Checker *checker, CodeLoop loop, unsigned base, uint32_t offset) {
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;
        if (is_access_at(&line, offset) && line.operands.b == base)
            return line.address;

        uint32_t entry = is_call(&line) ? routine_called_by(checker, &line) : NOWHERE;
        Paths routine =
            is_users_line(checker, entry) ? body_of_routine(checker, entry) : (Paths){0};
        for (size_t i = 0; i < routine.count; i++) {
            Instruction access = machine_instruction_at(checker->machine, routine.addresses[i]);
            if (is_access_at(&access, offset))
                return access.address;
        }
    }
    return NOWHERE;
}

/* An entry's size is known from the number of rounds or from the table's lines, and each round uses
 * a whole entry. */
void inspect_stride(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *step = &inspection->instruction;
    unsigned base = step->written;
    uint32_t stride = step->operands.value;
    if (step->reads != step->writes || base < 3 || (int32_t)stride <= 0 || stride % 4 != 0)
        return;

    uint32_t start = inspection->registers[base];
    uint32_t size = size_of_array(checker, checker->provenances[base], start);
    CodeLoop loop = size > 0 ? loop_round(checker, step->address) : (CodeLoop){0};
    uint32_t rounds = loop.end != 0 ? rounds_of(inspection, loop) : 0;
    uint32_t entry_size = rounds >= LEAST_ROUNDS && size % rounds == 0 ? size / rounds : 0;
    if (loop.end != 0 && rounds == 0)
        entry_size = size_of_rows(checker, start);
    if (entry_size <= stride || count_writers(checker, loop, base) != 1)
        return;

    uint32_t access = find_access(checker, loop, base, entry_size - 4);
    Finding *finding =
        access != NOWHERE ? new_slip(inspection, CHECK_WRONG_STRIDE, step->address) : NULL;
    if (!finding)
        return;

    finding->cause =
        remark(step->address,
               "this moves on by %u bytes, but %s has %u entries of %u bytes; step by "
               "the size of an entry",
               stride, name_address(checker->lookup, start).text, size / entry_size, entry_size);
    finding->notes[0] = remark(access, "this uses an entry's last word");
}

/* ---- Halfwords or bytes that are read as words ---- */

static bool takes_whole_number(const Instruction *user, const Instruction *load) {
    bool converts = user->effect == EFFECT_COSET && converts_integer(user);
    return user->reads & load->writes && (user->effect == EFFECT_ADD || converts);
}

void inspect_word_load(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *load = &inspection->instruction;
    unsigned base = load->operands.b;
    uint32_t address = inspection->registers[base] + load->operands.value;
    Instruction user = machine_instruction_at(checker->machine, load->operands.next);
    if (kind_of(checker->provenances[base]) != KIND_DATA || !is_users_data(checker, address) ||
        checker->words[address / 4].is_declared_word || !takes_whole_number(&user, load))
        return;

    /* A checksum adds up words of anything, but then the loop counts words, and not entries. */
    SmalLine line = parsed_line_at(checker->lookup, address);
    uint32_t entry_size = has_operation(&line, "H") ? 2 : 1;
    CodeLoop loop = loop_round(checker, load->address);
    uint32_t entries = lookup_span(checker->lookup, address)->size / entry_size;
    if ((entry_size == 1 && !has_operation(&line, "B")) || loop.end == 0 ||
        rounds_of(inspection, loop) != entries)
        return;

    Finding *finding = new_slip(inspection, CHECK_UNALIGNED, load->address);
    if (!finding)
        return;

    finding->cause =
        remark(load->address,
               "this takes a whole word for one number, but the entries of %s are %s; "
               "make them with W, or take each out with %s",
               name_address(checker->lookup, address).text, entry_size == 2 ? "halfwords" : "bytes",
               entry_size == 2 ? "EXTH" : "EXTB");
    finding->notes[0] = remark(address, "this is the table");
}

/* ---- LOAD for LEA, where the table holds pointers ---- */

typedef struct {
    uint32_t start, size;
    bool is_reached;
} TableSearch;

static void look_for_use(Checker *checker, const Instruction *instruction, void *context) {
    TableSearch *search = context;
    bool has_address = names_address(instruction) ||
                       (instruction->traits & USES_MEMORY && instruction->operands.b == 0);
    bool loads_first =
        instruction->effect == EFFECT_LOAD && instruction->operands.value == search->start;
    uint32_t offset = instruction->operands.value - search->start;

    /* A pointer may come back from the table's end. */
    bool is_end = offset == search->size && !is_code(checker, instruction->operands.value);
    search->is_reached |= has_address && !loads_first && (offset < search->size || is_end);
}

static bool is_pointed_to(const Checker *checker, uint32_t start) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t end = span->start.offset + span->size;
        if (span->kind != SMAL_SPAN_WORDS || end > checker->machine->memory.size)
            continue;

        for (uint32_t at = span->start.offset; at < end; at += 4) {
            if (checker->machine->memory.words[at / 4] == start)
                return true;
        }
    }
    return false;
}

void inspect_table_load(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *load = &inspection->instruction;
    uint32_t start = load->operands.value;
    if (!is_users_data(checker, start) || start % 4 != 0 || !label_at(checker->lookup, start) ||
        kind_of(checker->word_provenances[start / 4]) != KIND_DATA ||
        checker->words[start / 4 - 1].is_declared_word)
        return;

    TableSearch search = {.start = start, .size = size_of_table(checker, start)};
    if (search.size < LEAST_POINTERS || is_pointed_to(checker, start))
        return;

    visit_instructions(checker, &search, look_for_use);
    Finding *finding =
        search.is_reached ? NULL : new_slip(inspection, CHECK_ADDRESS_MIXUP, load->address);
    if (finding)
        finding->cause =
            remark(load->address,
                   "this loads the first word of %s, and no line can reach the rest of "
                   "that table; use LEA to get its address",
                   label_at(checker->lookup, start));
}
