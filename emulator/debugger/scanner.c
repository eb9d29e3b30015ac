#include "debugger/scanner.h"

#include "base/escapes.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Text that was copied from a web page may have these for blanks. */
#define LATIN1_NO_BREAK_SPACE "\xA0"
#define UTF8_NO_BREAK_SPACE "\xC2\xA0"

Scanner scanner_on(const char *line) {
    return (Scanner){.line = line, .at = line};
}

/* ---- Mistakes ---- */

void scanner_forget_mistake(Scanner *scanner) {
    free(scanner->mistake);
    scanner->mistake = NULL;
    scanner->lacked_length = 0;
}

void scanner_note_lack(Scanner *scanner, const char *place, size_t length) {
    if (scanner->mistake && scanner->mistake_at == place)
        scanner->lacked_length = length;
}

static void note_mistake(Scanner *scanner, const char *place, const char *format,
                         va_list arguments) {
    if (scanner->mistake)
        return;

    scanner->mistake = format_text_list(format, arguments);
    scanner->mistake_at = place;
}

bool scan_fail(Scanner *scanner, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    note_mistake(scanner, scanner->at, format, arguments);
    va_end(arguments);
    return false;
}

bool scan_fail_at(Scanner *scanner, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    note_mistake(scanner, place, format, arguments);
    va_end(arguments);
    return false;
}

/* ---- Looking ahead ---- */

static bool starts_with(const char *text, const char *start) {
    while (*start && *text == *start) {
        text++;
        start++;
    }
    return *start == '\0';
}

const char *scan_next(Scanner *scanner) {
    /* A spec's loops come here for every token, and nearly all follow plain blanks or none. */
    while (*scanner->at == ' ')
        scanner->at++;
    if (*scanner->at == '\0' || (*scanner->at > ' ' && *scanner->at <= '~'))
        return scanner->at;

    for (;;) {
        scanner->at += strspn(scanner->at, " \t\r\n\f" LATIN1_NO_BREAK_SPACE);
        if (!starts_with(scanner->at, UTF8_NO_BREAK_SPACE))
            return scanner->at;
        scanner->at += strlen(UTF8_NO_BREAK_SPACE);
    }
}

char scan_peek(Scanner *scanner) {
    char next = *scan_next(scanner);
    if (next == ';')
        return '\0';
    return next;
}

static bool is_name_character(unsigned char character) {
    return character < 0x80 && (isalnum(character) || character == '_');
}

size_t scan_name_length(Scanner *scanner) {
    const char *name = scan_next(scanner);
    if (isdigit((unsigned char)*name))
        return 0;

    size_t length = 0;
    while (is_name_character((unsigned char)name[length]))
        length++;
    return length;
}

size_t scan_length_since(const Scanner *scanner, const char *start) {
    const char *end = scanner->at;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    return (size_t)(end - start);
}

/* ---- Taking words ---- */

bool scan_accept(Scanner *scanner, const char *symbols) {
    if (scan_peek(scanner) == '\0' || !starts_with(scanner->at, symbols))
        return false;

    scanner->at += strlen(symbols);
    return true;
}

/* A word with a dot after it is the start of a file's name. */
bool scan_accept_word(Scanner *scanner, const char *word) {
    size_t length = scan_name_length(scanner);
    if (length != strlen(word) || scanner->at[length] == '.')
        return false;
    return scan_accept(scanner, word);
}

bool scan_expect(Scanner *scanner, const char *symbols) {
    if (scan_accept(scanner, symbols))
        return true;
    return scan_fail(scanner, "expected '%s'", symbols);
}

bool scan_end(Scanner *scanner) {
    char next = scan_peek(scanner);
    if (next == '\0')
        return true;
    if (next == '=')
        return scan_fail(scanner, "unexpected '='; to compare, write ==");
    return scan_fail(scanner, "unexpected '%.*s'", (int)strcspn(scanner->at, ";"), scanner->at);
}

/* Reads up to the closing quote, and past it. */
static bool read_characters(Scanner *scanner, char *text, size_t *size) {
    const char *opening = scanner->at - 1;
    *size = 0;

    while (*scanner->at != '"') {
        const char *start = scanner->at;
        if (*start == '\0')
            return scan_fail_at(scanner, opening, "this quote is never closed");

        int character = read_escaped(&scanner->at);
        if (character < 0)
            return scan_fail_at(scanner, start, "unknown escape; write \\\\ for a backslash");
        text[(*size)++] = (char)character;
    }

    scanner->at++;
    return true;
}

/* string = '"' { character | escape } '"' */
char *scan_string(Scanner *scanner, const char *what, size_t *size) {
    if (!scan_accept(scanner, "\"")) {
        scan_fail(scanner, "expected %s in double quotes", what);
        return NULL;
    }

    char *text = allocate(strlen(scanner->at) + 1, 1);
    if (!read_characters(scanner, text, size)) {
        free(text);
        return NULL;
    }
    return text;
}

/* word = string | all up to a blank or a comment */
char *scan_word(Scanner *scanner, const char *what) {
    size_t size;
    if (scan_peek(scanner) == '"')
        return scan_string(scanner, what, &size);

    size = strcspn(scanner->at, " \t\r;");
    if (size == 0) {
        scan_fail(scanner, "expected %s", what);
        return NULL;
    }

    char *word = copy_prefix(scanner->at, size);
    scanner->at += size;
    return word;
}
