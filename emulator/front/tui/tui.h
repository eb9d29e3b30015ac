/* The front panel and the full-screen display.  Open the terminal first. */
#ifndef FRONT_TUI_TUI_H
#define FRONT_TUI_TUI_H

#include "front/job_loop.h"

typedef struct {
    bool runs_at_once; /* full screen, until the program ends */
    uint32_t redraw_cycles;
    bool chose_display;           /* by tui_choose_display, as the user gave no size */
    const bool *has_wanted_input; /* becomes true if the program reads a file that was not given */
} TuiOptions;

typedef struct {
    uint32_t rows, columns;
} DisplaySize;

/* Sets the display to the size that this terminal has room for. */
void tui_choose_display(MachineConfig *config, bool is_full_screen);

/* Whether the debugger has just explained a crash that a larger display, of a likely size, would
 * have avoided.  If so, it gives one. */
bool find_display_needed(const Debugger *debugger, DisplaySize *size);

/* Returns why the program last stopped, or STOP_NONE if the user left.  If a command lost the
 * program and it could not be built again, the debugger is left with no session. */
StopReason tui_run(Debugger *debugger, Console *console, Pacer *pacer, const TuiOptions *options);

#endif
