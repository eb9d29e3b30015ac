/* Makes and restarts a checker, records its findings, and follows what breaks the usual flow of
 * steps: a trap, the program's end, and the loss of control. */
#include "checks/parts.h"

#include "base/numbers.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_FINDINGS = 100,
    MAX_WARNINGS = 10,
    MAX_KEPT_FRAMES = 20000,
    /* A program that has lost its way gets this long to crash or end by itself. */
    MAX_STEPS_WHILE_LOST = 20000000,
    STEPS_TO_CRASH = 200 /* enough for the monitor to take a trap */
};

Remark remark(uint32_t address, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = format_text_list(format, arguments);
    va_end(arguments);
    return (Remark){.address = address, .message = message};
}

/* The checker's calls are still those from before the step. */
static Backtrace copy_backtrace(const Checker *checker, const Step *step) {
    size_t depth = shadow_depth(checker);

    /* A call of the monitor is judged once its frame is there, but is its caller's step. */
    if (checker->call->entered_monitor && checker->call->frame.site == step->instruction->address)
        depth--;

    size_t count = (size_t)lesser(depth, MAX_KEPT_FRAMES);
    CallFrame *frames = allocate(count, sizeof *frames);
    for (size_t i = 0; i < count; i++)
        frames[i] = checker->calls[depth - count + i + 1].frame;
    return (Backtrace){step->instruction->address, frames, count,
                       depth - count + checker->dropped_depth};
}

/* Their count, if there is no such finding. */
static size_t index_of_finding(const Findings *findings, Check check, uint32_t identity) {
    for (size_t i = 0; i < findings->count; i++) {
        if (findings->items[i].check == check && findings->items[i].identity == identity)
            return i;
    }
    return findings->count;
}

bool has_finding(const Checker *checker, Check check, uint32_t identity) {
    return index_of_finding(checker->findings, check, identity) < checker->findings->count;
}

const Finding *finding_at(const Checker *checker, Check check, uint32_t site) {
    for (size_t i = 0; i < checker->findings->count; i++) {
        const Finding *finding = &checker->findings->items[i];
        if (finding->check == check && finding->cause.address == site)
            return finding;
    }
    return NULL;
}

static bool is_stray_access(Check check) {
    return check == CHECK_NULL_POINTER || check == CHECK_USE_AFTER_FREE ||
           check == CHECK_HEAP_OVERFLOW || check == CHECK_COMMON_OVERFLOW ||
           check == CHECK_TABLE_OVERFLOW || check == CHECK_UNALIGNED;
}

/* The checks that find a sound line given bad values, as well as a faulty line. */
static bool looks_at_values(Check check) {
    return is_stray_access(check) || check == CHECK_ROM_STORE || check == CHECK_STACK_OVERFLOW ||
           check == CHECK_BAD_FREE || check == CHECK_BAD_ARGUMENT || check == CHECK_FLOAT_MIXUP ||
           check == CHECK_ADDRESS_MIXUP;
}

static void meet_finding(Checker *checker, size_t index) {
    checker->last_met = index;
    checker->last_met_time = checker->time;
}

Finding *new_finding(Checker *checker, const Step *step, Check check, uint32_t identity) {
    Findings *findings = checker->findings;
    if (!is_check_on(checker, check) || checker->control_lost_time < checker->time)
        return NULL;

    size_t index = index_of_finding(findings, check, identity);
    if (index < findings->count) {
        meet_finding(checker, index);
        if (is_stray_access(check) && findings->items[index].time < checker->time)
            go_astray(checker);
        return NULL;
    }

    if (looks_at_values(check) && is_echo(checker, user_site(checker, step), check))
        return NULL;

    meet_finding(checker, index);
    if (findings->count == MAX_FINDINGS) {
        give_notice(checker, NOTICE_TOO_MANY_FINDINGS, user_site(checker, step),
                    "there are more than 100 findings, so this one and any later are not given");
        return NULL;
    }

    APPEND(findings->items, findings->count,
           (Finding){check, identity, checker->time, users_call(checker)->serial,
                     .ends_looking = is_control_lost(checker) || check == CHECK_ENDLESS_LOOP,
                     .backtrace = copy_backtrace(checker, step)});
    checker->wants_stop = true;
    checker->has_news = true;
    return &findings->items[findings->count - 1];
}

Finding *new_value_finding(Checker *checker, const Step *step, Check check, uint32_t identity) {
    if (is_check_on(checker, check))
        checker->reported_time = checker->time;
    return new_finding(checker, step, check, identity);
}

