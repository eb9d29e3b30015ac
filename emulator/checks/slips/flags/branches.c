/* Branches that cannot be testing what they were written for. */
#include "checks/slips/slips.h"

#include "base/numbers.h"
#include "checks/source_text.h"

/* ---- A test for zero after BITTST ---- */

/* BITTST leaves its bit in C or N.  Z tells of other bits, which is useful only beside that. */
static void check_branch_on_bit(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction, *test = inspection->step->instruction;
    if (!tests_for_zero(branch) || test->operands.next != branch->address)
        return;

    SmalLine line = parsed_line_at(checker->lookup, test->address);
    if (!has_operation(&line, "BITTST") || label_at(checker->lookup, branch->address) ||
        may_test_flags(checker, branch->operands.next) ||
        may_test_flags(checker, branch->operands.value))
        return;

    Finding *finding = new_slip(inspection, CHECK_STALE_FLAGS, branch->address);
    if (!finding)
        return;

    bool wants_zero = branch->effect == EFFECT_BEQ;
    finding->cause = remark(branch->address,
                            "this tests Z, which is not where BITTST puts its bit; to branch if "
                            "the bit is %d, write %s",
                            wants_zero ? 0 : 1, wants_zero ? "BBR" : "BBS");
    finding->notes[0] = remark(test->address, "this is the test");
}

/* ---- A load that stands for a test ---- */

static Finding *report_load_without_flags(const Inspection *inspection, const Instruction *load) {
    Finding *finding = new_slip(inspection, CHECK_STALE_FLAGS, load->address);
    if (finding) {
        finding->cause = blame_load_without_flags(load);
        finding->notes[0] = remark(inspection->instruction.address, "this is the branch");
    }
    return finding;
}

/* Each way brings the flags of some other work, on other registers. */
static void check_flags_at_join(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction;
    Instruction load = instruction_before(checker, branch->address);
    const char *form = form_that_sets_flags(&load);
    if (!form || load.address >= ROM_SIZE || label_at(checker->lookup, branch->address) ||
        checker->tainted & 1U << FLAGS)
        return;

    uint32_t namer = checker->namers[load.address / 2];
    if (namer == NOT_NAMED || namer == OFTEN_NAMED)
        return;

    Instruction way_in = machine_instruction_at(checker->machine, namer);
    uint32_t above = flag_setter_before(checker, load.address);
    uint32_t other = flag_setter_before(checker, namer);
    if (is_call(&way_in) || above == NOWHERE || other == NOWHERE || above == other)
        return;

    Instruction one = machine_instruction_at(checker->machine, above);
    Instruction another = machine_instruction_at(checker->machine, other);
    if (one.written <= 2 || (one.reads | one.writes) & (another.reads | another.writes) ||
        (one.effect == EFFECT_SUB && makes_unused_value(checker, &one, 0)))
        return;

    Finding *finding = report_load_without_flags(inspection, &load);
    if (!finding)
        return;

    finding->notes[1] = remark(above, "it tests the flags from here");
    finding->notes[2] = remark(other, "or from here");
}

/* The line above is a load that sets no flags, and neither line has a label. */
static bool follows_plain_load(const Inspection *inspection) {
    const Lookup *lookup = inspection->checker->lookup;
    const Instruction *branch = &inspection->instruction, *load = inspection->step->instruction;
    return load->effect == EFFECT_LOAD && load->operands.next == branch->address &&
           !label_at(lookup, load->address) && !label_at(lookup, branch->address);
}

/* The loop just above has counted down to 0 by ones, so there is no more to learn from its flags.
 */
