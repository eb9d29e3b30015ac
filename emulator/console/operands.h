/* The kinds of operand that several commands take.  Each function reads one from the line, and
 * returns false or NULL after leaving a mistake there.
 *
 * Those that read values and counts also take a null debugger, to check a spec.  They then find the
 * mistakes that any program would show, and give 0 for a value that is not constant. */
#ifndef CONSOLE_OPERANDS_H
#define CONSOLE_OPERANDS_H

#include "console/commands.h"
#include "console/spec/spec.h"

Expression *read_expression(const Debugger *debugger, Scanner *line, ExpressionUse use);

/* For an expression that was read with no program.  The second returns false if it has none. */
bool check_constants(Scanner *line, const Expression *expression);
bool constant_value(const Expression *expression, uint32_t *value);

/* An expression, and its value now. */
bool read_value(const Debugger *debugger, Scanner *line, uint32_t *value);

/* Likewise, but it may also be a floating-point number. */
bool read_word(const Debugger *debugger, Scanner *line, uint32_t *value);

/* An integer, and the end of the line. */
bool read_last_value(const Debugger *debugger, Scanner *line, uint32_t *value);

/* An expression as it is written, for the caller to free. */
char *read_expression_text(const Debugger *debugger, Scanner *line, uint32_t module);

/* A count, which is left alone if there is none, and the end of the line. */
bool read_last_count(const Debugger *debugger, Scanner *line, uint64_t *count);

/* A place as it was written, and what it means.  Free it even after a mistake. */
typedef struct {
    char *file, *expression; /* the location's strings */
    Location location;
    Addresses addresses;
} PlaceOperand;

bool read_place(const Debugger *debugger, Scanner *line, PlaceOperand *place);
bool check_place_syntax(Scanner *line);
void place_operand_free(PlaceOperand *place);

/* Whether the place that comes next is just a decimal number.  This takes nothing. */
bool peek_lone_number(Scanner *line, uint64_t *number);

/* Whether that number, as an address, is in the monitor or in a gap between its parts. */
bool is_number_in_monitor(const Debugger *debugger, uint64_t number);

/* Reads such a number as a line of one of the table's files. */
bool read_line_of_file(const Debugger *debugger, Scanner *line, const char *path,
                       PlaceOperand *place);

/* The first address of a place. */
bool read_address(const Debugger *debugger, Scanner *line, uint32_t *address);

/* Reads FILE: if that comes next, and gives the name for the caller to free; otherwise NULL. */
char *read_file_prefix(Scanner *line);

/* A register, M[ADDRESS] or ADDRESS. */
bool read_target(const Debugger *debugger, Scanner *line, Target *target);

/* For the caller to free.  A relative path starts from the folder of the script, if there is one.
 */
char *read_path(Scanner *line, const char *script_path);
char *path_from_script(const char *script_path, const char *name);
void console_note_named_file(Console *console, const char *path);

/* The same, and the end of the line.  The console remembers that the file is an input. */
char *read_last_path(Console *console, Scanner *line);

/* What follows `case`, to the end of the line.  The caller frees the name. */
bool read_case_heading(Scanner *line, Case *heading);

/* What follows `files`, to the end of the line.  The caller frees the names, even after a mistake.
 */
bool read_wanted_names(Scanner *line, TextList *names, bool *is_exact);

/* The scanner's mistake, as a diagnostic that points into the scanner. */
SmalDiagnostic diagnostic_of_mistake(const Scanner *line, const char *path, unsigned line_number);

#endif
