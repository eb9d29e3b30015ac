/* Tells a user who is waiting how far a replay has got.  Outside the panel, that is one line, which
 * is written over and then rubbed out:
 *
 *     ProgressLine line = progress_line_start(stderr);
 *     progress_line_update(&line, debugger, activity);    at each turn of the job
 *     progress_line_erase(&line);                         before anything else is printed */
#ifndef FRONT_TUI_REPLAY_PROGRESS_H
#define FRONT_TUI_REPLAY_PROGRESS_H

#include "hawk.h"
#include "posix/clock.h"

/* A shorter one is over before anybody could read of it. */
enum { LONG_REPLAY_NS = 200 * NS_PER_MS };

/* "step 5000 of 96000" */
Phrase describe_replay_progress(const Debugger *debugger);

typedef struct {
    FILE *terminal; /* null if the stream is not one, and then nothing is printed */
    uint64_t next_update;
    size_t length; /* of what is showing */
} ProgressLine;

ProgressLine progress_line_start(FILE *stream);
void progress_line_update(ProgressLine *line, const Debugger *debugger, Activity activity);

/* It does not flush the stream. */
void progress_line_erase(ProgressLine *line);

#endif
