/* Chooses the rules that look at a line.  slips.h explains them. */
#include "checks/slips/slips.h"

#include "checks/header_comments.h"

Finding *new_slip(const Inspection *inspection, Check check, uint32_t site) {
    Checker *checker = inspection->checker;
    if (!is_check_on(checker, check))
        return NULL;

    Finding *finding = new_finding(checker, inspection->step, check, site);
    go_astray(checker);

    checker->echoes.slipped_registers |=
        inspection->instruction.reads | inspection->instruction.writes;
    if (finding)
        finding->backtrace.pc = inspection->instruction.address;
    return finding;
}

Finding *new_record_slip(const Inspection *inspection, Check check, uint32_t site) {
    Checker *checker = inspection->checker;
    Finding *finding = new_slip(inspection, check, site);
    checker->call->has_broken_record |= is_check_on(checker, check);
    return finding;
}

Paths present_routine(const Checker *checker) {
    if (checker->call == checker->calls)
        return (Paths){0};
    return body_of_routine(checker, checker->call->frame.entry);
}

unsigned possible_results(const Checker *checker) {
    const CallFrame *frame = &checker->call->frame;
    if (checker->call == checker->calls || !is_users_line(checker, frame->site))
        return ANY_RESULTS;

    unsigned results = 1U << 3 | KEPT_REGISTERS | scratch_read_from(checker, frame->return_address);
    return results | header_comment_of(checker->lookup, frame->entry).others;
}

unsigned results_passed_on(const Checker *checker) {
    unsigned results = possible_results(checker);
    if (shadow_depth(checker) < 2 || !is_users_line(checker, checker->call[-1].frame.site))
        return results;
    return results | scratch_read_from(checker, checker->call[-1].frame.return_address);
}

unsigned results_that_are_read(Checker *checker) {
    const CallFrame *frame = &checker->call->frame;
    if (checker->call == checker->calls || !is_users_line(checker, frame->site))
        return ANY_RESULTS;

    unsigned results = possible_results(checker);
    unsigned unread = SCRATCH_REGISTERS & ~(1U << 3) & ~extra_results_of(checker, frame->entry);
    unread &= ~header_comment_of(checker->lookup, frame->entry).results;
    for (unsigned number = FIRST_SCRATCH; number <= LAST_SCRATCH; number++) {
        if (unread >> number & 1 &&
            is_unread_from(checker, frame->return_address, number, ANY_RESULTS))
            results &= ~(1U << number);
    }
    return results;
}

bool may_test_flags(const Checker *checker, uint32_t address) {
    Instruction next = machine_instruction_at(checker->machine, address);
    bool has_returned = false;
    while (is_code(checker, next.address) && !(next.traits & (READS_FLAGS | NEEDS_CARE))) {
        if (next.traits & SETS_FLAGS || is_call(&next))
            return false;

        address = next.operands.next;
        if (is_return(&next) && !has_returned) {
            has_returned = true;
            address = checker->call->frame.return_address;
            if (is_system_code(checker, address))
                return false;
        } else if (may_jump(&next)) {
            return !are_flags_unread_from(checker, next.address);
        }
        next = machine_instruction_at(checker->machine, address);
    }
    return true;
}

static void inspect_by_kind(const Inspection *inspection) {
    const Instruction *instruction = &inspection->instruction;
    const Operands *in = &instruction->operands;
    bool is_compare = instruction->written == 0 &&
                      (instruction->effect == EFFECT_SUB || instruction->effect == EFFECT_LEACC);

    if (instruction->written == 2)
        inspect_push(inspection);
    else if (in->b == 2 && (instruction->traits & USES_MEMORY || instruction->effect == EFFECT_LEA))
        inspect_field(inspection);
    else if (instruction->mnemonic == MNEMONIC_MOVE)
        inspect_move(inspection);
    else if (is_compare)
        inspect_compare(inspection);
    else if (is_branch(instruction))
        inspect_branch(inspection);
    else if (instruction->mnemonic == MNEMONIC_BR && in->value < instruction->address)
        inspect_branch_back(inspection);
    else if (instruction->effect == EFFECT_LEACC && in->value == 0)
        inspect_added_zero(inspection);
    else if (instruction->effect == EFFECT_LEACC && (int32_t)in->value < 0)
        inspect_count(inspection);
    else if (instruction->effect == EFFECT_LEACC || instruction->effect == EFFECT_LEA)
        inspect_stride(inspection);
    else if (instruction->effect == EFFECT_LOAD)
        inspect_word_load(inspection);
    else if (instruction->effect == EFFECT_STUFFB || instruction->effect == EFFECT_STUFFH)
        inspect_stuffing(inspection);
    else if (instruction->effect == EFFECT_EXTB)
        inspect_extraction(inspection);
    else if (instruction->traits & USES_FPU)
        inspect_fpu_use(inspection);
}

void inspect_line(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    checker->code_marks[state->pc / 2] &= ~(CodeMarks)IS_UNINSPECTED;

    /* The line above has just had a finding, and this one may only look wrong beside it. */
    if (has_found_fault(checker) && checker->last_met_time == checker->time)
        return;

    checker->echoes.has_passed_line |= checker->echoes.is_astray;
    Inspection inspection = {checker, step, machine_instruction_at(checker->machine, state->pc),
                             state->r};
    static void (*const rules[])(const Inspection *) = {
        inspect_after_call,       inspect_last_operand,   inspect_constant,
        inspect_setting,          inspect_by_kind,        inspect_store,
        inspect_update,           inspect_load,           inspect_last_load,
        inspect_last_move,        inspect_digit,          inspect_total,
        inspect_range_of_digits,  inspect_end_of_arm,     inspect_end_test,
        inspect_added_digit,      inspect_limit_of_digit, inspect_sum,
        inspect_comment_of_branch};
    for (size_t i = 0; i < COUNT_OF(rules) && !is_misled(checker); i++)
        rules[i](&inspection);
}
