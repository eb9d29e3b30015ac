#include "console/operands.h"

#include "base/numbers.h"
#include "base/paths.h"
#include "program/files/file_search.h"
#include "program/monitor.h"
#include "program/source_names.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_POINTS = 1000000 };

SmalDiagnostic diagnostic_of_mistake(const Scanner *line, const char *path, unsigned line_number) {
    SmalPlace place = {.file = path,
                       .line = line_number,
                       .column = (uint32_t)(line->mistake_at - line->line) + 1,
                       .length = *line->mistake_at != '\0',
                       .text = line->line,
                       .text_size = strlen(line->line)};
    return (SmalDiagnostic){.severity = SMAL_ERROR, .message = line->mistake, .place = place};
}

/* ---- Values ---- */

static bool check_value(Scanner *line, const Expression *expression, uint32_t *value) {
    Phrase error;
    if (expression_evaluate(NULL, expression, value, &error))
        return true;
    return scan_fail_at(line, expression->text, "%s", error.text);
}

bool check_constants(Scanner *line, const Expression *expression) {
    NodeKind kind = expression->kind;
    Expression *const *operands = expression->operands;
    uint32_t value;
    if (expression_is_constant(expression))
        return kind == NODE_TEXT || check_value(line, expression, &value);
    if (kind == NODE_RANDOM && expression_is_constant(operands[0]))
        return check_value(line, expression, &value);

    /* The other operands of these may never be looked at. */
    bool is_lazy = kind == NODE_AND || kind == NODE_OR || kind == NODE_CHOICE;
    size_t count = is_lazy ? 1 : COUNT_OF(expression->operands);
    for (size_t i = 0; i < count && operands[i]; i++) {
        if (!check_constants(line, operands[i]))
            return false;
    }

    bool divides = kind == NODE_DIVIDE || kind == NODE_REMAINDER;
    if (divides && constant_value(operands[1], &value) && value == 0)
        return scan_fail_at(line, expression->text, "division by zero");
    return true;
}

bool constant_value(const Expression *expression, uint32_t *value) {
    Phrase error;
    return expression_is_constant(expression) &&
           expression_evaluate(NULL, expression, value, &error);
}

Expression *read_expression(const Debugger *debugger, Scanner *line, ExpressionUse use) {
    if (debugger)
        return expression_read(debugger, line, debugger_module(debugger), use);

    Expression *expression = expression_read(NULL, line, NO_MODULE, use);
    if (!expression || check_constants(line, expression))
        return expression;

    expression_free(expression);
    return NULL;
}

static bool read_value_as(const Debugger *debugger, Scanner *line, ExpressionUse use,
                          uint32_t *value) {
    if (debugger)
        return expression_read_value(debugger, line, use, value);

    Expression *expression = read_expression(NULL, line, use);
    if (!expression)
        return false;

    if (!constant_value(expression, value))
        *value = 0;
    expression_free(expression);
    return true;
}

bool read_value(const Debugger *debugger, Scanner *line, uint32_t *value) {
    return read_value_as(debugger, line, USE_INTEGER, value);
}

bool read_word(const Debugger *debugger, Scanner *line, uint32_t *value) {
    return read_value_as(debugger, line, USE_WORD, value);
}

bool read_last_value(const Debugger *debugger, Scanner *line, uint32_t *value) {
    if (!read_value(debugger, line, value))
        return false;
    return scan_end(line);
}

char *read_expression_text(const Debugger *debugger, Scanner *line, uint32_t module) {
    const char *start = scan_next(line);
    Expression *expression = expression_read(debugger, line, module, USE_WORD);
    if (!expression)
        return NULL;

    expression_free(expression);
    return copy_prefix(start, scan_length_since(line, start));
}

/* count = [ digits [ "k" | "M" | "G" ] | expression ] */
bool read_last_count(const Debugger *debugger, Scanner *line, uint64_t *count) {
    if (!scan_peek(line))
        return true;

    const char *start = line->at;
    if (read_number(&line->at, 1000, count)) {
        if (!scan_peek(line))
            return true;
    }

    uint32_t value;
    line->at = start;
    if (!read_last_value(debugger, line, &value))
        return false;
    if ((int32_t)value < 0)
        return scan_fail_at(line, start, "a count cannot be negative");

    *count = value;
    return true;
}

