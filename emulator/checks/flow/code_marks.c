/* Reads the program's code once, at the start, and marks the addresses where a check must look.
 * step.c tests the mark of each address that control arrives at, so the rest cost nothing.
 *
 * Several marks depend on what the code from some address on does with R1.  That is found by
 * following every path from there, until each has read R1, overwritten it or returned. */
#include "checks/parts.h"

/* ---- What becomes of R1 ---- */

/* A set of these is the answer for all paths together.  It is empty if R1's value is never used. */
enum { USES_AS_LINK = 1, USES_OTHERWISE = 2, MAY_THROW = 4 };

typedef struct {
    Paths paths;
    unsigned uses;
} Exploration;

static void reach(Exploration *exploration, uint32_t address) {
    if (!add_to_paths(&exploration->paths, address))
        exploration->uses |= USES_OTHERWISE;
}

static bool saves_or_returns_by_link(const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    if (instruction->effect == EFFECT_STORE)
        return stores_link(instruction);
    return instruction->effect == EFFECT_JUMP_REGISTER && in->value == 0;
}

/* A path that cannot be followed may do anything. */
static void explore(Exploration *exploration, const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    bool returns_by_stack = instruction->effect == EFFECT_LOAD_PC && in->b == 2;

    if (instruction->reads & 1U << 1) {
        exploration->uses |= saves_or_returns_by_link(instruction) ? USES_AS_LINK : USES_OTHERWISE;
    } else if (instruction->written == 1 || returns_by_stack) {
        return;
    } else if (instruction->effect == EFFECT_JUMP) {
        if (in->value != 0)
            reach(exploration, in->value);
    } else if (instruction->effect == EFFECT_LOAD_PC) {
        exploration->uses |= MAY_THROW;
    } else if (instruction->traits & JUMPS || instruction->mnemonic == MNEMONIC_NONE) {
        exploration->uses |= USES_OTHERWISE;
    } else {
        reach(exploration, in->next);
        if (instruction->traits & FIXED_TARGET)
            reach(exploration, in->value);
    }
}

static unsigned uses_of_link_from(const Checker *checker, uint32_t address) {
    Exploration exploration = {.paths = {.addresses = {address}, .count = 1}};
    for (size_t i = 0; i < exploration.paths.count; i++) {
        Instruction instruction =
            machine_instruction_at(checker->machine, exploration.paths.addresses[i]);
        explore(&exploration, &instruction);
    }
    return exploration.uses;
}

/* ---- Marks from instructions ---- */

static void add_mark(Checker *checker, uint32_t address, CodeMarks mark) {
    if (address < checker->machine->memory.size)
        checker->code_marks[address / 2] |= mark;
}

bool has_code_between(const Checker *checker, uint32_t start, uint32_t end) {
    for (uint32_t address = start; address < end; address++) {
        const SmalSpan *span = lookup_span(checker->lookup, address);
        if (span && span->kind == SMAL_SPAN_CODE)
            return true;
    }
    return false;
}

/* A JSR to the very next code has nowhere to return to.  It is there for its link: the PC, or the
 * address of the data that it jumps over. */
bool only_reads_pc(const Checker *checker, const Instruction *call) {
    const Operands *in = &call->operands;
    if (call->effect != EFFECT_CALL || in->value < in->next)
        return false;
    if (in->value > in->next && !lookup_span(checker->lookup, call->address))
        return false;
    if (has_code_between(checker, in->next, in->value))
        return false;
    return call->written != 1 || uses_of_link_from(checker, in->value) != USES_AS_LINK;
}

bool expects_link(const Checker *checker, uint32_t entry) {
    unsigned uses = uses_of_link_from(checker, entry);
    return uses == USES_AS_LINK || uses == (USES_AS_LINK | MAY_THROW);
}

static void mark_routine(Checker *checker, uint32_t entry) {
    if (!is_system_code(checker, entry) && expects_link(checker, entry))
        add_mark(checker, entry, IS_ROUTINE);
}

/* Nothing can reach the code after it, unless that waits for a return. */
static bool may_be_jump_for_call(const Checker *checker, const Instruction *jump) {
    uint32_t next = jump->operands.next;
    return jump->effect == EFFECT_JUMP && jump->operands.value != 0 &&
           !label_at(checker->lookup, next) && has_code_between(checker, next, next + 1) &&
           machine_instruction_at(checker->machine, next).effect != EFFECT_JUMP &&
           instruction_before(checker, jump->operands.value).traits & JUMPS;
}

