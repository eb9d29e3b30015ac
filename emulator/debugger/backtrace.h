/* The calls that are under way, innermost first. */
#ifndef DEBUGGER_BACKTRACE_H
#define DEBUGGER_BACKTRACE_H

#include "debugger/places.h"

enum { SHORT_BACKTRACE = 12 }; /* levels */

/* It has one level more than it has frames.  The frames last until the machine next runs. */
typedef struct {
    uint32_t pc;
    const CallFrame *frames; /* outermost first */
    size_t frame_count;
    uint64_t forgotten;
} Backtrace;

/* Of a program that has failed, this is how it stood then, and not after the monitor's report. */
Backtrace present_backtrace(const Debugger *debugger);

/* Where the routine at a level is: the PC, or else its call of the level below. */
uint32_t backtrace_address(const Backtrace *backtrace, size_t level);
Phrase backtrace_routine(const Debugger *debugger, const Backtrace *backtrace, size_t level);

/* The innermost level that is the user's own code, or 0 if none is. */
size_t backtrace_user_level(const Debugger *debugger, const Backtrace *backtrace);

/* With more than `most` levels, those in the middle are only counted. */
void print_backtrace(const Debugger *debugger, FILE *stream, const Backtrace *backtrace,
                     const char *indent, size_t most);

#endif
