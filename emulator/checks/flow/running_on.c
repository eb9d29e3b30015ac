/* Finds a program that runs on past the end of its code.  At the start, the debug table is used to
 * mark each halfword that follows the user's code and is not code itself.  To arrive at such a mark
 * is a fault, unless the program has stored there or the data there may be an instruction.
 *
 * To run on into the next routine is a tail call, if R1 and R2 are as they were on entry.  If they
 * are not, that routine's return cannot work. */
#include "checks/parts.h"

#include "checks/header_comments.h"
#include "checks/source_text.h"

#include <string.h>

enum { MAX_FILLER = 8, MAX_PRELUDE = 20 }; /* bytes */

/* Two or four bytes of B or H, among instructions, are an instruction written by hand. */
static bool is_hand_coded(const Checker *checker, const SmalSpan *span) {
    bool has_instruction_size = span->size == 2 || span->size == 4;
    if (span->kind != SMAL_SPAN_DATA || !has_instruction_size || span->start.offset % 2)
        return false;

    size_t length = 0;
    const char *text = lookup_source_line(checker->lookup, span->file, span->line, &length);
    if (!text)
        return true;
    return !memchr(text, '"', length) && !memchr(text, '\'', length);
}

static bool was_stored(const Checker *checker, uint32_t address) {
    return checker->writers[address / 4] != 0;
}

bool is_code(const Checker *checker, uint32_t address) {
    if (address == 0 || address % 2 || address >= checker->machine->memory.size)
        return false;

    const SmalSpan *span = lookup_span(checker->lookup, address);
    if (!span)
        return was_stored(checker, address) ||
               image_segment_at(&checker->session->program->image, address);
    if (span->kind != SMAL_SPAN_CODE)
        return is_hand_coded(checker, span);
    return span->start.offset == address || !is_system_code(checker, address);
}

/* What comes after a span, past any filler that ALIGN left. */
const SmalSpan *span_after(const Checker *checker, const SmalSpan *span) {
    uint32_t end = span->start.offset + span->size;
    for (uint32_t at = end; at < end + MAX_FILLER; at++) {
        const SmalSpan *next = lookup_span(checker->lookup, at);
        if (next)
            return next->module == span->module ? next : NULL;
    }
    return NULL;
}

bool has_returned_to(const Checker *checker, const Instruction *jump, uint32_t pc) {
    if (!can_return(jump->effect) || checker->call >= checker->last_call)
        return false;
    return checker->call[1].frame.return_address == pc;
}

static void report_running_on(Checker *checker, const Step *step, uint32_t cause,
                              const SmalSpan *data) {
    Finding *finding = new_finding(checker, step, CHECK_RUNS_ON, cause);
    lose_control(checker, step);
    if (!finding)
        return;

    finding->cause = remark(cause, "after this the program runs %s; a return or a jump is missing",
                            data ? "on into data" : "off the end of its module's code");
    if (data)
        finding->notes[0] = remark(data->start.offset, "this is the data");
}

/* The label may be the wrong one, or may have been meant for a return that is not there. */
static void report_branch_past_code(Checker *checker, const Step *step, const SmalSpan *data) {
    uint32_t site = step->instruction->address;
    Finding *finding = new_finding(checker, step, CHECK_RUNS_ON, site);
    lose_control(checker, step);
    if (!finding)
        return;

    finding->cause = remark(site,
                            "this branches to a label that has %s after it; check the label, or "
                            "put the missing return there",
                            data ? "data, and no code," : "no code");
    if (data)
        finding->notes[0] = remark(data->start.offset, "this is the data");
}

void check_running_on(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    uint32_t pc = checker->machine->state.pc & ~1U;
    const SmalSpan *last = lookup_span(checker->lookup, pc - 1);
    if (!last || was_stored(checker, pc))
        return;

    const SmalSpan *next = span_after(checker, last);
    if (next && is_hand_coded(checker, next))
        return;

    /* A branch to a label with no code after it is as bad, unless another module starts there. */
    bool has_fallen_through = !(instruction->traits & JUMPS) && instruction->operands.next == pc;
    if (has_fallen_through || has_returned_to(checker, instruction, pc))
        report_running_on(checker, step, last->start.offset, next);
    else if (instruction_info[instruction->mnemonic].form == FORM_BRANCH)
        report_branch_past_code(checker, step, next);
}

static bool has_open_record(const Checker *checker) {
    const ShadowCall *call = checker->call;
    const uint32_t *registers = checker->machine->state.r;
    if (call == checker->calls)
        return call->link_source == LINK_FROM_CALL;

    /* A routine may choose for itself where the next is to return to. */
    bool is_chosen = is_users_line(checker, registers[1]) && is_code(checker, registers[1]) &&
                     !follows_a_call(checker, registers[1]);
    if (frame_is_trap(&call->frame) || call->link_source == LINK_FROM_OTHER || is_chosen)
        return false;
    return registers[1] != call->frame.return_address || registers[2] != call->entry_registers[2];
}

