#include "grade/spec.h"

#include "debug/commands.h"
#include "host/files.h"
#include "program/diagnostics.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool read_case(Spec *spec, Debugger *reader) {
    Case next = {.first_line = spec->line_count - 1};
    next.name = read_case_heading(reader, &next.points);
    if (next.name)
        APPEND(spec->cases, spec->case_count, next);
    return next.name;
}

/* A missing file is the instructor's mistake, and must not cost every student points. */
static bool read_file_name(Spec *spec, Debugger *reader, bool is_answer, bool must_exist) {
    scan_peek(reader);
    const char *start = reader->at;
    char *path = scan_path(reader);
    bool is_right =
        path && (!must_exist || access(path, R_OK) == 0 ||
                 complain_at(reader, start, "cannot read %s: %s%s", path, strerror(errno),
                             is_answer ? "; --update records it from a model solution" : ""));
    if (path && is_answer)
        APPEND(spec->answer_files, spec->answer_file_count, path);
    else if (path)
        APPEND(spec->other_files, spec->other_file_count, path);
    return is_right;
}

static bool names_answer_file(Debugger *reader) {
    return scan_accept_word(reader, "screen") && !scan_accept_word(reader, "contains") &&
           !scan_accept_word(reader, "same") && !scan_accept_word(reader, "changed");
}

static bool read_line(Spec *spec, Debugger *reader, bool needs_answers) {
    Action *action;
    if (!read_action(reader, &action))
        return false;
    if (action == command_case)
        return read_case(spec, reader);
    if (action == command_link || action == command_source)
        return read_file_name(spec, reader, false, true);
    return action != command_expect || !names_answer_file(reader) ||
           read_file_name(spec, reader, true, needs_answers);
}

static bool read_lines(Spec *spec, size_t size, bool needs_answers, FILE *diagnostics) {
    Debugger reader = {.out = diagnostics, .err = diagnostics, .script = spec->path};
    bool is_right = true;
    for (char *line = spec->text, *end; line < spec->text + size; line = end + 1) {
        end = memchr(line, '\n', (size_t)(spec->text + size - line));
        *end = '\0';
        APPEND(spec->lines, spec->line_count, line);
        reader.line = reader.at = line;
        reader.line_number++;
        is_right = read_line(spec, &reader, needs_answers) && is_right;
    }
    return is_right;
}

static bool has_commands(const Spec *spec) {
    for (size_t i = 0; i < spec->line_count; i++)
        if (!strchr(";#", spec->lines[i][strspn(spec->lines[i], " \t")]))
            return true;
    return false;
}

bool spec_read(Spec *spec, const char *path, bool needs_answers, FILE *diagnostics) {
    *spec = (Spec){.path = path};
    char *bytes;
    size_t size;
    const char *failure = read_file(path, &bytes, &size);
    if (!failure) {
        spec->text = must_have(smal_normalise(bytes, size, &size));
        free(bytes);
        failure = memchr(spec->text, '\0', size) ? "it is a binary file" : NULL;
    }
    if (!failure && !read_lines(spec, size, needs_answers, diagnostics))
        return false;
    if (failure || !has_commands(spec)) {
        print_error_in(diagnostics, path, "cannot use this spec: %s",
                       failure ? failure : "it has no commands");
        return false;
    }
    if (spec->case_count == 0)
        APPEND(spec->cases, spec->case_count, (Case){copy_text(base_name(path)), 1, 0, 0});
    for (size_t i = 0; i < spec->case_count; i++) {
        spec->cases[i].end_line =
            i + 1 < spec->case_count ? spec->cases[i + 1].first_line : spec->line_count;
        spec->total_points += spec->cases[i].points;
    }
    return true;
}

bool spec_includes(const Spec *spec, const char *path) {
    bool is_found = is_same_file(spec->path, path);
    for (size_t i = 0; i < spec->answer_file_count; i++)
        is_found = is_found || is_same_file(spec->answer_files[i], path);
    for (size_t i = 0; i < spec->other_file_count; i++)
        is_found = is_found || is_same_file(spec->other_files[i], path);
    return is_found;
}

void spec_free(Spec *spec) {
    while (spec->case_count > 0)
        free(spec->cases[--spec->case_count].name);
    while (spec->answer_file_count > 0)
        free(spec->answer_files[--spec->answer_file_count]);
    while (spec->other_file_count > 0)
        free(spec->other_files[--spec->other_file_count]);
    free(spec->other_files);
    free(spec->cases);
    free(spec->answer_files);
    free(spec->lines);
    free(spec->text);
}
