#include "console/commands.h"

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "debugger/backtrace.h"
#include "debugger/motion.h"
#include "machine/devices.h"
#include "program/monitor.h"
#include "report/inspect.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { LISTED_LINES = 10, MAX_ITEMS = 100000, MAX_STRING = 4096, BYTES_PER_ROW = 16 };

/* gdb's /NFS. */
typedef struct {
    uint64_t count;
    char letter;
    unsigned size;
} Format;

static bool read_format(Debugger *debugger, const char *letters, Format *format) {
    if (!scan_accept(debugger, "/"))
        return true;
    if (isdigit((unsigned char)*debugger->at) &&
        (!read_number(&debugger->at, 0, &format->count) || format->count > MAX_ITEMS))
        return complain(debugger, "the limit is 100,000 items");
    for (; isalpha((unsigned char)*debugger->at); debugger->at++) {
        if (!strchr(letters, *debugger->at))
            return complain(debugger, "expected one of the letters %s", letters);
        if (strchr("bhw", *debugger->at))
            format->size = *debugger->at == 'b' ? 1 : *debugger->at == 'h' ? 2 : 4;
        else
            format->letter = *debugger->at;
    }
    return true;
}

static void print_character(FILE *stream, uint32_t code) {
    if (code == '\n' || code == '"' || code == '\\')
        fprintf(stream, "\\%c", code == '\n' ? 'n' : (int)code);
    else
        fprintf(stream, code >= ' ' && code < 0x7F ? "%c" : "\\x%02X", code);
}

static void print_formatted(FILE *stream, uint32_t value, char letter, unsigned size) {
    union {
        uint32_t bits;
        float number;
    } word = {value};
    for (unsigned bit = 8 * size; letter == 't' && bit-- > 0;)
        fputc(value >> bit & 1 ? '1' : '0', stream);
    if (letter == 'x') {
        fprintf(stream, "#%0*X", 2 * (int)size, value);
    } else if (letter == 'd') {
        fprintf(stream, "%d", (int32_t)sign_extend(value, 8 * size));
    } else if (letter == 'u') {
        fprintf(stream, "%u", value);
    } else if (letter == 'f') {
        fprintf(stream, "%.9g", word.number);
    } else if (letter == 'c') {
        fputc('\'', stream);
        print_character(stream, value & 0xFF);
        fputc('\'', stream);
    }
}

static void print_in_all_ways(const Debugger *debugger, uint32_t value) {
    fputs(name_value(value).text, debugger->out);
    if (value >= ' ' && value < 0x7F)
        fprintf(debugger->out, " '%c'", (int)value);
    else if (value >= MONITOR_END && lookup_label(debugger->lookup, value))
        print_safely(debugger->out, " <%s>", name_address(debugger, value).text);
}

bool command_regs(Debugger *debugger) {
    if (!scan_end(debugger))
        return false;
    print_registers(debugger->out, &debugger->session->machine->state);
    return true;
}

bool command_print(Debugger *debugger) {
    Format format = {0};
    uint32_t value;
    if (!read_format(debugger, "xductf", &format) || !expression_read_value(debugger, &value) ||
        !scan_end(debugger))
        return false;
    if (format.letter)
        print_formatted(debugger->out, value, format.letter, 4);
    else
        print_in_all_ways(debugger, value);
    fputc('\n', debugger->out);
    return true;
}

static bool peek_bytes(Debugger *debugger, uint32_t address, unsigned size, uint32_t *value) {
    *value = 0;
    for (unsigned i = 0; i < size; i++, address++) {
        uint32_t word;
        if (!bus_peek(debugger->session->machine, address, &word))
            return false;
        *value |= (word >> address % 4 * 8 & 0xFF) << 8 * i;
    }
    return true;
}

static void print_address(const Debugger *debugger, uint32_t address) {
    fprintf(debugger->out, "#%06X", address);
    if (lookup_label(debugger->lookup, address))
        print_safely(debugger->out, " <%s>", name_address(debugger, address).text);
    fputc(':', debugger->out);
}

/* Each of these prints one row and returns the address after it. */

static uint32_t print_instruction(Debugger *debugger, uint32_t address) {
    Disassembly code = disassemble_at(debugger, address);
    const char *label = label_at(debugger, address);
    if (label)
        print_safely(debugger->out, "%s:\n", label);
    print_safely(debugger->out, "%s #%06X  %-*s%s\n", address == present_pc(debugger) ? "=>" : "  ",
                 address, line_at(debugger, address) ? 32 : 0, code.text,
                 line_at(debugger, address) ? name_line(debugger, address).text : "");
    return address + code.length;
}

