/* The CPU's registers, in hex, in decimal or as characters, and the coprocessor's. */
#include "front/tui/panel.h"

#include <inttypes.h>
#include <string.h>

enum { LEFT_NAMES = 18, RIGHT_NAMES = 32, REGISTER_COLUMNS = 12, DELETE = 0x7F };

static const char *const headings[] = {
    [REGISTERS_IN_HEX] = "/------------------CPU------------------\\",
    [REGISTERS_IN_DECIMAL] = "/------------CPU, in decimal------------\\",
    [REGISTERS_AS_CHARACTERS] = "/-----------CPU, as characters----------\\",
};

/* As ascii.h has them. */
static const char *const control_names[] = {"NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL",
                                            "BS",  "HT",  "LF",  "VT",  "FF",  "CR",  "SO",  "SI",
                                            "DLE", "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB",
                                            "CAN", "EM",  "SUB", "ESC", "FS",  "GS",  "RS",  "US"};

static Ink ink_for(bool has_changed) {
    return has_changed ? INK_CHANGED : INK_PLAIN;
}

/* Several characters are in the order of memory, low byte first.  Anything else stays in hex. */
static Phrase as_characters(uint32_t value) {
    if (value < COUNT_OF(control_names))
        return phrase_of("%s", control_names[value]);
    if (value == DELETE)
        return phrase_of("DEL");
    if (value < DELETE)
        return phrase_of("'%c'", (int)value);

    char text[sizeof value + 1] = "";
    size_t length = 0;
    for (uint32_t rest = value; rest != 0; rest >>= 8) {
        uint32_t code = rest & 0xFF;
        if (code < ' ' || code >= DELETE)
            return phrase_of("#%X", value);
        text[length++] = (char)code;
    }
    return phrase_of("\"%s\"", text);
}

static Phrase register_text(RegisterStyle style, uint32_t value) {
    if (style == REGISTERS_IN_DECIMAL)
        return phrase_of("%" PRId32, (int32_t)value);
    if (style == REGISTERS_AS_CHARACTERS)
        return as_characters(value);
    return phrase_of("%08X", value);
}

/* A value ends in the same column in every style.  One that is longer than hex pushes its name to
 * the left, and the very longest takes the place of the colon too. */
static void draw_register(unsigned number, const char *text, Ink ink) {
    unsigned row = 3 + number % 8, length = (unsigned)strlen(text);
    unsigned column = number < 8 ? LEFT_NAMES : RIGHT_NAMES;
    unsigned end = column + REGISTER_COLUMNS;
    if (length > 9)
        column--;

    paint(row, column, INK_QUIET, "R%X:", number);
    paint(row, end - length, ink, "%s", text);
}

static void draw_cpu(RegisterStyle style, const MachineState *state, const MachineState *old) {
    uint32_t psw = machine_psw(state), changed = psw ^ machine_psw(old);
    paint(2, 3, INK_HEADING, "%s", headings[style]);
    paint(3, paint(3, 3, INK_QUIET, "PC:  "), INK_STRONG, "%08X", state->pc);
    paint(4, paint(4, 3, INK_QUIET, "PSW: "), ink_for(changed), "%08X", psw);

    paint(5, 3, INK_QUIET, "NZVC:");
    for (unsigned bit = 0; bit < 4; bit++)
        paint(5, 15 - 2 * bit, ink_for(changed >> bit & 1), "%u", psw >> bit & 1);

    for (unsigned i = 1; i < 16; i++)
        draw_register(i, register_text(style, state->r[i]).text, ink_for(state->r[i] != old->r[i]));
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

void registers_draw(const Panel *panel) {
    const MachineState *state = &panel_machine(panel)->state;
    const MachineState *old = state;
    if (panel->before.is_taken && !panel->is_running)
        old = &panel->before.state;

    draw_cpu(panel->register_style, state, old);
    draw_coprocessor(&state->fpu, &old->fpu);
}
