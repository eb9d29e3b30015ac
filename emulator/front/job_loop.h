/* The loop that every front end on a terminal shares: it advances a motion or a command that has
 * been begun, in slices, at the user's speed, until that is done.
 *
 *     debugger_begin(debugger, &motion);
 *     run_job(&(JobLoop){.debugger = debugger, .pacer = &pacer}); */
#ifndef FRONT_JOB_LOOP_H
#define FRONT_JOB_LOOP_H

#include "hawk.h"
#include "posix/pacer.h"

typedef struct {
    Debugger *debugger;
    Console *console; /* if not null, the job is its commands */
    Pacer *pacer;

    /* Optional: the front end's turn between two slices.  It must let `delay_ms` pass, which is
     * what keeps the speed down, and it returns false to cancel. */
    bool (*take_turn)(void *context, Activity activity, int delay_ms);
    void *context;
} JobLoop;

void run_job(const JobLoop *loop);

#endif
