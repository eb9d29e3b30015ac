/* --trace: a line for each instruction, with what it changed and where it came from.
 *
 *     setup.tracer = tracer_on(stream); */
#ifndef REPORT_TRACE_H
#define REPORT_TRACE_H

#include "debugger/debugger.h"

Tracer tracer_on(FILE *stream);

#endif
