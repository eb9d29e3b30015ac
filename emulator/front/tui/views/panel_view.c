/* Draws the front panel, or the display alone. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

#include <inttypes.h>
#include <string.h>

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
    if (strlen(base_name(line.text)) > room_after(right_edge, 47))
        return;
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

static void draw_front_panel(Panel *panel) {
    Layout layout = choose_layout(panel);
    draw_title(panel, layout.memory_edge);
    if (!layout.covers_registers) {
        registers_draw(panel);
        memory_window_draw(panel, layout.memory_edge);
    }
    status_draw(panel, &layout);
    display_draw(panel, layout.display);
    foot_draw(panel, &layout);

    /* A pane at the top has the present line close at hand, and may need the row. */
    if (layout.source.rows < 2 || layout.source.top >= PANEL_ROWS)
        present_line_draw(panel, (Area){0, 1, 1, terminal_columns() - 2});
    if (layout.source.rows > 1)
        source_draw(panel, layout.source, layout.focus == FOCUS_SOURCE);
    if (layout.stack.rows > 1)
        stack_draw(panel, layout.stack, layout.focus == FOCUS_STACK);
    if (layout.calls.rows > 0)
        calls_draw(panel, layout.calls);
}

static void draw_full_screen(const Panel *panel) {
    Layout layout = choose_layout(panel);
    display_draw(panel, layout.display);
    bar_draw(panel, &layout);
}

static void draw_apology(const Panel *panel) {
    paint(0, 0, INK_STRONG, "Terminal too small");
    paint(1, 0, INK_PLAIN, "Panel needs %ux%u", MIN_PANEL_COLUMNS, PANEL_ROWS + 1);
    paint(2, 0, INK_PLAIN, "%s", panel->is_running ? "control-C halts" : "v display, q quit");
    present_line_draw(panel, (Area){3, 0, 1, terminal_columns()});
}

/* Where it runs into the status bar or the source, it takes the whole row. */
static void draw_message(const Panel *panel, unsigned row) {
    Ink ink = strncmp(panel->message, "error:", strlen("error:")) == 0 ? INK_ALERT : INK_STRONG;
    unsigned end = paint(row, 0, ink, " %s", panel->message);
    if (panel->is_full_screen || end >= SIDE_COLUMN)
        paint_fill(row, end, terminal_columns(), INK_PLAIN, ' ');
}

void panel_draw(Panel *panel) {
    bool is_tiny = terminal_is_tiny();
    unsigned row = panel->is_full_screen || is_tiny ? terminal_rows() - 1 : MESSAGE_ROW;

    panel->stack.needs_search = false;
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

    char sign = console_open_block_count(panel->console) > 0 ? '>' : ':';
    if (panel->prompt.text)
        paint_end_with_cursor(row, editor_draw(&panel->prompt, row, sign));
    else
        paint_end();
}