static void note_named_address(Checker *checker, const Instruction *instruction) {
    uint32_t named = instruction->operands.value;
    if (!names_address(instruction) || named >= ROM_SIZE)
        return;

    uint32_t *namer = &checker->namers[named / 2];
    *namer = *namer == NOT_NAMED ? instruction->address : OFTEN_NAMED;
}

/* A table may lead to a label from anywhere. */
static void note_addresses_in_data(Checker *checker) {
    for (uint32_t at = MONITOR_END; at < ROM_SIZE; at += 4) {
        uint32_t named = checker->machine->memory.words[at / 4];
        if (checker->words[at / 4].is_declared_word && named < ROM_SIZE &&
            label_at(checker->lookup, named) && has_code_between(checker, named, named + 1)) {
            checker->namers[named / 2] = OFTEN_NAMED;
            add_mark(checker, at, HOLDS_CODE_ADDRESS);
        }
    }
}

static void mark_what_is_named(Checker *checker, const Instruction *instruction, void *unused) {
    (void)unused;
    note_named_address(checker, instruction);

    const Operands *in = &instruction->operands;
    Instruction next = machine_instruction_at(checker->machine, in->next);
    bool loads_link = instruction->written == 1 && !(instruction->traits & JUMPS);
    bool calls_through_link = next.effect == EFFECT_CALL_REGISTER && next.operands.b == 1;
    uint32_t called =
        loads_link && calls_through_link ? constant_from(checker, instruction) : NOWHERE;

    if (only_reads_pc(checker, instruction))
        add_mark(checker, in->value, FOLLOWS_PC_READ);
    else if (called != NOWHERE)
        mark_routine(checker, called);
    else if (instruction->effect == EFFECT_CALL || may_be_jump_for_call(checker, instruction))
        mark_routine(checker, in->value);
    else if (loads_link && uses_of_link_from(checker, in->next) == 0)
        add_mark(checker, in->next, FOLLOWS_UNUSED_LINK);

    if (instruction->traits & USES_MEMORY && in->b == 2)
        note_field_access(checker, instruction);
}

static void mark_suspects(Checker *checker, const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    add_mark(checker, instruction->address, IS_UNINSPECTED);

    if (is_load_only_for_branch(checker, instruction))
        add_mark(checker, in->next, FOLLOWS_UNUSED_LOAD);
    if (is_byte_slip(checker, instruction))
        add_mark(checker, instruction->address, IS_BYTE_SLIP);
    if (may_take_wrong_byte(checker, instruction))
        add_mark(checker, instruction->address, MAY_TAKE_WRONG_BYTE);
    if (is_call(instruction) && has_unused_argument(checker, instruction))
        add_mark(checker, instruction->address, HAS_UNUSED_ARGUMENT);

    if (is_call(instruction) && may_test_for_result(checker, instruction))
        add_mark(checker, in->next, TESTS_CALLEES_FLAGS);
    if (falls_into_handler(checker, instruction))
        add_mark(checker, in->next, FOLLOWS_GUARD_REMOVAL);

    unsigned spoilt = registers_spoilt_by(checker, instruction);
    if (spoilt && in->next < checker->machine->memory.size) {
        add_mark(checker, in->next, FOLLOWS_SPOILING);
        checker->spoilt_sets[in->next / 2] = (uint8_t)spoilt;
    }
}

/* It is exported, or a blank line, a comment or a definition parts it from the code above. */
static bool stands_apart(const Checker *checker, uint32_t address) {
    const SmalSymbol *label = lookup_label(checker->lookup, address);
    const SmalSpan *above = line_at(checker->lookup, address - 1);
    return label->exported ||
           (above && above->file == label->file && above->line + 1 < label->line);
}

/* A push follows the line, and the return takes off no more than has been added since. */
static bool is_whole_routine(const Checker *checker, const Instruction *first) {
    if (machine_instruction_at(checker->machine, first->operands.next).written != 2)
        return false;

    NearestReturn exit = nearest_return(checker, first->address);
    return exit.address != NOWHERE && exit.stack_change == 0;
}