/* Before the next label there is a call, or a use of the record or of a result. */
static bool has_more_to_do(const Checker *checker, Instruction line) {
    uint32_t start = line.address;
    while (line.address - start < MAX_WALK && !label_at(checker->lookup, line.address)) {
        if (line.reads & (1U << 2 | 1U << 3) || is_call(&line))
            return true;
        line = machine_instruction_at(checker->machine, line.operands.next);
    }
    return false;
}

/* Code with no label after the jump was waiting for a return.  Without that it is no fault yet, as
 * the routine may never return, or the jump may close a loop. */
void note_jump_to_routine(Checker *checker, const Step *step) {
    Instruction first = machine_instruction_at(checker->machine, checker->machine->state.pc);
    bool saves_link = first.effect == EFFECT_STORE && first.operands.d == 1;
    bool is_other_routine = first.address != checker->call->frame.entry;
    bool has_pushed = checker->machine->state.r[2] > checker->call->entry_registers[2];

    /* EXINSTALL uses R1, and leaves no address of code there. */
    bool has_no_link = checker->call->link_source == LINK_FROM_OTHER && has_pushed &&
                       is_other_routine &&
                       is_guard_macro_at(checker->lookup, checker->setters[1]) &&
                       nearest_return(checker, first.address).address != NOWHERE;
    if ((!saves_link && !is_other_routine && !has_pushed) ||
        !(has_open_record(checker) || has_no_link))
        return;

    Instruction next = machine_instruction_at(checker->machine, step->instruction->operands.next);
    bool is_stranded = has_code_between(checker, next.address, next.address + 1) &&
                       !label_at(checker->lookup, next.address) && next.effect != EFFECT_JUMP;

    /* A loop that pushes each time round may start at the routine's first line. */
    bool may_be_loop = !saves_link && !is_other_routine;
    if (may_be_loop &&
        (!is_stranded || is_return(&next) || next.written == 2 || !has_more_to_do(checker, next)))
        return;

    if (is_stranded && is_check_on(checker, CHECK_MISSING_CALL))
        report_jump_for_call(checker, step);
    else
        checker->call->open_jump = step->instruction->address;
}

/* The routine that ends there is of some length, and its comment promises a result. */
static bool gives_own_result(const Checker *checker, uint32_t end) {
    uint32_t entry = checker->call->frame.entry;
    return end - entry > MAX_PRELUDE && header_comment_of(checker->lookup, entry).promises_r3;
}

static void report_fall(Checker *checker, const Step *step, const char *harm,
                        const char *if_meant) {
    uint32_t pc = checker->machine->state.pc;
    uint32_t cause = lookup_span(checker->lookup, pc - 1)->start.offset;
    Finding *finding = new_finding(checker, step, CHECK_RUNS_ON, cause);
    lose_control(checker, step);
    if (!finding)
        return;

    finding->cause = remark(
        cause, "after this %s runs on into the routine %s%s; add a return, or if that is meant, %s",
        name_routine(checker).text, name_address(checker->lookup, pc).text, harm, if_meant);
    finding->notes[0] = remark(pc, "this is where that routine starts");
}

/* A routine that means to end in the next one is a few lines that hand it something, or says so in
 * a comment. */
static void check_unmeant_tail_call(Checker *checker, const Step *step) {
    const Instruction *last = step->instruction;
    uint32_t pc = checker->machine->state.pc;
    bool restores = last->effect == EFFECT_LOAD && last->operands.b == 2 &&
                    checker->call->saved & last->writes &&
                    checker->call->link_source == LINK_FROM_ENTRY;
    bool hands_on_value = last->written && !restores &&
                          !is_unread_from(checker, pc, last->written, 0) &&
                          !gives_own_result(checker, pc);
    bool is_meant = may_jump(last) || last->written == 1 || last->written == 2 || hands_on_value ||
                    checker->call == checker->calls ||
                    !is_set_apart(checker->lookup, checker->call->frame.entry, pc);
    if (is_meant || !is_check_on(checker, CHECK_RUNS_ON))
        return;

    report_fall(checker, step, "", "say so in a comment here");
}

/* Only a pointer and an argument of the monitor are sure to be: any other may be saved, cleared or
 * stuffed into. */
static unsigned registers_relied_on(const Checker *checker, const Instruction *line) {
    if (line->traits & USES_MEMORY)
        return 1U << line->operands.b;

    uint32_t entry = is_call(line) ? routine_called_by(checker, line) : NOWHERE;
    if (entry == NOWHERE)
        return 0;
    return monitor_registers_of(monitor_routines[monitor_routine_at(checker, entry)].given);
}

/* A register that a call has spoilt, and that the routine's first lines rely on; otherwise 0.  A
 * copy of one is as bad. */
static unsigned unset_argument_of(const Checker *checker, uint32_t entry) {
    unsigned unset = checker->tainted & SCRATCH_REGISTERS;
    unsigned sources[16] = {[3] = 3, [4] = 4, [5] = 5, [6] = 6, [7] = 7};
    uint32_t end = end_of_run(checker, entry).address;
    for (uint32_t at = entry; at <= end;) {
        Instruction line = machine_instruction_at(checker->machine, at);
        at = line.operands.next;

        unsigned used = registers_relied_on(checker, &line);
        if (used & unset) {
            unsigned number = sources[__builtin_ctz(used & unset)];
            const ShadowValue *shadow = &checker->registers[number];
            return shadow->origin.kind == ORIGIN_CLOBBERED ? number : 0;
        }

        bool copies_one = line.mnemonic == MNEMONIC_MOVE && line.reads & unset;
        unset = copies_one ? unset | line.writes : unset & ~(unsigned)line.writes;
        if (copies_one)
            sources[line.written] = sources[line.operands.b];
    }
    return 0;
}

