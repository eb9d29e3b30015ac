/* A floating-point unit that is not made ready: it is off, or a sum's accumulator is not cleared.
 */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

/* ---- A unit that is never turned on ---- */

enum { SETS_STATUS = 1, USES_ACCUMULATOR = 2 };

static void note_use_of_unit(Checker *checker, const Instruction *instruction, void *context) {
    (void)checker;
    unsigned *uses = context;
    if (instruction->traits & USES_FPU && instruction->operands.value != 0)
        *uses |= USES_ACCUMULATOR;
    else if (instruction->effect == EFFECT_COSET && instruction->reads)
        *uses |= SETS_STATUS;
}

void inspect_setting(const Inspection *inspection) {
    Checker *checker = inspection->checker;
    const Instruction *constant = &inspection->instruction;
    if (constant->effect != EFFECT_CONSTANT || checker->machine->state.fpu.costat != 0)
        return;

    SmalLine line = parsed_line_at(checker->lookup, constant->address);
    if (!has_operand_name(&line, "FPENAB") || !makes_unused_value(checker, constant, 0))
        return;

    unsigned uses = 0;
    visit_instructions(checker, &uses, note_use_of_unit);
    Finding *finding =
        uses == USES_ACCUMULATOR ? new_slip(inspection, CHECK_LOST_WORK, constant->address) : NULL;
    if (finding)
        finding->cause = remark(constant->address,
                                "this only puts the setting in R%u, and no line turns the "
                                "floating-point unit on; follow it with COSET R%u,COSTAT",
                                constant->written, constant->written);
}

/* ---- A sum that starts from what was left ---- */

static bool may_use(const Checker *checker, const Paths *routine, unsigned accumulator) {
    for (size_t i = 0; i < routine->count; i++) {
        Instruction instruction = machine_instruction_at(checker->machine, routine->addresses[i]);
        if (is_for_accumulator(&instruction, accumulator))
            return true;
    }
    return routine->count == 0;
}

/* Whether the routine comes to the site with no call, and without setting the accumulator. */
static bool arrives_unset(const Checker *checker, uint32_t site, unsigned accumulator) {
    for (uint32_t at = checker->call->frame.entry; at < site;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        bool jumps = instruction.traits & JUMPS;
        if (jumps || is_for_accumulator(&instruction, accumulator))
            return false;
        at = instruction.operands.next;
    }
    return checker->call->frame.entry <= site;
}

void inspect_start_of_sum(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *sum = &inspection->instruction;
    unsigned accumulator = accumulator_of(sum);
    if (shadow_depth(checker) < 2 || loop_round(checker, sum->address).end == 0 ||
        fpu_accumulator(&checker->machine->state.fpu, accumulator) == 0 ||
        !arrives_unset(checker, sum->address, accumulator))
        return;

    /* A caller that uses the accumulator itself may have had the sum started. */
    Paths caller = body_of_routine(checker, checker->call[-1].frame.entry);
    if (may_use(checker, &caller, accumulator))
        return;

    Finding *finding = new_slip(inspection, CHECK_UNWRITTEN, sum->address);
    if (finding)
        finding->cause = remark(
            sum->address,
            "this adds to FPA%u, which still holds %g from another routine; "
            "clear it before the loop, with COSET R0,FPA%u",
            accumulator, fpu_accumulator(&checker->machine->state.fpu, accumulator), accumulator);
}
