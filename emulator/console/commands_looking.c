/* The commands that show values, memory, code and calls. */
#include "console/operands.h"

#include "base/numbers.h"
#include "debugger/records/records.h"
#include "machine/devices.h"
#include "program/monitor.h"
#include "report/inspect.h"
#include "report/place_report.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define PRINT_LETTERS "xductf"
#define DISPLAY_LETTERS PRINT_LETTERS "si"
#define EXAMINE_LETTERS DISPLAY_LETTERS "bhw"

enum {
    MAX_ITEMS = 100000,
    MAX_STRING = 4096,
    BYTES_PER_ROW = 16,
    USUAL_ITEMS = 4,
    USUAL_INSTRUCTIONS = 10,
    INSTRUCTION_WIDTH = 32
};

/* ---- gdb's formats ---- */

/* A part that was not given is 0. */
typedef struct {
    uint64_t count;
    char letter;
    unsigned size;
} ValueFormat;

static void take_format_letter(ValueFormat *format, char letter) {
    if (letter == 'b')
        format->size = 1;
    else if (letter == 'h')
        format->size = 2;
    else if (letter == 'w')
        format->size = 4;
    else
        format->letter = letter;
}

/* format = [ "/" [ digits ] { letter } ] */
static bool read_format(Scanner *line, const char *letters, ValueFormat *format) {
    if (!scan_accept(line, "/"))
        return true;

    if (isdigit((unsigned char)*line->at)) {
        bool is_number = read_number(&line->at, 0, &format->count);
        if (!is_number || format->count > MAX_ITEMS)
            return scan_fail(line, "the limit is 100,000 items");
    }

    for (; isalpha((unsigned char)*line->at); line->at++) {
        if (!strchr(letters, *line->at))
            return scan_fail(line, "expected one of the letters %s", letters);
        take_format_letter(format, *line->at);
    }
    return true;
}

bool check_format(Scanner *line, const Command *command) {
    const char *letters = PRINT_LETTERS;
    if (command->action == command_display)
        letters = DISPLAY_LETTERS;
    else if (command->action == command_examine)
        letters = EXAMINE_LETTERS;
    return read_format(line, letters, &(ValueFormat){0});
}

static void print_character(FILE *stream, uint32_t code) {
    if (code == '\n')
        fputs("\\n", stream);
    else if (code == '"' || code == '\\')
        fprintf(stream, "\\%c", (int)code);
    else if (code >= ' ' && code < 0x7F)
        fputc((int)code, stream);
    else
        fprintf(stream, "\\x%02X", code);
}

void print_quoted(FILE *stream, const char *text, size_t size) {
    fputc('"', stream);
    for (size_t i = 0; i < size; i++)
        print_character(stream, (unsigned char)text[i]);
    fputc('"', stream);
}

static void print_formatted(FILE *stream, uint32_t value, char letter, unsigned size) {
    if (letter == 'x') {
        fprintf(stream, "#%0*X", 2 * (int)size, value);
    } else if (letter == 'd') {
        fprintf(stream, "%d", (int32_t)sign_extend(value, 8 * size));
    } else if (letter == 'u') {
        fprintf(stream, "%u", value);
    } else if (letter == 't') {
        for (unsigned bit = 8 * size; bit-- > 0;)
            fprintf(stream, "%u", value >> bit & 1);
    } else if (letter == 'f') {
        float number;
        memcpy(&number, &value, sizeof number);
        fprintf(stream, "%.9g", number);
    } else {
        fputc('\'', stream);
        print_character(stream, value & 0xFF);
        fputc('\'', stream);
    }
}

/* ---- Values ---- */

static void print_in_all_ways(FILE *stream, const Lookup *lookup, uint32_t value) {
    fputs(name_value(value).text, stream);
    if (value >= ' ' && value < 0x7F)
        fprintf(stream, " '%c'", (int)value);
    else if (value >= MONITOR_END && lookup_label(lookup, value))
        print_safely(stream, " <%s>", name_address(lookup, value).text);
}

static void print_value(FILE *stream, const Lookup *lookup, uint32_t value, char letter) {
    if (letter)
        print_formatted(stream, value, letter, 4);
    else
        print_in_all_ways(stream, lookup, value);
    fputc('\n', stream);
}

static bool print_expression(Console *console, Scanner *line, const Expression *expression,
                             char letter) {
    const Debugger *debugger = console->debugger;
    FILE *out = console->settings.out.stream;
    if (expression_is_string(expression)) {
        Phrase error;
        char *text = expression_evaluate_string(debugger, expression, &error);
        if (!text)
            return scan_fail(line, "%s", error.text);

        print_quoted(out, text, strlen(text));
        fputc('\n', out);
        free(text);
        return true;
    }

    uint32_t value;
    if (!evaluate_operand(debugger, line, expression, &value))
        return false;
    if (expression->kind == NODE_FLOAT && !letter)
        letter = 'f';

    note_doubtful_constants(console, expression->text);
    print_value(out, debugger->lookup, value, letter);
    return true;
}

