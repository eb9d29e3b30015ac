/* A MOVE that goes the wrong way or stands for a store, and two that were meant for a swap. */
#include "checks/slips/slips.h"

/* It has not been read since the straight run of code above gave it its value. */
static bool is_fresh(const Checker *checker, uint32_t address, unsigned number) {
    while (!label_at(checker->lookup, address)) {
        Instruction before = instruction_before(checker, address);
        if (before.written == number)
            return true;
        if (before.reads >> number & 1 || before.traits & JUMPS)
            return false;
        address = before.address;
    }
    return false;
}

/* An argument or a result that should have been kept, in a register that the routine has not set.
 */
static bool loses_value_to_keep(const Checker *checker, const Instruction *move) {
    const ShadowCall *call = checker->call;
    bool may_change = (call->saved | call->blameless) & move->reads;
    return may_change && !(call->written & move->reads) &&
           holds_argument_or_result(checker, move->address, move->written);
}

/* The source was an argument of the call above, and goes unchanged to the call below. */
static bool repeats_argument(const Checker *checker, const Paths *routine,
                             const Instruction *move) {
    unsigned from = move->operands.b;
    if (from > LAST_SCRATCH || !paths_reach(routine, checker->setters[from]))
        return false;

    Instruction call = end_of_run(checker, move->address);
    return is_call(&call) && !is_fresh(checker, move->address, from);
}

/* The loop works out a new value in the destination, and nothing in it changes the source. */
static bool fails_to_advance(const Checker *checker, const Instruction *move) {
    CodeLoop loop = loop_round(checker, move->address);
    unsigned written = 0, read = 0;
    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        if (instruction.address != move->address) {
            written |= instruction.writes;
            read |= instruction.reads;
        }
    }
    return written & move->writes && !(written & move->reads) && read & move->reads;
}

/* A variable of the routine's that should have gone where an old value is used again. */
static bool loses_variable(const Checker *checker, const Instruction *move) {
    Paths routine = present_routine(checker);
    uint32_t setter = checker->setters[move->written];
    if (is_tainted(checker, move->operands.b) || !paths_reach(&routine, setter) ||
        machine_instruction_at(checker->machine, setter).effect == EFFECT_CONSTANT)
        return false;

    return repeats_argument(checker, &routine, move) || fails_to_advance(checker, move);
}

/* The compare is with a constant of this routine's, which is a limit to hold the other within. */
static bool is_limit(const Checker *checker, const Instruction *move, const Instruction *compare) {
    uint32_t setter = checker->setters[move->operands.b];
    Paths routine = present_routine(checker);
    return machine_instruction_at(checker->machine, setter).effect == EFFECT_CONSTANT &&
           compare->operands.b == move->operands.b && paths_reach(&routine, setter) &&
           loop_round(checker, move->address).end == 0;
}

/* The two have just been compared, and this is all that the branch goes round, as for a maximum. */
static bool chooses_between(const Checker *checker, const Instruction *move) {
    if (!makes_unused_value(checker, move, possible_results(checker)))
        return false;

    Instruction branch = instruction_before(checker, move->address);
    Instruction compare = instruction_before(checker, branch.address);
    return is_branch(&branch) && !tests_for_zero(&branch) &&
           branch.operands.value == move->operands.next && compare.effect == EFFECT_SUB &&
           compare.written == 0 && compare.reads == (move->reads | move->writes) &&
           !label_at(checker->lookup, move->address) && !is_limit(checker, move, &compare);
}

static void check_reversal(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *move = &inspection->instruction;
    unsigned to = move->written, from = move->operands.b;
    if (!makes_unused_value(checker, move, SCRATCH_REGISTERS) ||
        is_unread_from(checker, move->operands.next, from, 0))
        return;

    bool should_keep = to <= LAST_SCRATCH && from > LAST_SCRATCH;
    bool loses_value =
        should_keep ? loses_value_to_keep(checker, move) : loses_variable(checker, move);
    if (!loses_value && !chooses_between(checker, move))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, move->address);
    if (finding)
        finding->cause =
            remark(move->address,
                   "nothing reads the R%u that this sets, and R%u goes on with its old "
                   "value; the destination comes first, so was MOVE R%u,R%u meant?",
                   to, from, from, to);
}

/* To keep a value and then pass it on is no swap: MOVE R8,R3 and MOVE R3,R8. */
static bool check_swap(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *first = &inspection->instruction;
    Instruction second = machine_instruction_at(checker->machine, first->operands.next);
    unsigned one = first->written, other = first->operands.b;
    if (second.mnemonic != MNEMONIC_MOVE || second.written != other || second.operands.b != one)
        return false;

    bool are_alike = (one <= LAST_SCRATCH) == (other <= LAST_SCRATCH);
    bool is_routines_own = one <= LAST_SCRATCH || checker->call->written >> one & 1;
    if (!are_alike || !is_routines_own ||
        (other == 3 && (one != 4 || follows_a_call(checker, first->address))) ||
        label_at(checker->lookup, second.address) ||
        is_unread_from(checker, second.operands.next, one, 0) ||
        is_unread_from(checker, second.operands.next, other, 0))
        return true;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, second.address);
    if (!finding)
        return true;

    finding->cause = remark(second.address,
                            "this changes nothing, as R%u and R%u are now the same; to swap them, "
                            "first copy R%u to a third register",
                            other, one, one);
    finding->notes[0] = remark(first->address, "this has overwritten R%u", one);
    return true;
}

/* The lines above have linked a new block to what a pointer leads to, and the pointer's word should
 * now lead to the block. */
static void check_move_for_store(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *move = &inspection->instruction;
    unsigned place = move->written, block = move->operands.b;
    Instruction link = instruction_before(checker, move->address);
    Instruction load = instruction_before(checker, link.address);
    if (link.mnemonic != MNEMONIC_STORE || link.operands.b != block ||
        load.mnemonic != MNEMONIC_LOADS || load.operands.b != place ||
        load.written != link.operands.d || kind_of(checker->provenances[block]) != KIND_BLOCK ||
        block_of(checker, checker->provenances[block])->name ||
        label_at(checker->lookup, move->address) ||
        !makes_unused_value(checker, move, possible_results(checker)))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, move->address);
    if (finding)
        finding->cause = remark(move->address,
                                "this changes only R%u, which nothing reads, and not the word that "
                                "it points to; was STORES R%u,R%u meant?",
                                place, block, place);
}

void inspect_move(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *move = &inspection->instruction;
    unsigned to = move->written, from = move->operands.b;
    if (to < 3 || from < 3 || to == from || is_tainted(checker, to) ||
        !is_written_by_itself(checker, move))
        return;

    if (!check_swap(inspection))
        check_reversal(inspection);
    if (!is_misled(checker))
        check_move_for_store(inspection);
}