static void check_flags_of_spent_count(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction, *load = inspection->step->instruction;
    if (!follows_plain_load(inspection))
        return;

    Instruction closing = instruction_before(checker, load->address);
    if (!is_branch(&closing) || closing.operands.value >= closing.address)
        return;

    /* A branch that is always taken may stand for a BR. */
    uint32_t site = flag_setter_before(checker, closing.address);
    Instruction count = machine_instruction_at(checker->machine, site);
    bool is_never_taken = branch->effect == EFFECT_BLT || branch->effect == EFFECT_BNS;
    if (site == NOWHERE || !counts_down_to_zero(&count, &closing) || !is_never_taken ||
        !(machine_psw(&checker->machine->state) & PSW_Z))
        return;

    Finding *finding = report_load_without_flags(inspection, load);
    if (finding)
        finding->notes[1] = remark(site, "it tests the flags from this count, which has come to 0");
}

/* The flags are those of the sum that made the load's address, which is never 0 or less. */
static void check_flags_of_address(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction, *load = inspection->step->instruction;
    if (!follows_plain_load(inspection))
        return;

    Instruction sum = instruction_before(checker, load->address);
    bool adds = sum.effect == EFFECT_ADD || sum.effect == EFFECT_ADDSL;
    if (!adds || sum.written != load->operands.b ||
        value_before(checker, inspection->step, sum.written) < MONITOR_END ||
        branch->effect == EFFECT_BVS || branch->effect == EFFECT_BVR)
        return;

    Finding *finding = report_load_without_flags(inspection, load);
    if (finding)
        finding->notes[1] = remark(sum.address, "it tests the flags from making the address");
}

/* ---- A test that is not there, after another of the same kind ---- */

/* To repeat a branch, with its target, is only spare. */
static void check_settled_flags(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction;
    uint32_t site = branch_that_settles(checker, branch->address, branch);
    Instruction earlier = machine_instruction_at(checker->machine, site);

    /* Some way after a branch that was not taken, it is more likely left over from older code. */
    bool is_sure = earlier.operands.next == branch->address ||
                   (earlier.operands.value <= branch->address && earlier.operands.value > site);
    if (site == NOWHERE || earlier.operands.value == branch->operands.value || !is_sure ||
        !is_written_by_itself(checker, branch) || !is_written_by_itself(checker, &earlier))
        return;

    Finding *finding = new_slip(inspection, CHECK_STALE_FLAGS, branch->address);
    if (!finding)
        return;

    finding->cause = remark(branch->address,
                            "this can never branch, as nothing has set the flags since they were "
                            "last tested; put the TESTR or CMP that you mean just before it");
    finding->notes[0] = remark(site, "this has tested the same flags");
}

/* ---- A branch on the flags of a step ---- */

/* The line above has set flags that were worth testing, or has loaded a value for no other use. */
static bool follows_test(const Checker *checker, const Instruction *step) {
    Instruction test = instruction_before(checker, step->address);
    return !label_at(checker->lookup, step->address) &&
           (test.effect == EFFECT_EXTB || test.effect == EFFECT_LOADCC ||
            (test.effect == EFFECT_LOAD &&
             makes_unused_value(checker, &test, possible_results(checker))));
}

bool is_sound_pointer(const Inspection *inspection, unsigned number, uint32_t value) {
    const Checker *checker = inspection->checker;
    return number > 2 && !is_tainted(checker, number) &&
           is_pointer_into_its_data(checker, checker->provenances[number], value);
}

bool tests_for_zero(const Instruction *branch) {
    return branch->effect == EFFECT_BEQ || branch->effect == EFFECT_BNE;
}

