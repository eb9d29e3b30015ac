/* Writes and reads the format that debug_file.h gives.  The reader trusts nothing: each number that
 * refers to a file, module or external is checked against the records that came before it. */
#include "smal/debug_file.h"

#include "smal/base/digits.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VERSION = 1 };

static const char *const module_kinds[] = {"user", "system", NULL};
static const char *const span_kinds[] = {
    [SMAL_SPAN_CODE] = "code", [SMAL_SPAN_WORDS] = "words", [SMAL_SPAN_DATA] = "data", NULL};
static const char *const placements[] = {"next", "origin", NULL};
static const char *const symbol_kinds[] = {[SMAL_SYMBOL_LABEL] = "label",
                                           [SMAL_SYMBOL_CONSTANT] = "constant",
                                           [SMAL_SYMBOL_COMMON] = "common",
                                           [SMAL_SYMBOL_IMPORT] = "import",
                                           NULL};
static const char *const scopes[] = {"local", "exported", NULL};
static const char *const value_kinds[] = {"number", "address", NULL};
static const char *const operand_kinds[] = {"code", "size", NULL};

static bool is_line_end(char byte) {
    return byte == '\n' || byte == '\r';
}

static uint64_t checksum(const char *text, size_t size) {
    uint64_t hash = SMAL_CHECKSUM_START;
    for (size_t i = 0; i < size; i++)
        if (!is_line_end(text[i]))
            hash = smal_checksum_step(hash, text[i]);
    return hash;
}

/* ---- Writing ---- */

static void end_with_string(FILE *out, const char *text) {
    fputs(" \"", out);
    for (const unsigned char *byte = (const unsigned char *)text; *byte; byte++) {
        if (*byte < ' ' || *byte > '~' || *byte == '"' || *byte == '%')
            fprintf(out, "%%%02X", *byte);
        else
            fputc(*byte, out);
    }
    fputs("\"\n", out);
}

static void write_word(FILE *out, const char *word) {
    fputc(' ', out);
    fputs(word, out);
}

static char *put_decimal_field(char *end, uint32_t number) {
    *end++ = ' ';
    return put_decimal(end, number);
}

static char *put_hex_field(char *end, uint32_t number) {
    *end++ = ' ';
    *end++ = '#';
    return put_hex(end, number);
}

static void write_place(FILE *out, const char *record, uint32_t file, uint32_t line,
                        uint32_t module, SmalValue value, uint32_t size) {
    char fields[6 * (MAX_NUMBER_DIGITS + 1)];
    char *end = put_decimal_field(fields, file);
    end = put_decimal_field(end, line);
    end = put_decimal_field(end, module);
    end = put_decimal_field(end, value.base);
    end = put_hex_field(end, value.offset);
    end = put_decimal_field(end, size);

    fputs(record, out);
    fwrite(fields, 1, (size_t)(end - fields), out);
}

static void write_records(FILE *out, const SmalDebugTable *table) {
    for (size_t i = 0; i < table->file_count; i++) {
        fputs("file", out);
        end_with_string(out, table->files[i]);
        if (table->checksums[i] != SMAL_NO_CHECKSUM)
            fprintf(out, "source %zu #%016" PRIX64 "\n", i, table->checksums[i]);
    }

    for (size_t i = 0; i < table->external_count; i++) {
        fputs("external", out);
        end_with_string(out, table->externals[i]);
    }

    for (size_t i = 0; i < table->module_count; i++) {
        const SmalModule *module = &table->modules[i];
        fprintf(out, "module #%" PRIX32 " %" PRIu32 " %s", module->start, module->size,
                module_kinds[module->is_system]);
        end_with_string(out, module->name);
    }

    for (size_t i = 0; i < table->span_count; i++) {
        const SmalSpan *span = &table->spans[i];
        write_place(out, "span", span->file, span->line, span->module, span->start, span->size);
        write_word(out, span_kinds[span->kind]);
        write_word(out, placements[span->follows_origin]);
        fputc('\n', out);
        if (span->is_presumed_code)
            fputs("presumed\n", out);
    }

    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        write_place(out, "symbol", symbol->file, symbol->line, symbol->module, symbol->value,
                    symbol->size);
        fprintf(out, " %s %s", symbol_kinds[symbol->kind], scopes[symbol->exported]);
        end_with_string(out, symbol->name);
    }
}

