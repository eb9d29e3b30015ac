/* Tells the tables that a user's macros make from the instructions that they make.
 *
 *     find_macro_data(program);     once its image and debug table are complete */
#ifndef PROGRAM_MACROS_MACRO_DATA_H
#define PROGRAM_MACROS_MACRO_DATA_H

#include "program/program.h"

/* Each span that was only presumed to be code stays code, or becomes SMAL_SPAN_DATA. */
void find_macro_data(Program *program);

#endif
