/* What an editor shows of a stop: which line to point at, and what to say there.
 *
 *     StopNotice notice = notice_of_stop(debugger);
 *     if (notice.time != session_time(debugger->session))
 *         ... MOTION_GO_TO_STEP to notice.time ...
 *     ... show notice.summary at notice.path and notice.line ...
 *     stop_notice_free(&notice);
 *
 * Ask for it as soon as the motion is done.  It owns its texts, and so outlasts the next motion. */
#ifndef REPORT_PANES_STOP_NOTICE_H
#define REPORT_PANES_STOP_NOTICE_H

#include "debugger/debugger.h"

typedef enum { FAULT_NONE, FAULT_FINDING, FAULT_CRASH } FaultKind;

typedef struct {
    FaultKind fault;
    const char *fault_name; /* a check's, or "trap", "abort" or "endless" */
    char *summary;          /* one line, which may be empty */
    char *report;           /* all that the prompt would print of the reason, and any findings */

    /* The moment to show.  For most faults, it is just before the instruction that revealed them.
     * From there a user who has mended a register or a word can run on. */
    uint64_t time;

    /* A line that matters more than the PC's: the one to blame, or a breakpoint's in a macro. */
    char *path; /* null if there is none */
    uint32_t line;
    Phrase heading; /* for it, as a row above the call stack */
} StopNotice;

/* The findings that it reports count as shown. */
StopNotice notice_of_stop(Debugger *debugger);
void stop_notice_free(StopNotice *notice);

/* What the checks have to say that has not been shown, and now counts as shown; or null.  The
 * caller frees it. */
char *take_news_of_checks(Debugger *debugger);

#endif