static void write_value(FILE *out, SmalValue value) {
    fprintf(out, " %" PRIu32 " #%" PRIX32, value.base, value.offset);
}

static void write_names(FILE *out, const SmalDebugTable *table) {
    for (size_t i = 0; i < table->module_count; i++)
        if (table->modules[i].has_names)
            fprintf(out, "named %zu\n", i);

    for (size_t i = 0; i < table->assignment_count; i++) {
        const SmalAssignment *assignment = &table->assignments[i];
        fprintf(out, "assign %" PRIu32 " %" PRIu32, assignment->module, assignment->first_span);
        write_value(out, assignment->value);
        fprintf(out, " %s", value_kinds[assignment->is_address]);
        end_with_string(out, assignment->name);
    }

    for (size_t i = 0; i < table->named_operand_count; i++) {
        const SmalNamedOperand *named = &table->named_operands[i];
        fprintf(out, "operand %" PRIu32, named->module);
        write_value(out, named->place);
        write_value(out, named->operand);
        fprintf(out, " #%" PRIX32 " %s", named->value, operand_kinds[named->is_size]);
        end_with_string(out, named->name);
    }
}

char *smal_debug_file_write(const SmalDebugTable *table, const char *object, size_t object_size,
                            size_t *size) {
    char *text = NULL;
    FILE *out = open_memstream(&text, size);
    if (!out)
        return NULL;

    fprintf(out, "smal-debug %d\nobject #%016" PRIX64 "\n", VERSION, checksum(object, object_size));
    write_records(out, table);
    write_names(out, table);

    /* Flushing brings `text` and `size` up to date. */
    if (fflush(out) == 0)
        fprintf(out, "end #%016" PRIX64 "\n", checksum(text, *size));

    bool has_failed = ferror(out);
    if (fclose(out) != 0)
        has_failed = true;
    if (has_failed) {
        free(text);
        return NULL;
    }
    return text;
}

/* ---- Reading fields ---- */

/* After a fault the readers below return harmless values, so a record is checked once. */
typedef struct {
    const char *at, *end;
    SmalDebugTable *table;
    char *string; /* the last one read; as large as the whole text */
    bool failed;
} DebugFileReader;

static void require(DebugFileReader *reader, bool condition) {
    if (!condition)
        reader->failed = true;
}

static bool at_line_end(const DebugFileReader *reader) {
    return reader->at == reader->end || is_line_end(*reader->at);
}

static bool accept_byte(DebugFileReader *reader, char byte) {
    if (reader->at == reader->end || *reader->at != byte)
        return false;

    reader->at++;
    return true;
}

static void end_field(DebugFileReader *reader) {
    if (!at_line_end(reader))
        require(reader, accept_byte(reader, ' '));
}

static void end_line(DebugFileReader *reader) {
    require(reader, at_line_end(reader));
    while (reader->at < reader->end && is_line_end(*reader->at))
        reader->at++;
}

static bool accept_word(DebugFileReader *reader, const char *word) {
    size_t length = strlen(word);
    size_t left = (size_t)(reader->end - reader->at);
    if (left < length || memcmp(reader->at, word, length) != 0)
        return false;
    if (left > length && reader->at[length] != ' ' && !is_line_end(reader->at[length]))
        return false;

    reader->at += length;
    end_field(reader);
    return true;
}

static unsigned read_choice(DebugFileReader *reader, const char *const *words) {
    for (unsigned i = 0; words[i]; i++)
        if (accept_word(reader, words[i]))
            return i;

    reader->failed = true;
    return 0;
}

static bool accept_digit(DebugFileReader *reader, unsigned radix, unsigned *digit) {
    static const char digits[] = "0123456789ABCDEF";
    if (reader->at == reader->end)
        return false;
    const char *found = memchr(digits, *reader->at, radix);
    if (!found)
        return false;

    *digit = (unsigned)(found - digits);
    reader->at++;
    return true;
}

