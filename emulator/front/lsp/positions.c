/* Between the client's positions and ours.  Its lines and columns count from 0, and a column is in
 * the unit that was agreed.  Ours count from 1, and a column is a byte of the normalised line.
 *
 * Both sides end a line at CR, LF or the pair.  Normalising changes nothing else within a line, but
 * for a byte order mark, which counts only if the client has sent it as part of the text. */
#include "front/lsp/handlers.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

/* ---- Units ---- */

/* A byte that is not UTF-8 is a character of some other encoding. */
static size_t next_character(ColumnUnit unit, const char *text, size_t size, size_t *units) {
    size_t length = utf8_length(text, size);
    if (length == 0)
        length = 1;

    *units = 1;
    if (unit == COLUMNS_IN_UTF8)
        *units = length;
    else if (unit == COLUMNS_IN_UTF16 && length == 4)
        *units = 2;
    return length;
}

static size_t count_units(ColumnUnit unit, const char *text, size_t size) {
    size_t total = 0;
    for (size_t at = 0; at < size;) {
        size_t units;
        at += next_character(unit, text + at, size - at, &units);
        total += units;
    }
    return total;
}

/* The bytes that so many units take.  Part of a character counts as none of it. */
static size_t count_bytes(ColumnUnit unit, WorkspaceText line, size_t wanted) {
    size_t at = 0;
    while (at < line.size) {
        size_t units;
        size_t length = next_character(unit, line.text + at, line.size - at, &units);
        if (units > wanted)
            break;
        wanted -= units;
        at += length;
    }
    return at;
}

static size_t units_before_line(const LanguageServer *server, const char *path, uint32_t line) {
    const OpenDocument *document = line == 1 ? find_document(server, path) : NULL;
    size_t size = strlen(BYTE_ORDER_MARK);
    if (!document || strncmp(document->text, BYTE_ORDER_MARK, size) != 0)
        return 0;
    return count_units(server->column_unit, BYTE_ORDER_MARK, size);
}

/* ---- From the client ---- */

static bool read_count(const json_t *position, const char *name, uint32_t *count) {
    json_int_t value = json_integer_member(position, name, -1);
    *count = value > INT32_MAX ? INT32_MAX : (uint32_t)value;
    return value >= 0;
}

bool read_position(LanguageServer *server, const char *path, const json_t *json,
                   TextPosition *position) {
    uint32_t line, character;
    if (!read_count(json, "line", &line) || !read_count(json, "character", &character))
        return false;

    line++;
    size_t skipped = units_before_line(server, path, line);
    size_t units = character > skipped ? character - skipped : 0;
    WorkspaceText text = workspace_line(server->workspace, path, line);
    *position = (TextPosition){line, (uint32_t)count_bytes(server->column_unit, text, units) + 1};
    return true;
}

bool read_range(LanguageServer *server, const char *path, const json_t *json, TextRange *range) {
    if (!read_position(server, path, json_object_get(json, "start"), &range->start))
        return false;
    return read_position(server, path, json_object_get(json, "end"), &range->end);
}

static size_t end_of_line(const OpenDocument *document, size_t at) {
    while (at < document->size && document->text[at] != '\n' && document->text[at] != '\r')
        at++;
    return at;
}

bool read_offset(const LanguageServer *server, const OpenDocument *document, const json_t *json,
                 size_t *offset) {
    uint32_t line, character;
    if (!read_count(json, "line", &line) || !read_count(json, "character", &character))
        return false;

    size_t start = 0;
    for (; line > 0 && start < document->size; line--) {
        start = end_of_line(document, start);
        if (document->text[start] == '\r' && document->text[start + 1] == '\n')
            start++;
        if (start < document->size)
            start++;
    }

    WorkspaceText text = {document->text + start, end_of_line(document, start) - start};
    *offset = start + count_bytes(server->column_unit, text, character);
    return true;
}

/* ---- To the client ---- */

/* A line may have thousands of names, and counting from its start for each would take seconds. */
enum { SHORTEST_MEASURED_LINE = 256 };

