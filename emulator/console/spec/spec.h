/* A spec: a script in the command language, cut into cases.  spec_run.h carries one out. */
#ifndef CONSOLE_SPEC_H
#define CONSOLE_SPEC_H

#include "base/host.h"
#include "machine/machine.h"
#include "program/text_set.h"

typedef struct {
    char *name;
    double points;               /* if negative, they are lost by failing */
    bool is_hidden;              /* students see only its name and points */
    size_t first_line, end_line; /* indexes; the first is its `case` line */
} Case;

/* A spec with no `case` line is one case, worth one point. */
typedef struct {
    const Host *host;
    const char *path;
    char *text;
    char **lines;
    size_t line_count;
    size_t opening_line_count; /* those before the first case */
    Case *cases;
    size_t case_count;
    TextList secret_files;     /* those that `expect`, `input` and `source` name */
    TextList input_files;      /* those that `input` and `source` name */
    TextSet string_parameters; /* see command_call.c */
    TextList linked_files;     /* those that `link` names */
    TextList wanted_names;     /* those that `files` names */
    TextSet symbol_names;      /* each word that may be a submission's symbol or source */
    bool opens_with_files;     /* there is a `files` before the first case */
    TextSet real_paths;        /* of the spec, and of its secret and linked files */
    double total_points;       /* the most that can be earned */
} Spec;

/* Finds the mistakes that need no submission, and returns false after reporting any to the host.
 * Either way the spec must be freed, and the host and the path must last until then.  The machine
 * is the one that it starts from. */
bool spec_read(Spec *spec, const Host *host, const char *path, const MachineConfig *machine,
               bool needs_answers);
void spec_free(Spec *spec);

/* Drops the cases that have other names.  Returns false, and drops none, if no case has it. */
bool spec_keep_case(Spec *spec, const char *name);

/* What passing the case is worth, and what it has earned. */
double case_max_score(const Case *each);
double case_score(const Case *each, bool has_passed);

/* Whether a file is the spec, or one that it names, also through `source`. */
bool spec_includes(const Spec *spec, const char *path);

#endif
