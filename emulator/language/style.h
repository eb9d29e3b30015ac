/* The rules of style, as `hawk style` and `expect style` apply them.
 *
 *     StyleFindings findings = {.left_out = STYLE_BIT(STYLE_LONG_LINE)};
 *     style_check_program(&host, &options, &findings);
 *     for (size_t i = 0; i < findings.count; i++)
 *         print_style_finding(output, &findings.items[i]);      or show it as a hint
 *     style_findings_free(&findings);
 *
 * Marks depend on the findings, so a rule that is in doubt says nothing.  A source is checked in
 * spite of its errors.  docs/style.md gives the rules. */
#ifndef LANGUAGE_STYLE_H
#define LANGUAGE_STYLE_H

#include "base/terminal_text.h"
#include "program/program.h"

typedef enum {
    STYLE_MISSING_TITLE,
    STYLE_LONG_LINE,
    STYLE_MIXED_TABS,
    STYLE_RAGGED_COLUMNS,
    STYLE_UNCOMMENTED_ROUTINE,
    STYLE_UNCOMMENTED_CODE,
    STYLE_BARE_OFFSET,
    STYLE_UNUSED_LABEL,
    STYLE_UNUSED_IMPORT,
    STYLE_UNREACHABLE_CODE,
    STYLE_RULE_COUNT
} StyleRule;

/* A set of rules has a bit for each. */
#define STYLE_BIT(rule) (1U << (rule))

extern const char *const style_rule_names[STYLE_RULE_COUNT];

/* Adds the rules of a list such as "long-line,mixed-tabs" to a set.  Returns NULL, or what is wrong
 * for the caller to free. */
char *style_read_rules(const char *list, unsigned *rules);

typedef struct {
    StyleRule rule;
    char *message;
    char *path;
    uint32_t line, column, length; /* as in an SmalPlace */
    char *text;                    /* of the line */
} StyleFinding;

/* A reason why a file was not checked in full. */
typedef struct {
    char *path, *message;
} StyleNotice;

typedef struct {
    /* The caller sets these two, and zeroes the rest. */
    unsigned left_out;
    const TextList *outside_names; /* that count as used, since a spec names them; or null */

    StyleFinding *items; /* file by file, in the order of lines */
    size_t count;
    StyleNotice *notices;
    size_t notice_count;
    TextList checked_paths; /* so that a header is checked once, however many sources use it */
} StyleFindings;

/* Checks the sources that `paths` name, and their own headers: not the standard ones, copies of
 * those, or any from the use folders.  The added paths are not checked.  Errors go to the host, and
 * the result is false after any, or if there was no source. */
bool style_check_program(const Host *host, const ProgramOptions *options, StyleFindings *findings);

/* The same for one source that has been assembled already.  Of the options, only the use folders
 * matter. */
void style_check_index(const Host *host, const ProgramOptions *options, const SmalIndex *index,
                       StyleFindings *findings);

void print_style_finding(Output output, const StyleFinding *finding);

/* Prints each finding, and then each notice. */
void print_style_findings(Output output, const StyleFindings *findings);

void style_findings_free(StyleFindings *findings);

#endif
