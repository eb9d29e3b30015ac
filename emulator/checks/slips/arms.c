/* One arm of an `if` or a `try` that runs on into the other, for want of a branch round that.  An
 * `if` with no `else` looks just the same, so the second arm must undo the first, or be called one.
 */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

#include "checks/header_comments.h"

/* Only a branch above comes there, so it is no loop's start. */
static bool starts_arm(const Checker *checker, uint32_t address) {
    uint32_t namer = address < ROM_SIZE ? checker->namers[address / 2] : NOT_NAMED;
    if (namer == NOT_NAMED || checker->code_marks[address / 2] & IS_ROUTINE)
        return false;
    if (namer == OFTEN_NAMED)
        return loop_round(checker, address).start != address;

    Instruction branch = machine_instruction_at(checker->machine, namer);
    return (is_branch(&branch) || is_guard_macro_at(checker->lookup, namer)) && namer < address;
}

/* The line at the start of the next arm that gives the same register another constant. */
static uint32_t rival_constant(const Checker *checker, const Instruction *last) {
    if (last->effect != EFFECT_CONSTANT || last->written < 3)
        return NOWHERE;

    Instruction next = machine_instruction_at(checker->machine, last->operands.next);
    bool is_rival = next.effect == EFFECT_CONSTANT && next.written == last->written &&
                    next.operands.value != last->operands.value;
    return is_rival ? next.address : NOWHERE;
}

/* The same for a line that undoes the work of the arm above: it takes the same operands the other
 * way, or gives another result in its place. */
static uint32_t rival_work(const Checker *checker, const Instruction *last) {
    Instruction next = machine_instruction_at(checker->machine, last->operands.next);
    if (next.written != last->written || !is_arithmetic(checker, last) ||
        !is_written_by_itself(checker, last))
        return NOWHERE;

    bool is_opposite = (last->effect == EFFECT_ADD && next.effect == EFFECT_SUB) ||
                       (last->effect == EFFECT_SUB && next.effect == EFFECT_ADD);
    if (is_opposite && last->operands.a != last->written && next.operands.a == last->operands.a &&
        next.operands.b == last->operands.b)
        return next.address;

    bool is_result = next.written == 3 && next.effect == EFFECT_CONSTANT &&
                     return_after_restoring(checker, next.operands.next) != NOWHERE;
    return is_result && !may_test_flags(checker, next.address) ? next.address : NOWHERE;
}

/* The same for two arms that are each one load, or one MOVE. */
static uint32_t rival_choice(const Checker *checker, const Instruction *last) {
    Instruction next = machine_instruction_at(checker->machine, last->operands.next);
    Instruction way_in = only_way_to(checker, last->address);
    uint32_t address = checker->machine->state.r[last->operands.b] + last->operands.value;
    bool chooses = (last->effect == EFFECT_LOAD && address < checker->machine->memory.size) ||
                   last->mnemonic == MNEMONIC_MOVE;
    bool is_rival =
        chooses && next.mnemonic == last->mnemonic && next.written == last->written &&
        !(next.reads & next.writes) &&
        (next.operands.b != last->operands.b || next.operands.value != last->operands.value);
    bool are_whole_arms = is_branch(&way_in) && label_at(checker->lookup, next.operands.next);
    return is_rival && are_whole_arms ? next.address : NOWHERE;
}

/* The same for a line that stores where the arm above has just stored. */
static uint32_t rival_store(const Checker *checker, const Instruction *last) {
    Instruction next = machine_instruction_at(checker->machine, last->operands.next);
    if (next.effect != EFFECT_STORE)
        return NOWHERE;

    for (Instruction above = *last; !may_jump(&above) && above.written != next.operands.b;
         above = instruction_before(checker, above.address)) {
        if (above.traits & USES_MEMORY) {
            bool is_same_word = above.effect == EFFECT_STORE &&
                                above.operands.b == next.operands.b &&
                                above.operands.value == next.operands.value;
            bool is_same_value = above.operands.d == next.operands.d;
            bool is_in_memory =
                checker->machine->state.r[next.operands.b] < checker->machine->memory.size;
            return is_same_word && !is_same_value && is_in_memory ? next.address : NOWHERE;
        }
        if (label_at(checker->lookup, above.address))
            break;
    }
    return NOWHERE;
}

/* The first label after the start of an arm, if no branch names it; otherwise NOWHERE. */
static uint32_t unused_end_of_arm(const Checker *checker, uint32_t start) {
    Instruction next = machine_instruction_at(checker->machine, start);
    while (is_code(checker, next.operands.next) && (!may_jump(&next) || is_call(&next))) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        if (label_at(checker->lookup, next.address))
            return is_waiting_for_branch(checker, next.address) ? next.address : NOWHERE;
    }
    return NOWHERE;
}

void inspect_end_of_arm(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *last = &inspection->instruction;
    uint32_t start = last->operands.next;
    if (!starts_arm(checker, start) || falls_into_handler(checker, last) ||
        (is_call(last) ? !is_sure_to_return(checker, last) : may_jump(last)))
        return;

    const char *label = label_at(checker->lookup, start);
    if (!label)
        return;

    uint32_t rival = rival_constant(checker, last), end = unused_end_of_arm(checker, start);
    if (rival == NOWHERE)
        rival = rival_store(checker, last);
    if (rival == NOWHERE)
        rival = rival_work(checker, last);
    if (rival == NOWHERE)
        rival = rival_choice(checker, last);

    bool is_else = is_said_to_be_else(checker->lookup, last->address, start);
    if ((!is_else && rival == NOWHERE) ||
        is_said_to_be_joined(checker->lookup, last->address, start))
        return;

    uint32_t site = lookup_span(checker->lookup, last->address)->start.offset;
    Finding *finding = new_slip(inspection, CHECK_RUNS_ON, site);
    if (!finding)
        return;

    /* The other arm was not written for what this one leaves in the registers. */
    inspection->checker->echoes.slipped_registers |= SCRATCH_REGISTERS;

    Phrase mend = phrase_of("a branch or a return is missing");
    if (end != NOWHERE)
        mend = phrase_of("is a branch to %s missing?", label_at(checker->lookup, end));
    finding->cause = remark(site,
                            "after this the program runs on into %s, which is for another "
                            "case; %s",
                            label, mend.text);
    if (rival != NOWHERE)
        finding->notes[0] = remark(rival, "this overwrites what the lines above have just set");
    else
        finding->notes[0] = remark(start, "this is where the other case starts");
}
