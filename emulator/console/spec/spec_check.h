/* Finds the mistakes in a spec that need no submission to show.  It is given each line in the order
 * in which they would be carried out, those of sourced files too.
 *
 *     SpecCheck check = spec_check_start(spec, &machine);
 *     spec_check_line(&check, &script, index, &line);    for each line
 *     bool is_right = spec_check_finish(&check); */
#ifndef CONSOLE_SPEC_SPEC_CHECK_H
#define CONSOLE_SPEC_SPEC_CHECK_H

#include "console/commands.h"
#include "console/spec/spec.h"

/* A use, inside a block, of a name that no earlier line has made. */
typedef struct {
    char *name, *path, *text;
    bool is_screen;
    unsigned line_number;
    size_t column;
} EarlyUse;

typedef struct {
    Spec *spec;
    size_t depth; /* of the blocks around the present line */
    bool has_quit, has_warned_of_quit;

    TextSet variables, screens; /* those that have been made */
    EarlyUse *early_uses;
    size_t early_use_count;

    MachineConfig machine, opening_machine; /* with no rows if the display's size is not known */
    bool has_case;
} SpecCheck;

SpecCheck spec_check_start(Spec *spec, const MachineConfig *machine);

/* Leaves a mistake in the scanner, which must be on that line, unless it has one already. */
void spec_check_line(SpecCheck *check, const Script *script, size_t index, Scanner *line);

/* Reports to the spec's host what could not be known sooner, and frees the check. */
bool spec_check_finish(SpecCheck *check);

/* operand_check.c */
void check_operands(const Command *command, Scanner *line);

#endif
