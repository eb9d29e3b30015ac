/* --trace: a line for each instruction, with what it changed and where it came from. */
#ifndef REPORT_TRACE_H
#define REPORT_TRACE_H

#include "debugger/debugger.h"

Observer trace_observer(Debugger *debugger);

#endif
