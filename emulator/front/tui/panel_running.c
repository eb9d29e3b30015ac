/* The panel's turns between the slices of a motion: it draws, passes keys on, and waits. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"
#include "posix/clock.h"

enum {
    POLL_WAIT_MS = 50, /* programs that poll once a frame get their pace from this */
    FRAME_NS = 20 * NS_PER_MS,
    RUNNING_PER_DRAWING = 20, /* so that a slow terminal gets fewer frames, not a slower program */
    KEYS_PER_TURN = 4096,
    QUIET_STEPS = 200, /* between two polls */
    QUIET_POLLS = 20
};

/* ---- Drawing ---- */

static void redraw(Panel *panel) {
    uint64_t start = clock_ns();
    memory_window_follow_pc(panel);
    panel_follow_machine(panel);
    panel_draw(panel);

    uint64_t pause = (clock_ns() - start) * RUNNING_PER_DRAWING;
    panel->next_redraw = start + greater(FRAME_NS, lesser(pause, NS_PER_SECOND));
    panel->redrawn_cyc = panel_machine(panel)->state.cyc;
}

static bool redraw_is_due(const Panel *panel) {
    uint32_t cycles = panel_machine(panel)->state.cyc - panel->redrawn_cyc;
    return clock_ns() >= panel->next_redraw && cycles >= panel->options.redraw_cycles;
}

/* ---- Keys; each function returns false if the run must stop ---- */

/* `hawk run` can do without input until it wants a key. */
static bool take_input(Panel *panel, int input, bool wants_key) {
    if (input == INPUT_KILLED || (input == INPUT_END && (wants_key || !panel->is_full_screen)))
        panel->is_done = true;
    else if (input == INPUT_RESIZED)
        redraw(panel);
    else if (input >= 0 && input != KEY_CONTROL_C)
        panel_type(panel, input);

    if (input >= 0 && input < INPUT_PIPED)
        panel->program_has_part_of_key = key_decode(&panel->decoder, input) == PRESS_UNFINISHED;
    return !panel->is_done && input != KEY_CONTROL_C;
}

static int milliseconds_until(uint64_t deadline) {
    uint64_t now = clock_ns();
    if (now >= deadline)
        return 0;
    return (int)((deadline - now + NS_PER_MS - 1) / NS_PER_MS);
}

/* Takes the keys that are waiting, and those that come before the deadline. */
static bool pass_time(Panel *panel, uint64_t deadline) {
    for (unsigned count = 0;; count++) {
        int left = milliseconds_until(deadline);
        int input = terminal_read(left);
        if (!take_input(panel, input, false))
            return false;

        if (input == INPUT_END)
            sleep_ms(left);
        if (left == 0 && (input < 0 || count >= KEYS_PER_TURN))
            return true;
    }
}

/* A key that is waiting comes before drawing, so that a paste is not drawn key by key. */
static bool await_key(Panel *panel, int patience) {
    int input = terminal_read(0);
    if (input == INPUT_NONE) {
        redraw(panel);
        input = terminal_read(patience);
    }
    return take_input(panel, input, true);
}

/* ---- Whether the program is waiting for a key ---- */

/* A program that counts while it polls is never idle, but to its user it is waiting all the same.
 * One that was waiting still is until its second poll, so that the words do not blink at each key.
 */
static void follow_poll(KeyWait *wait, const MachineState *state) {
    bool is_quiet = state->steps - wait->steps <= QUIET_STEPS &&
                    state->display_changes == wait->display_changes;
    bool was_quiet = wait->quiet_polls > 0;

    wait->quiet_polls = is_quiet ? wait->quiet_polls + 1 : 0;
    if (wait->quiet_polls >= QUIET_POLLS)
        wait->is_waiting = true;
    else if (!is_quiet && !was_quiet)
        wait->is_waiting = false;
}

static void follow_key_wait(Panel *panel, Activity activity) {
    KeyWait *wait = &panel->key_wait;
    const MachineState *state = &panel_machine(panel)->state;
    if (activity == ACTIVITY_RUNNING) {
        if (state->steps - wait->steps > QUIET_STEPS)
            *wait = (KeyWait){0};
        return;
    }

    if (activity == ACTIVITY_IDLE)
        *wait = (KeyWait){.is_waiting = true, .quiet_polls = QUIET_POLLS};
    else
        follow_poll(wait, state);
    wait->steps = state->steps;
    wait->display_changes = state->display_changes;
}

/* ---- Turns ---- */

static bool take_running_turn(Panel *panel, Activity activity, int delay_ms) {
    uint64_t deadline = clock_ns() + (uint64_t)delay_ms * NS_PER_MS;
    bool is_first_turn = !panel->is_running;
    panel->is_running = true;
    if (is_first_turn || redraw_is_due(panel))
        redraw(panel);

    if (activity == ACTIVITY_RUNNING)
        return pass_time(panel, deadline);
    if (!await_key(panel, activity == ACTIVITY_IDLE ? WAIT_FOREVER : POLL_WAIT_MS))
        return false;
    if (clock_ns() >= deadline)
        return true;
    return pass_time(panel, deadline);
}

/* Control-C takes with it the keys that were typed before it, so a short replay does not look. */
static bool take_replaying_turn(Panel *panel, Activity activity) {
    if (clock_ns() - panel->action_start < LONG_REPLAY_NS)
        return true;

    if (terminal_is_interrupted())
        panel->is_cancelled = true;
    panel_draw_replay(panel, activity);
    return !panel->is_cancelled;
}

/* A loop of commands may go on for ever, and never run the program for a whole slice. */
static bool take_reading_turn(Panel *panel) {
    if (clock_ns() - panel->action_start < LONG_REPLAY_NS)
        return true;

    if (terminal_is_interrupted())
        panel->is_cancelled = true;
    return !panel->is_cancelled;
}

bool panel_take_turn(void *context, Activity activity, int delay_ms) {
    Panel *panel = context;
    if (activity == ACTIVITY_READING)
        return take_reading_turn(panel);
    if (!activity_is_in_present(activity))
        return take_replaying_turn(panel, activity);

    follow_key_wait(panel, activity);
    return take_running_turn(panel, activity, delay_ms);
}

void panel_wait_for_halt(Panel *panel) {
    panel->key_wait = (KeyWait){0};
    while (take_running_turn(panel, ACTIVITY_IDLE, 0))
        continue;
}