/* A tail call that is meant gives the next routine its arguments.  Returns whether it does not. */
static bool check_unset_argument(Checker *checker, const Step *step) {
    uint32_t pc = checker->machine->state.pc;
    unsigned number = unset_argument_of(checker, pc);
    if (number == 0 || checker->call == checker->calls || !is_check_on(checker, CHECK_RUNS_ON))
        return false;

    report_fall(checker, step, phrase_of(", with no value in R%u for that to use", number).text,
                phrase_of("set R%u first", number).text);
    return true;
}

bool note_fall_before(const Checker *checker, Finding *finding, uint32_t site) {
    const Fall *fall = &checker->last_fall;
    if (fall->entry == 0 || !is_set_apart(checker->lookup, fall->upper, fall->entry) ||
        !(header_comment_of(checker->lookup, fall->upper).others & 1U << 3))
        return false;

    Paths routine = body_of_routine(checker, fall->entry);
    if (!paths_reach(&routine, site))
        return false;

    add_note(checker, finding,
             remark(fall->site,
                    "after this %s runs on into %s, which makes that call; is a return missing?",
                    name_address(checker->lookup, fall->upper).text,
                    name_address(checker->lookup, fall->entry).text));
    return true;
}

/* Two names for one routine stand together, with no comment or definition between them. */
static bool has_header_between(const Checker *checker, const SmalSymbol *label, uint32_t entry) {
    const SmalSymbol *name = lookup_label(checker->lookup, entry);
    return name && name->file == label->file && name->line > label->line + 1;
}

/* The branch names a label of its own routine, which has no line of code before the next starts. */
static void check_branch_to_empty_end(Checker *checker, const Step *step) {
    uint32_t site = step->instruction->address, pc = checker->machine->state.pc;
    if (checker->call == checker->calls || site > pc || !is_check_on(checker, CHECK_RUNS_ON))
        return;

    SmalLine line = parsed_line_at(checker->lookup, site);
    Phrase label = name_in_last_operand(&line, false), routine = name_address(checker->lookup, pc);
    const SmalSymbol *symbol =
        lookup_symbol(checker->lookup, label.text, lookup_module(checker->lookup, site));
    if (!symbol || strcmp(label.text, routine.text) == 0 ||
        !has_header_between(checker, symbol, pc) ||
        !is_set_apart(checker->lookup, checker->call->frame.entry, pc))
        return;

    Finding *finding = new_finding(checker, step, CHECK_RUNS_ON, site);
    lose_control(checker, step);
    if (!finding)
        return;

    finding->cause = remark(
        site,
        "this branches to %s, which has no code before the routine %s; a return is missing there",
        label.text, routine.text);
    finding->notes[0] = remark(pc, "this is where that routine starts");
}

void check_falling_in(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    uint32_t pc = checker->machine->state.pc;
    bool has_fallen_through = !(instruction->traits & JUMPS) && instruction->operands.next == pc;
    if (pc == checker->call->frame.entry)
        return;

    /* With no call of it in sight, it is a routine only if it is about to save a stale link. */
    bool has_stale_link =
        checker->call->link_source == LINK_FROM_CALL && checker->call->link_slot != NOWHERE;
    if (!(checker->code_marks[pc / 2] & IS_ROUTINE) &&
        !(has_stale_link && has_open_record(checker)))
        return;

    if (is_branch(instruction) && !has_fallen_through) {
        check_branch_to_empty_end(checker, step);
        return;
    }
    if (!has_fallen_through && !has_returned_to(checker, instruction, pc))
        return;
    if (!has_open_record(checker)) {
        checker->last_fall =
            (Fall){instruction_before(checker, pc).address, pc, checker->call->frame.entry};
        if (!check_unset_argument(checker, step))
            check_unmeant_tail_call(checker, step);
        return;
    }

    uint32_t cause = lookup_span(checker->lookup, pc - 1)->start.offset;
    Finding *finding = new_finding(checker, step, CHECK_RUNS_ON, cause);
    if (is_check_on(checker, CHECK_RUNS_ON)) {
        checker->call->has_broken_record = true;

        /* Nobody gave that routine its arguments. */
        for (unsigned number = FIRST_SCRATCH; number <= LAST_SCRATCH; number++) {
            if (is_tainted(checker, number))
                mark_as_reported(checker, number);
        }
    }
    if (!finding)
        return;

    finding->cause = remark(cause,
                            "after this the program runs on into the routine %s, which cannot "
                            "return for it; a return or a jump is missing",
                            name_address(checker->lookup, pc).text);
    finding->notes[0] = remark(pc, "this is where that routine starts");
}
