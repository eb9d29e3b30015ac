/* A spec: a script in the command language, cut into cases. */
#ifndef CONSOLE_SPEC_H
#define CONSOLE_SPEC_H

#include <stdbool.h>
#include <stdio.h>

typedef struct {
    char *name;
    double points;
    size_t first_line, end_line; /* indexes; the first is its `case` line */
} Case;

/* A spec with no `case` line is one case, worth one point. */
typedef struct {
    const char *path;
    char *text;
    char **lines;
    size_t line_count;
    Case *cases;
    size_t case_count;
    char **secret_files; /* those that `expect screen` and `source` name */
    size_t secret_file_count;
    char **linked_files; /* those that `link` names */
    size_t linked_file_count;
    double total_points;
} Spec;

/* Finds the mistakes that need no submission, and returns false after printing any.  Either way the
 * spec must be freed. */
bool spec_read(Spec *spec, const char *path, bool needs_answers, FILE *diagnostics);
void spec_free(Spec *spec);

/* Whether a file is the spec, or one that it names, also through `source`. */
bool spec_includes(const Spec *spec, const char *path);

#endif
