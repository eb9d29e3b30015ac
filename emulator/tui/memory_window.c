/* The panel's view of memory, as code or in hex. */
#include "tui/panel.h"

#include "machine/disassembler.h"
#include "tui/terminal.h"

enum { TOP = 3, LEFT = 45, CONTENTS = 55, MIN_COLUMNS = 63, MIN_COLUMNS_FOR_TEXT = 70 };

void memory_window_follow_pc(Panel *panel) {
    uint32_t pc = panel->session->machine->state.pc;
    if (panel->shows_hex)
        return;
    if (panel->window > pc + 16 || panel->window + 16 <= pc)
        panel->window = pc - 4;
    else if (panel->window > pc)
        panel->window = pc;
}

static void draw_address(const Panel *panel, unsigned line, uint32_t address, uint32_t mask) {
    bool is_pc = (panel->session->machine->state.pc & mask) == (address & mask);
    bool is_breakpoint = (panel->breakpoint & mask) == (address & mask);
    terminal_print(TOP + line, LEFT, "%c%c%06X: ", is_pc ? '-' : ' ',
                   is_breakpoint ? '*'
                   : is_pc       ? '>'
                                 : ' ',
                   address & 0xFFFFFF);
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

static void draw_code(const Panel *panel) {
    const Machine *machine = panel->session->machine;
    uint32_t address = panel->window & ~1U;
    while (steps_over(&machine->memory, address, machine->state.pc & ~1U))
        address += 2;
    for (unsigned line = 0; line < MEMORY_LINES; line++) {
        Disassembly code = code_at(&machine->memory, address);
        draw_address(panel, line, address, ~1U);
        terminal_print(TOP + line, CONTENTS, "%s", code.text);
        address += code.length;
    }
}

static void draw_word(unsigned line, uint32_t word) {
    terminal_print(TOP + line, CONTENTS, "%08X", word);
    for (unsigned i = 0; i < 4 && terminal_columns() >= MIN_COLUMNS_FOR_TEXT; i++) {
        int code = (int)(word >> 8 * i & 0x7F);
        terminal_print(TOP + line, CONTENTS + 9 + i, "%c",
                       code < ' '     ? ' '
                       : code == 0x7F ? '?'
                                      : code);
    }
}

static void draw_hex(const Panel *panel) {
    const Memory *memory = &panel->session->machine->memory;
    for (unsigned line = 0; line < MEMORY_LINES; line++) {
        uint32_t address = (panel->window & ~3U) + 4 * line;
        draw_address(panel, line, address, ~3U);
        if (address < memory->size)
            draw_word(line, memory->words[address / 4]);
        else
            terminal_print(TOP + line, CONTENTS, "--------");
    }
}

void memory_window_draw(const Panel *panel) {
    if (terminal_columns() < MIN_COLUMNS)
        return;
    terminal_print(TOP - 1, LEFT + 2, "/----MEMORY----\\");
    if (panel->shows_hex)
        draw_hex(panel);
    else
        draw_code(panel);
}
