#include "console/scanner.h"

#include "base/escapes.h"
#include "base/numbers.h"
#include "base/terminal_text.h"
#include "posix/files.h"
#include "report/diagnostics.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static void report(Debugger *debugger, const char *place, const char *format, va_list arguments) {
    char *message = format_text_list(format, arguments);
    fflush(debugger->out);
    if (debugger->script && debugger->line) {
        size_t size = strlen(debugger->line);
        SmalPlace where = {
            debugger->script, debugger->line_number, (uint32_t)(place - debugger->line) + 1,
            *place != '\0',   debugger->line,        size};
        print_diagnostic(
            debugger->err,
            &(SmalDiagnostic){.severity = SMAL_ERROR, .message = message, .place = where});
    } else {
        print_safely(debugger->err, "error: %s\n", message);
    }
    free(message);
}

bool complain(Debugger *debugger, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(debugger, debugger->at, format, arguments);
    va_end(arguments);
    return false;
}

bool complain_at(Debugger *debugger, const char *place, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    report(debugger, place, format, arguments);
    va_end(arguments);
    return false;
}

char scan_peek(Debugger *debugger) {
    for (;;) {
        debugger->at += strspn(debugger->at, " \t\r\n\f\xA0");
        if (strncmp(debugger->at, "\xC2\xA0", 2) != 0) /* a no-break space, from a web page */
            return *debugger->at == ';' ? '\0' : *debugger->at;
        debugger->at += 2;
    }
}

bool scan_accept(Debugger *debugger, const char *symbols) {
    bool is_there = scan_peek(debugger) && strncmp(debugger->at, symbols, strlen(symbols)) == 0;
    debugger->at += is_there ? strlen(symbols) : 0;
    return is_there;
}

size_t scan_name_length(Debugger *debugger) {
    size_t length = 0;
    if (isdigit((unsigned char)scan_peek(debugger)))
        return 0;
    while ((unsigned char)debugger->at[length] < 0x80 &&
           (isalnum(debugger->at[length]) || debugger->at[length] == '_'))
        length++;
    return length;
}

bool scan_accept_word(Debugger *debugger, const char *word) {
    return scan_name_length(debugger) == strlen(word) && debugger->at[strlen(word)] != '.' &&
           scan_accept(debugger, word);
}

bool scan_expect(Debugger *debugger, const char *symbols) {
    return scan_accept(debugger, symbols) || complain(debugger, "expected '%s'", symbols);
}

bool scan_end(Debugger *debugger) {
    if (scan_peek(debugger) == '=')
        return complain(debugger, "unexpected '='; to compare, write ==");
    return !scan_peek(debugger) ||
           complain(debugger, "unexpected '%.*s'", (int)strcspn(debugger->at, ";"), debugger->at);
}

bool scan_count(Debugger *debugger, uint64_t *count) {
    if (!scan_peek(debugger))
        return true;
    const char *start = debugger->at;
    if (read_number(&debugger->at, 1000, count) && !scan_peek(debugger))
        return true;
    debugger->at = start;
    uint32_t value;
    if (!expression_read_value(debugger, &value) || !scan_end(debugger))
        return false;
    *count = value;
    return (int32_t)value >= 0 || complain_at(debugger, start, "a count cannot be negative");
}

char *scan_string(Debugger *debugger, const char *what, size_t *size) {
    if (!scan_accept(debugger, "\"")) {
        complain(debugger, "expected %s in double quotes", what);
        return NULL;
    }
    const char *opening = debugger->at - 1;
    char *text = allocate(strlen(opening), 1);
    for (*size = 0; *debugger->at != '"';) {
        const char *start = debugger->at;
        int character = *start ? read_escaped(&debugger->at) : -1;
        if (character < 0) {
            complain_at(debugger, *start ? start : opening,
                        *start ? "unknown escape; write \\\\ for a backslash"
                               : "this quote is never closed");
            free(text);
            return NULL;
        }
        text[(*size)++] = (char)character;
    }
    debugger->at++;
    return text;
}

char *scan_word(Debugger *debugger, const char *what) {
    size_t size;
    if (scan_peek(debugger) == '"')
        return scan_string(debugger, what, &size);
    size = strcspn(debugger->at, " \t\r;");
    debugger->at += size;
    if (size == 0)
        complain(debugger, "expected %s", what);
    return size ? copy_prefix(debugger->at - size, size) : NULL;
}

char *scan_path(Debugger *debugger) {
    char *name = scan_word(debugger, "the name of a file");
    if (!name)
        return NULL;
    char *folder = folder_of(debugger->script ? debugger->script : "");
    char *path = join_path(folder, name);
    free(folder);
    free(name);
    /* A spec's reader has no streams, and keeps its own list. */
    if (debugger->setup.streams &&
        !find_named(debugger->named_files, debugger->named_file_count, path, strlen(path)))
        APPEND(debugger->named_files, debugger->named_file_count, (Named){.name = copy_text(path)});
    return path;
}

Named *find_named(Named *items, size_t count, const char *name, size_t length) {
    for (size_t i = 0; i < count; i++)
        if (strncmp(items[i].name, name, length) == 0 && items[i].name[length] == '\0')
            return &items[i];
    return NULL;
}
