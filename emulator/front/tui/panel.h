/* What the parts of the terminal interface share. */
#ifndef FRONT_TUI_PANEL_H
#define FRONT_TUI_PANEL_H

#include "front/tui/changes.h"
#include "front/tui/key_decoder.h"
#include "front/tui/line_editor.h"
#include "front/tui/overlay.h"
#include "front/tui/paint.h"
#include "front/tui/tui.h"

/* The display starts below the panel, and leaves the terminal's last line empty. */
enum { STATUS_ROW = 12, MESSAGE_ROW = 13, PANEL_ROWS = 14, PANEL_COLUMNS = 80 };

typedef struct {
    Debugger *debugger; /* any command may replace its session */
    Console *console;
    Pacer *pacer;
    TuiOptions options;
    bool is_running, is_full_screen, is_done;
    bool has_met_limit; /* of steps, during the present action */
    StopReason outcome; /* for tui_run to return */

    uint32_t number; /* typed in hex, for the next key to use */
    uint32_t window; /* where the memory window starts */
    bool shows_hex;
    unsigned help_line;
    unsigned first_row, first_column; /* of a display that does not fit */
    Picture before;

    KeyDecoder decoder;
    bool program_has_part_of_key; /* so the rest of it is no panel key */
    bool queues_next_key;
    LineEditor prompt;
    char *message;
    Overlay overlay;

    uint64_t action_start, next_redraw; /* by the clock */
    uint32_t redrawn_cyc;
} Panel;

static inline Machine *panel_machine(const Panel *panel) {
    return panel->debugger->session->machine;
}

/* Gives the program a byte from terminal_read. */
static inline void panel_type(const Panel *panel, int input) {
    char key = (char)input;
    session_type(panel->debugger->session, &key, 1);
}

/* panel_keys.c: while halted */
void panel_press(Panel *panel, int key);

/* panel_actions.c: each of the first three may run for as long as the program does */
void panel_run(Panel *panel);
void panel_move(Panel *panel, MotionKind kind);
void panel_execute(Panel *panel, const char *command);

/* On the message row if it fits there, and otherwise in an overlay with that title. */
void panel_say(Panel *panel, const char *title, const char *text);
void panel_clear_message(Panel *panel);

/* panel_running.c: the first is a JobLoop's `take_turn` */
bool panel_take_turn(void *context, Activity activity, int delay_ms);
void panel_wait_for_halt(Panel *panel);

/* panel_view.c */
void panel_draw(Panel *panel);
void panel_draw_replay(const Panel *panel, const char *what);

/* display_view.c */
Area display_area(const Panel *panel);
void display_draw(const Panel *panel);
void display_scroll(Panel *panel, int key);

/* memory_window.c */
void memory_window_draw(const Panel *panel, unsigned right_edge);
void memory_window_follow_pc(Panel *panel);

/* source_view.c: in an area of one row, each has a short form with no heading */
void source_draw(const Panel *panel, Area area);
void calls_draw(const Panel *panel, Area area);

/* The place to show: the PC, or in a program that has failed, the user's line that led to it. */
uint32_t address_of_interest(const Debugger *debugger);

#endif
