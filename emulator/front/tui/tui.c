/* The loop that takes keys while the machine is halted. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

enum { ESCAPE_WAIT_MS = 100 }; /* for the rest of a key that is several bytes */

/* Keys that are waiting come before drawing, so that a paste is not drawn key by key. */
static int await_input(Panel *panel) {
    if (panel->decoder.state != BETWEEN_KEYS)
        return terminal_read(ESCAPE_WAIT_MS);

    int input = terminal_read(0);
    if (input != INPUT_NONE)
        return input;

    /* The stack view replays a little more at each drawing, so keys never wait for it. */
    panel_draw(panel);
    return terminal_read(panel->stack.needs_search ? 0 : WAIT_FOREVER);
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

static void open_halted(Panel *panel) {
    Debugger *debugger = panel->debugger;
    if (debugger->program->image.has_start)
        debugger_set_panel_breakpoint(debugger, debugger->program->image.start);

    const char *advice = "g goes to MAIN, and l steps a line.";
    if (terminal_columns() >= PANEL_COLUMNS)
        advice = "The monitor runs first.  Press g to go to your MAIN, then l to step a line.";
    if (main_line(debugger) && is_system_address(debugger->lookup, 0) && !terminal_is_tiny())
        panel->message = copy_text(advice);
}

StopReason tui_run(Debugger *debugger, Console *console, Pacer *pacer, const TuiOptions *options) {
    Panel panel = {debugger, console, pacer, *options, .is_full_screen = options->runs_at_once};
    panel.first_display = display_size_for_terminal(options->runs_at_once);
    debugger->waits_for_keys = true;
    paint_choose_inks();

    if (options->runs_at_once)
        panel_run(&panel);
    else
        open_halted(&panel);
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
