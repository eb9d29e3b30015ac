/* Cuts lines into fields, so that the blanks between fields are safe to change.
 *
 * A macro's body needs care, since its lines are read only after the arguments are pasted in.  A
 * formal that stands before the operands may bring an operation with it, and make all the rest an
 * argument whose blanks count.  So from there to the comment is one field.  A list formal may even
 * bring half of a string, so a line that has one is left alone. */
#include "language/format/placed_lines.h"

#include "base/allocation.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* A line of a macro that has more is left alone. */
enum { MAX_FORMALS = 256 };

typedef struct {
    const char *text;
    size_t size;
    size_t macro_depth; /* of the body that it is known in */
    bool is_list;
    bool is_pasted; /* an outer macro's argument names it, so any word may be this formal */
} BodyFormal;

typedef struct {
    const char **operations; /* that exist, sorted */
    size_t operation_count;
    BodyFormal *formals;
    size_t formal_count;
    size_t nesting;
    bool has_ended;
} LineReader;

/* ---- Words and widths ---- */

bool is_one_of(const char *text, size_t size, const char *words) {
    while (*words) {
        size_t length = strcspn(words, " ");
        if (length == size && memcmp(words, text, size) == 0)
            return true;
        words += length + strspn(words + length, " ");
    }
    return false;
}

bool operation_is_one_of(const SmalLine *line, const char *words) {
    SmalExtent operation = line->operation;
    return is_one_of(line->text + operation.start, operation.end - operation.start, words);
}

/* The assembler turns a tab into blanks by counting bytes, and the field is given just those. */
static size_t width_of_field(const SmalLine *line, SmalExtent extent) {
    size_t width = 0, byte_column = 0, piece = extent.start;
    for (size_t at = 0; at < extent.end; at++) {
        size_t blanks = SMAL_TAB_WIDTH - byte_column % SMAL_TAB_WIDTH;
        byte_column += line->text[at] == '\t' ? blanks : 1;
        if (line->text[at] == '\t' && at >= extent.start) {
            width += column_after_text(line->text + piece, at - piece, 0) + blanks;
            piece = at + 1;
        }
    }
    return width + column_after_text(line->text + piece, extent.end - piece, 0);
}

/* ---- Formals ---- */

static bool starts_word(char character) {
    return (unsigned char)character < 0x80 &&
           (isalpha((unsigned char)character) || character == '_');
}

static size_t end_of_word(const char *text, size_t at, size_t end) {
    while (at < end && (starts_word(text[at]) || (text[at] >= '0' && text[at] <= '9')))
        at++;
    return at;
}

/* The assembler finds formals in strings too, and after the digits of a number. */
static bool names_formal(const LineReader *reader, const SmalLine *line, SmalExtent extent,
                         bool lists_only) {
    for (size_t at = extent.start; at < extent.end; at++) {
        if (!starts_word(line->text[at]))
            continue;

        size_t size = end_of_word(line->text, at, extent.end) - at;
        for (size_t i = 0; i < reader->formal_count; i++) {
            const BodyFormal *formal = &reader->formals[i];
            bool is_same = formal->size == size && memcmp(formal->text, line->text + at, size) == 0;
            if (formal->is_pasted || (is_same && (formal->is_list || !lists_only)))
                return true;
        }
        at += size - 1;
    }
    return false;
}

/* "MACRO" name [ ":" kind ] [ formal { "," formal } ] */
static void add_formals(LineReader *reader, const SmalLine *line) {
    bool is_macro_name = true;
    char before = ' ';

    SmalLineToken token = {.extent = line->operation};
    while (smal_line_next_token(line, &token) && reader->formal_count <= MAX_FORMALS) {
        const char *text = line->text + token.extent.start;
        if (token.kind == SMAL_TOKEN_NAME && !is_macro_name && before != ':') {
            BodyFormal formal = {.text = text,
                                 .size = token.extent.end - token.extent.start,
                                 .macro_depth = line->next_macro_depth,
                                 .is_list = before == '(',
                                 .is_pasted = names_formal(reader, line, token.extent, false)};
            APPEND(reader->formals, reader->formal_count, formal);
        }
        is_macro_name = false;
        before = *text;
    }
}

