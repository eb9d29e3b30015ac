/* What the keys do while the machine is halted. */
#include "tui/panel.h"

#include "machine/disassembler.h"

#include <ctype.h>

enum { MAX_REDRAW_CYCLES = 0x20000 };

void panel_set_breakpoint(Panel *panel, uint32_t address) {
    session_remove_mark(panel->session, panel->breakpoint);
    session_add_mark(panel->session, address);
    panel->breakpoint = address;
}

static uint32_t take_number(Panel *panel) {
    uint32_t number = panel->number;
    panel->number = 0;
    return number;
}

static void run_to(Panel *panel, uint32_t address) {
    panel_set_breakpoint(panel, address);
    panel->is_running = true;
}

static void step(Panel *panel) {
    Session *session = panel->session;
    session->ignores_idle = true;
    session->stops_at_poll = false;
    session_run(session, session_time(session) + 1);
    memory_window_follow_pc(panel);
}

static uint32_t next_address(const Machine *machine) {
    uint32_t pc = machine->state.pc;
    return pc + disassemble(pc, machine_instruction_at(machine, pc).bits, STYLE_PANEL, NULL).length;
}

void panel_press(Panel *panel, int key) {
    const Machine *machine = panel->session->machine;
    uint32_t window_step = panel->shows_hex ? 16 : 8;
    switch (key) {
    case 'r':
        panel->is_running = true;
        panel->is_full_screen = panel->options.runs_at_once;
        break;
    case 's':
        step(panel);
        break;
    case 'n':
        run_to(panel, next_address(machine));
        break;
    case 'i':
        run_to(panel, machine->state.pc);
        break;
    case 'p':
        run_to(panel, take_number(panel) & ~1U);
        break;
    case '>':
    case '<':
        panel_set_breakpoint(panel, key == '>' ? panel->breakpoint + 2 : panel->breakpoint - 2);
        break;
    case 'm':
        panel->window = take_number(panel);
        break;
    case '+':
    case '-':
        panel->window += key == '+' ? window_step : 0 - window_step;
        break;
    case 't':
        panel->shows_hex = !panel->shows_hex;
        break;
    case 'z':
        if (panel->number > 0 && panel->number <= MAX_REDRAW_CYCLES)
            panel->options.redraw_cycles = take_number(panel);
        break;
    case '?':
        panel->help_line++;
        break;
    case 'q':
        panel->last_stop = STOP_NONE;
        panel->is_done = true;
        break;
    default:
        if (isxdigit(key))
            panel->number =
                panel->number << 4 | (uint32_t)(isdigit(key) ? key - '0' : tolower(key) - 'a' + 10);
    }
}
