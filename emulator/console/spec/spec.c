/* Reads a spec without running it.  This file follows its cases and the files that it names,
 * and spec_check.c looks at all else. */
#include "console/spec/spec.h"

#include "base/paths.h"
#include "console/expecting/expectation.h"
#include "console/spec/spec_check.h"
#include "program/messages.h"

#include <stdlib.h>
#include <string.h>

/* The spec itself, or a file that it sources. */
typedef struct SpecFile {
    Spec *spec;
    bool needs_answers;
    const char *path;
    SpecCheck *check;
    const struct SpecFile *parent; /* the one that sourced it */
} SpecFile;

static bool read_lines(const SpecFile *file, char *text, size_t size);

/* Returns NULL, or the cause of the failure.  Either way the caller frees the text. */
static const char *read_text(const Host *host, const char *path, char **text, size_t *size) {
    *text = NULL;
    FileContents file = host_read_file(host, path);
    if (file.failure)
        return file.failure;

    *text = must_have(smal_normalise(file.bytes, file.size, size));
    free(file.bytes);
    return memchr(*text, '\0', *size) ? "it is a binary file" : NULL;
}

static bool is_spec_itself(const SpecFile *file) {
    return file->path == file->spec->path;
}

/* Returns whether the file is one that the spec has not named before. */
static bool note_file(Spec *spec, const char *path) {
    char *real = host_real_path(spec->host, path);
    if (!real)
        return true;

    bool is_new = !text_set_has(&spec->real_paths, real);
    text_set_add(&spec->real_paths, real, strlen(real));
    free(real);
    return is_new;
}

/* ---- One line ---- */

static bool read_case(const SpecFile *file, Scanner *line) {
    Spec *spec = file->spec;
    if (!is_spec_itself(file))
        return scan_fail_at(line, line->line, "a case must start in the spec itself");

    Case next = {.first_line = spec->line_count - 1};
    if (!read_case_heading(line, &next))
        return false;

    APPEND(spec->cases, spec->case_count, next);
    return true;
}

/* Adds the file to a list.  With a null `hint` it need not exist.  Otherwise a missing file is the
 * instructor's mistake, and must not cost every student points. */
static bool read_file_name(const SpecFile *file, Scanner *line, TextList *list, const char *hint) {
    const char *start = scan_next(line);
    char *path = read_path(line, file->path);
    if (!path)
        return false;

    text_list_add(list, path);
    note_file(file->spec, path);
    if (hint) {
        FileContents contents = host_read_file(file->spec->host, path);
        free(contents.bytes);
        if (contents.failure)
            scan_fail_at(line, start, "cannot read %s: %s%s", path, contents.failure, hint);
    }

    free(path);
    return !line->mistake;
}

static bool read_input_file(const SpecFile *file, Scanner *line) {
    TextList *inputs = &file->spec->input_files;
    if (!read_file_name(file, line, inputs, ""))
        return false;

    text_list_add(&file->spec->secret_files, inputs->items[inputs->count - 1]);
    return true;
}

static bool read_expect(const SpecFile *file, Scanner *line) {
    Expectation expectation;
    bool is_right = read_expectation(line, file->path, &expectation);
    bool has_file =
        expectation.kind == EXPECT_SCREEN_FILE || expectation.kind == EXPECT_OUTPUT_FILE;
    if (is_right && has_file) {
        text_list_add(&file->spec->secret_files, expectation.operand);
        FileContents contents = host_read_file(file->spec->host, expectation.operand);
        free(contents.bytes);
        if (contents.failure && file->needs_answers)
            is_right = scan_fail_at(line, expectation.operand_place,
                                    "cannot read %s: %s; --update records it from a model solution",
                                    expectation.operand, contents.failure);
    }

    expectation_free(&expectation);
    return is_right;
}

static bool read_sourced_file(const SpecFile *file, Scanner *line, const char *start) {
    text_list_add(&file->spec->secret_files, file->path);
    text_list_add(&file->spec->input_files, file->path);

    char *text;
    size_t size;
    const char *failure = read_text(file->spec->host, file->path, &text, &size);
    bool is_right;
    if (failure)
        is_right = scan_fail_at(line, start, "cannot read %s: %s", file->path, failure);
    else
        is_right = read_lines(file, text, size);

    free(text);
    return is_right;
}

static bool is_being_read(const SpecFile *file, const char *path) {
    for (; file; file = file->parent) {
        if (host_is_same_file(file->spec->host, file->path, path))
            return true;
    }
    return false;
}

/* Each file is read once, however many cases share it. */
static bool read_source(const SpecFile *file, Scanner *line) {
    const char *start = scan_next(line);
    char *path = read_path(line, file->path);
    if (!path)
        return false;

    bool is_right = true;
    if (note_file(file->spec, path)) {
        SpecFile sourced = {file->spec, file->needs_answers, path, file->check, file};
        is_right = read_sourced_file(&sourced, line, start);
    } else if (is_being_read(file, path) && file->check->depth == 0 && !file->check->has_quit) {
        is_right = scan_fail_at(line, start, "%s would source itself without end", path);
    } else {
        file->check->machine.rows = 0; /* it may choose a display */
    }

    free(path);
    return is_right;
}

static bool read_files(const SpecFile *file, Scanner *line) {
    TextList names = {0};
    bool is_exact;
    bool is_right = read_wanted_names(line, &names, &is_exact);
    for (size_t i = 0; i < names.count; i++)
        text_list_add(&file->spec->wanted_names, names.items[i]);
    if (file->spec->case_count == 0)
        file->spec->opens_with_files = true;

    text_list_free(&names);
    return is_right;
}