/* A routine may not be called at all yet.  A label that is named may be a loop's. */
static bool opens_record(const Checker *checker, uint32_t address) {
    Instruction first = machine_instruction_at(checker->machine, address);
    return stores_link(&first) && first.operands.value == 0 && label_at(checker->lookup, address) &&
           address < ROM_SIZE && checker->namers[address / 2] == NOT_NAMED &&
           (stands_apart(checker, address) || is_whole_routine(checker, &first));
}

static void mark_way_in(Checker *checker, const Instruction *instruction) {
    uint32_t next = instruction->operands.next;
    bool can_go_on = is_call(instruction) || !(instruction->traits & JUMPS);
    if (can_go_on && next < checker->machine->memory.size &&
        (checker->code_marks[next / 2] & IS_ROUTINE || opens_record(checker, next)))
        add_mark(checker, next, CAN_BE_FALLEN_INTO);
}

/* These wait until every routine is known, as one may be called only from below. */
static void mark_within_routines(Checker *checker, const Instruction *instruction, void *unused) {
    (void)unused;
    mark_suspects(checker, instruction);
    mark_way_in(checker, instruction);
}

static bool is_users_code(const SmalDebugTable *table, const SmalSpan *span) {
    return span->kind == SMAL_SPAN_CODE && !table->modules[span->module].is_system;
}

void visit_instructions(Checker *checker, void *context,
                        void (*visit)(Checker *checker, const Instruction *instruction,
                                      void *context)) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        uint32_t at = span->start.offset;
        if (!is_users_code(table, span) || at % 2 != 0)
            continue;

        while (at - span->start.offset < span->size && at < checker->machine->memory.size) {
            Instruction instruction = machine_instruction_at(checker->machine, at);
            visit(checker, &instruction, context);
            at += instruction.operands.length;
        }
    }
}

/* ---- Marks from the debug table ---- */

static void set_marks(Checker *checker, uint32_t start, uint32_t size, CodeMarks marks) {
    for (uint32_t at = start; at - start < size && at < checker->machine->memory.size; at += 2)
        checker->code_marks[at / 2] = marks;
}

/* The user's code may overlay the monitor's. */
static void mark_system_code(Checker *checker) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    if (checker->session->exits.is_present)
        set_marks(checker, 0, MONITOR_END, IS_SYSTEM_CODE);

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (span->kind == SMAL_SPAN_CODE)
            set_marks(checker, span->start.offset, span->size,
                      is_users_code(table, span) ? 0 : IS_SYSTEM_CODE);
    }
}

static void mark_ends_of_code(Checker *checker) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        if (!is_users_code(table, span))
            continue;

        const SmalSpan *next = span_after(checker, span);
        if (!next || next->kind != SMAL_SPAN_CODE)
            add_mark(checker, span->start.offset + span->size, IS_PAST_CODE);
    }
}

/* Only the monitor calls it.  One that ends at EXIT may be started again by any means. */
static void mark_main(Checker *checker) {
    const SmalSymbol *main = lookup_symbol(checker->lookup, "MAIN", NO_MODULE);
    if (main && main->exported && nearest_return(checker, main->value.offset).address != NOWHERE)
        mark_routine(checker, main->value.offset);
}

void start_code_marks(Checker *checker) {
    const MonitorExits *exits = &checker->session->exits;
    uint32_t size = checker->machine->memory.size;
    checker->code_marks = allocate(size / 2 + 1, sizeof(CodeMarks));
    checker->namers = allocate(ROM_SIZE / 2, sizeof(uint32_t));
    checker->fields = allocate(size / 2 + 1, sizeof(uint32_t));
    checker->spoilt_sets = allocate(size / 2 + 1, sizeof(uint8_t));

    mark_system_code(checker);
    mark_ends_of_code(checker);
    visit_instructions(checker, NULL, mark_what_is_named);
    note_addresses_in_data(checker);
    mark_main(checker);

    visit_instructions(checker, NULL, mark_within_routines);
    mark_dead_branches(checker);

    add_mark(checker, 0, IS_FAILURE_EXIT);
    add_mark(checker, exits->unhandled_trap, IS_FAILURE_EXIT);
    add_mark(checker, exits->abort, IS_FAILURE_EXIT);
}
