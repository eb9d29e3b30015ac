/* A value that is out of range has often passed a test that should have stopped it.  Going
 * backwards, a branch is met first, and then the step that set its flags.  Only the last such test
 * of the value counts, and only if that found it equal to its limit, or let a negative value pass
 * as less than a positive one. */
#include "debugger/diagnosis/tracker.h"

static bool tests_order(unsigned effect) {
    switch (effect) {
    case EFFECT_BLT:
    case EFFECT_BLE:
    case EFFECT_BGT:
    case EFFECT_BGE:
    case EFFECT_BCS:
    case EFFECT_BCR:
    case EFFECT_BLEU:
    case EFFECT_BGTU:
        return true;
    default:
        return false;
    }
}

static bool tests_register(const PastStep *step, unsigned number) {
    if (step->effect == EFFECT_LEACC && step->written != 0)
        return step->written == number;
    bool compares = step->effect == EFFECT_SUB || step->effect == EFFECT_LEACC;
    return compares && step->written == 0 && step->reads >> number & 1;
}

/* The trail has just come to the word by a load with the same offset. */
static bool names_field_of_trail(const Trail *trail, const Machine *machine,
                                 const Instruction *access) {
    Instruction load = machine_instruction_at(machine, trail->origin.address);
    return trail->line_count > 0 && load.operands.b == STACK_POINTER &&
           load.operands.value == access->operands.value;
}

/* A field is tested in a register that the line above has loaded from it, or stored in it. */
static bool tests_field(const Tracker *tracker, const PastStep *step) {
    Instruction access = machine_instruction_at(tracker->session->machine, step->address - 4);
    bool is_access = access.traits & USES_MEMORY && access.operands.b == STACK_POINTER &&
                     access.operands.next == step->address;
    uint32_t tested = step->effect == EFFECT_SUB ? step->a : step->b;
    return is_access && step->written == 0 && tests_register(step, access.operands.d) &&
           tested == tracker->quarry.value &&
           names_field_of_trail(tracker->trail, tracker->session->machine, &access);
}

static bool has_found_equal(const PastStep *step) {
    if (step->effect == EFFECT_SUB)
        return step->a == step->b;
    return step->b + step->operands.value == 0;
}

/* Whether the next value, further from the array's start, would have gone the other way.  A
 * positive value at its lower limit is in no doubt. */
static bool is_at_far_limit(const Quarry *quarry, const PastStep *step, const Instruction *branch) {
    Effect effect = branch->effect;
    bool parts_equal_from_greater = effect == EFFECT_BLE || effect == EFFECT_BGT ||
                                    effect == EFFECT_BLEU || effect == EFFECT_BGTU;
    bool is_on_right = step->effect == EFFECT_SUB && step->written == 0 &&
                       step->operands.b == quarry->register_number;
    bool is_upper_limit = parts_equal_from_greater != is_on_right;
    return has_found_equal(step) && is_upper_limit == ((int32_t)quarry->value > 0);
}

static bool has_passed_negative(const PastStep *step, const Instruction *branch) {
    Effect effect = branch->effect;
    bool is_signed = effect == EFFECT_BLT || effect == EFFECT_BLE || effect == EFFECT_BGT ||
                     effect == EFFECT_BGE;
    bool is_forward = branch->operands.value > branch->address;
    return is_signed && is_forward && step->effect == EFFECT_LEACC && step->written == 0 &&
           (int32_t)step->b < 0 && (int32_t)step->operands.value < -1;
}

/* Then the value is that of an earlier round. */
static bool has_come_round(const Trail *trail) {
    for (size_t i = 0; i < trail->line_count; i++) {
        if (trail->lines[i].repeats > 1 && trail->lines[i].deed == DEED_COMPUTES)
            return true;
    }
    return false;
}

/* A count is rightly at its limit when its loop ends. */
static bool has_ended_loop(const Machine *machine, const Instruction *branch, bool was_taken) {
    uint32_t target = branch->operands.value;
    if (target <= branch->address)
        return !was_taken;

    for (uint32_t length = 2; was_taken && length <= 4; length += 2) {
        Instruction jump = machine_instruction_at(machine, target - length);
        if (jump.operands.next == target && jump.traits & FIXED_TARGET &&
            jump.effect != EFFECT_CALL && jump.operands.value <= branch->address)
            return true;
    }
    return false;
}

void seek_limit_test(Tracker *tracker, const PastStep *step) {
    if (!step->has_run || step->owner != OWNER_USER)
        return;

    if (tests_order(step->effect)) {
        tracker->branch = (LimitTest){.is_known = true,
                                      .branch = step->address,
                                      .was_taken = step->next_pc != step->operands.next};
        return;
    }
    if (!tracker->branch.is_known || !(step->traits & SETS_FLAGS))
        return;

    LimitTest test = tracker->branch;
    tracker->branch.is_known = false;
    unsigned number = tracker->quarry.register_number;
    if (number == 0 ? !tests_field(tracker, step) : !tests_register(step, number))
        return;

    const Machine *machine = tracker->session->machine;
    Instruction branch = machine_instruction_at(machine, test.branch);
    tracker->seeks_limit_test = false;
    test.compare = step->address;
    test.value = tracker->quarry.value;
    test.was_negative = has_passed_negative(step, &branch);
    if ((is_at_far_limit(&tracker->quarry, step, &branch) || test.was_negative) &&
        !has_come_round(tracker->trail) && !has_ended_loop(machine, &branch, test.was_taken))
        tracker->trail->limit_test = test;
}
