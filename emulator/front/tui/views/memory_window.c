/* The panel's view of memory, as code or in hex. */
#include "front/tui/panel.h"

#include "front/tui/terminal.h"

#include <string.h>

enum { TOP = 3, LEFT = 45, CONTENTS = 55, MIN_COLUMNS = 63, MIN_COLUMNS_FOR_TEXT = 70 };

void memory_window_follow_pc(Panel *panel) {
    uint32_t pc = panel_machine(panel)->state.pc;
    if (panel->shows_hex)
        return;
    if (panel->window > pc + 16 || panel->window + 16 <= pc)
        panel->window = pc - 4;
    else if (panel->window > pc)
        panel->window = pc;
}

/* Returns whether the PC is on this line. */
static bool draw_address(const Panel *panel, unsigned line, uint32_t address, uint32_t mask) {
    const Breakpoints *breakpoints = &panel->debugger->breakpoints;
    bool is_pc = (panel_machine(panel)->state.pc & mask) == address;
    bool is_breakpoint = breakpoints_include(breakpoints, address) ||
                         breakpoints_include(breakpoints, address | (~mask & 2));

    paint(TOP + line, LEFT, is_pc ? INK_CURRENT : INK_QUIET, "%s%06X: ", is_pc ? "->" : "  ",
          address & 0xFFFFFF);
    if (is_breakpoint)
        paint(TOP + line, LEFT + 1, is_pc ? INK_CURRENT : INK_ALERT, "*");
    return is_pc;
}

static Disassembly code_at(const Memory *memory, uint32_t address) {
    if (address >= memory->size)
        return (Disassembly){"--", 2};
    return disassemble(address, memory_code_at(memory, address), STYLE_PANEL, NULL);
}

static bool steps_over(const Memory *memory, uint32_t address, uint32_t pc) {
    for (unsigned line = 0; line < MEMORY_LINES; line++) {
        unsigned length = code_at(memory, address).length;
        if (length == 4 && address + 2 == pc)
            return true;
        address += length;
    }
    return false;
}

/* Where the source is known, the window need not start in the middle of an instruction. */
static uint32_t first_address(const Panel *panel) {
    const Machine *machine = panel_machine(panel);
    uint32_t address = panel->window & ~1U;
    const SmalSpan *span = line_at(panel->debugger->lookup, address);
    if (span && span->kind == SMAL_SPAN_CODE && span->start.offset % 2 == 0 &&
        steps_over(&machine->memory, span->start.offset, address))
        address -= 2;

    while (steps_over(&machine->memory, address, machine->state.pc & ~1U))
        address += 2;
    return address;
}

static Disassembly code_with_label(const Panel *panel, uint32_t address, unsigned width) {
    const Machine *machine = panel_machine(panel);
    Disassembly plain = code_at(&machine->memory, address);
    if (address >= machine->memory.size)
        return plain;

    Instruction instruction =
        instruction_decode(address, memory_code_at(&machine->memory, address), false);
    Disassembly named = disassemble(address, instruction.bits, STYLE_PANEL,
                                    label_for_operand(panel->debugger->lookup, &instruction));
    return strlen(named.text) <= width ? named : plain;
}

static void draw_code(const Panel *panel, unsigned width) {
    uint32_t address = first_address(panel);
    for (unsigned line = 0; line < MEMORY_LINES; line++) {
        Disassembly code = code_with_label(panel, address, width);
        bool is_pc = draw_address(panel, line, address, ~1U);
        Ink ink = is_pc ? INK_CURRENT : INK_PLAIN;
        paint(TOP + line, CONTENTS, ink, "%-*s", PANEL_COLUMNS - CONTENTS - 1, code.text);
        address += code.length;
    }
}

static void draw_word(unsigned line, uint32_t word, bool has_changed) {
    paint(TOP + line, CONTENTS, has_changed ? INK_CHANGED : INK_PLAIN, "%08X", word);
    for (unsigned i = 0; i < 4 && terminal_columns() >= MIN_COLUMNS_FOR_TEXT; i++) {
        int code = (int)(word >> 8 * i & 0x7F);
        paint(TOP + line, CONTENTS + 9 + i, INK_PLAIN, "%c", code < ' ' ? ' ' : code);
    }
}

static void draw_hex(const Panel *panel) {
    const Memory *memory = &panel_machine(panel)->memory;
    for (unsigned line = 0; line < MEMORY_LINES; line++) {
        uint32_t address = (panel->window & ~3U) + 4 * line;
        draw_address(panel, line, address, ~3U);
        if (address < memory->size)
            draw_word(line, memory->words[address / 4],
                      !panel->is_running &&
                          word_has_changed(&panel->before, panel_machine(panel), address));
        else
            paint(TOP + line, CONTENTS, INK_PLAIN, "--------");
    }
}

void memory_window_draw(const Panel *panel, unsigned right_edge) {
    if (terminal_columns() < MIN_COLUMNS)
        return;

    paint(TOP - 1, LEFT + 2, INK_HEADING, "/----MEMORY----\\");
    if (panel->shows_hex)
        draw_hex(panel);
    else
        draw_code(panel, right_edge - CONTENTS);
}