/* The load comes between the branch and a line that moves a pointer, or makes one. */
static void check_flags_of_pointer(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction, *load = inspection->step->instruction;
    if (!tests_for_zero(branch) || load->effect != EFFECT_LOAD ||
        load->operands.next != branch->address || label_at(checker->lookup, branch->address))
        return;

    uint32_t site = flag_setter_before(checker, load->address);
    Instruction sum = machine_instruction_at(checker->machine, site);
    if (site == NOWHERE || sum.effect != EFFECT_LEACC || sum.operands.value == 0 ||
        magnitude_of(sum.operands.value) > MAX_STEP || checker->setters[sum.written] != site ||
        machine_psw(&checker->machine->state) & PSW_Z)
        return;

    /* Then it is the count's flags that were meant, and the step has overwritten them. */
    for (Instruction above = instruction_before(checker, site);
         is_step(&above) && site - above.address < MAX_WALK;
         above = instruction_before(checker, above.address)) {
        if ((int32_t)above.operands.value < 0)
            return;
    }

    /* From a string, it is the EXTB that is missing. */
    const SmalSpan *span = lookup_span(checker->lookup, inspection->step->address);
    if (inspection->step->address % 4 != 0 || (span && span->kind == SMAL_SPAN_DATA) ||
        (sum.written == load->operands.b && sum.operands.value % 4 != 0))
        return;

    uint32_t old_value = inspection->registers[sum.written] - sum.operands.value;
    if (!is_sound_pointer(inspection, sum.written, old_value))
        return;

    Finding *finding = report_load_without_flags(inspection, load);
    if (finding)
        finding->notes[1] = remark(site, "it tests the flags from this pointer, which is never 0");
}

/* A pointer is never 0 after a step, and nor is a count that goes up from 0. */
static void check_flags_of_step(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction, *step = inspection->step->instruction;
    if (!tests_for_zero(branch) || step->operands.next != branch->address || !is_step(step) ||
        step->written < 3 || step->operands.value == 0 || is_tainted(checker, step->written) ||
        label_at(checker->lookup, branch->address))
        return;

    uint32_t old_value = inspection->step->old_register;
    bool goes_up = (int32_t)step->operands.value > 0;
    bool is_in_buffer =
        goes_up && old_value < inspection->registers[2] && is_on_monitors_stack(checker, old_value);
    bool is_in_data =
        is_pointer_into_its_data(checker, checker->provenances[step->written], old_value);
    bool is_pointer =
        (is_in_buffer || is_in_data) && magnitude_of(step->operands.value) <= MAX_STEP;
    bool is_count = goes_up && old_value == 0 && follows_test(checker, step) &&
                    !(instruction_before(checker, step->address).writes & step->writes);
    if (!is_pointer && !is_count)
        return;

    Finding *finding = new_slip(inspection, CHECK_STALE_FLAGS, branch->address);
    if (!finding)
        return;

    finding->cause =
        remark(branch->address,
               "this tests whether the %s in R%u has become 0, which it never does; put "
               "the TESTR or CMP that you mean just before the branch",
               is_pointer ? "pointer" : "count", step->written);
    finding->notes[0] = remark(step->address, "this is what set the flags");
}

static bool has_limit_in_comment(const Checker *checker, const Instruction *branch) {
    SmalLine line = parsed_line_at(checker->lookup, branch->address);
    return has_text_in_either_case(line.text, line.comment, "<") &&
           !has_text_in_either_case(line.text, line.comment, "0");
}

/* A count that is worked out may be negative another time, or with other constants. */
static bool never_starts_negative(const Checker *checker, const Instruction *branch,
                                  unsigned number) {
    Instruction above = instruction_before(checker, branch->operands.value);
    uint32_t start =
        above.written == number ? above.address : writer_before(checker, above.address, number);
    if (start != NOWHERE) {
        SmalLine line = parsed_line_at(checker->lookup, start);
        bool is_constant = has_operation(&line, "LIS") || has_operation(&line, "LIL");
        return has_operation(&line, "CLR") ||
               (is_constant &&
                (last_operand_is(&line, "0") || last_operand_is(&line, "1") ||
                 (last_operand_is_name(&line) && has_limit_in_comment(checker, branch))));
    }

    /* It may go on from another loop, if the comment gives it a limit. */
    Instruction setter = above;
    while (setter.written != number && setter.effect != EFFECT_ILLEGAL &&
           above.address - setter.address < MAX_WALK)
        setter = instruction_before(checker, setter.address);

    return setter.written == number && is_step(&setter) &&
           loop_round(checker, setter.address).end != 0 && has_limit_in_comment(checker, branch);
}

