/* A branch that a faulty value has decided may have gone the wrong way.  What then goes wrong for
 * that reason is the same mistake, and gets no finding of its own. */
#include "checks/parts.h"

enum { MAX_STEPS_ASTRAY = 16 };

static bool is_faulty_branch(const Checker *checker, uint32_t site) {
    for (size_t i = 0; i < checker->faulty_branch_count; i++) {
        if (checker->faulty_branches[i] == site)
            return true;
    }
    return false;
}

void note_faulty_branch(Checker *checker, const Step *step) {
    const Instruction *branch = step->instruction;
    if (is_system_code(checker, branch->address))
        return;

    bool was_taken = checker->machine->state.pc != branch->operands.next;
    checker->last_turn = (FaultyTurn){checker->time, checker->call->serial, branch->address,
                                      was_taken ? branch->operands.next : branch->operands.value};

    if (checker->faulty_branch_count < MAX_FAULTY_BRANCHES &&
        !is_faulty_branch(checker, branch->address))
        checker->faulty_branches[checker->faulty_branch_count++] = branch->address;
}

bool is_kept_going_by_fault(const Checker *checker, CodeLoop loop) {
    return is_faulty_branch(checker, only_exit_of(checker, loop));
}

/* Short of coming back to the branch.  Where there are too many paths to tell, it may. */
static bool may_other_way_reach(const Checker *checker, const FaultyTurn *turn, uint32_t site) {
    Paths paths = {.addresses = {turn->other_way}, .count = 1};
    for (size_t i = 0; i < paths.count; i++) {
        Instruction instruction = machine_instruction_at(checker->machine, paths.addresses[i]);
        if (instruction.address == site)
            return true;
        if (instruction.address == turn->branch || !is_code(checker, instruction.address))
            continue;

        if (!add_ways_on(&paths, &instruction))
            return true;
    }
    return false;
}

bool is_astray_by_fault(Checker *checker, uint32_t site, uint64_t time) {
    const FaultyTurn *turn = &checker->last_turn;
    if (turn->time == 0 || time - turn->time > MAX_STEPS_ASTRAY ||
        turn->call != checker->call->serial || may_other_way_reach(checker, turn, site))
        return false;

    checker->last_met_time = checker->time;
    checker->reported_time = checker->time;
    return true;
}
