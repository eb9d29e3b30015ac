/* Delivers errors and warnings: one for one mistake, traced back through macro arguments to the
 * line and columns that the programmer wrote.  Nothing here but the listing's marks allocates. */
#include "smal/assemble/assembler.h"

#include <stdarg.h>
#include <stdio.h>

enum {
    DEFAULT_MAX_ERRORS = 100,
    MAX_WARNINGS = 100,
    INNER_NOTES = 6,
    OUTER_NOTES = 4,
    NOTE_SIZE = 120
};
enum { MAX_NOTES = INNER_NOTES + OUTER_NOTES + 2 };

typedef struct {
    SmalNote notes[MAX_NOTES];
    char messages[MAX_NOTES][NOTE_SIZE];
    size_t count;
} NoteList;

/* A span in the current line of a frame; it may be null. */
typedef struct {
    const InputFrame *frame;
    Span span;
} FrameSpan;

FileLine as_user_line(const Assembler *as) {
    return as->frame->user_frame->file_frame->here;
}

void as_abandon_line(Assembler *as) {
    as->frame->is_garbled = true;
    as->token.kind = TOKEN_END;
}

/* ---- Places ---- */

static FrameSpan current_spot(const Assembler *as, Span span) {
    if (as->subject)
        span = as->subject->span;
    return (FrameSpan){as->frame, span.start ? span : as->frame->operation};
}

/* The argument that was pasted there, or else the call or USE itself. */
static FrameSpan in_parent(FrameSpan spot) {
    const InputFrame *parent = spot.frame->parent;
    size_t offset = 0;
    const MacroArgument *argument = as_argument_at(spot.frame, spot.span.start, &offset);
    if (!argument)
        return (FrameSpan){parent, parent->operation};
    if (argument->digit_count)
        return (FrameSpan){parent, argument->source};
    size_t rest = span_size(argument->text) - offset, size = span_size(spot.span);
    const char *start = argument->text.start + offset;
    return (FrameSpan){parent, {start, start + (size < rest ? size : rest)}};
}

/* Turns a place in the line after tab expansion into an offset in the line as it was saved. */
static uint32_t saved_offset(const InputFrame *frame, const char *at) {
    size_t wanted = (size_t)(at - frame->line.start), column = 0;
    if (frame->macro)
        return (uint32_t)wanted;
    uint32_t offset = 0;
    for (; column < wanted && offset < span_size(frame->saved); offset++)
        column += frame->saved.start[offset] == '\t' ? TAB_WIDTH - column % TAB_WIDTH : 1;
    return offset;
}

static SmalPlace place_of(FrameSpan spot) {
    const InputFrame *frame = spot.frame;
    FileLine here = frame->here.file ? frame->here : frame->file_frame->here;
    Span text = frame->macro ? frame->line : frame->saved;
    SmalPlace place = {.file = here.file->path, .line = here.line};
    if (frame->is_supplied_end || !text.start)
        return place;
    place.text = text.start;
    place.text_size = span_size(text);
    if (spot.span.start) {
        place.column = saved_offset(frame, spot.span.start) + 1;
        place.length = saved_offset(frame, spot.span.end) + 1 - place.column;
    }
    return place;
}

static SmalPlace place_at(FileLine where) {
    SmalPlace place = {.file = where.file->path, .line = where.line};
    if (!where.line || !where.file->text)
        return place;
    const char *at = where.file->text, *end = at + where.file->size;
    for (uint32_t line = 1; at < end; line++) {
        size_t size = (size_t)((const char *)memchr(at, '\n', (size_t)(end - at)) - at);
        if (line == where.line) {
            place.text = at;
            place.text_size = size;
            break;
        }
        at += size + 1;
    }
    return place;
}

/* ---- Notes ---- */

static char *add_note(NoteList *notes, SmalPlace place) {
    char *message = notes->messages[notes->count];
    notes->notes[notes->count++] = (SmalNote){message, place};
    return message;
}

static void note_step(NoteList *notes, FrameSpan spot, bool is_inside_place) {
    const InputFrame *frame = spot.frame;
    char *message = add_note(notes, place_of(spot));
    if (frame->macro && (is_inside_place || frame->child->macro))
        snprintf(message, NOTE_SIZE, "in the expansion of the macro %s",
                 frame->macro->name->key.text);
    else if (frame->child->macro)
        snprintf(message, NOTE_SIZE, "by way of this call of %s",
                 frame->child->macro->name->key.text);
    else
        snprintf(message, NOTE_SIZE, "in the file that is used here");
}

/* The first file of the programmer's gives the place; every other frame of theirs gives a note,
 * apart from the middle of a long chain. */
static SmalPlace trace(FrameSpan spot, NoteList *notes) {
    size_t steps = 0, step = 0;
    for (const InputFrame *frame = spot.frame; frame->parent; frame = frame->parent)
        steps += !frame->is_standard;

    SmalPlace place = {0};
    for (;; spot = in_parent(spot)) {
        const InputFrame *frame = spot.frame;
        if (frame->is_standard && frame->parent)
            continue;
        if (!place.file && !frame->macro) {
            place = place_of(spot);
        } else {
            if (step < INNER_NOTES || step + OUTER_NOTES >= steps)
                note_step(notes, spot, !place.file);
            else if (step == INNER_NOTES)
                snprintf(add_note(notes, (SmalPlace){.file = place_of(spot).file}), NOTE_SIZE,
                         "%zu more levels are not shown", steps - INNER_NOTES - OUTER_NOTES);
            step++;
        }
        if (!frame->parent)
            return place;
    }
}

/* ---- Delivery ---- */