/* ---- Places ---- */

/* prefix = ( name | '"' name '"' ) ":" */
char *read_file_prefix(Scanner *line) {
    const char *name = scan_next(line);
    const char *after_name;
    size_t length;

    if (*name == '"') {
        name++;
        length = strcspn(name, "\"");
        if (name[length] == '\0')
            return NULL;
        after_name = name + length + 1;
    } else {
        length = strcspn(name, ":; \t?'(");
        after_name = name + length;
    }

    if (length == 0 || *after_name != ':')
        return NULL;
    line->at = after_name + 1;
    return copy_prefix(name, length);
}

static bool fail_for_file(Scanner *line, const char *start, const char *name, Phrase error) {
    scan_fail_at(line, start, "%s", error.text);
    if (strncmp(start, name, strlen(name)) == 0)
        scanner_note_lack(line, start, strlen(name));
    return false;
}

/* `file_start` is where to point if the file is at fault. */
static bool read_line_number(const Debugger *debugger, Scanner *line, const char *file_start,
                             PlaceOperand *place) {
    const char *start = line->at;
    char *end;
    place->location.line = strtoull(start, &end, 10);
    line->at = end;

    Phrase error;
    if (location_find(debugger, &place->location, NO_MODULE, &place->addresses, &error))
        return true;

    uint32_t file;
    if (!lookup_file(debugger->lookup, place->file, &file))
        return fail_for_file(line, file_start, place->file, error);
    return scan_fail_at(line, start, "%s", error.text);
}

bool peek_lone_number(Scanner *line, uint64_t *number) {
    const char *start = scan_next(line);
    if (!isdigit((unsigned char)*start))
        return false;

    char *end;
    *number = strtoull(start, &end, 10);
    Scanner rest = scanner_on(end);
    if (!scan_peek(&rest))
        return true;
    return scan_accept_word(&rest, "if");
}

bool is_number_in_monitor(const Debugger *debugger, uint64_t number) {
    const Session *session = debugger->session;
    uint32_t address = (uint32_t)lesser(number, UINT32_MAX);
    if (is_system_address(debugger->lookup, address))
        return true;

    bool has_monitor = session->exits.is_present || session->has_original_monitor;
    return has_monitor && address < MONITOR_END &&
           !image_segment_at(&debugger->program->image, address);
}

bool read_line_of_file(const Debugger *debugger, Scanner *line, const char *path,
                       PlaceOperand *place) {
    *place = (PlaceOperand){.file = copy_text(path)};
    place->location.file = place->file;
    return read_line_number(debugger, line, line->at, place);
}

static bool read_place_expression(const Debugger *debugger, Scanner *line, uint32_t module,
                                  PlaceOperand *place) {
    Expression *expression = expression_read(debugger, line, module, USE_PLACE);
    if (!expression)
        return false;

    place->expression = copy_prefix(expression->text, expression->length);
    place->location.expression = place->expression;
    expression_free(expression);

    Phrase error;
    if (location_find(debugger, &place->location, module, &place->addresses, &error))
        return true;
    return scan_fail(line, "%s", error.text);
}

/* place = prefix digits | prefix expression | [ "*" ] expression */
bool read_place(const Debugger *debugger, Scanner *line, PlaceOperand *place) {
    const char *start = scan_next(line);
    *place = (PlaceOperand){.file = read_file_prefix(line)};
    if (!place->file) {
        scan_accept(line, "*"); /* gdb's way to say that an address follows */
        return read_place_expression(debugger, line, debugger_module(debugger), place);
    }

    place->location.file = place->file;
    if (isdigit((unsigned char)scan_peek(line)))
        return read_line_number(debugger, line, start, place);

    uint32_t file;
    Phrase error;
    if (!location_find_file(debugger->lookup, place->file, &file, &error))
        return fail_for_file(line, start, place->file, error);

    return read_place_expression(debugger, line, module_of_file(debugger->lookup, file), place);
}

void place_operand_free(PlaceOperand *place) {
    free(place->file);
    free(place->expression);
    free(place->addresses.items);
}

