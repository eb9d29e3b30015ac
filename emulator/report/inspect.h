/* The machine's state in the text forms that scripts rely on. */
#ifndef REPORT_INSPECT_H
#define REPORT_INSPECT_H

#include "machine/machine.h"

#include <stdio.h>

/* Each row without its trailing blanks, and no empty rows at the end.  The caller frees it. */
char *screen_text(const Machine *machine);

/* The 19 lines from pc= to steps=. */
void print_registers(FILE *stream, const MachineState *state);

#endif
