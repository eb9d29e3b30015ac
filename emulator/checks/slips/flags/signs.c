/* A branch for unsigned numbers, where a number is negative. */
#include "checks/slips/slips.h"

#include "checks/source_text.h"

static void check_unsigned_zero(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    uint32_t site = inspection->instruction.address;
    uint32_t setter = flag_setter_before(checker, site);
    if (setter == NOWHERE || label_at(checker->lookup, site))
        return;

    Instruction test = machine_instruction_at(checker->machine, setter);
    if (test.effect != EFFECT_LEACC || test.operands.value != 0)
        return;

    SmalLine line = parsed_line_at(checker->lookup, site);
    bool is_less = has_operation(&line, "BLTU");
    if (!is_less && !has_operation(&line, "BGEU"))
        return;

    Finding *finding = new_slip(inspection, CHECK_SIGN_MIXUP, site);
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this %s branches after a test against 0, whatever R%u is, as it is "
                            "for unsigned numbers; to test the sign, use %s",
                            is_less ? "always" : "never", test.operands.b, is_less ? "BLT" : "BGE");
    finding->notes[0] = remark(setter, "this is the test");
}

/* A count goes up from a negative constant, so the loop ends after its first round. */
static void check_unsigned_count(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction, *test = inspection->step->instruction;
    Instruction count = instruction_before(checker, test->address);
    int32_t value = (int32_t)inspection->registers[count.written];
    if (branch->operands.value >= branch->address || test->operands.next != branch->address ||
        test->effect != EFFECT_LEACC || test->written != 0 || (int32_t)test->operands.value >= 0 ||
        !is_step(&count) || count.writes != test->reads || (int32_t)count.operands.value <= 0 ||
        value >= 0 || value < -MONITOR_END)
        return;

    /* A value that is made afresh each time round is having its range tested. */
    CodeLoop loop = {branch->operands.value, branch->operands.next};
    SmalLine line = parsed_line_at(checker->lookup, branch->address);
    bool is_less = has_operation(&line, "BLTU");
    if ((!is_less && !has_operation(&line, "BLEU")) ||
        only_step_of(checker, loop, count.written) != count.address)
        return;

    Finding *finding = new_slip(inspection, CHECK_SIGN_MIXUP, branch->address);
    if (finding)
        finding->cause = remark(branch->address,
                                "this is for unsigned numbers, so it takes the count of %d in R%u "
                                "for a huge one, and ends the loop at once; use %s",
                                value, count.written, is_less ? "BLT" : "BLE");
}

void inspect_unsigned_branch(const Inspection *inspection) {
    Effect effect = inspection->instruction.effect;
    if (effect == EFFECT_BCS || effect == EFFECT_BCR)
        check_unsigned_zero(inspection);
    if (!is_misled(inspection->checker))
        check_unsigned_count(inspection);
}
