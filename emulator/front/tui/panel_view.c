/* Lays out and draws the front panel, or the display alone. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

#include <inttypes.h>
#include <string.h>

enum {
    MIN_COLUMNS = 44,
    ORIGINAL_ROWS = 24,
    SIDE = PANEL_COLUMNS + 1, /* where the source starts, beside the memory window */
    MIN_SIDE_COLUMNS = 36,
    MIN_SOURCE_ROWS = 6,
    CALLS_ROW = 11,
    CALLS_ROWS = 10
};

static const char *const help_lines[] = {
    "r(run) s(step) q(quit) ?(help)",
    "0-9/A-F(number) m(show memory there) +-(move it) h(all keys) ?",
    "t(switch memory between code and hex) ?(help)",
    "0-9/A-F(type a number) p(run to there) <>(move the breakpoint) ?",
    "n(run to the next instruction) i(run once round a loop) ?(help)",
    "0-9/A-F(type a number) z(redraw once in that many cycles) ?(help)",
    "u(step back) U(run backwards) o(step out) O(back to the call) ?",
    ":(command) k(queue a key) v(display alone) wW(slower, faster) ?",
};

/* An area with no rows is not drawn. */
typedef struct {
    Area source, calls;
    unsigned memory_edge;
} Layout;

static bool is_larger_than_original(void) {
    return terminal_columns() >= PANEL_COLUMNS && terminal_rows() >= ORIGINAL_ROWS &&
           terminal_columns() + terminal_rows() > PANEL_COLUMNS + ORIGINAL_ROWS;
}

/* The display keeps its place and size, and the source takes the best room that is left. */
static Layout choose_layout(const Panel *panel) {
    unsigned rows = terminal_rows(), columns = terminal_columns();
    Area display = display_area(panel);

    /* To the right of both the panel and the display. */
    unsigned left = (unsigned)greater(SIDE, display.columns + 1);
    unsigned beside = room_after(columns, left + 1);
    if (beside >= MIN_SIDE_COLUMNS && rows >= ORIGINAL_ROWS)
        return (Layout){{2, left, rows - 4 - CALLS_ROWS, beside},
                        {rows - 1 - CALLS_ROWS, left, CALLS_ROWS, beside},
                        PANEL_COLUMNS};

    /* To the right of the panel alone, and below the display. */
    unsigned side = room_after(columns, SIDE + 1);
    unsigned top = display.top + display.rows;
    Area below = {top, 1, room_after(rows, top + 1), columns - 2};
    Area calls_row = {CALLS_ROW, 3, 1, columns - 3};
    if (side >= MIN_SIDE_COLUMNS && below.rows > CALLS_ROW)
        return (Layout){below, {2, SIDE, CALLS_ROWS, side}, PANEL_COLUMNS};
    if (side >= MIN_SIDE_COLUMNS)
        return (Layout){{0, SIDE, CALLS_ROW, side}, calls_row, PANEL_COLUMNS};

    if (!is_larger_than_original())
        return (Layout){.memory_edge = columns};
    if (below.rows >= MIN_SOURCE_ROWS)
        return (Layout){below, calls_row, columns};
    return (Layout){{0, 1, 1, columns - 2}, calls_row, columns};
}

static Ink ink_for(bool has_changed) {
    return has_changed ? INK_CHANGED : INK_PLAIN;
}

static void draw_word(unsigned row, unsigned column, const char *name, uint32_t value, Ink ink) {
    paint(row, paint(row, column, INK_QUIET, "%s ", name), ink, "%08X", value);
}

static void draw_registers(const MachineState *state, const MachineState *old) {
    uint32_t psw = machine_psw(state), changed = psw ^ machine_psw(old);
    paint(2, 3, INK_HEADING, "/------------------CPU------------------\\");
    draw_word(3, 3, "PC: ", state->pc, INK_STRONG);
    draw_word(4, 3, "PSW:", psw, ink_for(changed));

    paint(5, 3, INK_QUIET, "NZVC:");
    for (unsigned bit = 0; bit < 4; bit++)
        paint(5, 15 - 2 * bit, ink_for(changed >> bit & 1), "%u", psw >> bit & 1);

    for (unsigned i = 1; i < 16; i++)
        draw_word(3 + i % 8, i < 8 ? 18 : 32, phrase_of("R%X:", i).text, state->r[i],
                  ink_for(state->r[i] != old->r[i]));
}

static void draw_coprocessor(const Fpu *fpu, const Fpu *old) {
    if (fpu->costat & COSTAT_ENABLE_BITS)
        paint(7, paint(7, 3, INK_QUIET, "COSTAT: "), ink_for(fpu->costat != old->costat), "%04X",
              fpu->costat);
    if (!(fpu->costat & COSTAT_FPU_ENABLED))
        return;

    paint(8, 3, INK_HEADING, "/----FPU----\\");
    for (unsigned i = 0; i < 2; i++) {
        Phrase now = phrase_of("%a", fpu_accumulator(fpu, i));
        Phrase then = phrase_of("%a", fpu_accumulator(old, i));
        paint(9 + i, paint(9 + i, 3, INK_QUIET, "A%u: ", i),
              ink_for(strcmp(now.text, then.text) != 0), "%9.3g", fpu_accumulator(fpu, i));
    }
}

