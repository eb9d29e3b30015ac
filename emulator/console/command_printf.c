/* `printf`, as in C and gdb.  The line is read twice, the first time printing nothing, so that a
 * mistake leaves no half line behind. */
#include "console/operands.h"

#include "base/numbers.h"
#include "machine/devices.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_WIDTH = 1000, MAX_STRING_LENGTH = 4096 };

/* One % of the format. */
typedef struct {
    char flags[6];
    int width, precision; /* the precision is -1 if there is none */
    char letter;
} Conversion;

typedef struct {
    const Debugger *debugger; /* null while a spec is being checked */
    Scanner *line;
    const char *format_start; /* in the line, for messages */
    FILE *stream;             /* null while the line is only being tried */
} Printing;

/* ---- The format ---- */

static int read_width(const char **text) {
    int width = 0;
    for (; isdigit((unsigned char)**text); (*text)++) {
        if (width <= MAX_WIDTH)
            width = 10 * width + (**text - '0');
    }
    return width;
}

/* conversion = { "-" | "+" | " " | "#" | "0" } [ digits ] [ "." digits ] { "l" } letter */
static bool read_conversion(const Printing *printing, const char **text, Conversion *conversion) {
    *conversion = (Conversion){.precision = -1};
    for (; **text != '\0' && strchr("-+ #0", **text); (*text)++) {
        if (!strchr(conversion->flags, **text))
            conversion->flags[strlen(conversion->flags)] = **text;
    }

    conversion->width = read_width(text);
    if (**text == '.') {
        (*text)++;
        conversion->precision = read_width(text);
    }
    if (conversion->width > MAX_WIDTH || conversion->precision > MAX_WIDTH)
        return scan_fail_at(printing->line, printing->format_start, "a width is at most 1000");

    *text += strspn(*text, "l");
    conversion->letter = **text;
    if (**text == '\0' || !strchr("diuxXocsfeEgG", **text))
        return scan_fail_at(printing->line, printing->format_start,
                            "a %% must be followed by d, u, x, X, o, c, s, f, e, g or %%");
    (*text)++;
    return true;
}

/* ---- One value ---- */

/* The program's bytes are shown, and are never obeyed by the terminal. */
static void print_text(FILE *stream, const Conversion *conversion, const char *text) {
    int width = conversion->width;
    if (strchr(conversion->flags, '-'))
        width = -width;
    print_safely(stream, "%*s", width, text);
}

static bool print_string_at(const Printing *printing, const Conversion *conversion,
                            uint32_t address) {
    char text[MAX_STRING_LENGTH + sizeof "..."] = "";
    uint32_t most = MAX_STRING_LENGTH;
    if (conversion->precision >= 0)
        most = (uint32_t)conversion->precision;

    uint32_t length = 0;
    for (; length < most; length++) {
        uint32_t word, at = address + length;
        if (!bus_peek(printing->debugger->session->machine, at, &word))
            return scan_fail(printing->line, "there is no memory at #%08X", at);

        text[length] = (char)(word >> at % 4 * 8);
        if (text[length] == '\0')
            break;
    }

    if (length == MAX_STRING_LENGTH)
        memcpy(text + length, "...", sizeof "...");
    if (printing->stream)
        print_text(printing->stream, conversion, text);
    return true;
}

static void print_number(FILE *stream, const Conversion *conversion, uint32_t value) {
    Phrase format = phrase_of("%%%s*.*%c", conversion->flags, conversion->letter);
    float real;
    memcpy(&real, &value, sizeof real);

    if (strchr("feEgG", conversion->letter))
        fprintf(stream, format.text, conversion->width, conversion->precision, (double)real);
    else if (strchr("di", conversion->letter))
        fprintf(stream, format.text, conversion->width, conversion->precision, (int32_t)value);
    else
        fprintf(stream, format.text, conversion->width, conversion->precision, value);
}

static bool print_argument(const Printing *printing, const Conversion *conversion) {
    Scanner *line = printing->line;
    if (!scan_peek(line))
        return scan_fail(line, "the format needs another value");

    uint32_t value;
    if (!scan_expect(line, ","))
        return false;
    if (!read_word(printing->debugger, line, &value))
        return false;

    if (conversion->letter == 's' && printing->debugger)
        return print_string_at(printing, conversion, value);
    if (!printing->stream)
        return true;

    if (conversion->letter == 'c')
        print_text(printing->stream, conversion, (char[]){(char)value, '\0'});
    else
        print_number(printing->stream, conversion, value);
    return true;
}

/* ---- The whole ---- */

static bool print_all(const Printing *printing, const char *format) {
    while (*format != '\0') {
        size_t length = strcspn(format, "%");
        bool is_percent_sign = strncmp(format + length, "%%", 2) == 0;
        if (printing->stream)
            print_safely(printing->stream, "%.*s", (int)length + is_percent_sign, format);

        format += length;
        if (is_percent_sign) {
            format += 2;
        } else if (*format == '%') {
            format++;
            Conversion conversion;
            if (!read_conversion(printing, &format, &conversion))
                return false;
            if (!print_argument(printing, &conversion))
                return false;
        }
    }

    if (scan_peek(printing->line) == ',')
        return scan_fail(printing->line, "the format has no %% for this value");
    return scan_end(printing->line);
}

bool check_printf(Scanner *line) {
    Printing printing = {.line = line, .format_start = scan_next(line)};
    size_t size;
    char *format = scan_string(line, "a format", &size);
    if (!format)
        return false;

    bool is_right = print_all(&printing, format);
    free(format);
    return is_right;
}

/* printf = string { "," expression } */
bool command_printf(Console *console, Scanner *line) {
    Printing printing = {console->debugger, line, .format_start = scan_next(line)};
    size_t size;
    char *format = scan_string(line, "a format", &size);
    if (!format)
        return false;

    const char *arguments = line->at;
    bool is_right = print_all(&printing, format);
    if (is_right) {
        line->at = arguments;
        printing.stream = console->settings.out.stream;
        print_all(&printing, format);
    }
    free(format);
    return is_right;
}
