/* The loop that takes keys while the machine is halted. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

enum { ESCAPE_WAIT_MS = 100 }; /* for the rest of a key that is several bytes */

static uint32_t at_least_one(unsigned available, unsigned used) {
    return available > used ? available - used : 1;
}

void tui_choose_display(MachineConfig *config, bool is_full_screen) {
    config->columns = terminal_columns();
    config->rows = at_least_one(terminal_rows(), is_full_screen ? 1 : PANEL_ROWS + 1);
    if (config->rows > MAX_DISPLAY_CELLS / config->columns)
        config->rows = MAX_DISPLAY_CELLS / config->columns;
}

/* Keys that are waiting come before drawing, so that a paste is not drawn key by key. */
static int await_input(Panel *panel) {
    if (panel->decoder.state != BETWEEN_KEYS)
        return terminal_read(ESCAPE_WAIT_MS);

    int input = terminal_read(0);
    if (input != INPUT_NONE)
        return input;

    panel_draw(panel);
    return terminal_read(WAIT_FOREVER);
}

static void take_input(Panel *panel, int input) {
    int key = PRESS_UNFINISHED;
    if (input == INPUT_KILLED || input == INPUT_END)
        panel->is_done = true;
    else if (input >= INPUT_PIPED)
        panel_type(panel, input);
    else if (input >= 0)
        key = key_decode(&panel->decoder, input);
    else if (input == INPUT_NONE && panel->decoder.state != BETWEEN_KEYS)
        key = key_give_up(&panel->decoder);
    if (key == PRESS_UNFINISHED)
        return;

    bool is_leftover = panel->program_has_part_of_key;
    panel->program_has_part_of_key = false;
    if (!is_leftover)
        panel_press(panel, key);
}

StopReason tui_run(Debugger *debugger, Console *console, Pacer *pacer, const TuiOptions *options) {
    Panel panel = {debugger, console, pacer, *options, .is_full_screen = options->runs_at_once};
    debugger->waits_for_keys = true;
    paint_choose_inks();

    if (options->runs_at_once)
        panel_run(&panel);
    else if (debugger->program->image.has_start)
        debugger_set_panel_breakpoint(debugger, debugger->program->image.start);
    while (!panel.is_done)
        take_input(&panel, await_input(&panel));

    debugger->waits_for_keys = false;
    if (options->runs_at_once)
        findings_mark_unshown(&debugger->findings); /* what the panel showed goes with the screen */

    panel_clear_message(&panel);
    editor_free(&panel.prompt);
    picture_free(&panel.before);
    return panel.outcome;
}
