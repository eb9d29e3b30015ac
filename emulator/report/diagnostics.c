#include "report/diagnostics.h"

#include "base/terminal_text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In columns.  A line wider than MAX_SHOWN is cut, keeping LEAD_IN before the caret. */
enum { TAB_WIDTH = 8, MAX_SHOWN = 160, LEAD_IN = 60 };

#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define MAGENTA "\033[1;35m"
#define CYAN "\033[1;36m"
#define PLAIN "\033[0m"

typedef struct {
    const char *word, *colour;
} Heading;

static const Heading error_heading = {"error", RED}, warning_heading = {"warning", MAGENTA},
                     note_heading = {"note", CYAN};

typedef struct {
    FILE *stream;
    bool in_colour;
} Printer;

static void set_style(const Printer *printer, const char *style) {
    if (printer->in_colour)
        fputs(style, printer->stream);
}

/* The main ranges of characters that are not one column wide.  wcwidth would need a locale. */
static const struct {
    uint32_t first, last, width;
} odd_widths[] = {
    {0x0300, 0x036F, 0},   {0x1100, 0x115F, 2},   {0x1AB0, 0x1AFF, 0},   {0x1DC0, 0x1DFF, 0},
    {0x200B, 0x200F, 0},   {0x202A, 0x202E, 0},   {0x2060, 0x206F, 0},   {0x20D0, 0x20FF, 0},
    {0x2E80, 0xA4CF, 2},   {0xAC00, 0xD7A3, 2},   {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},
    {0xFE30, 0xFE6F, 2},   {0xFEFF, 0xFEFF, 0},   {0xFF01, 0xFF60, 2},   {0xFFE0, 0xFFE6, 2},
    {0x1F300, 0x1F6FF, 2}, {0x1F900, 0x1FAFF, 2}, {0x20000, 0x3FFFD, 2},
};

static size_t wide_character_width(const char *text, size_t length) {
    uint32_t code = (unsigned char)text[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++)
        code = code << 6 | ((unsigned char)text[i] & 0x3FU);
    for (size_t i = 0; i < COUNT_OF(odd_widths); i++)
        if (code >= odd_widths[i].first && code <= odd_widths[i].last)
            return odd_widths[i].width;
    return 1;
}

/* A position in a line, from 0. */
typedef struct {
    size_t byte, character, column;
} Cursor;

static Cursor next_character(const SmalPlace *place, Cursor at) {
    const char *text = place->text + at.byte;
    size_t length = utf8_length(text, place->text_size - at.byte);
    size_t width = *text == '\t' ? TAB_WIDTH - at.column % TAB_WIDTH
                   : length > 1  ? wide_character_width(text, length)
                                 : 1;
    return (Cursor){at.byte + (length ? length : 1), at.character + 1, at.column + width};
}

static Cursor cursor_at(const SmalPlace *place, size_t byte) {
    Cursor at = {0};
    while (at.byte < byte && at.byte < place->text_size)
        at = next_character(place, at);
    return at;
}

static void repeat(FILE *stream, char character, size_t count) {
    for (size_t i = 0; i < count; i++)
        fputc(character, stream);
}

/* Prints as much as fits from `at` on, with tabs as blanks, and returns where it stopped. */
static Cursor print_excerpt(FILE *stream, const SmalPlace *place, Cursor at) {
    Cursor limit = {.character = at.character + 2 * MAX_SHOWN, .column = at.column + MAX_SHOWN};
    fputs(at.byte > 0 ? "..." : "", stream);
    while (at.byte < place->text_size && at.column < limit.column &&
           at.character < limit.character) {
        Cursor next = next_character(place, at);
        if (place->text[at.byte] == '\t')
            repeat(stream, ' ', next.column - at.column);
        else
            print_inert(stream, place->text + at.byte, next.byte - at.byte);
        at = next;
    }
    fputs(at.byte < place->text_size ? "...\n" : "\n", stream);
    return at;
}

