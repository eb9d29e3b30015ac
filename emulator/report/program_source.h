/* `hawk dis`: a whole image as source text, which assembles to the same bytes. */
#ifndef REPORT_PROGRAM_SOURCE_H
#define REPORT_PROGRAM_SOURCE_H

#include "program/program.h"

#include <stdio.h>

typedef enum {
    DECODE_CODE, /* all but what the debug table says is data */
    DECODE_ALL
} Decoding;

/* Leaves out the monitor and library, where the debug table says which they are. */
void print_program_source(FILE *stream, const Program *program, Decoding decoding);

#endif
