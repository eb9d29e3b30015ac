/* The loop that shares time between the program, the screen and the keyboard. */
#include "tui/panel.h"

#include "host/clock.h"
#include "tui/terminal.h"

enum {
    STEPS_PER_SLICE = 500000,
    POLL_WAIT_MS = 50, /* programs that poll once a frame get their pace from this */
    FRAME_NS = 20 * 1000 * 1000
};

typedef struct {
    uint64_t clock;
    uint32_t cyc;
    bool was_running;
} LastRedraw;

static uint32_t at_least_one(unsigned available, unsigned used) {
    return available > used ? available - used : 1;
}

void tui_choose_display(MachineConfig *config, bool is_full_screen) {
    config->columns = terminal_columns();
    config->rows = at_least_one(terminal_rows(), is_full_screen ? 1 : PANEL_ROWS + 1);
    if (config->rows > MAX_DISPLAY_CELLS / config->columns)
        config->rows = MAX_DISPLAY_CELLS / config->columns;
}

static void halt(Panel *panel) {
    panel->is_running = panel->is_full_screen = false;
}

/* As on the original, a program that waits in a branch to itself is shown as running. */
static bool waits_for_ever(const Panel *panel) {
    const Session *session = panel->session;
    return panel->last_stop == STOP_ENDED && session->machine->state.pc != 0 &&
           session->progress.failure.kind == FAILURE_NONE;
}

/* Returns how long the program is content to wait for a key. */
static int run_slice(Panel *panel) {
    Session *session = panel->session;
    uint64_t steps = session->machine->state.steps, max_steps = panel->max_steps;
    bool nears_limit = steps <= max_steps && max_steps - steps < STEPS_PER_SLICE;
    session->ignores_idle = false;
    session->stops_at_poll = true;
    Stop stop = session_run(session, session_time(session) +
                                         (nears_limit ? max_steps - steps : STEPS_PER_SLICE));
    panel->last_stop = stop;
    memory_window_follow_pc(panel);
    if (stop == STOP_POLL || stop == STOP_IDLE)
        return stop == STOP_POLL ? POLL_WAIT_MS : WAIT_FOREVER;
    if (stop == STOP_TIME && session->machine->state.steps != max_steps)
        return 0;
    if (stop == STOP_TIME)
        panel->max_steps = FOREVER; /* the user may choose to go on */
    if (panel->is_full_screen && stop != STOP_MARK)
        panel->is_done = true;
    else if (!waits_for_ever(panel))
        halt(panel);
    return WAIT_FOREVER;
}

static bool redraw_is_due(const Panel *panel, const LastRedraw *last) {
    uint32_t cycles = panel->session->machine->state.cyc - last->cyc;
    return panel->is_running != last->was_running ||
           (clock_ns() - last->clock >= FRAME_NS && cycles >= panel->options.redraw_cycles);
}

static void handle_input(Panel *panel, int input, bool is_waiting) {
    if (input == INPUT_KILLED || (input == INPUT_END && is_waiting)) {
        panel->last_stop = STOP_NONE;
        panel->is_done = true;
    } else if (input == KEY_CONTROL_C) {
        halt(panel);
    } else if (input >= INPUT_PIPED || (input >= 0 && panel->is_running)) {
        session_type(panel->session, &(char){(char)input}, 1);
    } else if (input >= 0) {
        panel_press(panel, input);
    }
}

Stop tui_run(Debugger *debugger, const TuiOptions *options) {
    Session *session = debugger->session;
    Panel panel = {session, *options, debugger->setup.max_steps,
                   .is_running = options->runs_at_once, .is_full_screen = options->runs_at_once};
    if (!options->runs_at_once && session->program->image.has_start)
        panel_set_breakpoint(&panel, session->program->image.start);
    LastRedraw last = {0};
    while (!panel.is_done) {
        int patience = panel.is_running ? run_slice(&panel) : WAIT_FOREVER;
        if (panel.is_done)
            break;
        /* Keys that are waiting come first, so that a paste is not drawn key by key. */
        int input = terminal_read(0);
        if ((input == INPUT_NONE && patience != 0) || redraw_is_due(&panel, &last)) {
            panel_draw(&panel);
            last = (LastRedraw){clock_ns(), session->machine->state.cyc, panel.is_running};
        }
        if (input == INPUT_NONE && patience != 0)
            input = terminal_read(patience);
        handle_input(&panel, input, patience != 0 || !panel.is_full_screen);
    }
    return panel.last_stop == STOP_TIME ? STOP_LIMIT : panel.last_stop;
}
