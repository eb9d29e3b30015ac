/* What the checks of a monitor routine's arguments share. */
#ifndef CHECKS_ARGUMENTS_ARGUMENTS_H
#define CHECKS_ARGUMENTS_ARGUMENTS_H

#include "checks/parts.h"

/* One argument of the call that has just been made. */
typedef struct {
    Checker *checker;
    const Step *step;
    const MonitorRoutine *routine;
    unsigned number; /* of its register */
    const char *name;
    uint32_t value;
} CallArgument;

/* arguments.c */

/* The same line may be to blame for several calls. */
Finding *new_argument_finding(const CallArgument *argument, uint32_t identity);

/* `fault` goes on from "this gives PUTS ". */
Finding *report_argument(const CallArgument *argument, Phrase fault);

/* The same, for an argument that would suit another routine. */
void report_with_choice(const CallArgument *argument, Phrase fault);

/* The line that last wrote its register, or that wrote the one that it is still a copy of. */
uint32_t maker_of(const CallArgument *argument);

bool is_still_display_size(const CallArgument *argument);
void report_display_size(const CallArgument *argument);

/* strings.c */
void check_string_argument(const CallArgument *argument);

/* LOAD R3,MSG, where LEA was meant.  Returns whether it is so. */
bool report_load_for_address(const CallArgument *argument);

/* numbers.c */
void check_number_argument(const CallArgument *argument, MonitorValueKind kind);

#endif
