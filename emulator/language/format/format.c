/* The lines are rewritten within the text as it was saved, so that all else is kept: the byte order
 * mark, each line's own end, and bytes that are not UTF-8.  Only UTF-16 is converted, and back.
 *
 * placed_lines.c changes no blank that it can see to matter.  But a program may give the very
 * directives new meanings, so both texts are assembled as well, and must store the same bytes. */
#include "language/format.h"

#include "base/allocation.h"
#include "base/paths.h"
#include "language/format/placed_lines.h"
#include "program/program.h"
#include "program/source_files.h"
#include "program/source_names.h"

#include <stdlib.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct {
    const FormatRequest *request;
    SourceFiles sources;
    SmalAllowance allowance; /* of the latest assembly */
} Formatter;

static FormattedText failure(const char *cause) {
    return (FormattedText){.failure = cause};
}

/* ---- Assembling ---- */

static SmalOptions assembly_options(Formatter *formatter) {
    formatter->allowance = (SmalAllowance){ALLOWED_WORK, ALLOWED_MEMORY};
    return (SmalOptions){.files = source_files_callbacks(&formatter->sources),
                         .use_folders = formatter->request->use_folders,
                         .use_folder_count = formatter->request->use_folder_count,
                         .allowance = &formatter->allowance,
                         .no_warnings = true,
                         .max_errors = SIZE_MAX};
}

static void add_to_checksum(uint64_t *checksum, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        *checksum = smal_checksum_step(*checksum, ((const char *)bytes)[i]);
}

static void note_store(void *checksum, SmalValue address, SmalValue value, unsigned size,
                       const char *file, uint32_t line) {
    (void)file;
    uint32_t facts[] = {address.offset, address.base, value.offset, value.base, size, line};
    add_to_checksum(checksum, facts, sizeof facts);
}

static void note_assignment(void *checksum, const char *name, SmalValue value, const char *file,
                            uint32_t line) {
    add_to_checksum(checksum, name, strlen(name));
    note_store(checksum, (SmalValue){0}, value, 0, file, line);
}

/* A source with errors has no object, but it still stores bytes. */
static uint64_t checksum_of_assembly(Formatter *formatter, const char *bytes, size_t size) {
    uint64_t checksum = SMAL_CHECKSUM_START;
    SmalOptions options = assembly_options(formatter);
    options.observer = (SmalObserver){note_assignment, note_store, &checksum};

    SmalResult result;
    smal_assemble(formatter->request->path, bytes, size, &options, &result);
    add_to_checksum(&checksum, result.object.text, result.object.size);
    smal_result_free(&result);
    return checksum;
}

/* ---- Writing lines ---- */

/* A tab becomes the blanks that the assembler would have made of it. */
static void print_statement_field(FILE *stream, const SmalLine *line, SmalExtent extent) {
    size_t column = 0;
    for (size_t at = 0; at < extent.end; at++) {
        bool is_tab = line->text[at] == '\t';
        size_t count = is_tab ? SMAL_TAB_WIDTH - column % SMAL_TAB_WIDTH : 1;
        column += count;
        for (size_t i = 0; i < count && at >= extent.start; i++)
            fputc(is_tab ? ' ' : line->text[at], stream);
    }
}

static void print_fields(FILE *stream, const PlacedLine *line) {
    size_t column = 0;
    for (LineField each = 0; each < LINE_FIELD_COUNT; each++) {
        const PlacedField *field = &line->fields[each];
        if (!has_field(line, each))
            continue;

        for (; column < field->wanted_column; column++)
            fputc(' ', stream);
        column += field->width;

        SmalExtent extent = field->extent;
        if (each == LINE_COMMENT)
            fwrite(line->syntax.text + extent.start, 1, extent.end - extent.start, stream);
        else
            print_statement_field(stream, &line->syntax, extent);
    }
}

/* To empty a line between a CR and an LF would make one line end of the two. */
static bool keeps_line_ends_apart(const PlacedLine *line, const char *text, const char *end) {
    const char *start = line->syntax.text, *after = start + line->syntax.size;
    return is_blank_line(line) && start > text && start[-1] == '\r' && after < end &&
           *after == '\n';
}

static FormattedText rewrite(const PlacedLines *lines, const char *text, size_t size) {
    Capture capture;
    FILE *stream = capture_start(&capture);
    const char *copied = text, *end = text + size;
    uint32_t first_change = 0;

    for (size_t i = 0; i < lines->count; i++) {
        const PlacedLine *line = &lines->items[i];
        if (line->is_left_alone || keeps_line_ends_apart(line, text, end))
            continue;

        fwrite(copied, 1, (size_t)(line->syntax.text - copied), stream);
        print_fields(stream, line);
        copied = line->syntax.text + line->syntax.size;
        if (first_change > 0)
            continue;

        /* All that is above this line is as it was. */
        fflush(stream);
        size_t start = (size_t)(line->syntax.text - text);
        if (capture.size != start + line->syntax.size ||
            memcmp(capture.text + start, line->syntax.text, line->syntax.size) != 0)
            first_change = (uint32_t)i + 1;
    }

    fwrite(copied, 1, (size_t)(end - copied), stream);
    char *bytes = capture_finish(&capture);
    return (FormattedText){.bytes = bytes, .size = capture.size, .first_change = first_change};
}

