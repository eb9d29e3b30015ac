/* A span is followed outwards one frame at a time.  If it lies in an argument that was pasted, it
 * becomes that part of the caller's line.  Otherwise it becomes the call, or the USE, itself. */
#include "smal/messages/places.h"

#include "smal/assemble/kinds.h"

#include <stdio.h>

/* ---- Outwards ---- */

static FrameSpan innermost(const Assembler *as, Span span) {
    if (as->subject)
        span = as->subject->span;
    if (!span.start)
        span = as->frame->operation;
    return (FrameSpan){as->frame, span};
}

static FrameSpan in_parent(FrameSpan inner) {
    const InputFrame *parent = inner.frame->parent;
    size_t offset = 0;
    const MacroArgument *argument = as_argument_at(inner.frame, inner.span.start, &offset);
    if (!argument)
        return (FrameSpan){parent, parent->operation};
    if (argument->digit_count)
        return (FrameSpan){parent, argument->source};

    Span rest = {argument->text.start + offset, argument->text.end};
    if (span_size(inner.span) < span_size(rest))
        rest.end = rest.start + span_size(inner.span);
    return (FrameSpan){parent, rest};
}

FrameSpan as_user_span(const Assembler *as, Span span) {
    FrameSpan at = innermost(as, span);
    while (at.frame != as->frame->user_frame)
        at = in_parent(at);
    return at;
}

/* ---- Places ---- */

/* A file's line is quoted as it was saved, so this undoes the expansion of its tabs. */
static uint32_t quoted_offset(const InputFrame *frame, const char *at) {
    size_t wanted = (size_t)(at - frame->line.start);
    if (frame->macro)
        return (uint32_t)wanted;

    uint32_t offset = 0;
    for (size_t column = 0; column < wanted && offset < span_size(frame->saved); offset++)
        column = column_after(frame->saved.start[offset], column);
    return offset;
}

static SmalPlace place_of(FrameSpan at) {
    const InputFrame *frame = at.frame;
    FileLine here = frame->here;
    if (!here.file) /* a macro with no lines */
        here = frame->file_frame->here;
    SmalPlace place = {.file = here.file->path, .line = here.line};

    Span text = frame->macro ? frame->line : frame->saved;
    if (frame->is_supplied_end || !text.start)
        return place;
    place.text = text.start;
    place.text_size = span_size(text);

    if (at.span.start) {
        place.column = quoted_offset(frame, at.span.start) + 1;
        place.length = quoted_offset(frame, at.span.end) + 1 - place.column;
    }
    return place;
}

bool as_holds_argument(FrameSpan where) {
    size_t offset;
    for (const char *at = where.span.start; at < where.span.end; at++)
        if (as_argument_at(where.frame, at, &offset))
            return true;
    return false;
}

SmalPlace as_place_in_macro(const Assembler *as, Span span) {
    for (FrameSpan at = as_user_span(as, span); at.frame->macro; at = in_parent(at)) {
        size_t offset;
        if (at.frame->is_standard || as_argument_at(at.frame, at.span.start, &offset))
            continue;
        if (as_holds_argument(at))
            break;
        return place_of(at);
    }
    return (SmalPlace){0};
}

SmalPlace as_place_of_line(FileLine where) {
    SmalPlace place = {.file = where.file->path, .line = where.line};
    if (!where.line || !where.file->text)
        return place;

    const char *at = where.file->text, *end = at + where.file->size;
    for (uint32_t line = 1; at < end; line++) {
        const char *line_feed = memchr(at, '\n', (size_t)(end - at));
        if (line == where.line) {
            place.text = at;
            place.text_size = (size_t)(line_feed - at);
            break;
        }
        at = line_feed + 1;
    }
    return place;
}

/* ---- Notes ---- */

/* Returns where to write its message. */
static char *add_note(NoteList *notes, SmalPlace place) {
    char *message = notes->messages[notes->count];
    notes->notes[notes->count++] = (SmalNote){message, place};
    return message;
}

static void note_frame(NoteList *notes, FrameSpan at, bool is_inside_place) {
    const InputFrame *frame = at.frame;
    char *message = add_note(notes, place_of(at));

    if (frame->macro && (is_inside_place || frame->child->macro))
        snprintf(message, NOTE_SIZE, "in the expansion of the macro %s",
                 frame->macro->name->key.text);
    else if (frame->child->macro)
        snprintf(message, NOTE_SIZE, "by way of this call of %s",
                 frame->child->macro->name->key.text);
    else
        snprintf(message, NOTE_SIZE, "in the file that is used here");
}

static void note_gap(NoteList *notes, FrameSpan at, size_t levels) {
    char *message = add_note(notes, (SmalPlace){.file = place_of(at).file});
    snprintf(message, NOTE_SIZE, "%zu more levels are not shown", levels);
}

SmalPlace as_trace_span(const Assembler *as, Span span, NoteList *notes) {
    size_t levels = 0;
    for (const InputFrame *frame = as->frame; frame->parent; frame = frame->parent)
        if (!frame->is_standard)
            levels++;

    SmalPlace place = {0};
    size_t level = 0;
    for (FrameSpan at = innermost(as, span);; at = in_parent(at)) {
        if (at.frame->is_standard && at.frame->parent)
            continue;

        if (!place.file && !at.frame->macro) {
            place = place_of(at);
        } else {
            if (level < INNER_NOTES || level + OUTER_NOTES >= levels)
                note_frame(notes, at, !place.file);
            else if (level == INNER_NOTES)
                note_gap(notes, at, levels - INNER_NOTES - OUTER_NOTES);
            level++;
        }

        if (!at.frame->parent)
            return place;
    }
}