/* number = digit { digit } | "#" hex-digit { hex-digit } */
static uint64_t read_wide(DebugFileReader *reader) {
    unsigned radix = 10;
    if (accept_byte(reader, '#'))
        radix = 16;

    uint64_t number = 0;
    unsigned count = 0;
    unsigned digit;
    while (accept_digit(reader, radix, &digit)) {
        number = number * radix + digit;
        count++;
    }

    require(reader, count > 0 && count <= 16);
    end_field(reader);
    return number;
}

static uint32_t read_below(DebugFileReader *reader, uint64_t limit) {
    uint64_t number = read_wide(reader);
    require(reader, number < limit);
    return (uint32_t)number;
}

static uint32_t read_number(DebugFileReader *reader) {
    return read_below(reader, (uint64_t)UINT32_MAX + 1);
}

/* escape = "%" hex-digit hex-digit */
static char read_escape(DebugFileReader *reader) {
    unsigned high = 0, low = 0;
    require(reader, accept_digit(reader, 16, &high));
    require(reader, accept_digit(reader, 16, &low));
    return (char)(high << 4 | low);
}

/* string = '"' { escape | any other byte } '"' */
static char *read_string(DebugFileReader *reader) {
    char *out = reader->string;
    require(reader, accept_byte(reader, '"'));

    while (!at_line_end(reader) && *reader->at != '"') {
        if (accept_byte(reader, '%'))
            *out++ = read_escape(reader);
        else
            *out++ = *reader->at++;
    }
    *out = '\0';

    require(reader, accept_byte(reader, '"'));
    return reader->string;
}

/* value = BASE OFFSET */
static SmalValue read_value(DebugFileReader *reader) {
    SmalValue value;
    value.base = read_below(reader, SMAL_FIRST_EXTERNAL + reader->table->external_count);
    value.offset = read_number(reader);
    return value;
}

/* ---- Reading records, each after its first word ---- */

/* file "PATH" */
static void read_file_record(DebugFileReader *reader) {
    const char *path = read_string(reader);
    size_t old_count = reader->table->file_count;
    uint32_t index = 0;
    require(reader, smal_table_add_file(reader->table, path, SMAL_NO_CHECKSUM, &index));

    /* A path that came twice would put the later files' numbers out. */
    require(reader, index == old_count);
}

/* external "NAME" */
static void read_external(DebugFileReader *reader) {
    const char *name = read_string(reader);
    require(reader, smal_table_add_external(reader->table, name));
}

/* source FILE CHECKSUM */
static void read_source(DebugFileReader *reader) {
    uint32_t file = read_below(reader, reader->table->file_count);
    uint64_t source_checksum = read_wide(reader);
    if (!reader->failed)
        reader->table->checksums[file] = source_checksum;
}

/* module START SIZE KIND "NAME" */
static void read_module(DebugFileReader *reader) {
    SmalModule module = {0};
    module.start = read_number(reader);
    module.size = read_number(reader);
    module.is_system = read_choice(reader, module_kinds);
    module.name = read_string(reader);
    require(reader, smal_table_add_module(reader->table, &module));
}

/* span FILE LINE MODULE value SIZE KIND PLACEMENT */
static void read_span(DebugFileReader *reader) {
    SmalSpan span = {0};
    span.file = read_below(reader, reader->table->file_count);
    span.line = read_number(reader);
    span.module = read_below(reader, reader->table->module_count);
    span.start = read_value(reader);
    span.size = read_number(reader);
    span.kind = (SmalSpanKind)read_choice(reader, span_kinds);
    span.follows_origin = read_choice(reader, placements);
    require(reader, smal_table_add_span(reader->table, &span));
}

/* presumed, which is about the span before it */
static void read_presumed(DebugFileReader *reader) {
    require(reader, reader->table->span_count > 0);
    if (reader->failed)
        return;

    SmalSpan *span = &reader->table->spans[reader->table->span_count - 1];
    span->is_presumed_code = span->kind == SMAL_SPAN_CODE;
}

/* symbol FILE LINE MODULE value SIZE KIND SCOPE "NAME" */
static void read_symbol(DebugFileReader *reader) {
    SmalSymbol symbol;
    symbol.file = read_below(reader, reader->table->file_count);
    symbol.line = read_number(reader);
    symbol.module = read_below(reader, reader->table->module_count);
    symbol.value = read_value(reader);
    symbol.size = read_number(reader);
    symbol.kind = (SmalSymbolKind)read_choice(reader, symbol_kinds);
    symbol.exported = read_choice(reader, scopes);
    symbol.name = read_string(reader);
    require(reader, smal_table_add_symbol(reader->table, &symbol));
}

