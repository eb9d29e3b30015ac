/* A user's macro that stores with B, H or T may be an instruction, or a row of a table.  The
 * assembler knows no machine, so it presumes code.  Here the Hawk's flow of control decides.
 *
 *  1. A span is code if control reaches it from code: by going on, by a jump or a call, or because
 *     the program starts there.
 *  2. What is left is cut into *blocks* at its labels.  A block may still be code that is dead, or
 *     is called through a pointer.  It is, if it reads as instructions, and leaves as code does: by
 *     a jump, or into more code.  Where that could be chance, no instruction may use it as data.
 *  3. The rest is data. */
#include "program/macros/macro_data.h"

#include "base/allocation.h"
#include "machine/isa/disassembler.h"
#include "program/lookup.h"

#include <stdlib.h>

typedef struct {
    bool is_code;
    bool is_pointed_at; /* by an instruction that does not jump there */
} SpanFacts;

typedef struct {
    const SmalDebugTable *table;
    Lookup *lookup;
    uint8_t *memory;
    uint32_t memory_size;
    SpanFacts *facts;         /* one for each span */
    const SmalSpan **pending; /* code whose instructions are still to be followed */
    size_t pending_count;
} CodeSearch;

/* ---- Reading spans ---- */

static SpanFacts *facts_of(const CodeSearch *search, const SmalSpan *span) {
    return &search->facts[span - search->table->spans];
}

static uint32_t end_of(const SmalSpan *span) {
    return span->start.offset + span->size;
}

/* A stored table might claim more than the image has. */
static bool is_loaded(const CodeSearch *search, const SmalSpan *span) {
    return span->size > 0 && (uint64_t)span->start.offset + span->size <= search->memory_size;
}

static bool is_undecided(const CodeSearch *search, const SmalSpan *span) {
    if (!span || !span->is_presumed_code || facts_of(search, span)->is_code)
        return false;
    return is_loaded(search, span) && span->start.offset % 2 == 0 && span->size % 2 == 0;
}

static Instruction instruction_at(const CodeSearch *search, uint32_t address) {
    uint32_t bits = 0;
    for (uint32_t i = 0; i < 4 && address + i < search->memory_size; i++)
        bits |= (uint32_t)search->memory[address + i] << 8 * i;
    return instruction_decode(address, bits, false);
}

static Instruction last_instruction(const CodeSearch *search, const SmalSpan *span) {
    Instruction instruction = instruction_at(search, span->start.offset);
    while (instruction.operands.next < end_of(span))
        instruction = instruction_at(search, instruction.operands.next);
    return instruction;
}

static bool has_label(const CodeSearch *search, uint32_t address) {
    const SmalSymbol *label = lookup_label(search->lookup, address);
    return label && label->value.offset == address;
}

static bool is_call(const Instruction *instruction) {
    return instruction->effect == EFFECT_CALL || instruction->effect == EFFECT_CALL_REGISTER;
}

static bool may_go_on(const Instruction *instruction) {
    return !(instruction->traits & JUMPS) || is_call(instruction) ||
           instruction->effect == EFFECT_BTRUNC;
}

/* Most pairs of bytes are legal, but small numbers are branches that lead to no label. */
static bool reads_as_instructions(const CodeSearch *search, const SmalSpan *span) {
    for (uint32_t at = span->start.offset; at < end_of(span);) {
        Instruction instruction = instruction_at(search, at);
        at = instruction.operands.next;
        if (instruction.effect == EFFECT_ILLEGAL || at > end_of(span))
            return false;

        uint32_t target = instruction.operands.value;
        bool stays_within = target >= span->start.offset && target <= end_of(span);
        bool is_branch = instruction_info[instruction.mnemonic].form == FORM_BRANCH;
        if (is_branch && !stays_within && !has_label(search, target))
            return false;
    }
    return true;
}

/* ---- Following control ---- */

static void add_code(CodeSearch *search, const SmalSpan *span) {
    facts_of(search, span)->is_code = true;
    search->pending[search->pending_count++] = span;
}

static void reach(CodeSearch *search, uint32_t address) {
    const SmalSpan *span = lookup_span(search->lookup, address);
    if (is_undecided(search, span))
        add_code(search, span);
}

/* As in LIL R1,SUB and then JSRS R1,R1. */
static bool loads_target_of_next(const CodeSearch *search, const Instruction *instruction) {
    Instruction next = instruction_at(search, instruction->operands.next);
    bool is_through_register =
        next.effect == EFFECT_CALL_REGISTER || next.effect == EFFECT_JUMP_REGISTER;
    return is_through_register && !(instruction->traits & USES_MEMORY) &&
           instruction->written != 0 && next.operands.b == instruction->written;
}

static void follow_jumps(CodeSearch *search, const SmalSpan *span) {
    for (uint32_t at = span->start.offset; at < end_of(span);) {
        Instruction instruction = instruction_at(search, at);
        uint32_t named;
        if (instruction.traits & FIXED_TARGET)
            reach(search, instruction.operands.value);
        else if (instruction_names_address(at, instruction.bits, &named) &&
                 loads_target_of_next(search, &instruction))
            reach(search, named);
        at = instruction.operands.next;
    }
}