static void drop_formals(LineReader *reader, size_t macro_depth) {
    while (reader->formal_count > 0 &&
           reader->formals[reader->formal_count - 1].macro_depth > macro_depth)
        reader->formal_count--;
}

/* ---- Lines that are left alone ---- */

static int compare_operations(const void *one, const void *other) {
    return strcmp(*(const char *const *)one, *(const char *const *)other);
}

static void list_operations(LineReader *reader, const SmalIndex *index) {
    for (uint32_t i = 0; i < index->entity_count; i++) {
        const SmalEntity *entity = &index->entities[i];
        bool is_macro = entity->kind == SMAL_ENTITY_MACRO && entity->definition != SMAL_NONE;
        if (is_macro || entity->kind == SMAL_ENTITY_DIRECTIVE)
            APPEND(reader->operations, reader->operation_count, entity->name);
    }

    if (reader->operation_count > 0)
        qsort(reader->operations, reader->operation_count, sizeof(char *), compare_operations);
}

static bool is_known_operation(const LineReader *reader, const SmalLine *line) {
    if (line->text[line->operation.start] == '.')
        return operation_is_one_of(line, ".KIND .REJECT .WARN .SAY .REGISTERS .LABELLED");
    if (reader->operation_count == 0)
        return false;

    char *name = copy_prefix(line->text + line->operation.start,
                             line->operation.end - line->operation.start);
    bool is_known = bsearch(&name, reader->operations, reader->operation_count, sizeof(char *),
                            compare_operations) != NULL;
    free(name);
    return is_known;
}

static bool has_words_side_by_side(const SmalLine *line) {
    bool follows_word = false;
    SmalLineToken token = {.extent = line->operation};
    while (smal_line_next_token(line, &token) && token.kind != SMAL_TOKEN_COMMENT) {
        bool is_word = token.kind != SMAL_TOKEN_PUNCTUATION;
        if (is_word && follows_word)
            return true;
        follows_word = is_word;
    }
    return false;
}

static bool has_small_letter(const SmalLine *line, SmalExtent extent) {
    for (size_t at = extent.start; at < extent.end; at++) {
        if (line->text[at] >= 'a' && line->text[at] <= 'z')
            return true;
    }
    return false;
}

/* An operation that is not known may be a macro of a header that was not seen.  But it may also be
 * a label that lacks its colon, or the first word of a comment that lacks its semicolon. */
static bool is_surely_an_operation(const LineReader *reader, const SmalLine *line) {
    bool is_at_margin = line->operation.start == 0;
    if (is_known_operation(reader, line))
        return !is_at_margin || !has_words_side_by_side(line);
    return !is_at_margin && !has_small_letter(line, line->operation) &&
           !has_words_side_by_side(line);
}

/* How many blanks such a tab stands for depends on where the string is. */
static bool has_tab_in_string(const SmalLine *line) {
    SmalLineToken token = {0};
    while (smal_line_next_token(line, &token)) {
        size_t size = token.extent.end - token.extent.start;
        if (token.kind == SMAL_TOKEN_STRING && memchr(line->text + token.extent.start, '\t', size))
            return true;
    }
    return false;
}

static bool must_be_left_alone(const LineReader *reader, const SmalLine *line) {
    if (reader->has_ended || line->is_flawed || reader->formal_count > MAX_FORMALS)
        return true;
    if (memchr(line->text, '\f', line->size) || has_tab_in_string(line))
        return true;
    if (names_formal(reader, line, (SmalExtent){0, line->comment.start}, true))
        return true;

    if (line->form != SMAL_LINE_OPERATION || names_formal(reader, line, line->operation, false))
        return false;
    return !is_surely_an_operation(reader, line);
}

/* ---- Fields ---- */

static bool is_empty(SmalExtent extent) {
    return extent.start == extent.end;
}

static SmalExtent joined(SmalExtent first, SmalExtent second) {
    if (is_empty(first))
        return second;
    if (is_empty(second))
        return first;
    return (SmalExtent){first.start, second.end};
}