static void print_source(const Printer *printer, const SmalPlace *place) {
    size_t caret_byte = place->column > 0 ? place->column - 1 : 0;
    Cursor caret = cursor_at(place, caret_byte), first = {0};
    if (caret.column > MAX_SHOWN - LEAD_IN && cursor_at(place, SIZE_MAX).column > MAX_SHOWN)
        while (first.column + LEAD_IN < caret.column)
            first = next_character(place, first);
    Cursor last = print_excerpt(printer->stream, place, first);
    if (place->column == 0)
        return;
    size_t end = cursor_at(place, caret_byte + place->length).column;
    end = end < last.column ? end : last.column;
    repeat(printer->stream, ' ', caret.column - first.column + (first.byte > 0 ? 3 : 0));
    set_style(printer, GREEN);
    fputc('^', printer->stream);
    repeat(printer->stream, '~', end > caret.column ? end - caret.column - 1 : 0);
    set_style(printer, PLAIN);
    fputc('\n', printer->stream);
}

/* A newline in a name must not be able to pass for the start of another message. */
static void print_on_one_line(FILE *stream, const char *text) {
    for (;; text++) {
        size_t length = strcspn(text, "\n");
        print_inert(stream, text, length);
        text += length;
        if (*text == '\0')
            return;
        fputc('?', stream);
    }
}

static void print_location(FILE *stream, const SmalPlace *place) {
    print_on_one_line(stream, place->file);
    if (place->line > 0)
        fprintf(stream, ":%" PRIu32, place->line);
    if (place->line > 0 && place->column > 0) {
        size_t before = place->column - 1;
        fprintf(stream, ":%zu", 1 + (place->text ? cursor_at(place, before).character : before));
    }
    fputs(": ", stream);
}

static void print_entry(const Printer *printer, const Heading *heading, const SmalPlace *place,
                        const char *message, const char *warning) {
    set_style(printer, BOLD);
    if (place->file)
        print_location(printer->stream, place);
    set_style(printer, heading->colour);
    fprintf(printer->stream, "%s: ", heading->word);
    set_style(printer, heading == &note_heading ? PLAIN : PLAIN BOLD);
    print_on_one_line(printer->stream, message);
    if (warning) {
        fputs(heading == &error_heading ? " [-Werror,-W" : " [-W", printer->stream);
        print_on_one_line(printer->stream, warning);
        fputc(']', printer->stream);
    }
    set_style(printer, PLAIN);
    fputc('\n', printer->stream);
    if (place->text)
        print_source(printer, place);
}

/* Standard error is not buffered, so the text is gathered and goes out in one write, which
 * parallel jobs of make cannot break up. */
static void print_with_heading(FILE *stream, const Heading *heading,
                               const SmalDiagnostic *diagnostic) {
    Capture capture;
    Printer printer = {capture_start(&capture), wants_colour(stream)};
    print_entry(&printer, heading, &diagnostic->place, diagnostic->message, diagnostic->warning);
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        const SmalNote *note = &diagnostic->notes[i];
        print_entry(&printer, &note_heading, &note->place, note->message, NULL);
    }
    char *text = capture_finish(&capture);
    fputs(text, stream);
    free(text);
}

void print_diagnostic(void *stream, const SmalDiagnostic *diagnostic) {
    bool is_error = diagnostic->severity == SMAL_ERROR;
    print_with_heading(stream, is_error ? &error_heading : &warning_heading, diagnostic);
}

static void print_formatted(FILE *stream, const Heading *heading, const char *where,
                            const char *format, va_list arguments) {
    char *message = format_text_list(format, arguments);
    print_with_heading(stream, heading, &(SmalDiagnostic){.message = message, .place.file = where});
    free(message);
}

void print_error_in(FILE *stream, const char *where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_formatted(stream, &error_heading, where, format, arguments);
    va_end(arguments);
}

void print_note_in(FILE *stream, const char *where, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_formatted(stream, &note_heading, where, format, arguments);
    va_end(arguments);
}
