/* The caret must stand under the right character, so the quoted line is measured in the columns
 * that a terminal gives it.  A very long line is cut to the part around the caret. */
#include "report/diagnostics.h"

#include "base/numbers.h"
#include "report/display_width.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In columns.  A line wider than MAX_SHOWN is cut, keeping LEAD_IN before the caret. */
enum { MAX_SHOWN = 160, LEAD_IN = 60 };

#define ELLIPSIS "..."

#define BOLD "\033[1m"
#define RED "\033[1;31m"
#define GREEN "\033[1;32m"
#define MAGENTA "\033[1;35m"
#define CYAN "\033[1;36m"
#define PLAIN "\033[0m"

typedef struct {
    const char *word, *colour, *message_style, *warning_switch;
} SeverityStyle;

static const SeverityStyle severity_styles[] = {
    [SMAL_ERROR] = {"error", RED, PLAIN BOLD, "-Werror,-W"},
    [SMAL_WARNING] = {"warning", MAGENTA, PLAIN BOLD, "-W"},
    [SMAL_NOTE] = {"note", CYAN, PLAIN, "-W"},
};

static void set_style(Output output, const char *style) {
    if (output.has_colour)
        fputs(style, output.stream);
}

/* ---- Measuring a line ---- */

/* A position in a line, from 0. */
typedef struct {
    size_t byte, character, column;
} LinePosition;

static LinePosition next_character(const SmalPlace *place, LinePosition at) {
    const char *text = place->text + at.byte;
    uint32_t code;
    size_t length = utf8_decode(text, place->text_size - at.byte, &code);
    if (length == 0)
        return (LinePosition){at.byte + 1, at.character + 1, at.column + 1};
    return (LinePosition){at.byte + length, at.character + 1,
                          column_after_character(code, at.column)};
}

static LinePosition position_of(const SmalPlace *place, size_t byte) {
    LinePosition at = {0};
    while (at.byte < byte && at.byte < place->text_size)
        at = next_character(place, at);
    return at;
}

static LinePosition start_of_excerpt(const SmalPlace *place, LinePosition caret) {
    LinePosition start = {0};
    bool is_too_wide = position_of(place, SIZE_MAX).column > MAX_SHOWN;
    if (is_too_wide && caret.column > MAX_SHOWN - LEAD_IN) {
        while (start.column + LEAD_IN < caret.column)
            start = next_character(place, start);
    }
    return start;
}

/* ---- Quoting it ---- */

static void repeat(FILE *stream, char character, size_t count) {
    for (size_t i = 0; i < count; i++)
        fputc(character, stream);
}

/* Prints as much as fits from `at` on, with tabs as blanks, and returns where it stopped. */
static LinePosition print_excerpt(FILE *stream, const SmalPlace *place, LinePosition at) {
    size_t column_limit = at.column + MAX_SHOWN;
    size_t character_limit = at.character + 2 * MAX_SHOWN; /* some have no width */
    if (at.byte > 0)
        fputs(ELLIPSIS, stream);

    while (at.byte < place->text_size && at.column < column_limit &&
           at.character < character_limit) {
        LinePosition next = next_character(place, at);
        if (place->text[at.byte] == '\t')
            repeat(stream, ' ', next.column - at.column);
        else
            print_inert(stream, place->text + at.byte, next.byte - at.byte);
        at = next;
    }

    if (at.byte < place->text_size)
        fputs(ELLIPSIS, stream);
    fputc('\n', stream);
    return at;
}

static void print_marked_line(Output output, const SmalPlace *place) {
    size_t caret_byte = place->column > 0 ? place->column - 1 : 0;
    LinePosition caret = position_of(place, caret_byte);
    LinePosition first = start_of_excerpt(place, caret);
    LinePosition last = print_excerpt(output.stream, place, first);
    if (place->column == 0)
        return;

    size_t indent = caret.column - first.column;
    if (first.byte > 0)
        indent += strlen(ELLIPSIS);
    size_t end = (size_t)lesser(position_of(place, caret_byte + place->length).column, last.column);

    repeat(output.stream, ' ', indent);
    set_style(output, GREEN);
    fputc('^', output.stream);
    if (end > caret.column)
        repeat(output.stream, '~', end - caret.column - 1);
    set_style(output, PLAIN);
    fputc('\n', output.stream);
}

static void print_source(Output output, const SmalPlace *place) {
    Measuring measuring = start_measuring(place->text, place->text_size);
    print_marked_line(output, place);
    finish_measuring(measuring);
}

/* ---- The message ---- */

/* A newline in a name must not be able to pass for the start of another message. */
static void print_on_one_line(FILE *stream, const char *text) {
    for (;;) {
        size_t length = strcspn(text, "\n");
        print_inert(stream, text, length);
        if (text[length] == '\0')
            return;

        fputc('?', stream);
        text += length + 1;
    }
}

/* Editors count a column in characters. */
static void print_location(FILE *stream, const SmalPlace *place) {
    print_on_one_line(stream, place->file);
    if (place->line > 0)
        fprintf(stream, ":%" PRIu32, place->line);

    if (place->line > 0 && place->column > 0) {
        size_t before = place->column - 1;
        if (place->text)
            before = position_of(place, before).character;
        fprintf(stream, ":%zu", before + 1);
    }
    fputs(": ", stream);
}

static void print_entry(Output output, SmalSeverity severity, const SmalPlace *place,
                        const char *message, const char *warning) {
    const SeverityStyle *style = &severity_styles[severity];
    set_style(output, BOLD);
    if (place->file)
        print_location(output.stream, place);

    set_style(output, style->colour);
    fprintf(output.stream, "%s: ", style->word);
    set_style(output, style->message_style);
    print_on_one_line(output.stream, message);

    if (warning) {
        fprintf(output.stream, " [%s", style->warning_switch);
        print_on_one_line(output.stream, warning);
        fputc(']', output.stream);
    }
    set_style(output, PLAIN);
    fputc('\n', output.stream);

    if (place->text)
        print_source(output, place);
}

/* Standard error is not buffered, so the text is gathered and goes out in one write, which
 * parallel jobs of make cannot break up. */
void print_diagnostic(Output output, const SmalDiagnostic *diagnostic) {
    Capture capture;
    Output gathered = {capture_start(&capture), output.has_colour};

    print_entry(gathered, diagnostic->severity, &diagnostic->place, diagnostic->message,
                diagnostic->warning);
    for (size_t i = 0; i < diagnostic->note_count; i++) {
        const SmalNote *note = &diagnostic->notes[i];
        print_entry(gathered, SMAL_NOTE, &note->place, note->message, NULL);
    }

    char *text = capture_finish(&capture);
    fputs(text, output.stream);
    free(text);
}

static void take_diagnostic(void *context, const SmalDiagnostic *diagnostic) {
    const Output *output = context;
    print_diagnostic(*output, diagnostic);
}

Reporter reporter_on(Output *output) {
    return (Reporter){take_diagnostic, output};
}
