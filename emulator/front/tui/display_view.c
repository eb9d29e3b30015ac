/* The Hawk's display, or as much of it as the terminal has room for. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"
#include "machine/devices.h"

enum { COLUMNS_PER_PRESS = 8 };

Area display_area(const Panel *panel) {
    const MachineConfig *config = &panel_machine(panel)->config;
    unsigned top = panel->is_full_screen ? 0 : PANEL_ROWS;
    return (Area){top, 0, (unsigned)lesser(config->rows, room_after(terminal_rows(), top + 1)),
                  (unsigned)lesser(config->columns, terminal_columns())};
}

/* In the display's own rows and columns. */
static Area visible_part(const Panel *panel) {
    const MachineConfig *config = &panel_machine(panel)->config;
    Area part = display_area(panel);
    part.top = (unsigned)lesser(panel->first_row, config->rows - part.rows);
    part.left = (unsigned)lesser(panel->first_column, config->columns - part.columns);
    return part;
}

void display_scroll(Panel *panel, int key) {
    Area part = visible_part(panel);
    if (key == PRESS_UP || key == PRESS_PAGE_UP)
        part.top = room_after(part.top, key == PRESS_UP ? 1 : part.rows);
    else if (key == PRESS_DOWN || key == PRESS_PAGE_DOWN)
        part.top += key == PRESS_DOWN ? 1 : part.rows;
    else if (key == PRESS_LEFT)
        part.left = room_after(part.left, COLUMNS_PER_PRESS);
    else if (key == PRESS_RIGHT)
        part.left += COLUMNS_PER_PRESS;
    else if (key == PRESS_HOME || key == PRESS_END)
        part = (Area){.top = key == PRESS_HOME ? 0 : MAX_DISPLAY_CELLS};
    panel->first_row = part.top;
    panel->first_column = part.left;
}

static void draw_position(const MachineConfig *config, Area part) {
    unsigned row = terminal_rows() - 1, column = paint(row, 1, INK_QUIET, "display");
    if (part.rows < config->rows)
        column = paint(row, column, INK_QUIET, " rows %u-%u of %u,", part.top + 1,
                       part.top + part.rows, config->rows);
    if (part.columns < config->columns)
        column = paint(row, column, INK_QUIET, " columns %u-%u of %u,", part.left + 1,
                       part.left + part.columns, config->columns);
    paint(row, column, INK_QUIET, " arrows scroll when halted");
}

void display_draw(const Panel *panel) {
    const Machine *machine = panel_machine(panel);
    Area part = visible_part(panel);
    unsigned top = display_area(panel).top;
    for (uint32_t row = part.top; row < part.top + part.rows; row++) {
        for (uint32_t column = part.left; column < part.left + part.columns; column++) {
            bool is_new =
                !panel->is_running && cell_has_changed(&panel->before, machine, row, column);
            paint_fill(top + row - part.top, column - part.left, 1,
                       is_new ? INK_CHANGED : INK_PLAIN, display_glyph(machine, row, column));
        }
    }
    bool is_whole = part.rows == machine->config.rows && part.columns == machine->config.columns;
    if (!is_whole && part.rows > 0 && !panel->is_full_screen)
        draw_position(&machine->config, part);
}
