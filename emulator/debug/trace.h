/* --trace: a line for each instruction, with what it changed and where it came from. */
#ifndef DEBUG_TRACE_H
#define DEBUG_TRACE_H

#include "debug/debugger.h"

Observer trace_observer(Debugger *debugger);

#endif