/* print = format expression */
bool command_print(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    ValueFormat format = {0};
    if (!read_format(line, PRINT_LETTERS, &format))
        return false;

    const char *start = scan_next(line);
    Expression *expression = read_expression(debugger, line, USE_ANY);
    bool is_right = expression && scan_end(line);
    if (is_right)
        is_right = print_expression(console, line, expression, format.letter);
    if (is_right)
        note_printed_offset(console, start);

    expression_free(expression);
    return is_right;
}

bool command_regs(Console *console, Scanner *line) {
    if (!scan_end(line))
        return false;

    print_registers(console->settings.out.stream, &console->debugger->session->machine->state);
    return true;
}

bool command_backtrace(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    if (scan_accept_word(line, "full"))
        return backtrace_full(console, line);

    uint64_t most = SIZE_MAX;
    if (!read_last_count(debugger, line, &most))
        return false;

    Backtrace backtrace = present_backtrace(debugger->session);
    print_backtrace(console->settings.out.stream, debugger->lookup, &backtrace, "", (size_t)most);
    return true;
}

/* ---- Memory ---- */

/* At any address, whatever its alignment. */
static bool peek_bytes(const Debugger *debugger, uint32_t address, unsigned size, uint32_t *value) {
    *value = 0;
    for (unsigned i = 0; i < size; i++) {
        uint32_t word;
        if (!bus_peek(debugger->session->machine, address + i, &word))
            return false;

        uint32_t byte = word >> (address + i) % 4 * 8 & 0xFF;
        *value |= byte << 8 * i;
    }
    return true;
}

static void print_address(FILE *stream, const Lookup *lookup, uint32_t address) {
    fprintf(stream, "#%06X", address);
    if (lookup_label(lookup, address))
        print_safely(stream, " <%s>", name_address(lookup, address).text);
    fputc(':', stream);
}

/* Each of the next three prints one row, and returns the address after it. */

static uint32_t print_instruction(FILE *stream, const Debugger *debugger, uint32_t address) {
    const Lookup *lookup = debugger->lookup;
    const char *label = label_at(lookup, address);
    if (label)
        print_safely(stream, "%s:\n", label);

    Disassembly code = disassemble_at(lookup, debugger->session->machine, address);
    fprintf(stream, "%s #%06X  ", address == session_pc(debugger->session) ? "=>" : "  ", address);
    if (line_at(lookup, address))
        print_safely(stream, "%-*s%s\n", INSTRUCTION_WIDTH, code.text,
                     name_line(lookup, address).text);
    else
        print_safely(stream, "%s\n", code.text);
    return address + code.length;
}

static uint32_t print_string(FILE *stream, const Debugger *debugger, uint32_t address) {
    print_address(stream, debugger->lookup, address);
    fputs(" \"", stream);

    for (uint32_t length = 0; length < MAX_STRING; length++) {
        uint32_t code;
        bool is_there = peek_bytes(debugger, address + length, 1, &code);
        if (!is_there || code == 0) {
            fputs("\"\n", stream);
            return address + length + 1;
        }
        print_character(stream, code);
    }

    fputs("\"...\n", stream);
    return address + MAX_STRING;
}

/* Takes those that it prints off the format's count. */
static uint32_t print_items(FILE *stream, const Debugger *debugger, uint32_t address,
                            ValueFormat *format) {
    print_address(stream, debugger->lookup, address);

    for (unsigned used = 0; used < BYTES_PER_ROW && format->count > 0; used += format->size) {
        uint32_t value;
        if (!peek_bytes(debugger, address, format->size, &value))
            break;

        fputc(' ', stream);
        print_formatted(stream, value, format->letter, format->size);
        address += format->size;
        format->count--;
    }

    fputc('\n', stream);
    return address;
}

static uint32_t print_row(FILE *stream, const Debugger *debugger, uint32_t address,
                          ValueFormat *format) {
    if (format->letter != 'i' && format->letter != 's')
        return print_items(stream, debugger, address, format);

    format->count--;
    if (format->letter == 'i')
        return print_instruction(stream, debugger, address & ~1U);
    return print_string(stream, debugger, address);
}

static void complete_format(ValueFormat *format) {
    bool takes_whole_rows = format->letter == 's' || format->letter == 'i';
    if (format->size == 0)
        format->size = takes_whole_rows || format->letter == 'c' ? 1 : 4;
    if (format->count == 0)
        format->count = takes_whole_rows ? 1 : USUAL_ITEMS;
}

/* x = format place */
bool command_examine(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    ValueFormat format = {.letter = 'x'};
    uint32_t address;
    if (!read_format(line, EXAMINE_LETTERS, &format))
        return false;

    const char *start = scan_next(line);
    if (!read_address(debugger, line, &address))
        return false;
    if (!scan_end(line))
        return false;

    note_printed_offset(console, start);
    complete_format(&format);
    while (format.count > 0) {
        uint32_t first;
        if (!peek_bytes(debugger, address, format.size, &first))
            return scan_fail(line, "there is no memory at #%08X", address);
        address = print_row(console->settings.out.stream, debugger, address, &format);
    }
    return true;
}

