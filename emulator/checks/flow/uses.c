/* A value is *unused* if every path from the instruction that makes it overwrites it before reading
 * it.  The paths go into the routines that are called as well as past them.  A path that cannot be
 * followed, or too many of them, makes the value count as used. */
#include "checks/parts.h"

/* The search for a use of one register.  An address on a path inside a callee has IN_CALLEE added,
 * as a return there leads only to where the search goes on anyway. */
typedef struct {
    Paths paths;
    unsigned set, results;
    uint32_t in_callee;
    uint32_t ignored; /* an instruction whose use does not count, or NOWHERE */
} UseSearch;

enum { IN_CALLEE = 1 };

static bool go_on_at(UseSearch *search, uint32_t address) {
    return add_to_paths(&search->paths, address | search->in_callee);
}

/* These two return false if the value may be used there, or the path cannot be followed on. */
static bool pass_call(const Checker *checker, UseSearch *search, const Instruction *call) {
    uint32_t entry = routine_called_by(checker, call);
    if (entry == NOWHERE)
        return false;
    if (!is_system_code(checker, entry))
        return go_on_at(search, entry | IN_CALLEE) && go_on_at(search, call->operands.next);

    MonitorRoutineId id = monitor_routine_at(checker, entry);
    const MonitorRoutine *routine = &monitor_routines[id];
    if (id == ROUTINE_UNKNOWN || monitor_registers_of(routine->given) & search->set)
        return false;

    unsigned overwritten = routine->undefined | monitor_registers_of(routine->returns);
    if (overwritten & search->set)
        return true;

    /* A first exercise leaves its answer in a register, to be looked at afterwards. */
    if (routine->never_returns)
        return false;
    return go_on_at(search, call->operands.next);
}

static bool pass(const Checker *checker, UseSearch *search, const Instruction *instruction) {
    const Operands *in = &instruction->operands;
    if (instruction->address == search->ignored)
        return true;
    if (instruction->reads & search->set || !is_code(checker, instruction->address))
        return false;
    if (instruction->writes & search->set)
        return true;

    if (is_call(instruction))
        return pass_call(checker, search, instruction);
    if (is_return(instruction))
        return search->in_callee || !(search->results & search->set);
    if (instruction->effect == EFFECT_JUMP)
        return go_on_at(search, in->value);
    if (instruction->traits & JUMPS)
        return false;

    if (is_branch(instruction) && !go_on_at(search, in->value))
        return false;
    return go_on_at(search, in->next);
}

static bool finds_no_use(const Checker *checker, uint32_t start, unsigned number, unsigned results,
                         uint32_t ignored) {
    UseSearch search = {{.addresses = {start}, .count = 1}, 1U << number, results, 0, ignored};
    for (size_t i = 0; i < search.paths.count; i++) {
        uint32_t address = search.paths.addresses[i];
        search.in_callee = address & IN_CALLEE;

        Instruction instruction =
            machine_instruction_at(checker->machine, address - search.in_callee);
        if (!pass(checker, &search, &instruction))
            return false;
    }
    return true;
}

bool is_unread_from(const Checker *checker, uint32_t address, unsigned number, unsigned results) {
    return finds_no_use(checker, address, number, results, NOWHERE);
}

unsigned scratch_read_from(const Checker *checker, uint32_t address) {
    unsigned read = 0;
    for (unsigned number = FIRST_SCRATCH; number <= LAST_SCRATCH; number++) {
        if (!is_unread_from(checker, address, number, 0))
            read |= 1U << number;
    }
    return read;
}

bool makes_unused_value(const Checker *checker, const Instruction *maker, unsigned results) {
    if (maker->written < 3 || may_jump(maker))
        return false;
    return is_unread_from(checker, maker->operands.next, maker->written, results);
}

bool feeds_only_itself(const Checker *checker, const Instruction *maker, unsigned results) {
    if (maker->written < 3 || may_jump(maker))
        return false;
    return finds_no_use(checker, maker->operands.next, maker->written, results, maker->address);
}

static void note_what_caller_reads(Checker *checker, const Instruction *call, void *unused) {
    (void)unused;
    uint32_t entry = is_call(call) ? routine_called_by(checker, call) : NOWHERE;
    if (entry >= ROM_SIZE || is_system_code(checker, entry))
        return;

    unsigned read = scratch_read_from(checker, call->operands.next) & ~(1U << 3);
    if (!(read & ~checker->extra_results[entry / 2]))
        return;

    Paths body = body_of_routine(checker, entry);
    if (!paths_reach(&body, call->address))
        checker->extra_results[entry / 2] |= (uint8_t)read;
}

/* Few programs ever ask, so all the calls are read only at the first question. */
unsigned extra_results_of(Checker *checker, uint32_t entry) {
    if (entry >= ROM_SIZE)
        return SCRATCH_REGISTERS;

    if (!checker->extra_results) {
        checker->extra_results = allocate(ROM_SIZE / 2, sizeof *checker->extra_results);
        visit_instructions(checker, NULL, note_what_caller_reads);
    }
    return checker->extra_results[entry / 2];
}

/* Only a branch can split the path, and that is a use.  So there is just one path to follow. */
bool are_flags_unread_from(const Checker *checker, uint32_t address) {
    for (int i = 0; i < MAX_PATH_INSTRUCTIONS && is_code(checker, address); i++) {
        Instruction next = machine_instruction_at(checker->machine, address);
        if (next.traits & (READS_FLAGS | NEEDS_CARE))
            return false;
        if (next.traits & SETS_FLAGS)
            return true;
        if (is_call(&next))
            return is_system_code(checker, routine_called_by(checker, &next));
        if (next.traits & JUMPS && next.effect != EFFECT_JUMP)
            return false;

        address = next.effect == EFFECT_JUMP ? next.operands.value : next.operands.next;
    }
    return false;
}
