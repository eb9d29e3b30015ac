/* From a span in the line being assembled to the text that the programmer wrote.  Nothing here
 * allocates, so that a lack of memory can be reported too. */
#ifndef SMAL_MESSAGES_PLACES_H
#define SMAL_MESSAGES_PLACES_H

#include "smal/assemble/assembler.h"

/* A long chain of calls is shown by its two ends.  The 2 is for the gap, and a related place. */
enum { INNER_NOTES = 6, OUTER_NOTES = 4, MAX_NOTES = INNER_NOTES + OUTER_NOTES + 2 };
enum { NOTE_SIZE = 120 };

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

/* Follows a span of the current line out to the user's frame. */
FrameSpan as_user_span(const Assembler *as, Span span);

/* Returns its place in the innermost file of the programmer's.  Each other frame of theirs adds
 * a note. */
SmalPlace as_trace_span(const Assembler *as, Span span, NoteList *notes);

SmalPlace as_place_of_line(FileLine where);

/* Whether any of the span came from an argument of its frame's macro. */
bool as_holds_argument(FrameSpan where);

/* Where the span was typed, if that is in the body of a macro that is not standard; or no file. */
SmalPlace as_place_in_macro(const Assembler *as, Span span);

#endif
