/* A loop that starts with no count or no total, and one that goes back to the wrong label. */
#include "checks/slips/slips.h"

#include "checks/header_comments.h"

/* The loop counts down from the 0 that another loop's count has ended on. */
static void report_spent_count(const Inspection *inspection, uint32_t earlier_step) {
    const Checker *checker = inspection->checker;
    const Instruction *count = &inspection->instruction;
    Instruction branch = machine_instruction_at(checker->machine, count->operands.next);
    Finding *finding = new_slip(inspection, CHECK_UNWRITTEN, count->address);
    if (!finding)
        return;

    finding->cause = remark(count->address,
                            "this counts R%u down from 0, where an earlier loop left it; give it "
                            "the count again before this loop",
                            count->written);
    finding->notes[0] = remark(earlier_step, "this is the earlier loop's count");
    add_note(checker, finding, remark(branch.operands.value, "this loop starts here"));
}

static bool counts_loop_down(const Checker *checker, const Instruction *count) {
    Instruction branch = machine_instruction_at(checker->machine, count->operands.next);
    return counts_down_to_zero(count, &branch) && branch.operands.value < count->address;
}

void inspect_count(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *count = &inspection->instruction;
    if (inspection->registers[count->written] != 0 || !counts_loop_down(checker, count) ||
        is_tainted(checker, count->written))
        return;

    Instruction setter = machine_instruction_at(checker->machine, checker->setters[count->written]);
    if (is_users_line(checker, setter.address) && counts_loop_down(checker, &setter))
        report_spent_count(inspection, setter.address);
}

/* The routine's comment has the register for its own use, and no line of it has set that yet.  What
 * is there has served its turn elsewhere. */
void inspect_sum(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *sum = &inspection->instruction;
    unsigned total = sum->written;
    if (sum->effect != EFFECT_ADD || sum->reads == sum->writes ||
        !(sum->reads & sum->writes & SCRATCH_REGISTERS) || shadow_depth(checker) < 2 ||
        checker->call->first_call != NOWHERE || checker->call->written & sum->writes ||
        is_tainted(checker, total) || loop_round(checker, sum->address).end == 0)
        return;

    uint32_t setter = checker->setters[total];
    HeaderComment comment = header_comment_of(checker->lookup, checker->call->frame.entry);
    Paths routine = present_routine(checker);
    if (comment.given == 0 || !(comment.spoilt & sum->writes) ||
        (comment.given | comment.others) & sum->writes || !is_users_line(checker, setter) ||
        !is_scratch_value(checker, setter) || inspection->registers[total] == 0 ||
        !paths_reach(&routine, sum->address) || paths_reach(&routine, setter))
        return;

    /* What the caller has put there may be an argument that the comment leaves out. */
    Paths caller = body_of_routine(checker, checker->call[-1].frame.entry);
    if (caller.count == 0 || paths_reach(&caller, setter))
        return;

    Finding *finding = new_slip(inspection, CHECK_UNWRITTEN, sum->address);
    if (!finding)
        return;

    finding->cause = remark(sum->address,
                            "this adds to what other work has left in R%u, which is no argument of "
                            "%s; clear it before the loop",
                            total, name_routine(checker).text);
    finding->notes[0] = remark(setter, "R%u was last set here", total);
}

/* Whether a loop adds to what its first line has cleared, and makes no other use of the total. */
static bool only_adds_to(const Checker *checker, const Instruction *clearing, uint32_t end) {
    bool is_accumulator = clearing->effect == EFFECT_COSET;
    bool has_added = false;
    for (uint32_t at = clearing->operands.next; at < end;) {
        Instruction next = machine_instruction_at(checker->machine, at);
        at = next.operands.next;

        bool uses_it = next.reads & clearing->writes;
        bool changes_it = next.writes & clearing->writes;
        if (is_accumulator) {
            uses_it = next.traits & USES_FPU && accumulator_of(&next) == accumulator_of(clearing);
            changes_it = uses_it && next.effect == EFFECT_COSET;
        }

        bool is_sum = is_accumulator || next.effect == EFFECT_ADD || next.effect == EFFECT_ADDSL ||
                      next.effect == EFFECT_LEACC;
        if (is_call(&next) || uses_it != changes_it || (changes_it && !is_sum))
            return false;
        has_added |= changes_it;
    }
    return has_added;
}

static bool only_sets(const Instruction *line) {
    if (line->effect == EFFECT_COSET)
        return line->reads == 0 && line->operands.value >= FIRST_ACCUMULATOR;
    return line->effect == EFFECT_CONSTANT;
}

/* The branch goes back to the line that clears a total, and a label just after that has no use. */
static void check_restarted_total(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction;
    Instruction first = {.effect = EFFECT_ILLEGAL};
    uint32_t at = branch->operands.value;
    do {
        Instruction line = machine_instruction_at(checker->machine, at);
        if (!only_sets(&line))
            return;

        bool clears = line.effect == EFFECT_COSET || line.operands.value <= 1;
        if (clears && only_adds_to(checker, &line, branch->address))
            first = line;
        at = line.operands.next;
    } while (!label_at(checker->lookup, at));

    if (first.effect == EFFECT_ILLEGAL || !is_waiting_for_branch(checker, at))
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, branch->address);
    if (!finding)
        return;

    finding->cause = remark(branch->address,
                            "this goes back to a line that starts the total again, so only the "
                            "last time round counts; was %s meant, which no branch names?",
                            label_at(checker->lookup, at));
    finding->notes[0] = remark(first.address, "this is that line");
}

/* The branch goes back past the line that sets its count, and past a label that has no use. */
static void check_restarted_count(const Inspection *inspection) {
    const Checker *checker = inspection->checker;
    const Instruction *branch = &inspection->instruction;
    Instruction count = instruction_before(checker, branch->address);
    if (count.mnemonic != MNEMONIC_ADDSI || count.written < 3 ||
        !is_unread_from(checker, branch->operands.value, count.written, 0))
        return;

    uint32_t at = count.address;
    while (at > branch->operands.value && !is_waiting_for_branch(checker, at)) {
        Instruction before = instruction_before(checker, at);
        if (before.written == count.written || before.effect == EFFECT_ILLEGAL)
            return;
        at = before.address;
    }

    /* The inner loop would have a body. */
    if (at <= branch->operands.value || at == count.address)
        return;

    Finding *finding = new_slip(inspection, CHECK_LOST_WORK, branch->address);
    if (finding)
        finding->cause = remark(branch->address,
                                "this goes back to where R%u is set again, so its count is lost; "
                                "was %s meant, which no branch names?",
                                count.written, label_at(checker->lookup, at));
}

void inspect_branch_back(const Inspection *inspection) {
    check_restarted_total(inspection);
    if (is_branch(&inspection->instruction) && !is_misled(inspection->checker))
        check_restarted_count(inspection);
    if (!is_misled(inspection->checker))
        inspect_outer_loop(inspection);
    if (!is_misled(inspection->checker))
        inspect_jump_to_entry(inspection);
}
