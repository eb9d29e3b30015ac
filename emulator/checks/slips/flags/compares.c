/* A compare whose flags are lost, or that tests a pointer for what it points to. */
#include "checks/slips/slips.h"

#include "base/numbers.h"

enum { MAX_COMPARE_TO_BRANCH = 6 }; /* instructions */

/* ---- A compare whose flags are lost ---- */

/* The line between a compare and its branch that sets the flags again, or NOWHERE. */
static uint32_t setter_before_branch(const Checker *checker, const Instruction *compare) {
    uint32_t setter = NOWHERE;
    Instruction next = *compare;
    for (int i = 0; i < MAX_COMPARE_TO_BRANCH; i++) {
        next = machine_instruction_at(checker->machine, next.operands.next);

        /* Then the compare is only spare, as the branch has its own test. */
        bool only_tests = compare->effect == EFFECT_LEACC && compare->operands.value == 0;
        bool is_other_test =
            next.traits & SETS_FLAGS &&
            (next.written == 0 || next.effect == EFFECT_LOADCC || next.effect == EFFECT_EXTB ||
             next.effect == EFFECT_SUB || next.mnemonic == MNEMONIC_MOVECC ||
             (only_tests && next.writes & compare->reads));
        if (label_at(checker->lookup, next.address) || next.traits & JUMPS || is_other_test ||
            next.written == 2)
            break;
        if (is_branch(&next))
            return setter;
        if (next.traits & SETS_FLAGS)
            setter = next.address;
    }
    return NOWHERE;
}

static void check_lost_flags(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *compare = &inspection->instruction;
    uint32_t setter = setter_before_branch(checker, compare);
    if (setter == NOWHERE || !are_flags_unread_from(checker, compare->operands.next) ||
        !is_written_by_itself(checker, compare))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, compare->address);
    if (!finding)
        return;

    finding->cause = remark(compare->address, "no branch tests the flags that this sets; put the "
                                              "branch straight after it");
    finding->notes[0] = remark(setter, "this sets them again, before the branch");
}

/* ---- A pointer for what it points to ---- */

/* ADDSI R9,4 and then TESTR R9, where the word that R9 now points to was meant. */
static void check_test_of_stepped_pointer(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *test = &inspection->instruction, *step = inspection->step->instruction;
    Instruction branch = machine_instruction_at(checker->machine, test->operands.next);
    unsigned number = test->operands.b;
    if (test->effect != EFFECT_LEACC || test->operands.value != 0 || !tests_for_zero(&branch) ||
        !is_step(step) || step->written != number || step->operands.next != test->address ||
        step->operands.value == 0 || magnitude_of(step->operands.value) > MAX_STEP ||
        label_at(checker->lookup, test->address) || !is_written_by_itself(checker, test) ||
        !is_sound_pointer(inspection, number, inspection->step->old_register))
        return;

    /* If the loop has another way out, this test may only be spare. */
    CodeLoop loop = loop_round(checker, test->address);
    if (only_exit_of(checker, loop) != branch.address || jumps_out(checker, loop))
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, test->address);
    if (!finding)
        return;

    finding->cause = remark(test->address,
                            "this tests the pointer in R%u, which never becomes 0, and not what it "
                            "points to; load that, and test it",
                            number);
    finding->notes[0] = remark(step->address, "the pointer is moved on here");
}

/* Whether the line loads the same field as its twin through one of the compared registers, for
 * nothing. */
static bool loads_in_vain(const Checker *checker, const Instruction *load, const Instruction *twin,
                          const Instruction *compare) {
    return load->effect == EFFECT_LOAD && load->operands.b > 2 &&
           compare->reads >> load->operands.b & 1 && !(compare->reads & load->writes) &&
           load->operands.b != twin->operands.b && load->operands.value == twin->operands.value &&
           is_unread_from(checker, load->operands.next, load->written, results_passed_on(checker));
}

/* The two lines above load a word through each pointer, and the pointers are put in order. */
static void check_order_of_pointers(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *compare = &inspection->instruction;
    Instruction second = instruction_before(checker, compare->address);
    Instruction first = instruction_before(checker, second.address);
    Instruction branch = machine_instruction_at(checker->machine, compare->operands.next);
    if (compare->effect != EFFECT_SUB || !is_branch(&branch) || tests_for_zero(&branch) ||
        label_at(checker->lookup, compare->address) ||
        !loads_in_vain(checker, &first, &second, compare) ||
        !loads_in_vain(checker, &second, &first, compare))
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, compare->address);
    if (!finding)
        return;

    bool is_in_order = first.operands.b == compare->operands.a;
    finding->cause = remark(compare->address,
                            "this compares the two pointers, and nothing reads the words that were "
                            "just loaded through them; was CMP R%u,R%u meant?",
                            is_in_order ? first.written : second.written,
                            is_in_order ? second.written : first.written);
    finding->notes[0] = remark(first.address, "they are loaded here");
}

/* The line above loads through the pointer for nothing, and the pointer is compared with a number.
 */
static void check_pointer_for_element(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *compare = &inspection->instruction, *load = inspection->step->instruction;
    unsigned pointer = load->operands.b;
    unsigned other = compare->operands.a == pointer ? compare->operands.b : compare->operands.a;
    if (compare->effect != EFFECT_SUB || load->effect != EFFECT_LOAD ||
        load->operands.next != compare->address || !(compare->reads >> pointer & 1) ||
        compare->reads & load->writes || label_at(checker->lookup, compare->address) ||
        !is_sound_pointer(inspection, pointer, inspection->registers[pointer]) ||
        is_tainted(checker, other) || inspection->registers[other] == 0 ||
        magnitude_of(inspection->registers[other]) >= MONITOR_END ||
        !makes_unused_value(checker, load, results_passed_on(checker)))
        return;

    Finding *finding = new_slip(inspection, CHECK_ADDRESS_MIXUP, compare->address);
    if (!finding)
        return;

    finding->cause = remark(compare->address,
                            "this compares the pointer in R%u with a number, and nothing reads the "
                            "word that was just loaded through it; was R%u meant?",
                            pointer, load->written);
    finding->notes[0] = remark(load->address, "it is loaded here");
}

void inspect_compare(const Inspection *inspection) {
    static void (*const rules[])(const Inspection *) = {
        check_lost_flags, check_test_of_stepped_pointer, check_order_of_pointers,
        check_pointer_for_element};
    for (size_t i = 0; i < COUNT_OF(rules) && !is_misled(inspection->checker); i++)
        rules[i](inspection);
}
