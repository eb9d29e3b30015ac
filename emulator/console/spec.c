#include "console/spec.h"

#include "console/commands.h"
#include "posix/files.h"
#include "report/diagnostics.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    Spec *spec;
    bool needs_answers;
    FILE *diagnostics;
} Reading;

static bool read_lines(const Reading *reading, const char *path, char *text, size_t size);

/* Returns NULL, or the cause of the failure.  Either way the caller frees the text. */
static const char *read_text(const char *path, char **text, size_t *size) {
    char *bytes;
    const char *failure = read_file(path, &bytes, size);
    *text = failure ? NULL : must_have(smal_normalise(bytes, *size, size));
    free(bytes);
    return failure ? failure : memchr(*text, '\0', *size) ? "it is a binary file" : NULL;
}

static bool read_case(Spec *spec, Debugger *reader) {
    if (reader->script != spec->path)
        return complain_at(reader, reader->line, "a case must start in the spec itself");
    Case next = {.first_line = spec->line_count - 1};
    next.name = read_case_heading(reader, &next.points);
    if (next.name)
        APPEND(spec->cases, spec->case_count, next);
    return next.name;
}

/* A missing file is the instructor's mistake, and must not cost every student points. */
static bool read_file_name(const Reading *reading, Debugger *reader, bool is_answer) {
    Spec *spec = reading->spec;
    scan_peek(reader);
    const char *start = reader->at;
    char *path = scan_path(reader);
    bool is_right =
        path && ((is_answer && !reading->needs_answers) || access(path, R_OK) == 0 ||
                 complain_at(reader, start, "cannot read %s: %s%s", path, strerror(errno),
                             is_answer ? "; --update records it from a model solution" : ""));
    if (path && is_answer)
        APPEND(spec->secret_files, spec->secret_file_count, path);
    else if (path)
        APPEND(spec->linked_files, spec->linked_file_count, path);
    return is_right;
}

/* Each file is read once, however many cases share it. */
static bool read_source(const Reading *reading, Debugger *reader) {
    Spec *spec = reading->spec;
    scan_peek(reader);
    const char *start = reader->at;
    char *path = scan_path(reader), *text;
    if (!path || spec_includes(spec, path)) {
        bool is_named = path;
        free(path);
        return is_named;
    }
    APPEND(spec->secret_files, spec->secret_file_count, path);
    size_t size;
    const char *failure = read_text(path, &text, &size);
    bool is_right = failure ? complain_at(reader, start, "cannot read %s: %s", path, failure)
                            : read_lines(reading, path, text, size);
    free(text);
    return is_right;
}

static bool names_answer_file(Debugger *reader) {
    return scan_accept_word(reader, "screen") && !scan_accept_word(reader, "contains") &&
           !scan_accept_word(reader, "same") && !scan_accept_word(reader, "changed");
}

static bool read_line(const Reading *reading, Debugger *reader) {
    Action *action;
    if (!read_action(reader, &action))
        return false;
    if (action == command_case)
        return read_case(reading->spec, reader);
    if (action == command_source)
        return read_source(reading, reader);
    if (action == command_link)
        return read_file_name(reading, reader, false);
    return action != command_expect || !names_answer_file(reader) ||
           read_file_name(reading, reader, true);
}

static bool read_lines(const Reading *reading, const char *path, char *text, size_t size) {
    Spec *spec = reading->spec;
    Debugger reader = {.out = reading->diagnostics, .err = reading->diagnostics, .script = path};
    bool is_right = true;
    for (char *line = text, *end; line < text + size; line = end + 1) {
        end = memchr(line, '\n', (size_t)(text + size - line));
        *end = '\0';
        if (path == spec->path)
            APPEND(spec->lines, spec->line_count, line);
        reader.line = reader.at = line;
        reader.line_number++;
        is_right = read_line(reading, &reader) && is_right;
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
    size_t size;
    const char *failure = read_text(path, &spec->text, &size);
    if (!failure &&
        !read_lines(&(Reading){spec, needs_answers, diagnostics}, path, spec->text, size))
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
    for (size_t i = 0; i < spec->secret_file_count; i++)
        is_found = is_found || is_same_file(spec->secret_files[i], path);
    for (size_t i = 0; i < spec->linked_file_count; i++)
        is_found = is_found || is_same_file(spec->linked_files[i], path);
    return is_found;
}

void spec_free(Spec *spec) {
    while (spec->case_count > 0)
        free(spec->cases[--spec->case_count].name);
    while (spec->secret_file_count > 0)
        free(spec->secret_files[--spec->secret_file_count]);
    while (spec->linked_file_count > 0)
        free(spec->linked_files[--spec->linked_file_count]);
    free(spec->linked_files);
    free(spec->cases);
    free(spec->secret_files);
    free(spec->lines);
    free(spec->text);
}