Finding *new_misleading_finding(Checker *checker, const Step *step, Check check,
                                uint32_t identity) {
    Finding *finding = new_finding(checker, step, check, identity);
    if (is_check_on(checker, check))
        go_astray(checker);
    return finding;
}

void give_notice(Checker *checker, NoticeKind kind, uint32_t address, const char *message) {
    Findings *findings = checker->findings;
    for (size_t i = 0; i < findings->notice_count; i++) {
        if (findings->notices[i].kind == kind)
            return;
    }
    findings->notices[findings->notice_count++] =
        (Notice){kind, checker->time, remark(address, "%s", message), false};
}

void give_warning(Checker *checker, Check check, Remark warning) {
    Findings *findings = checker->findings;
    bool is_known = false;
    for (size_t i = 0; i < findings->warning_count; i++)
        is_known |= findings->warnings[i].remark.address == warning.address;

    if (!is_known && findings->warning_count < MAX_WARNINGS) {
        APPEND(findings->warnings, findings->warning_count,
               (Warning){check, checker->time, warning, false});
        return;
    }

    if (!is_known)
        give_notice(checker, NOTICE_TOO_MANY_WARNINGS, warning.address,
                    "there are more than 10 warnings, so this one and any later are not given");
    free(warning.message);
}

/* A program that crashes at once has nothing more to be checked, and needs no notice. */
void follow_lost_step(Checker *checker, const Step *step) {
    const Session *session = checker->session;
    bool has_gone_on = checker->time == checker->control_lost_time + STEPS_TO_CRASH;
    bool has_ended = checker->machine->state.pc == 0 && checker->has_run_unchecked;
    if (!checker->has_run_unchecked)
        checker->has_run_unchecked = is_users_line(checker, step->instruction->address);
    if ((has_gone_on || has_ended) && !session_has_failed(session))
        give_notice(checker, NOTICE_CONTROL_LOST, checker->control_lost_site,
                    "the program lost its way here, so the checks have stopped looking at all "
                    "but endless loops");

    checker->wants_stop = checker_sees_no_end(checker);
    watch_access_for_cycle(checker, step);
}

void lose_control(Checker *checker, const Step *step) {
    if (!is_control_lost(checker)) {
        checker->control_lost_time = checker->time;
        checker->control_lost_site = user_site(checker, step);
    }

    if (checker->last_met_time == checker->time && checker->last_met < checker->findings->count)
        checker->findings->items[checker->last_met].ends_looking = true;
    checker->has_news = true;
}

/* A trap's instruction did nothing, unless it was a jump out of memory. */
void follow_trap(Checker *checker, const Step *step) {
    const Instruction *instruction = step->instruction;
    if (step->events & EVENT_TRAP && step->access != ACCESS_NONE) {
        if (step->access == ACCESS_FETCH && can_return(instruction->effect))
            check_stray_jump(checker, step);

        unsigned base = instruction->operands.b;
        bool is_base_undefined = checker->tainted & instruction->reads & 1U << base;
        if (is_base_undefined && !is_control_lost(checker))
            report_undefined(checker, step, checker->registers[base].origin, AS_ADDRESS);
    }

    note_refused_store(checker, step);
    if (!session_handles_vector(checker->session, checker->machine->state.pc)) {
        report_refused_store(checker);
        lose_control(checker, step);
    }

    checker->flags_provenance = FROM_ANYTHING;
    match_call_depth(checker, 2); /* a call out of memory, and its trap */
}

void follow_arrival(Checker *checker, const Step *step, CodeMarks marks) {
    if (marks & HOLDS_CODE_ADDRESS)
        check_jump_to_pointer(checker, step);
    if (marks & IS_PAST_CODE)
        check_running_on(checker, step);
    if (marks & CAN_BE_FALLEN_INTO)
        check_falling_in(checker, step);
    if (marks & FOLLOWS_UNUSED_LINK)
        check_unused_link(checker, step);
    if (marks & FOLLOWS_UNUSED_LOAD)
        check_unused_load(checker, step);
    if (marks & IS_BYTE_SLIP)
        report_byte_slip(checker, step);
    if (marks & MAY_TAKE_WRONG_BYTE)
        check_byte_choice(checker, step);
    if (marks & FOLLOWS_SPOILING)
        follow_spoiling(checker, step);
    if (marks & TESTS_CALLEES_FLAGS)
        check_untested_result(checker, step);
    if (marks & FOLLOWS_GUARD_REMOVAL)
        check_falling_into_handler(checker, step);
    if (marks & USES_LONE_FIELD)
        check_lone_field(checker, step);
    if (marks & ADDS_DIGIT)
        check_added_digit(checker, step);
    if (marks & DIFFERS_FROM_COMMENT)
        check_commented_branch(checker);
    if (marks & IS_UNINSPECTED)
        inspect_line(checker, step);

    if (marks & IS_FAILURE_EXIT && checker->machine->state.pc == 0) {
        check_unused_results(checker, step);
        check_leaks(checker, step);
        give_notice_of_passed_lines(checker);
    } else if (marks & IS_FAILURE_EXIT) {
        report_refused_store(checker);
        lose_control(checker, step);
    }
}

