/* The one debugger and console of the worker that runs the user's program.
 *
 * A request that only looks:
 *
 *     Debugger *debugger = shown_debugger();
 *     if (debugger) ... answer ...
 *
 * A request that moves or changes the machine is sent by runJob, in page/run/session.ts.  No job is
 * under way when it arrives.  It may begin one, which the page then advances to its end:
 *
 *     if (shown_debugger())
 *         begin_motion_job((Motion){.kind = MOTION_FINISH}); */
#ifndef WEB_CORE_MACHINE_H
#define WEB_CORE_MACHINE_H

#include "front/web/core/bridge.h"

/* NULL if there is no machine, or if a job has taken it into its past for a while. */
Debugger *shown_debugger(void);

/* NULL until something has been built or adopted. */
Console *shown_console(void);

bool job_is_under_way(void);

/* How long one request to advance works for, and how often it looks at the clock. */
enum { MILLISECONDS_PER_ADVANCE = 10, STEPS_PER_LOOK_AT_CLOCK = 100000 };

/* As {path, line}.  A line that is unknown is left out. */
void answer_line(const char *key, ShownLine line);

/* There must be a machine.  A crash is explained. */
void begin_motion_job(Motion motion);

/* There must be a console.  What it prints goes to the `onPrint` of runJob. */
void begin_command_job(const char *line);

/* Takes over a debugger that has no console and no motion under way, and destroys the one before.
 * The page shows its last stop, unless a job is then begun.  What its host and its setup point to
 * must last until the next is adopted. */
void adopt_debugger(Debugger *debugger);

#endif