bool check_place_syntax(Scanner *line) {
    char *file = read_file_prefix(line);
    bool is_line = file && isdigit((unsigned char)scan_peek(line));
    if (!file)
        scan_accept(line, "*");
    free(file);

    if (is_line) {
        line->at += strspn(line->at, "0123456789");
        return true;
    }

    uint32_t address;
    return read_value_as(NULL, line, USE_PLACE, &address);
}

bool read_address(const Debugger *debugger, Scanner *line, uint32_t *address) {
    PlaceOperand place;
    bool is_read = read_place(debugger, line, &place);
    if (place.addresses.count > 0)
        *address = place.addresses.items[0];

    place_operand_free(&place);
    return is_read;
}

bool read_target(const Debugger *debugger, Scanner *line, Target *target) {
    Expression *expression = expression_read(debugger, line, debugger_module(debugger), USE_PLACE);
    if (!expression)
        return false;

    Phrase error;
    bool is_found = target_find(debugger, expression, target, &error);
    if (!is_found)
        scan_fail_at(line, expression->text, "%s", error.text);

    expression_free(expression);
    return is_found;
}

/* ---- Files and cases ---- */

char *path_from_script(const char *script_path, const char *name) {
    char *folder = folder_of(script_path ? script_path : "");
    char *path = join_path(folder, name);
    free(folder);
    return path;
}

void console_note_named_file(Console *console, const char *path) {
    text_set_add(&console->named_files, path, strlen(path));
}

char *read_path(Scanner *line, const char *script_path) {
    char *name = scan_word(line, "the name of a file");
    if (!name)
        return NULL;

    char *path = path_from_script(script_path, name);
    free(name);
    return path;
}

char *read_last_path(Console *console, Scanner *line) {
    char *path = read_path(line, console_script_path(console));
    if (!path)
        return NULL;

    console_note_named_file(console, path);
    text_set_add(&console->input_files, path, strlen(path));
    if (scan_end(line))
        return path;

    free(path);
    return NULL;
}

/* points = [ "-" ] number
 * A number that is too large is left unread, and so is a mistake. */
static double read_points(Scanner *line) {
    const char *start = scan_next(line);
    const char *digits = start + (*start == '-');
    if (!isdigit((unsigned char)*digits))
        return 1;

    char *end;
    double points = strtod(digits, &end);
    if (points <= (double)MAX_POINTS)
        line->at = end;
    return digits == start ? points : 0 - points; /* -0 would print with its sign */
}

/* heading = string [ points ] [ "hidden" ] */
bool read_case_heading(Scanner *line, Case *heading) {
    size_t size;
    heading->name = scan_string(line, "the case's name", &size);
    if (!heading->name)
        return false;

    heading->points = read_points(line);
    heading->is_hidden = scan_accept_word(line, "hidden");
    if (scan_end(line))
        return true;

    free(heading->name);
    heading->name = NULL;
    return false;
}

static bool check_wanted_name(Scanner *line, const char *place, const TextList *names,
                              const char *name) {
    if (*name == '\0' || strpbrk(name, "/*?,"))
        return scan_fail_at(line, place,
                            "expected a file's name, with no folder, wildcard or comma");
    if (is_clutter_name(name))
        return scan_fail_at(line, place, "hidden files and backups are never looked at");

    for (size_t i = 0; i < names->count; i++) {
        if (is_same_source_name(names->items[i], name))
            return scan_fail_at(line, place, "%s is named twice", name);
    }
    return true;
}

/* Such a name as exactly.a is not the keyword. */
static bool accept_exactly(Scanner *line) {
    const char *word = scan_next(line);
    if (strcspn(word, " \t;") != strlen("exactly"))
        return false;
    return scan_accept_word(line, "exactly");
}

/* files = [ "exactly" ] word { word } */
bool read_wanted_names(Scanner *line, TextList *names, bool *is_exact) {
    *is_exact = accept_exactly(line);
    do {
        const char *place = scan_next(line);
        char *name = scan_word(line, "the name of a file");
        if (!name)
            return false;

        if (check_wanted_name(line, place, names, name))
            text_list_add(names, name);
        free(name);
    } while (!line->mistake && scan_peek(line));
    return !line->mistake;
}