/* ---- Text in bytes ---- */

static bool has_line_of_c(const PlacedLines *lines) {
    for (size_t i = 0; i < lines->count && !lines->items[i].is_after_end; i++) {
        const SmalLine *line = &lines->items[i].syntax;
        size_t size = 0;
        while (size < line->size && line->text[size] != ' ')
            size++;
        if (is_one_of(line->text, size, "#include #define #ifndef #pragma"))
            return true;
    }
    return false;
}

/* A name proves nothing if it is a Makefile's, say, whose lines would pass for labels. */
static bool is_smal(const FormatRequest *request, const PlacedLines *lines, bool has_errors) {
    if (is_source_name(request->path) || is_source_text(request->bytes, request->size))
        return true;
    if (is_header_name(request->path))
        return !has_line_of_c(lines);
    return !has_errors;
}

/* The layout of an object is fixed, and a loader holds it to that. */
static bool is_object(const char *path, const char *text, size_t size) {
    bool starts_as_one = size > 3 && memcmp(text, "R=.", 3) == 0 && strchr("\r\n", text[3]);
    return has_suffix(path, ".o") || (starts_as_one && !is_source_name(path));
}

static FormattedText format_bytes(Formatter *formatter, const char *text, size_t size) {
    const FormatRequest *request = formatter->request;
    size_t mark_size = strlen(BYTE_ORDER_MARK);
    if (size < mark_size || memcmp(text, BYTE_ORDER_MARK, mark_size) != 0)
        mark_size = 0;

    if (memchr(text, '\0', size))
        return failure("it is a binary file, and SMAL sources are text");
    if (is_object(request->path, text + mark_size, size - mark_size))
        return failure("it is an object file, and not a source");

    /* A header may have instructions, and leave it to its users to define them. */
    SmalOptions options = assembly_options(formatter);
    options.prelude = "USE \"hawk.h\"\n";
    options.want_index = true;
    SmalResult result;
    smal_assemble(request->path, request->bytes, request->size, &options, &result);

    PlacedLines lines;
    FormattedText formatted;
    if (!placed_lines_read(&lines, text + mark_size, size - mark_size, &result.index))
        formatted = failure(TOO_MANY_LINES);
    else if (formatter->allowance.work == 0)
        formatted = failure("it takes too much work to assemble; does a macro expand without end?");
    else if (!is_smal(request, &lines, result.error_count > 0))
        formatted = failure("it does not seem to be a SMAL source or header");
    else
        formatted = rewrite(&lines, text, size);

    placed_lines_free(&lines);
    smal_result_free(&result);
    return formatted;
}

/* ---- UTF-16 ---- */

/* Returns null if the text is not well formed. */
static char *converted_copy(const char *from, const char *to, const char *bytes, size_t *size) {
    char *copy = allocate(2 * *size + 1, 1);
    if (smal_convert_exactly(from, to, bytes, size, copy))
        return copy;

    free(copy);
    return NULL;
}

static FormattedText format_utf16(Formatter *formatter, const char *form) {
    size_t size = formatter->request->size;
    char *text = converted_copy(form, "UTF-8", formatter->request->bytes, &size);
    if (!text)
        return failure("it is in UTF-16, and has a broken character; save it as UTF-8");

    FormattedText formatted = format_bytes(formatter, text, size);
    free(text);
    if (formatted.failure)
        return formatted;

    text = formatted.bytes;
    formatted.bytes = must_have(converted_copy("UTF-8", form, text, &formatted.size));
    free(text);
    return formatted;
}

/* ---- The whole ---- */

static bool keeps_object(Formatter *formatter, const FormattedText *formatted) {
    if (formatted->first_change == 0)
        return true;

    const FormatRequest *request = formatter->request;
    uint64_t before = checksum_of_assembly(formatter, request->bytes, request->size);
    return before == checksum_of_assembly(formatter, formatted->bytes, formatted->size);
}

FormattedText format_source(const Host *host, const FormatRequest *request) {
    Formatter formatter = {.request = request, .sources = {.host = host}};
    const char *form = smal_utf16_form(request->bytes, request->size);

    FormattedText formatted;
    if (form)
        formatted = format_utf16(&formatter, form);
    else
        formatted = format_bytes(&formatter, request->bytes, request->size);

    if (!keeps_object(&formatter, &formatted)) {
        free(formatted.bytes);
        formatted = failure("to move its fields would change what it assembles to");
    }

    source_files_free(&formatter.sources);
    return formatted;
}
