/* The size that a terminal gives the display, and what to say when that is too small. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

enum {
    USUAL_ROWS = 24, /* as without a terminal */
    USUAL_COLUMNS = 80,
    MOST_LIKELY_ROWS = 80 /* a row beyond this is a bug, and no plan for a large terminal */
};

DisplaySize display_size_for_terminal(bool is_full_screen) {
    unsigned used = is_full_screen ? 1 : PANEL_ROWS + 1;
    DisplaySize size = {(uint32_t)greater(1, room_after(terminal_rows(), used)),
                        terminal_columns()};
    size.rows = (uint32_t)lesser(size.rows, MAX_DISPLAY_CELLS / size.columns);
    return size;
}

void tui_choose_display(MachineConfig *config, bool is_full_screen) {
    DisplaySize size = display_size_for_terminal(is_full_screen);
    config->rows = size.rows;
    config->columns = size.columns;
}

bool display_is_panels_choice(const Panel *panel) {
    const MachineConfig *config = &panel_machine(panel)->config;
    DisplaySize first = panel->first_display;
    return panel->options.chose_display && !panel->options.runs_at_once &&
           config->rows == first.rows && config->columns == first.columns;
}

bool find_display_needed(const Debugger *debugger, DisplaySize *size) {
    const Session *session = debugger->session;
    const MonitorCall *call = &debugger->diagnosis.monitor_call;
    bool is_explained = debugger->stop.explanation != EXPLANATION_NOT_SOUGHT;
    if (!is_explained || session->progress.failure.kind != FAILURE_ABORT ||
        call->routine != ROUTINE_PUTAT)
        return false;

    const MachineConfig *config = &session->machine->config;
    uint32_t column = call->arguments[0], row = call->arguments[1];
    size->columns = (uint32_t)greater(config->columns, USUAL_COLUMNS);
    if (column >= size->columns || row >= MOST_LIKELY_ROWS)
        return false;

    size->rows = (uint32_t)greater(greater(config->rows, USUAL_ROWS), row + 1);
    return true;
}