static void deliver(Assembler *as, const Complaint *complaint, bool is_error, const char *message) {
    ++*(is_error ? &as->result->error_count : &as->result->warning_count);
    if (!as->options->report)
        return;
    NoteList notes = {.count = 0};
    if (complaint->note && complaint->note_at.file && !complaint->note_at.file->is_standard)
        notes.notes[notes.count++] = (SmalNote){complaint->note, place_at(complaint->note_at)};
    SmalDiagnostic diagnostic = {.severity = is_error ? SMAL_ERROR : SMAL_WARNING,
                                 .problem = complaint->problem,
                                 .warning = complaint->warning,
                                 .symbol = complaint->symbol ? complaint->symbol->key.text : NULL,
                                 .message = message,
                                 .notes = notes.notes};
    if (complaint->at.file)
        diagnostic.place = place_at(complaint->at);
    else if (as->frame)
        diagnostic.place = trace(current_spot(as, complaint->span), &notes);
    else
        diagnostic.place.file = as->main_file ? as->main_file->path : "";
    diagnostic.note_count = notes.count;
    as->options->report(as->options->report_context, &diagnostic);
}

void as_give_up(Assembler *as, SmalProblem problem, const char *message) {
    deliver(as, &(Complaint){.problem = problem}, true, message);
    as->subject = NULL;
    longjmp(as->escape, 1);
}

void as_out_of_memory(Assembler *as) {
    as_give_up(as, SMAL_OUT_OF_MEMORY, "out of memory");
}

static bool is_wanted(const Assembler *as, const char *warning) {
    const SmalOptions *options = as->options;
    for (size_t i = 0; i < options->disabled_warning_count; i++)
        if (strcmp(options->disabled_warnings[i], warning) == 0)
            return false;
    return !options->no_warnings;
}

static bool has_error(const InputFrame *frame) {
    return frame->problems & ~(1U << SMAL_NAMED_WARNING);
}

/* Each kind of error counts once for a line, and whatever goes wrong inside a standard header or
 * a macro after an error in the line that led there is an echo of it. */
static bool is_news(const Assembler *as, const Complaint *complaint) {
    const InputFrame *user = as->frame->user_frame;
    if (as->frame->is_garbled || user->is_garbled)
        return false;
    if (user->macro && (has_error(user->parent) || user->parent->has_echo))
        return false;
    if (complaint->warning)
        return !has_error(user);
    if (user != as->frame)
        return !user->problems && !user->has_echo;
    return !(user->problems >> complaint->problem & 1);
}

static FrameSpan user_spot(const Assembler *as, const Complaint *complaint) {
    FrameSpan spot = current_spot(as, complaint->span);
    while (spot.frame != as->frame->user_frame)
        spot = in_parent(spot);
    return spot;
}

static bool holds_argument(FrameSpan spot) {
    size_t offset;
    for (const char *at = spot.span.start; at < spot.span.end; at++)
        if (as_argument_at(spot.frame, at, &offset))
            return true;
    return false;
}

/* A mistake in the text of a macro is reported for the first call only.  An ERROR line or a
 * missing operand is more likely the caller's. */
static bool repeats_body_fault(Assembler *as, const Complaint *complaint, const char *message) {
    if (!as->frame || !as->frame->user_frame->macro || complaint->problem == SMAL_ERROR_DIRECTIVE ||
        complaint->problem == SMAL_TOO_FEW_ARGUMENTS || holds_argument(user_spot(as, complaint)))
        return false;
    ReportedFaults *reported = &as->reported;
    BodyFault fault = {as->frame->user_frame->here, name_hash(span_of(message))};
    for (size_t i = 0; i < reported->body_fault_count; i++)
        if (same_line(reported->body_faults[i].at, fault.at) &&
            reported->body_faults[i].message_hash == fault.message_hash)
            return true;
    if (reported->body_fault_count < MAX_BODY_FAULTS)
        reported->body_faults[reported->body_fault_count++] = fault;
    return false;
}

static void mark_line(Assembler *as, const Complaint *complaint) {
    InputFrame *user = as->frame->user_frame;
    user->problems |= 1U << complaint->problem;
    if (as->listing)
        as_list_mark(as, user_spot(as, complaint).span);
}

static void check_error_count(Assembler *as) {
    size_t limit = as->options->max_errors ? as->options->max_errors : DEFAULT_MAX_ERRORS;
    if (as->result->error_count < limit)
        return;
    char message[NOTE_SIZE];
    snprintf(message, sizeof message, "stopping at the limit of %zu errors", limit);
    as->frame = NULL;
    as_give_up(as, SMAL_LIMIT, message);
}

static bool is_one_warning_too_many(Assembler *as, const Complaint *complaint) {
    if (as->result->warning_count == MAX_WARNINGS)
        deliver(as, complaint, false, "warnings past the limit of 100 are not shown");
    return as->result->warning_count > MAX_WARNINGS;
}

void as_report(Assembler *as, Complaint complaint, const char *format, ...) {
    if (as->pass != FINAL_PASS || (complaint.warning && !is_wanted(as, complaint.warning)))
        return;
    bool is_error = !complaint.warning || as->options->warnings_are_errors;
    if (as->frame) {
        bool is_new = is_news(as, &complaint);
        bool is_repeat = as->frame->problems >> complaint.problem & 1 && !as->frame->is_garbled;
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
    if (as_is_checked(as) && repeats_body_fault(as, &complaint, message))
        return;
    if (is_error)
        check_error_count(as);
    else if (is_one_warning_too_many(as, &complaint))
        return;
    deliver(as, &complaint, is_error, message);
}