static void join_fields_from(PlacedLine *line, LineField first) {
    for (LineField next = first + 1; next < LINE_COMMENT; next++) {
        line->fields[first].extent = joined(line->fields[first].extent, line->fields[next].extent);
        line->fields[next].extent = (SmalExtent){0};
    }
}

static void find_fields(const LineReader *reader, PlacedLine *line) {
    const SmalLine *syntax = &line->syntax;
    PlacedField *fields = line->fields;

    SmalExtent comment = syntax->comment;
    while (comment.end > comment.start &&
           (syntax->text[comment.end - 1] == ' ' || syntax->text[comment.end - 1] == '\t'))
        comment.end--;
    fields[LINE_COMMENT].extent = comment;

    if (is_empty(syntax->weak)) {
        fields[LINE_HEAD].extent = joined(syntax->labels, syntax->target);
        fields[LINE_OPERATION].extent = syntax->operation;
        fields[LINE_OPERANDS].extent = syntax->operands;
    } else {
        fields[LINE_OPERATION].extent = syntax->weak;
        fields[LINE_OPERANDS].extent = joined(syntax->labels, syntax->statement);
    }

    if (line->is_left_alone)
        return;
    if (names_formal(reader, syntax, fields[LINE_HEAD].extent, false))
        join_fields_from(line, LINE_HEAD);
    else if (names_formal(reader, syntax, fields[LINE_OPERATION].extent, false))
        join_fields_from(line, LINE_OPERATION);
}

static void measure_fields(PlacedLine *line) {
    const char *text = line->syntax.text;
    for (LineField each = 0; each < LINE_FIELD_COUNT; each++) {
        PlacedField *field = &line->fields[each];
        SmalExtent extent = field->extent;
        if (is_empty(extent))
            continue;

        field->column = field->wanted_column = column_after_text(text, extent.start, 0);
        if (each == LINE_COMMENT)
            field->width = column_after_text(text + extent.start, extent.end - extent.start, 0);
        else
            field->width = width_of_field(&line->syntax, extent);
    }
}

bool is_blank_line(const PlacedLine *line) {
    for (LineField each = 0; each < LINE_FIELD_COUNT; each++) {
        if (has_field(line, each))
            return false;
    }
    return !line->syntax.is_flawed;
}

/* ---- The whole ---- */

static PlacedLine read_line(LineReader *reader, const SmalLine *syntax) {
    drop_formals(reader, syntax->macro_depth);
    if (operation_is_one_of(syntax, "ELSE ELSEIF ENDIF ENDMAC") && reader->nesting > 0)
        reader->nesting--;

    PlacedLine line = {.syntax = *syntax,
                       .nesting = reader->nesting,
                       .is_after_end = reader->has_ended,
                       .is_left_alone = must_be_left_alone(reader, syntax)};
    find_fields(reader, &line);
    measure_fields(&line);

    if (operation_is_one_of(syntax, "IF ELSE ELSEIF MACRO"))
        reader->nesting++;
    if (operation_is_one_of(syntax, "MACRO"))
        add_formals(reader, syntax);
    if (operation_is_one_of(syntax, "END"))
        reader->has_ended = true;
    return line;
}

bool placed_lines_read(PlacedLines *lines, const char *text, size_t size, const SmalIndex *index) {
    *lines = (PlacedLines){0};
    LineReader reader = {0};
    list_operations(&reader, index);

    SmalLine syntax = {0};
    size_t at = 0;
    while (at < size && lines->count < MAX_SOURCE_LINES) {
        syntax = smal_line_parse_next(&syntax, text + at, size - at);
        APPEND(lines->items, lines->count, read_line(&reader, &syntax));

        at += syntax.size + 1;
        if (at < size && text[at - 1] == '\r' && text[at] == '\n')
            at++;
    }

    free(reader.operations);
    free(reader.formals);
    choose_columns(lines);
    return at >= size;
}

void placed_lines_free(PlacedLines *lines) {
    free(lines->items);
    *lines = (PlacedLines){0};
}