static uint32_t print_string(Debugger *debugger, uint32_t address) {
    uint32_t end = address + MAX_STRING, code;
    print_address(debugger, address);
    fputs(" \"", debugger->out);
    while (address != end && peek_bytes(debugger, address++, 1, &code) && code)
        print_character(debugger->out, code);
    fputs(address == end ? "\"...\n" : "\"\n", debugger->out);
    return address;
}

static uint32_t print_items(Debugger *debugger, uint32_t address, Format *format) {
    uint32_t value;
    print_address(debugger, address);
    for (unsigned used = 0; used < BYTES_PER_ROW && format->count > 0 &&
                            peek_bytes(debugger, address, format->size, &value);
         used += format->size, address += format->size, format->count--) {
        fputc(' ', debugger->out);
        print_formatted(debugger->out, value, format->letter, format->size);
    }
    fputc('\n', debugger->out);
    return address;
}

bool command_examine(Debugger *debugger) {
    Format format = {0, 'x', 0};
    uint32_t address, ignored;
    if (!read_format(debugger, "xductfsibhw", &format) || !read_one_place(debugger, &address) ||
        !scan_end(debugger))
        return false;
    bool is_by_row = format.letter == 's' || format.letter == 'i';
    format.size = format.size ? format.size : format.letter == 'c' || is_by_row ? 1 : 4;
    format.count = format.count ? format.count : is_by_row ? 1 : 4;
    for (; format.count > 0; format.count -= is_by_row) {
        if (!peek_bytes(debugger, address, format.size, &ignored))
            return complain(debugger, "there is no memory at #%08X", address);
        address = format.letter == 'i'   ? print_instruction(debugger, address & ~1U)
                  : format.letter == 's' ? print_string(debugger, address)
                                         : print_items(debugger, address, &format);
    }
    return true;
}

bool command_disassemble(Debugger *debugger) {
    uint32_t address = present_backtrace(debugger).pc, end = 0;
    if (scan_peek(debugger) && (!read_one_place(debugger, &address) ||
                                (scan_accept(debugger, ",") && !read_one_place(debugger, &end))))
        return false;
    uint32_t size = debugger->session->machine->memory.size;
    if (address >= size)
        return complain(debugger, "no instruction can be at #%06X", address);
    if (!scan_end(debugger))
        return false;
    address &= ~1U;
    for (int count = 0; address < size && (end ? address < end : count < LISTED_LINES); count++)
        address = print_instruction(debugger, address);
    return true;
}

static bool centre_list_on(Debugger *debugger, uint32_t file, uint64_t line) {
    debugger->list_file = file;
    debugger->list_line =
        line > LISTED_LINES / 2 ? (uint32_t)lesser(line - LISTED_LINES / 2, INT32_MAX) : 1;
    return true;
}

/* A line number here need not have code, as a breakpoint's must. */
static bool choose_lines(Debugger *debugger, const SmalSpan *present) {
    const char *start = debugger->at;
    uint32_t address = 0, file = debugger->list_line ? debugger->list_file
                                 : present           ? present->file
                                                     : UINT32_MAX;
    if (read_file_prefix(debugger, &file) && file == UINT32_MAX)
        return false;
    uint64_t line;
    scan_peek(debugger);
    if (file != UINT32_MAX && read_number(&debugger->at, 0, &line) && !scan_peek(debugger))
        return centre_list_on(debugger, file, line);
    debugger->at = start;
    if (scan_peek(debugger) && (!read_one_place(debugger, &address) || !scan_end(debugger)))
        return false;
    const SmalSpan *span =
        debugger->at > start + strspn(start, " \t") ? line_at(debugger, address) : present;
    return span ? centre_list_on(debugger, span->file, span->line)
                : complain(debugger, "no source is known there; try `disassemble`");
}

bool command_list(Debugger *debugger) {
    const SmalSpan *present = line_at(debugger, present_backtrace(debugger).pc);
    if ((scan_peek(debugger) || !debugger->list_line) && !choose_lines(debugger, present))
        return false;
    uint32_t file = debugger->list_file, first = debugger->list_line, line = first;
    while (line < first + LISTED_LINES &&
           print_numbered_line(debugger, debugger->out, file, line,
                               present && present->file == file && present->line == line))
        line++;
    debugger->list_line = line;
    return line > first || complain(debugger, "%s has no line %u, or cannot be read",
                                    debugger->program->table.files[file], first);
}

bool command_backtrace(Debugger *debugger) {
    uint64_t most = SIZE_MAX;
    if (!scan_count(debugger, &most))
        return false;
    Backtrace backtrace = present_backtrace(debugger);
    print_backtrace(debugger, debugger->out, &backtrace, "", (size_t)most);
    return true;
}