/* named MODULE */
static void read_named(DebugFileReader *reader) {
    uint32_t module = read_below(reader, reader->table->module_count);
    if (!reader->failed)
        reader->table->modules[module].has_names = true;
}

/* assign MODULE FIRST_SPAN value KIND "NAME" */
static void read_assignment(DebugFileReader *reader) {
    SmalAssignment assignment;
    assignment.module = read_below(reader, reader->table->module_count);
    assignment.first_span = read_below(reader, reader->table->span_count + 1);
    assignment.value = read_value(reader);
    assignment.is_address = read_choice(reader, value_kinds);
    assignment.name = read_string(reader);
    require(reader, smal_table_add_assignment(reader->table, &assignment));
}

/* operand MODULE value value VALUE KIND "NAME" */
static void read_named_operand(DebugFileReader *reader) {
    SmalNamedOperand named;
    named.module = read_below(reader, reader->table->module_count);
    named.place = read_value(reader);
    named.operand = read_value(reader);
    named.value = read_number(reader);
    named.is_size = read_choice(reader, operand_kinds);
    named.name = read_string(reader);
    require(reader, smal_table_add_named_operand(reader->table, &named));
}

static void skip_unknown_record(DebugFileReader *reader) {
    while (!at_line_end(reader))
        reader->at++;
}

/* record = span | presumed | symbol | file | source | module | external | named | assign
 *        | operand | any other line */
static void read_record(DebugFileReader *reader) {
    require(reader, reader->at < reader->end);

    if (accept_word(reader, "span"))
        read_span(reader);
    else if (accept_word(reader, "presumed"))
        read_presumed(reader);
    else if (accept_word(reader, "symbol"))
        read_symbol(reader);
    else if (accept_word(reader, "file"))
        read_file_record(reader);
    else if (accept_word(reader, "source"))
        read_source(reader);
    else if (accept_word(reader, "module"))
        read_module(reader);
    else if (accept_word(reader, "external"))
        read_external(reader);
    else if (accept_word(reader, "named"))
        read_named(reader);
    else if (accept_word(reader, "assign"))
        read_assignment(reader);
    else if (accept_word(reader, "operand"))
        read_named_operand(reader);
    else
        skip_unknown_record(reader);

    end_line(reader);
}

static void expect_line(DebugFileReader *reader, const char *word, uint64_t number) {
    require(reader, accept_word(reader, word));
    require(reader, read_wide(reader) == number);
    end_line(reader);
}

static bool at_last_record(const DebugFileReader *reader) {
    DebugFileReader ahead = *reader;
    return accept_word(&ahead, "end");
}

bool smal_debug_file_is_stale(const char *text, size_t size, const char *object,
                              size_t object_size) {
    DebugFileReader reader = {.at = text, .end = text + size};
    expect_line(&reader, "smal-debug", VERSION);
    require(&reader, accept_word(&reader, "object"));
    uint64_t expected = read_wide(&reader);
    end_line(&reader);
    return !reader.failed && expected != checksum(object, object_size);
}

/* debug-file = "smal-debug" VERSION  "object" CHECKSUM  { record }  "end" CHECKSUM */
bool smal_debug_file_read(SmalDebugTable *table, const char *text, size_t size, const char *object,
                          size_t object_size) {
    *table = (SmalDebugTable){0};
    char *string = malloc(size + 1);
    if (!string)
        return false;

    DebugFileReader reader = {.at = text, .end = text + size, .table = table, .string = string};
    expect_line(&reader, "smal-debug", VERSION);
    expect_line(&reader, "object", checksum(object, object_size));
    while (!reader.failed && !at_last_record(&reader))
        read_record(&reader);
    expect_line(&reader, "end", checksum(text, (size_t)(reader.at - text)));
    require(&reader, reader.at == reader.end);

    free(string);
    if (reader.failed)
        smal_table_free(table);
    return !reader.failed;
}
