/* Delivers errors and warnings, one for one mistake.  A complaint is dropped if its line has had
 * that problem or a syntax error already, if the line that led to it had an error, or if it is
 * about the text of a macro and an earlier call has shown it. */
#include "smal/messages/report.h"

#include "smal/assemble/listing.h"
#include "smal/messages/places.h"

#include <stdarg.h>
#include <stdio.h>

enum { DEFAULT_MAX_ERRORS = 100, MAX_WARNINGS = 100 };

void as_abandon_line(Assembler *as) {
    as->frame->is_garbled = true;
    as->token.kind = TOKEN_END;
}

/* ---- Delivery ---- */

static SmalPlace place_of_complaint(const Assembler *as, const Complaint *complaint,
                                    NoteList *notes) {
    if (complaint->at.file)
        return as_place_of_line(complaint->at);
    if (as->frame)
        return as_trace_span(as, complaint->span, notes);
    return (SmalPlace){.file = as->main_file ? as->main_file->path : ""};
}

/* Some complaints arise in a body whose text is sound. */
static bool may_blame_macro(const Assembler *as, const Complaint *complaint) {
    SmalProblem problem = complaint->problem;
    if (!as->frame || complaint->at.file || problem == SMAL_LIMIT || problem == SMAL_OUT_OF_MEMORY)
        return false;
    if (complaint->mend.kind == SMAL_MEND_USE || complaint->mend.kind == SMAL_MEND_LOCATION)
        return false;
    return problem != SMAL_ERROR_DIRECTIVE;
}

static void deliver(Assembler *as, const Complaint *complaint, SmalSeverity severity,
                    const char *message) {
    if (severity == SMAL_ERROR)
        as->result->error_count++;
    else
        as->result->warning_count++;
    if (!as->options->report)
        return;

    NoteList notes = {.count = 0};
    FileLine related = complaint->note_at;
    if (complaint->note && related.file && !related.file->is_standard)
        notes.notes[notes.count++] = (SmalNote){complaint->note, as_place_of_line(related)};
    SmalPlace place = place_of_complaint(as, complaint, &notes);

    SmalDiagnostic diagnostic = {.severity = severity,
                                 .problem = complaint->problem,
                                 .warning = complaint->warning,
                                 .message = message,
                                 .place = place,
                                 .notes = notes.notes,
                                 .note_count = notes.count,
                                 .mend = complaint->mend};
    if (complaint->symbol)
        diagnostic.symbol = complaint->symbol->key.text;
    if (may_blame_macro(as, complaint))
        diagnostic.in_macro = as_place_in_macro(as, complaint->span);
    as->options->report(as->options->report_context, &diagnostic);
}

void as_give_up(Assembler *as, SmalProblem problem, const char *message) {
    deliver(as, &(Complaint){.problem = problem}, SMAL_ERROR, message);
    as->subject = NULL;
    longjmp(as->escape, 1);
}

void as_out_of_memory(Assembler *as) {
    as_give_up(as, SMAL_OUT_OF_MEMORY, "out of memory");
}

static void deliver_error(Assembler *as, const Complaint *complaint, const char *message) {
    size_t limit = as->options->max_errors;
    if (limit == 0)
        limit = DEFAULT_MAX_ERRORS;

    if (as->result->error_count >= limit) {
        char last_message[NOTE_SIZE];
        snprintf(last_message, sizeof last_message, "stopping at the limit of %zu errors", limit);
        as->frame = NULL;
        as_give_up(as, SMAL_LIMIT, last_message);
    }
    deliver(as, complaint, SMAL_ERROR, message);
}

static void deliver_warning(Assembler *as, const Complaint *complaint, const char *message) {
    if (as->result->warning_count < MAX_WARNINGS)
        deliver(as, complaint, SMAL_WARNING, message);
    else if (as->result->warning_count == MAX_WARNINGS)
        deliver(as, complaint, SMAL_WARNING, "warnings past the limit of 100 are not shown");
}

/* ---- Echoes ---- */

static bool has_problem(const InputFrame *frame, SmalProblem problem) {
    return frame->problems >> problem & 1;
}

static bool has_error(const InputFrame *frame) {
    return frame->problems & ~(1U << SMAL_NAMED_WARNING);
}

static bool is_echo(const Assembler *as, const Complaint *complaint) {
    const InputFrame *user = as->frame->user_frame;
    if (as->frame->is_garbled || user->is_garbled)
        return true;
    if (user->macro && (has_error(user->parent) || user->parent->has_echo))
        return true;

    if (complaint->warning)
        return has_error(user);
    if (user != as->frame)
        return user->problems || user->has_echo;
    return has_problem(user, complaint->problem);
}

/* An ERROR line or a missing operand is more likely the caller's fault. */
static bool is_fault_of_body(const Assembler *as, const Complaint *complaint) {
    if (!as->frame || !as->frame->user_frame->macro)
        return false;
    if (complaint->problem == SMAL_ERROR_DIRECTIVE || complaint->problem == SMAL_TOO_FEW_ARGUMENTS)
        return false;
    return !as_holds_argument(as_user_span(as, complaint->span));
}

/* Returns false if this line of a body has given this message before. */
static bool remember_body_fault(Assembler *as, const char *message) {
    ReportedFaults *reported = &as->reported;
    BodyFault fault = {as->frame->user_frame->here, name_hash(span_of(message))};
    for (size_t i = 0; i < reported->body_fault_count; i++) {
        const BodyFault *known = &reported->body_faults[i];
        if (same_line(known->at, fault.at) && known->message_hash == fault.message_hash)
            return false;
    }

    if (reported->body_fault_count < MAX_BODY_FAULTS)
        reported->body_faults[reported->body_fault_count++] = fault;
    return true;
}

/* ---- Reporting ---- */

static bool is_turned_off(const Assembler *as, const char *warning) {
    const SmalOptions *options = as->options;
    for (size_t i = 0; i < options->disabled_warning_count; i++)
        if (strcmp(options->disabled_warnings[i], warning) == 0)
            return true;
    return options->no_warnings;
}

static void mark_line(Assembler *as, const Complaint *complaint) {
    as->frame->user_frame->problems |= 1U << complaint->problem;
    if (as->listing)
        as_list_error(as, as_user_span(as, complaint->span).span);
}

void as_report(Assembler *as, Complaint complaint, const char *format, ...) {
    if (as->pass != FINAL_PASS || (complaint.warning && is_turned_off(as, complaint.warning)))
        return;

    bool is_error = !complaint.warning || as->options->warnings_are_errors;
    if (as->frame) {
        /* The listing marks each place where a line has a problem, though it is reported once. */
        bool is_new = !is_echo(as, &complaint);
        bool is_repeat = has_problem(as->frame, complaint.problem) && !as->frame->is_garbled;
        if (is_error && (is_new || is_repeat))
            mark_line(as, &complaint);
        if (!is_new)
            return;
    }

    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);

    if (as_is_checked(as) && is_fault_of_body(as, &complaint)) {
        bool is_first_time = remember_body_fault(as, message);
        if (!is_first_time)
            return;
    }

    if (is_error)
        deliver_error(as, &complaint, message);
    else
        deliver_warning(as, &complaint, message);
}