/* range = [ place [ "," place ] ].  What is not given is left alone. */
static bool read_range(const Debugger *debugger, Scanner *line, uint32_t *start, uint32_t *end) {
    if (!scan_peek(line))
        return true;
    if (!read_address(debugger, line, start))
        return false;
    if (!scan_accept(line, ","))
        return true;
    return read_address(debugger, line, end);
}

bool command_disassemble(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    uint32_t size = debugger->session->machine->memory.size;
    uint32_t address = frame_pc(debugger, selected_frame(debugger)), end = 0;
    if (!read_range(debugger, line, &address, &end))
        return false;
    if (address >= size)
        return scan_fail(line, "no instruction can be at #%06X", address);
    if (!scan_end(line))
        return false;

    uint64_t most = UINT64_MAX;
    if (end == 0) {
        most = USUAL_INSTRUCTIONS;
        end = size;
    }

    address &= ~1U;
    for (uint64_t count = 0; count < most && address < lesser(end, size); count++)
        address = print_instruction(console->settings.out.stream, debugger, address);
    return true;
}

/* ---- display ---- */

static void print_display_heading(FILE *stream, const DisplayedExpression *display) {
    fprintf(stream, "%u: ", display->number);
    if (display->format)
        fprintf(stream, "/%c ", display->format);
    print_safely(stream, "%s", display->expression);
}

static void show_display(const Console *console, const DisplayedExpression *display) {
    const Debugger *debugger = console->debugger;
    FILE *out = console->settings.out.stream;
    print_display_heading(out, display);

    uint32_t value, byte;
    Phrase error;
    bool is_of_memory = display->format == 'i' || display->format == 's';
    if (!debugger_evaluate(debugger, display->expression, &value, &error)) {
        print_safely(out, " has no value: %s\n", error.text);
    } else if (!is_of_memory) {
        fputs(" = ", out);
        print_value(out, debugger->lookup, value, display->format);
    } else if (peek_bytes(debugger, value, 1, &byte)) {
        fputc('\n', out);
        print_row(out, debugger, value, &(ValueFormat){.count = 1, .letter = display->format});
    } else {
        fprintf(out, " has no value: there is no memory at #%08X\n", value);
    }
}

static void show_all_displays(const Console *console) {
    const DisplayedExpressions *displays = &console->debugger->displays;
    for (size_t i = 0; i < displays->count; i++)
        show_display(console, &displays->items[i]);
}

void console_show_displays(const Console *console) {
    if (!console->settings.is_grading)
        show_all_displays(console);
}

static bool add_display(Console *console, Scanner *line, const char *text, char format) {
    if (!scan_end(line))
        return false;

    Phrase error;
    const DisplayedExpression *display =
        debugger_add_display(console->debugger, text, format, &error);
    if (!display)
        return scan_fail(line, "%s", error.text);

    show_display(console, display);
    note_displayed_offset(console, text);
    return true;
}

bool display_expression(Console *console, Scanner *line) {
    const Debugger *debugger = console->debugger;
    if (!scan_peek(line) && debugger->displays.count == 0)
        return scan_fail(line, "expected an expression, or ROWSxCOLS, such as 24x80");
    if (!console_ensure_machine(console))
        return false;
    if (!scan_peek(line)) {
        show_all_displays(console);
        return true;
    }

    const char *start = line->at;
    ValueFormat format = {0};
    if (!read_format(line, DISPLAY_LETTERS, &format))
        return false;
    if (format.count > 1)
        return scan_fail_at(line, start, "a display shows one item; `x` shows several");

    char *text = read_expression_text(debugger, line, debugger_module(debugger));
    if (!text)
        return false;

    bool is_added = add_display(console, line, text, format.letter);
    free(text);
    return is_added;
}

/* undisplay = { digits [ "," ] } */
bool command_undisplay(Console *console, Scanner *line) {
    if (!scan_peek(line))
        debugger_delete_displays_after(console->debugger, 0);

    while (scan_peek(line)) {
        const char *start = line->at;
        uint64_t number;
        if (!read_number(&line->at, 0, &number) || number > INT32_MAX)
            return scan_fail_at(line, start, "expected a number; `info display` lists them");
        if (!debugger_delete_display(console->debugger, (unsigned)number))
            return scan_fail_at(line, start, "there is no display %u", (unsigned)number);
        scan_accept(line, ",");
    }
    return true;
}

bool info_display(Console *console, Scanner *line) {
    (void)line;
    show_all_displays(console);
    if (console->debugger->displays.count == 0)
        fputs("No expressions are displayed.\n", console->settings.out.stream);
    return true;
}