/* As in `break main.a:12`. */
static void add_source_name_in(Scanner line, TextSet *names) {
    char *name = read_file_prefix(&line);
    if (name)
        text_set_add(names, name, strlen(name));
    free(name);
}

static bool read_line(const SpecFile *file, Scanner *line) {
    const Command *command = read_command(line);
    if (!command)
        return !line->mistake;

    if (command->action == command_case)
        return read_case(file, line);
    if (command->action == command_files)
        return read_files(file, line);
    if (command->action == command_source)
        return read_source(file, line);
    if (command->action == command_link)
        return read_file_name(file, line, &file->spec->linked_files, "");

    add_names_in(*line, &file->spec->symbol_names);
    add_source_name_in(*line, &file->spec->symbol_names);
    if (command->action == command_expect)
        return read_expect(file, line);
    if (command->action == command_input && scan_accept_word(line, "file"))
        return read_input_file(file, line);
    return true;
}

/* ---- The whole ---- */

/* Cuts the text into lines where it lies. */
static bool read_lines(const SpecFile *file, char *text, size_t size) {
    Spec *spec = file->spec;
    bool all_are_right = true;
    char *next = text;
    Script script = script_of(file->path, 1, copy_prefix(text, size), size);

    for (unsigned number = 1; next < text + size; number++) {
        char *end = memchr(next, '\n', (size_t)(text + size - next));
        *end = '\0';
        if (is_spec_itself(file))
            APPEND(spec->lines, spec->line_count, next);

        Scanner line = scanner_on(next);
        if (!read_line(file, &line))
            all_are_right = false;
        spec_check_line(file->check, &script, number - 1, &line);
        if (line.mistake) {
            all_are_right = false;
            SmalDiagnostic diagnostic = diagnostic_of_mistake(&line, file->path, number);
            host_report(spec->host, &diagnostic);
            scanner_forget_mistake(&line);
        }
        next = end + 1;
    }

    script_free(&script);
    return all_are_right;
}

static bool has_commands(const Spec *spec) {
    for (size_t i = 0; i < spec->line_count; i++) {
        char first = spec->lines[i][strspn(spec->lines[i], " \t")];
        if (first != '\0' && first != ';' && first != '#')
            return true;
    }
    return false;
}

static void complete_cases(Spec *spec) {
    if (spec->case_count == 0)
        APPEND(spec->cases, spec->case_count,
               (Case){.name = copy_text(base_name(spec->path)), .points = 1});

    spec->opening_line_count = spec->cases[0].first_line;
    for (size_t i = 0; i < spec->case_count; i++) {
        bool is_last = i + 1 == spec->case_count;
        spec->cases[i].end_line = is_last ? spec->line_count : spec->cases[i + 1].first_line;
        spec->total_points += case_max_score(&spec->cases[i]);
    }
}

bool spec_read(Spec *spec, const Host *host, const char *path, const MachineConfig *machine,
               bool needs_answers) {
    *spec = (Spec){.host = host, .path = path};
    size_t size;
    const char *failure = read_text(host, path, &spec->text, &size);
    if (failure) {
        report_error(host, path, "cannot use this spec: %s", failure);
        return false;
    }

    note_file(spec, path);
    SpecCheck check = spec_check_start(spec, machine);
    bool are_lines_right =
        read_lines(&(SpecFile){spec, needs_answers, path, &check, NULL}, spec->text, size);
    bool are_names_right = spec_check_finish(&check);
    if (!are_lines_right || !are_names_right)
        return false;
    if (!has_commands(spec)) {
        report_error(host, path, "cannot use this spec: it has no commands");
        return false;
    }

    complete_cases(spec);
    return true;
}

bool spec_keep_case(Spec *spec, const char *name) {
    bool has_name = false;
    for (size_t i = 0; i < spec->case_count; i++)
        has_name |= strcmp(spec->cases[i].name, name) == 0;
    if (!has_name)
        return false;

    size_t kept_count = 0;
    spec->total_points = 0;
    for (size_t i = 0; i < spec->case_count; i++) {
        Case each = spec->cases[i];
        if (strcmp(each.name, name) == 0) {
            spec->cases[kept_count++] = each;
            spec->total_points += case_max_score(&each);
        } else {
            free(each.name);
        }
    }
    spec->case_count = kept_count;
    return true;
}

double case_max_score(const Case *each) {
    return each->points > 0 ? each->points : 0;
}

double case_score(const Case *each, bool has_passed) {
    if (has_passed)
        return case_max_score(each);
    return each->points < 0 ? each->points : 0;
}

static bool is_among(const Host *host, const TextList *files, const char *path) {
    for (size_t i = 0; i < files->count; i++) {
        if (host_is_same_file(host, files->items[i], path))
            return true;
    }
    return false;
}

bool spec_includes(const Spec *spec, const char *path) {
    return host_is_same_file(spec->host, spec->path, path) ||
           is_among(spec->host, &spec->secret_files, path) ||
           is_among(spec->host, &spec->linked_files, path);
}

void spec_free(Spec *spec) {
    for (size_t i = 0; i < spec->case_count; i++)
        free(spec->cases[i].name);
    free(spec->cases);

    text_list_free(&spec->secret_files);
    text_list_free(&spec->linked_files);
    text_list_free(&spec->input_files);
    text_set_free(&spec->string_parameters);
    text_list_free(&spec->wanted_names);
    text_set_free(&spec->symbol_names);
    text_set_free(&spec->real_paths);
    free(spec->lines);
    free(spec->text);
}
