/* The Hawk's display, or as much of it as the terminal has room for. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"
#include "machine/devices.h"

enum { COLUMNS_PER_PRESS = 8 };

Area display_area(const Panel *panel) {
    const MachineConfig *config = &panel_machine(panel)->config;
    Area area = {0};
    if (!panel->is_full_screen)
        area.top = PANEL_ROWS;

    /* The terminal's last row is for a status line. */
    area.rows = (unsigned)lesser(config->rows, room_after(terminal_rows(), area.top + 1));
    area.columns = (unsigned)lesser(config->columns, terminal_columns());
    return area;
}

/* In the display's own rows and columns.  A position that was scrolled too far is cut back here. */
static Area visible_part(const Panel *panel, Area area) {
    const MachineConfig *config = &panel_machine(panel)->config;
    Area part = area;
    part.top = (unsigned)lesser(panel->first_row, config->rows - part.rows);
    part.left = (unsigned)lesser(panel->first_column, config->columns - part.columns);
    return part;
}

void display_scroll(Panel *panel, int key) {
    Area part = visible_part(panel, display_area(panel));

    if (key == PRESS_UP)
        part.top = room_after(part.top, 1);
    else if (key == PRESS_DOWN)
        part.top++;
    else if (key == PRESS_PAGE_UP)
        part.top = room_after(part.top, part.rows);
    else if (key == PRESS_PAGE_DOWN)
        part.top += part.rows;
    else if (key == PRESS_LEFT)
        part.left = room_after(part.left, COLUMNS_PER_PRESS);
    else if (key == PRESS_RIGHT)
        part.left += COLUMNS_PER_PRESS;
    else if (key == PRESS_HOME)
        part = (Area){.top = 0, .left = 0};
    else if (key == PRESS_END)
        part = (Area){.top = MAX_DISPLAY_CELLS, .left = 0};

    panel->first_row = part.top;
    panel->first_column = part.left;
}

bool display_is_whole(const Panel *panel, Area area) {
    const MachineConfig *config = &panel_machine(panel)->config;
    return area.rows == config->rows && area.columns == config->columns;
}

void display_draw_position(const Panel *panel, Area area) {
    const MachineConfig *config = &panel_machine(panel)->config;
    Area part = visible_part(panel, area);
    if (part.rows == 0)
        return;

    unsigned row = terminal_rows() - 1;
    unsigned column = paint(row, 1, INK_QUIET, "display");

    if (part.rows < config->rows)
        column = paint(row, column, INK_QUIET, " rows %u-%u of %u,", part.top + 1,
                       part.top + part.rows, config->rows);
    if (part.columns < config->columns)
        column = paint(row, column, INK_QUIET, " columns %u-%u of %u,", part.left + 1,
                       part.left + part.columns, config->columns);

    paint(row, column, INK_QUIET, " arrows scroll when halted");
}

static Ink ink_of_cell(const Panel *panel, uint32_t row, uint32_t column) {
    if (!panel->is_running && cell_has_changed(&panel->before, panel_machine(panel), row, column))
        return INK_CHANGED;
    return INK_PLAIN;
}

void display_draw(const Panel *panel, Area area) {
    const Machine *machine = panel_machine(panel);
    Area part = visible_part(panel, area);
    unsigned top = area.top;

    for (uint32_t row = part.top; row < part.top + part.rows; row++) {
        for (uint32_t column = part.left; column < part.left + part.columns; column++) {
            paint_fill(top + row - part.top, column - part.left, 1, ink_of_cell(panel, row, column),
                       display_glyph(machine, row, column));
        }
    }
}
