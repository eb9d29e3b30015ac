/* The calls that are under way, as levels: 0 is the innermost routine, 1 its caller, and so on.
 *
 *     Backtrace backtrace = present_backtrace(session);
 *     for (size_t level = 0; level <= backtrace.frame_count; level++)
 *         ... backtrace_routine(lookup, &backtrace, level), backtrace_address(&backtrace, level) */
#ifndef HISTORY_BACKTRACE_H
#define HISTORY_BACKTRACE_H

#include "history/session.h"
#include "program/places.h"

/* The site of a call that no instruction made: the user asked the debugger for it. */
#define CALLED_BY_USER UINT32_MAX

/* It has one level more than it has frames.  The frames last until the machine next runs. */
typedef struct {
    uint32_t pc;
    const CallFrame *frames; /* outermost first */
    size_t frame_count;
    uint64_t forgotten; /* outer calls that were too many to keep */
} Backtrace;

/* Of a program that has failed, this is how it stood then, and not after the monitor's report. */
Backtrace present_backtrace(const Session *session);

/* The call that entered the routine at a level; NULL for the outermost. */
const CallFrame *backtrace_frame(const Backtrace *backtrace, size_t level);

/* Where the routine at a level is: the PC, or else its call of the level below. */
uint32_t backtrace_address(const Backtrace *backtrace, size_t level);
Phrase backtrace_routine(const Lookup *lookup, const Backtrace *backtrace, size_t level);

/* The innermost level that is the user's own code, or 0 if none is; and the address there. */
size_t backtrace_user_level(const Lookup *lookup, const Backtrace *backtrace);
uint32_t backtrace_user_address(const Lookup *lookup, const Backtrace *backtrace);

/* The module of the innermost routine that is the user's own, or NO_MODULE. */
uint32_t present_module(const Session *session, const Lookup *lookup);

#endif