/* A large count leaves no room for its noun. */
static void draw_steps_back(uint64_t count) {
    if (count < 100000000)
        paint(1, 16, INK_ALERT, "%" PRIu64 " step%s back", count, plural(count));
    else
        paint(1, 16, INK_ALERT, "%" PRIu64 " back", count);
}

static void draw_place(const Lookup *lookup, uint32_t address, unsigned right_edge) {
    Phrase line = name_line(lookup, address);
    Phrase label = {""};
    if (lookup_label(lookup, address))
        label = name_address(lookup, address);

    Phrase place = phrase_of("%s  %s", base_name(line.text), label.text);
    paint_text(1, 47, room_after(right_edge, 47), INK_PLAIN, place.text, strlen(place.text));
}

static void draw_title(const Panel *panel, unsigned right_edge) {
    const Debugger *debugger = panel->debugger;
    paint(1, 1, INK_STRONG, "HAWK EMULATOR");
    if (session_is_in_past(debugger->session))
        draw_steps_back(debugger->session->frontier - session_time(debugger->session));
    if (panel->number)
        paint(1, 36, INK_STRONG, "%08X", panel->number);

    uint32_t address = address_of_interest(debugger);
    if (line_at(debugger->lookup, address))
        draw_place(debugger->lookup, address, right_edge);
}

static void draw_status(const Panel *panel) {
    uint64_t speed = panel->pacer->speed;
    if (panel->is_running) {
        unsigned end = paint(STATUS_ROW, 3, INK_STRONG, "RUNNING");
        end = paint(STATUS_ROW, end, INK_PLAIN, "   control c - halt");
        if (speed)
            paint(STATUS_ROW, end, INK_QUIET, "   speed: %" PRIu64 " a second", speed);
        return;
    }

    size_t line = panel->help_line % COUNT_OF(help_lines);
    unsigned end = paint(STATUS_ROW, 1, INK_STRONG, "**HALTED**");
    end = paint(STATUS_ROW, end, INK_PLAIN, "  %s", help_lines[line]);
    if (line == 0 && is_larger_than_original())
        paint(STATUS_ROW, end, INK_PLAIN, " u(back) o(out) :(command) h(keys)");
}

static void draw_front_panel(const Panel *panel) {
    const MachineState *state = &panel_machine(panel)->state;
    const MachineState *old = state;
    if (panel->before.is_taken && !panel->is_running)
        old = &panel->before.state;

    Layout layout = choose_layout(panel);
    draw_title(panel, layout.memory_edge);
    draw_registers(state, old);
    draw_coprocessor(&state->fpu, &old->fpu);
    memory_window_draw(panel, layout.memory_edge);
    draw_status(panel);
    display_draw(panel);

    if (layout.source.rows > 0) {
        source_draw(panel, layout.source);
        calls_draw(panel, layout.calls);
    }
}

static void draw_bar(const char *text) {
    paint_fill(terminal_rows() - 1, 0, terminal_columns(), INK_BAR, ' ');
    paint(terminal_rows() - 1, 1, INK_BAR, "%s", text);
}

static void draw_full_screen(const Panel *panel) {
    display_draw(panel);
    draw_bar(panel->is_running ? "RUNNING   control-C opens the front panel; then q quits"
                               : "HALTED   r(run) s(step) u(back) v(front panel) arrows(scroll)");
}

static void draw_apology(const Panel *panel) {
    paint(0, 0, INK_STRONG, "Terminal too small");
    paint(1, 0, INK_PLAIN, "Panel needs %ux%u", MIN_COLUMNS, PANEL_ROWS + 1);
    paint(2, 0, INK_PLAIN, "%s", panel->is_running ? "control-C halts" : "v display, q quit");
}

/* Where it runs into the status bar or the source, it takes the whole row. */
static void draw_message(const Panel *panel, unsigned row) {
    Ink ink = strncmp(panel->message, "error:", strlen("error:")) == 0 ? INK_ALERT : INK_STRONG;
    unsigned end = paint(row, 0, ink, " %s", panel->message);
    if (panel->is_full_screen || end >= SIDE)
        paint_fill(row, end, terminal_columns(), INK_PLAIN, ' ');
}

void panel_draw(Panel *panel) {
    bool is_tiny = terminal_rows() <= PANEL_ROWS || terminal_columns() < MIN_COLUMNS;
    unsigned row = panel->is_full_screen || is_tiny ? terminal_rows() - 1 : MESSAGE_ROW;

    paint_begin();
    if (panel->is_full_screen)
        draw_full_screen(panel);
    else if (is_tiny)
        draw_apology(panel);
    else
        draw_front_panel(panel);

    if (panel->message)
        draw_message(panel, row);
    if (panel->overlay.text && panel->prompt.text)
        overlay_draw(&panel->overlay, 0, row == MESSAGE_ROW ? PANEL_ROWS : 0);
    else if (panel->overlay.text)
        overlay_draw(&panel->overlay, row, 0);

    if (panel->prompt.text)
        paint_end_with_cursor(row, editor_draw(&panel->prompt, row));
    else
        paint_end();
}

/* The machine is somewhere in its past, so the rest of the screen is left as it was. */
void panel_draw_replay(const Panel *panel, const char *what) {
    Phrase status = phrase_of("%s   control c - halt", what);
    if (panel->is_full_screen)
        draw_bar(status.text);
    else
        paint(STATUS_ROW, 0, INK_STRONG, "   %-*s", PANEL_COLUMNS - 3, status.text);
    paint_end();
}