static const uint32_t *measured_columns(LanguageServer *server, WorkspaceText line) {
    /* An answer goes through a file in order, so the line is likely to be the latest. */
    for (size_t i = server->measured_line_count; i > 0; i--) {
        if (server->measured_lines[i - 1].text == line.text)
            return server->measured_lines[i - 1].columns;
    }

    uint32_t *columns = allocate(line.size + 1, sizeof *columns);
    for (size_t at = 0; at < line.size;) {
        size_t units;
        size_t length = next_character(server->column_unit, line.text + at, line.size - at, &units);
        for (size_t i = 1; i < length; i++)
            columns[at + i] = columns[at] + (uint32_t)i;
        columns[at + length] = columns[at] + (uint32_t)units;
        at += length;
    }

    APPEND(server->measured_lines, server->measured_line_count, (MeasuredLine){line.text, columns});
    return columns;
}

void forget_measured_lines(LanguageServer *server) {
    for (size_t i = 0; i < server->measured_line_count; i++)
        free(server->measured_lines[i].columns);
    free(server->measured_lines);
    server->measured_lines = NULL;
    server->measured_line_count = 0;
}

uint32_t client_column(LanguageServer *server, const char *path, TextPosition position) {
    WorkspaceText line = workspace_line(server->workspace, path, position.line);
    size_t size = position.column > 0 ? position.column - 1 : 0;
    if (size > line.size)
        size = line.size;

    size_t before = units_before_line(server, path, position.line);
    if (size >= SHORTEST_MEASURED_LINE)
        return (uint32_t)before + measured_columns(server, line)[size];
    return (uint32_t)(before + count_units(server->column_unit, line.text, size));
}

json_t *json_of_position(LanguageServer *server, const char *path, TextPosition position) {
    json_int_t line = position.line > 0 ? position.line - 1 : 0;
    json_int_t character = client_column(server, path, position);
    return must_have(json_pack("{s:I, s:I}", "line", line, "character", character));
}

json_t *json_of_range(LanguageServer *server, const char *path, TextRange range) {
    return must_have(json_pack("{s:o, s:o}", "start", json_of_position(server, path, range.start),
                               "end", json_of_position(server, path, range.end)));
}

json_t *json_of_location(LanguageServer *server, const char *path, TextRange range) {
    return must_have(json_pack("{s:o, s:o}", "uri", json_of_uri(server, path), "range",
                               json_of_range(server, path, range)));
}

/* ---- Edits ---- */

/* That of the file's first line. */
static const char *line_end_of(LanguageServer *server, const char *path) {
    FileContents file = host_read_file(workspace_host(server->workspace), path);
    const char *first = file.bytes ? strpbrk(file.bytes, "\r\n") : NULL;

    const char *line_end = "\n";
    if (first && first[0] == '\r')
        line_end = first[1] == '\n' ? "\r\n" : "\r";
    free(file.bytes);
    return line_end;
}

json_t *json_of_text_edit(LanguageServer *server, const char *path, TextRange range,
                          const char *new_text) {
    const char *line_end = strchr(new_text, '\n') ? line_end_of(server, path) : "";
    Capture capture;
    FILE *stream = capture_start(&capture);
    for (const char *at = new_text; *at; at++) {
        if (*at == '\n')
            fputs(line_end, stream);
        else
            fputc(*at, stream);
    }

    char *text = capture_finish(&capture);
    json_t *edit = json_pack("{s:o, s:o}", "range", json_of_range(server, path, range), "newText",
                             json_exact_text(text, capture.size));
    free(text);
    return must_have(edit);
}

void add_workspace_edit(LanguageServer *server, json_t *edit, const char *path, TextRange range,
                        const char *new_text) {
    if (!json_object_get(edit, "changes"))
        set_json_member(edit, "changes", json_object());
    json_t *changes = json_object_get(edit, "changes");

    json_t *uri = json_of_uri(server, path);
    if (!json_object_get(changes, json_string_value(uri)))
        set_json_member(changes, json_string_value(uri), json_array());
    append_json(json_object_get(changes, json_string_value(uri)),
                json_of_text_edit(server, path, range, new_text));
    json_decref(uri);
}