/* What follows a call may be its arguments, and a table may follow code that lacks its return. */
static void follow_into_next(CodeSearch *search, const SmalSpan *span) {
    const SmalSpan *next = lookup_span(search->lookup, end_of(span));
    if (!is_undecided(search, next) || next->module != span->module)
        return;

    Instruction last = last_instruction(search, span);
    if (!may_go_on(&last))
        return;

    bool may_be_data = is_call(&last) || facts_of(search, next)->is_pointed_at;
    if (!may_be_data || reads_as_instructions(search, next))
        add_code(search, next);
}

static void follow_pending(CodeSearch *search) {
    while (search->pending_count > 0) {
        const SmalSpan *span = search->pending[--search->pending_count];
        follow_jumps(search, span);
        follow_into_next(search, span);
    }
}

static void note_pointers(CodeSearch *search, const SmalSpan *span) {
    for (uint32_t at = span->start.offset; at < end_of(span);) {
        Instruction instruction = instruction_at(search, at);
        uint32_t named;
        bool is_pointer = instruction_names_address(at, instruction.bits, &named);

        const SmalSpan *target = lookup_span(search->lookup, named);
        if (is_pointer && target && !(instruction.traits & FIXED_TARGET))
            facts_of(search, target)->is_pointed_at = true;
        at = instruction.operands.next;
    }
}

static void follow_known_code(CodeSearch *search, const Image *image) {
    for (size_t i = 0; i < search->table->span_count; i++) {
        const SmalSpan *span = &search->table->spans[i];
        if (span->kind == SMAL_SPAN_CODE && !span->is_presumed_code && is_loaded(search, span)) {
            note_pointers(search, span);
            add_code(search, span);
        }
    }

    reach(search, 0);
    if (image->has_start)
        reach(search, image->start);
    const SmalSymbol *entry = lookup_symbol(search->lookup, "MAIN", NO_MODULE);
    if (entry)
        reach(search, entry->value.offset);

    follow_pending(search);
}

/* ---- Blocks that control does not reach ---- */

static const SmalSpan *first_of_block(const CodeSearch *search, const SmalSpan *last) {
    const SmalSpan *first = last;
    while (first > search->table->spans && !has_label(search, first->start.offset)) {
        const SmalSpan *before = first - 1;
        if (!is_undecided(search, before) || end_of(before) != first->start.offset ||
            before->module != first->module)
            break;
        first = before;
    }
    return first;
}

static bool block_is_code(const CodeSearch *search, const SmalSpan *first, const SmalSpan *last) {
    bool is_pointed_at = false;
    for (const SmalSpan *span = first; span <= last; span++) {
        if (!reads_as_instructions(search, span))
            return false;
        if (facts_of(search, span)->is_pointed_at)
            is_pointed_at = true;
    }

    Instruction exit = last_instruction(search, last);
    bool is_nop = (exit.bits & 0xFFFF) == 0;
    bool jumps = exit.traits & JUMPS && !is_nop && exit.effect != EFFECT_BTRUNC;
    bool is_through_register = !(exit.traits & FIXED_TARGET) && exit.effect != EFFECT_SPIN;
    if (jumps)
        return is_through_register || !is_pointed_at;

    const SmalSpan *next = lookup_span(search->lookup, end_of(last));
    if (!next || next->module != last->module || !facts_of(search, next)->is_code)
        return false;
    return !has_label(search, end_of(last)) || !is_pointed_at;
}

/* From the last to the first, since a block may be code because the next one is. */
static void find_code_in_undecided_blocks(CodeSearch *search) {
    const SmalSpan *spans = search->table->spans;
    for (size_t i = search->table->span_count; i-- > 0;) {
        const SmalSpan *last = &spans[i];
        if (!is_undecided(search, last))
            continue;

        const SmalSpan *first = first_of_block(search, last);
        if (block_is_code(search, first, last)) {
            for (const SmalSpan *span = first; span <= last; span++)
                add_code(search, span);
            follow_pending(search);
        }
        i = (size_t)(first - spans);
    }
}

/* ---- The whole ---- */

static bool has_presumed_code(const SmalDebugTable *table) {
    for (size_t i = 0; i < table->span_count; i++) {
        if (table->spans[i].is_presumed_code)
            return true;
    }
    return false;
}

void find_macro_data(Program *program) {
    SmalDebugTable *table = &program->table;
    if (!has_presumed_code(table))
        return;

    CodeSearch search = {.table = table,
                         .lookup = lookup_new(program),
                         .memory_size = image_end(&program->image),
                         .facts = allocate(table->span_count, sizeof(SpanFacts)),
                         .pending = allocate(table->span_count, sizeof(SmalSpan *))};
    search.memory = allocate(search.memory_size + 1, 1);
    image_copy(&program->image, search.memory);

    follow_known_code(&search, &program->image);
    find_code_in_undecided_blocks(&search);

    for (size_t i = 0; i < table->span_count; i++) {
        if (table->spans[i].is_presumed_code && !search.facts[i].is_code)
            table->spans[i].kind = SMAL_SPAN_DATA;
        table->spans[i].is_presumed_code = false;
    }

    lookup_free(search.lookup);
    free(search.memory);
    free(search.facts);
    free(search.pending);
}
