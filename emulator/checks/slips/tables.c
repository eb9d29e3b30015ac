/* A table that does not fit the loop that uses it: the step is too small, one entry is short, or
 * the entries are not words. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

#include <ctype.h>

enum { LEAST_ROUNDS = 2, LEAST_EVEN_LINES = 3 };

/* In bytes.  A loop may look one word ahead, and a long line may be grouped only for the eye. */
enum { LEAST_ROW = 12, LARGEST_GROUP = 12 };

/* ---- A step that is smaller than an entry ---- */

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
    return first->size >= LEAST_ROW && pointers > 0 && pointers < first->size / 4 ? first->size : 0;
}

static bool is_access_at(const Instruction *access, unsigned base, uint32_t offset) {
    return access->traits & USES_MEMORY && access->operands.b == base &&
           access->operands.value == offset;
}

/* A line that uses the word at the offset, before the routine changes its argument; or NOWHERE. */
static uint32_t access_in_callee(const Checker *checker, uint32_t entry, unsigned argument,
                                 uint32_t offset) {
    Instruction line = machine_instruction_at(checker->machine, entry);
    while (!is_access_at(&line, argument, offset)) {
        if (line.written == argument || may_jump(&line) || !is_code(checker, line.operands.next))
            return NOWHERE;
        line = machine_instruction_at(checker->machine, line.operands.next);
    }
    return line.address;
}

/* The same for a loop, and for the routines that it gives the pointer to. */
static uint32_t find_access(const Checker *checker, CodeLoop loop, unsigned base, uint32_t offset) {
    uint32_t found = NOWHERE;
    for (uint32_t at = loop.start; at < loop.end && found == NOWHERE;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;
        if (is_access_at(&line, base, offset))
            return line.address;

        bool passes_it = line.mnemonic == MNEMONIC_MOVE && line.operands.b == base;
        uint32_t entry = passes_it ? routine_called_next(checker, at) : NOWHERE;
        if (is_users_line(checker, entry))
            found = access_in_callee(checker, entry, line.written, offset);
    }
    return found;
}

/* How many words stand together at a table's start, up to a blank or the end of the line. */
static uint32_t words_in_first_group(const Checker *checker, uint32_t start) {
    SmalLine line = parsed_line_at(checker->lookup, start);
    uint32_t count = 1;
    for (size_t at = line.operands.start; at < line.operands.end; at++) {
        if (line.text[at] == ',' && at + 1 < line.operands.end &&
            isblank((unsigned char)line.text[at + 1]))
            break;
        count += line.text[at] == ',';
    }
    return count;
}

/* The size of the groups that a line is set out in, as in W 3,2, 7,0, 4,1; otherwise 0. */
static uint32_t size_of_groups(const Checker *checker, uint32_t start) {
    const SmalSpan *span = start < ROM_SIZE ? lookup_span(checker->lookup, start) : NULL;
    uint32_t size = span ? 4 * words_in_first_group(checker, start) : 0;
    return span && 2 * size < span->size && size <= LARGEST_GROUP ? size : 0;
}

/* A loop may use part of an array, and look at the next element.  So an entry must have named
 * fields, or be set out as one in the source. */
static bool shows_entry(const Checker *checker, uint32_t access, uint32_t start, uint32_t size) {
    SmalLine line = parsed_line_at(checker->lookup, access);
    return last_operand_is_name(&line) ||
           (start < ROM_SIZE && 4 * words_in_first_group(checker, start) == size);
}

/* Each line of the table is one step long, but for one, which puts those below it out of step. */
static const SmalSpan *odd_line_of_table(const Checker *checker, uint32_t start, uint32_t stride) {
    const SmalSpan *odd = NULL;
    unsigned count = 0;
    uint32_t end = start + size_of_table(checker, start);
    for (uint32_t at = start; at < end;) {
        const SmalSpan *line = lookup_span(checker->lookup, at);
        if (!line || line->start.offset != at)
            return NULL;

        at += line->size;
        if (line->size == stride)
            count++;
        else if (odd && at < end)
            return NULL;
        else if (at < end)
            odd = line;
    }

    const SmalSpan *below =
        odd ? lookup_span(checker->lookup, odd->start.offset + odd->size) : NULL;
    /* A first line may give a count, and a lone word may end one list of several. */
    bool is_out_of_step = below && below->size == stride && odd->size % stride != 0 &&
                          odd->start.offset != start && odd->size > 4;
    return is_out_of_step && count >= LEAST_EVEN_LINES ? odd : NULL;
}

/* Entries of several sizes are each stepped over by a line of their own. */
static bool has_other_step(const Checker *checker, const Instruction *step) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, routine.addresses[i]);
        bool adds_to_it = line.written == step->written && line.reads & line.writes &&
                          !(line.traits & USES_MEMORY);
        if (adds_to_it && line.operands.value != step->operands.value)
            return true;
    }
    return routine.count == 0;
}

static void check_lines_of_table(const Inspection *inspection, uint32_t start) {
    const Checker *checker = inspection->checker;
    const Instruction *step = &inspection->instruction;
    uint32_t stride = step->operands.value;
    const SmalSpan *odd = stride > 4 ? odd_line_of_table(checker, start, stride) : NULL;
    if (!odd || has_other_step(checker, step))
        return;

    Finding *finding = new_slip(inspection, CHECK_WRONG_STRIDE, odd->start.offset);
    if (!finding)
        return;

    finding->cause = remark(odd->start.offset,
                            "this line of %s has %u bytes and the others have %u, so the entries "
                            "below it are out of step; give every entry the same number of words",
                            name_address(checker->lookup, start).text, odd->size, stride);
    finding->notes[0] = remark(step->address, "this moves on by %u bytes each time", stride);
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
    if (loop.end != 0 && start < ROM_SIZE)
        check_lines_of_table(inspection, start);
    if (is_misled(checker))
        return;

    uint32_t rounds = loop.end != 0 ? rounds_of(inspection, loop) : 0;
    uint32_t entry_size = rounds >= LEAST_ROUNDS && size % rounds == 0 ? size / rounds : 0;
    if (loop.end != 0 && rounds == 0)
        entry_size =
            (uint32_t)greater(size_of_rows(checker, start), size_of_groups(checker, start));
    if (entry_size <= stride || count_writers(checker, loop, base) != 1)
        return;

    uint32_t access = find_access(checker, loop, base, entry_size - 4);
    if (access == NOWHERE || !shows_entry(checker, access, start, entry_size))
        return;

    Finding *finding = new_slip(inspection, CHECK_WRONG_STRIDE, step->address);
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
    const SmalSpan *span = lookup_span(checker->lookup, address);
    uint32_t entries = span->size / entry_size, end = span->start.offset + span->size;
    if (is_users_data(checker, end) && !label_at(checker->lookup, end))
        return; /* the table has more lines */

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
