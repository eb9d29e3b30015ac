/* What the parts of the terminal interface share. */
#ifndef FRONT_TUI_PANEL_H
#define FRONT_TUI_PANEL_H

#include "front/tui/changes.h"
#include "front/tui/key_decoder.h"
#include "front/tui/line_editor.h"
#include "front/tui/overlay.h"
#include "front/tui/paint.h"
#include "front/tui/replay_progress.h"
#include "front/tui/tui.h"

/* The display starts below the panel, and leaves the terminal's last line empty. */
enum { STATUS_ROW = 12, MESSAGE_ROW = 13, PANEL_ROWS = 14, PANEL_COLUMNS = 80 };
enum { MIN_PANEL_COLUMNS = 44, SIDE_COLUMN = PANEL_COLUMNS + 1 };

/* At up to this many steps a second, a program can be watched as it runs. */
enum { SLOW_SPEED = 100 };

/* Which part takes the arrow keys.  Tab goes from each to the next. */
typedef enum { FOCUS_DISPLAY, FOCUS_SOURCE, FOCUS_STACK, FOCUS_COUNT } Focus;

typedef enum {
    REGISTERS_IN_HEX,
    REGISTERS_IN_DECIMAL,
    REGISTERS_AS_CHARACTERS,
    REGISTER_STYLE_COUNT
} RegisterStyle;

/* A line of one of the debug table's files.  Number 0 stands for none. */
typedef struct {
    uint32_t file, number;
} SourceLine;

typedef struct {
    SourceLine chosen; /* by the user, since the machine last moved */
    SourceLine top;    /* as last drawn */
} SourcePane;

/* A row of the stack view: of the call at that level, counted from the bottom of its record. */
typedef struct {
    size_t level, row;
} StackPlace;

typedef struct {
    StackPlace bottom; /* of the view */
    bool needs_search; /* as last drawn, it could not yet say which words have been written */
} StackPane;

/* What tells that the program is waiting for a key. */
typedef struct {
    bool is_waiting;
    unsigned quiet_polls;            /* in a row, with next to nothing done between them */
    uint64_t steps, display_changes; /* at the latest poll */
} KeyWait;

typedef struct {
    Debugger *debugger; /* any command may replace its session */
    Console *console;
    Pacer *pacer;
    TuiOptions options;
    bool is_running, is_full_screen, is_done;
    bool has_met_limit; /* of steps, during the present action */
    bool is_cancelled;  /* the present action, which may still have to come back from the past */
    KeyWait key_wait;
    StopReason outcome; /* for tui_run to return */

    uint32_t number; /* typed in hex, for the next key to use */
    uint32_t window; /* where the memory window starts */
    bool shows_hex;
    unsigned help_line;
    unsigned first_row, first_column; /* of a display that does not fit */
    DisplaySize first_display;
    Focus focus;
    RegisterStyle register_style;
    SourcePane source;
    StackPane stack;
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

static inline bool panel_is_slow(const Panel *panel) {
    return panel->pacer->speed != 0 && panel->pacer->speed <= SLOW_SPEED;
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

/* Takes the source and the stack back from wherever the user has scrolled them. */
void panel_follow_machine(Panel *panel);

/* On the message row if it fits there, and otherwise in an overlay with that title. */
void panel_say(Panel *panel, const char *title, const char *text);
void panel_clear_message(Panel *panel);

/* panel_running.c: the first is a JobLoop's `take_turn` */
bool panel_take_turn(void *context, Activity activity, int delay_ms);
void panel_wait_for_halt(Panel *panel);

/* source_keys.c */
SourceLine source_chosen_line(const Panel *panel); /* the present one, unless the user has moved */
void source_press(Panel *panel, int key, Area area);
uint32_t source_line_count(const Lookup *lookup, uint32_t file);
const SmalSpan *main_line(const Debugger *debugger); /* NULL if it is not known */
bool is_on_line(const Lookup *lookup, uint32_t address, SourceLine line);
const Breakpoint *breakpoint_on_line(const Debugger *debugger, SourceLine line);
bool has_panel_breakpoint(const Debugger *debugger, SourceLine line);

/* display_size.c */
DisplaySize display_size_for_terminal(bool is_full_screen);
bool display_is_panels_choice(const Panel *panel); /* and so is shorter than `hawk run`'s */

/* ---- views/ ---- */

/* An area with no rows is not drawn. */
typedef struct {
    Focus focus; /* the panel's, unless the display is needed just now */
    Area display, source, stack, calls;
    unsigned memory_edge;
    bool covers_registers; /* and the memory window */
} Layout;

/* layout.c */
Layout choose_layout(const Panel *panel);
bool terminal_is_tiny(void);

/* panel_view.c */
void panel_draw(Panel *panel);

/* status_view.c */
void status_draw(const Panel *panel, const Layout *layout);
void foot_draw(const Panel *panel, const Layout *layout);
void bar_draw(const Panel *panel, const Layout *layout);
void panel_draw_replay(const Panel *panel, Activity activity);

/* registers_view.c */
void registers_draw(const Panel *panel);

/* display_view.c */
Area display_area(const Panel *panel); /* when no pane covers it */
bool display_is_whole(const Panel *panel, Area area);
void display_draw(const Panel *panel, Area area);
void display_draw_position(const Panel *panel, Area area);
void display_scroll(Panel *panel, int key);

/* memory_window.c */
void memory_window_draw(const Panel *panel, unsigned right_edge);
void memory_window_follow_pc(Panel *panel);

/* stack_view.c */
void stack_draw(Panel *panel, Area area, bool has_focus);
void stack_scroll(Panel *panel, int key, Area area);

/* calls_view.c: in an area of one row, it has a short form with no heading */
void calls_draw(const Panel *panel, Area area);

/* source_view.c */
void source_draw(Panel *panel, Area area, bool has_focus);
void present_line_draw(const Panel *panel, Area area);

/* The place to show: the PC, or in a program that has failed, the user's line that led to it. */
uint32_t address_of_interest(const Debugger *debugger);

#endif