void checker_expect_result(Checker *checker, bool is_wanted) {
    checker->is_result_wanted = is_wanted;
}

void checker_expect_step_limit(Checker *checker, bool has_limit) {
    checker->has_step_limit = has_limit;
}

bool checker_sees_no_end(const Checker *checker) {
    if (!is_check_on(checker, CHECK_ENDLESS_LOOP))
        return false;
    if (checker->loop.found_time == checker->time)
        return true;

    bool is_lost = is_control_lost(checker) && checker->findings->count > 0;
    if (!is_lost || checker->has_step_limit)
        return false;
    return checker->time == checker->control_lost_time + MAX_STEPS_WHILE_LOST;
}

static void free_shadows(Checker *checker) {
    free(checker->words);
    free(checker->needs_no_check);
    free(checker->writers);
    free(checker->code_marks);
    free(checker->namers);
    free(checker->extra_results);
    free(checker->calls);
    free(checker->blocks);
    free(checker->word_provenances);
    free(checker->constant_provenances);
    free(checker->macro_blocks);
    free(checker->records);
    free(checker->fields);
    free(checker->spoilt_sets);
    free(checker->lone_fields);
    free(checker->field_uses);
    free(checker->unused_links);
}

static void point_out_missing_knowledge(Checker *checker) {
    const SmalDebugTable *table = lookup_table(checker->lookup);
    bool has_users_lines = false;

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        size_t length;
        if (table->modules[span->module].is_system || span->line == 0)
            continue;

        has_users_lines = true;
        if (span->kind == SMAL_SPAN_CODE && !text_of_span(checker->lookup, span, &length))
            give_notice(checker, NOTICE_NO_SOURCE, span->start.offset,
                        "this source cannot be read, or has changed, so common-overflow, "
                        "missing-call and part of record-overlap cannot look at it");
    }

    if (!has_users_lines)
        give_notice(checker, NOTICE_NO_TABLE, NOWHERE,
                    "this program has no debug table, so only some of the checks can look at it; "
                    "run its sources, or keep the .dbg file beside it");
}

void start_shadow(Checker *checker) {
    free_shadows(checker);
    *checker = (Checker){.session = checker->session,
                         .lookup = checker->lookup,
                         .machine = checker->machine,
                         .checks = checker->checks,
                         .findings = checker->findings,
                         .has_step_limit = checker->has_step_limit,
                         .catch_up = checker->catch_up,
                         .control_lost_time = FOREVER,
                         .reported_time = FOREVER,
                         .flags_provenance = FROM_ANYTHING,
                         .refused_store.site = NOWHERE};
    for (uint8_t number = 1; number < 16; number++)
        make_undefined(checker, number, unwritten_origin(number));
    start_calls(checker);
    start_memory(checker);
    start_code_marks(checker);
    start_blocks(checker);
    start_tables(checker);
    mark_open_texts(checker);
    start_table_loads(checker);
    start_lone_fields(checker);
    point_out_missing_knowledge(checker);
    follow_edits(checker);
}

Observer checker_observer(Checker *checker) {
    return (Observer){check_step, checker, follow_new_course, .run_alone = run_checked};
}

Checker *checker_create(Session *session, const Lookup *lookup, CheckSet checks,
                        Findings *findings) {
    Checker *checker = allocate(1, sizeof *checker);
    *checker = (Checker){.session = session,
                         .lookup = lookup,
                         .machine = session->machine,
                         .checks = checks,
                         .findings = findings,
                         .is_stale = true};
    session_add_observer(session, checker_observer(checker));
    return checker;
}

void checker_destroy(Checker *checker) {
    if (!checker)
        return;

    Observer observer = checker_observer(checker);
    session_remove_observer(checker->session, &observer);
    free_shadows(checker);
    free(checker);
}
