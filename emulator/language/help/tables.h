/* The tables of help, which topics.c joins into one list.  A row leaves out what follows from its
 * table, such as its kind, and what the core keeps elsewhere, such as a routine's contract. */
#ifndef LANGUAGE_HELP_TABLES_H
#define LANGUAGE_HELP_TABLES_H

#include "checks/findings.h"
#include "language/help.h"
#include "language/style.h"

typedef struct {
    const HelpTopic *rows;
    size_t count;
} HelpTable;

extern const HelpTable help_on_moving_data, help_on_arithmetic, help_on_control, help_on_directives,
    help_on_functions, help_on_symbols, help_on_headers, help_on_warnings;

extern const HelpTopic help_on_routines[MONITOR_ROUTINE_COUNT];
extern const HelpTopic help_on_checks[CHECK_COUNT];
extern const HelpTopic help_on_style_rules[STYLE_RULE_COUNT];

/* The two lines of an example that call a routine. */
#define CALLING(routine) "LIL R1," #routine "\nJSRS R1,R1\n"

/* The top of a program in the style of 2004. */
#define OLDEST_ERA "USE \"hawk.macs\"\nUSE \"monitor.h\"\nINT MAIN\nMAIN: "

#endif
