/* Draws the front panel, or the display alone. */
#include "tui/panel.h"

#include "host/memory.h"
#include "machine/devices.h"
#include "tui/terminal.h"

#include <curses.h>

enum { STATUS_ROW = 12 };

static const char *const help_lines[] = {
    "r(run) s(step) q(quit) ?(help)",
    "0-9/A-F(type a number) m(show memory there) +-(move the window) ?",
    "t(switch memory between code and hex) ?(help)",
    "0-9/A-F(type a number) p(run to there) <>(move the breakpoint) ?",
    "n(run to the next instruction) i(run once round a loop) ?(help)",
    "0-9/A-F(type a number) z(redraw once in that many cycles) ?(help)",
};

static void draw_registers(const MachineState *state) {
    uint32_t psw = machine_psw(state);
    terminal_print(2, 3, "/------------------CPU------------------\\");
    terminal_print(3, 3, "PC:  %08X", state->pc);
    terminal_print(4, 3, "PSW: %08X", psw);
    terminal_print(5, 3, "NZVC: %u %u %u %u", psw >> 3 & 1, psw >> 2 & 1, psw >> 1 & 1, psw & 1);
    for (unsigned i = 1; i < 16; i++)
        terminal_print(3 + i % 8, i < 8 ? 18 : 32, "R%X: %08X", i, state->r[i]);
}

static void draw_coprocessor(const Fpu *fpu) {
    if (fpu->costat & COSTAT_ENABLE_BITS)
        terminal_print(7, 3, "COSTAT: %04X", fpu->costat);
    if (!(fpu->costat & COSTAT_FPU_ENABLED))
        return;
    terminal_print(8, 3, "/----FPU----\\");
    for (unsigned i = 0; i < 2; i++)
        terminal_print(9 + i, 3, "A%u: %9.3g", i, fpu_accumulator(fpu, i));
}

static void draw_display(const Machine *machine, unsigned top) {
    for (uint32_t row = 0; row < machine->config.rows && top + row + 1 < terminal_rows(); row++) {
        move((int)(top + row), 0);
        for (uint32_t column = 0; column < machine->config.columns && column < terminal_columns();
             column++)
            addch((chtype)display_glyph(machine, row, column));
    }
}

static void draw_front_panel(const Panel *panel) {
    const Machine *machine = panel->session->machine;
    terminal_print(1, 1, "HAWK EMULATOR");
    if (panel->number)
        terminal_print(1, 36, "%08X", panel->number);
    draw_registers(&machine->state);
    draw_coprocessor(&machine->state.fpu);
    memory_window_draw(panel);
    if (panel->is_running)
        terminal_print(STATUS_ROW, 0, "   RUNNING   control c - halt");
    else
        terminal_print(STATUS_ROW, 1, "**HALTED**  %s",
                       help_lines[panel->help_line % COUNT_OF(help_lines)]);
    draw_display(machine, PANEL_ROWS);
}

static void draw_full_screen(const Panel *panel) {
    draw_display(panel->session->machine, 0);
    attron(A_REVERSE);
    terminal_print(terminal_rows() - 1, 0, "%-*s", (int)terminal_columns(),
                   " RUNNING   control-C opens the front panel; then q quits");
    attroff(A_REVERSE);
}

void panel_draw(const Panel *panel) {
    erase();
    if (panel->is_full_screen)
        draw_full_screen(panel);
    else
        draw_front_panel(panel);
    refresh();
}