/* The loop goes round while its count is negative, and that has just gone up from 0. */
static void check_count_without_limit(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction, *step = inspection->step->instruction;
    if ((branch->effect != EFFECT_BLT && branch->effect != EFFECT_BLE) ||
        branch->operands.value >= branch->address || step->operands.next != branch->address ||
        !is_step(step) || (int32_t)step->operands.value <= 0 ||
        inspection->step->old_register > 1 || is_tainted(checker, step->written) ||
        label_at(checker->lookup, branch->address) ||
        count_writers(checker, (CodeLoop){branch->operands.value, branch->address},
                      step->written) != 1)
        return;

    if (!never_starts_negative(checker, branch, step->written))
        return;

    Finding *finding = new_slip(inspection, CHECK_STALE_FLAGS, branch->address);
    if (!finding)
        return;

    finding->cause = remark(branch->address,
                            "this compares the count in R%u with 0, which it is already past, so "
                            "the loop ends at once; put a CMP with its limit before the branch",
                            step->written);
    finding->notes[0] = remark(step->address, "this is what set the flags");
}

/* The push that sets the flags before the routine's call of itself, or NOWHERE. */
static uint32_t recursion_after_push(const Checker *checker) {
    Paths routine = present_routine(checker);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction call = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (!is_call(&call) || routine_called_by(checker, &call) != checker->call->frame.entry)
            continue;

        uint32_t setter = flag_setter_before(checker, call.address);
        if (setter != NOWHERE && writer_before(checker, call.address, 2) == setter)
            return setter;
    }
    return NOWHERE;
}

/* The routine starts with the branch, so it tests its caller's flags, and its own call has none to
 * give. */
static void check_flags_of_caller(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    uint32_t site = inspection->instruction.address, at = checker->call->frame.entry;
    while (at < site && site - at < MAX_WALK) {
        Instruction line = machine_instruction_at(checker->machine, at);
        if (line.effect != EFFECT_STORE)
            return;
        at = line.operands.next;
    }

    bool has_no_other_check =
        kind_of(checker->flags_provenance) != KIND_STACK_MOVE && !(checker->tainted & 1U << FLAGS);
    uint32_t push = at == site && has_no_other_check ? recursion_after_push(checker) : NOWHERE;
    Finding *finding = push != NOWHERE ? new_slip(inspection, CHECK_STALE_FLAGS, site) : NULL;
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this tests flags that were set before %s was entered; put the TESTR "
                            "or CMP that you mean just before it",
                            name_routine(checker).text);
    finding->notes[0] = remark(push, "when it calls itself, they come from this change to R2");
}

static void check_for_missing_test(const Inspection *inspection) {
    static void (*const rules[])(const Inspection *) = {
        check_flags_of_caller,      check_branch_on_bit,    check_flags_at_join,
        check_flags_of_spent_count, check_flags_of_address, check_settled_flags};
    for (size_t i = 0; i < COUNT_OF(rules) && !is_misled(inspection->checker); i++)
        rules[i](inspection);
}

void inspect_branch(const Inspection *inspection) {
    const Instruction *branch = &inspection->instruction;
    if (branch->effect != EFFECT_BCS && branch->effect != EFFECT_BCR)
        check_for_missing_test(inspection);

    if (!is_misled(inspection->checker))
        inspect_unsigned_branch(inspection);
    if (!is_misled(inspection->checker))
        check_count_without_limit(inspection);
    check_flags_of_step(inspection);
    if (!is_misled(inspection->checker))
        check_flags_of_pointer(inspection);

    if (branch->operands.value < branch->address && !is_misled(inspection->checker))
        inspect_branch_back(inspection);
}
