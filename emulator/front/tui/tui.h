/* The front panel and the full-screen display.  Open the terminal first. */
#ifndef FRONT_TUI_TUI_H
#define FRONT_TUI_TUI_H

#include "front/job_loop.h"

typedef struct {
    bool runs_at_once; /* full screen, until the program ends */
    uint32_t redraw_cycles;
} TuiOptions;

/* Sets the display to the size that this terminal has room for. */
void tui_choose_display(MachineConfig *config, bool is_full_screen);

/* Returns why the program last stopped, or STOP_NONE if the user left.  If a command lost the
 * program and it could not be built again, the debugger is left with no session. */
StopReason tui_run(Debugger *debugger, Console *console, Pacer *pacer, const TuiOptions *options);

#endif
