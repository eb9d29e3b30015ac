/* Recognises a run that has gone wrong: a trap that no handler of the program's took, or an abort
 * by the monitor.  It needs only the image, so it works without a debug table. */
#ifndef HISTORY_FAILURE_H
#define HISTORY_FAILURE_H

#include "machine/machine.h"
#include "program/program.h"

/* The vectors of traps and interrupts are the first addresses of memory, this far apart. */
enum { VECTOR_COUNT = 16, VECTOR_SPACING = 16 };

typedef struct {
    uint32_t vector;
    uint32_t pc;      /* of the instruction at fault */
    uint32_t address; /* for a bus trap */
    Access access;
    uint64_t time;  /* just after it was taken */
    uint64_t depth; /* of calls, then */

    /* Only under the original monitor: see original_monitor.h. */
    uint64_t display_changes, register_checksum;
} Trap;

typedef enum { FAILURE_NONE, FAILURE_TRAP, FAILURE_ABORT } FailureKind;

typedef struct {
    FailureKind kind;
    Trap trap;
    uint32_t reason;      /* the address of an abort's sentence */
    const char *sentence; /* or our own, if the monitor has none */
    uint64_t depth;       /* of calls, at the code that failed */
    uint64_t time;
} Failure;

/* Code in our monitor that runs only when the program has failed. */
typedef struct {
    bool is_present;
    uint32_t unhandled_trap, abort;
} MonitorExits;

MonitorExits find_monitor_exits(const Image *image);

/* Describes the trap or interrupt that the machine has just taken. */
Trap trap_just_taken(const Machine *machine);

/* Whether anything was put at a vector on purpose. */
bool vector_has_handler(const Program *program, uint32_t vector);

#endif
