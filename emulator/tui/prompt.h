/* The line debugger's prompt: plain lines of text, with editing, history and completion. */
#ifndef TUI_PROMPT_H
#define TUI_PROMPT_H

#include "debug/debugger.h"

/* Takes commands until `quit` or the end of input.  Returns false if it could not start. */
bool prompt_run(Debugger *debugger);

#endif
