/* What the files of this folder share.  Other requests use core/machine.h. */
#ifndef WEB_CORE_MACHINE_PARTS_H
#define WEB_CORE_MACHINE_PARTS_H

#include "front/web/core/machine.h"

/* The most of a display that the page shows. */
enum { MAX_SHOWN_ROWS = 140, MAX_SHOWN_COLUMNS = 240 };

/* ---- building.c ---- */

/* With or without a machine, wherever that is in time; or NULL. */
Debugger *held_debugger(void);

/* Builds the program of the request's `paths` with its `settings`, and powers it on.  It answers
 * `path`, `errorCount` and the first `errors`.  After a failure there is no machine. */
bool build_requested_program(void);

/* Whether the machine is the one that was built so, and not a spec's or a command's. */
bool machine_is_as_requested(void);

/* Whether it is that of a spec's case, which has none of the user's kept stops. */
bool debugger_is_adopted(void);

/* Answers `printed`, with what the console has printed since the last time. */
void answer_printed(void);

/* ---- job.c ---- */

/* Is called when a motion is done, and may begin another as part of the same job. */
typedef void JobSequel(void);

void begin_motion_job_with_sequel(Motion motion, JobSequel *sequel);

/* Goes to a step that has been reached before, with no checks and no explanation. */
void begin_seeking_job(uint64_t time);

/* ---- status.c ---- */

/* If not, a stop in the monitor is shown at the user's own line that called it. */
bool monitor_is_shown(void);
void show_monitor(bool is_shown);

/* For a new debugger, of which the page knows nothing. */
void forget_what_was_told(void);

void answer_machine(const Debugger *debugger);

/* Answers `stop`, if one is expected or the machine has moved since the last. */
void expect_stop(void);
void answer_stop(Debugger *debugger, bool was_sought);

/* ---- gutter.c ---- */

/* Makes the debugger's breakpoints agree with the editor's. */
void place_gutter_breakpoints(Debugger *debugger);
void forget_placed_breakpoints(void);

/* Whether a mark in the gutter stands for it, or could. */
bool is_for_gutter(const Debugger *debugger, const Breakpoint *breakpoint);

/* The sentences that have been noted are answered once, as `breakpointProblems`. */
void note_breakpoint_problem(Phrase sentence);
void answer_breakpoint_problems(void);

/* ---- kept_stops.c ---- */

/* Answers `keptStops`, which the page does not look into. */
void answer_kept_stops(const Debugger *debugger);

/* Call the first before the debugger starts, with a request that may have `keptStops`, and the
 * second after. */
void restore_kept_stops(Debugger *debugger);
void report_lost_stops(const Debugger *debugger);

/* ---- output.c ---- */

/* Keeps what that debugger's program writes on the error channel from now on. */
void keep_error_channel(Debugger *debugger);

/* ---- folder.c ---- */

/* Whether the sources would build but for a MAIN, which none of the argument "paths" has. */
bool project_lacks_only_main(const TextList *sources);

/* As "leftOut": those of `paths` that are beside the sources, and that their build does not read.
 */
void answer_left_out(Workspace *workspace, const TextList *paths, const TextList *sources);

#endif
