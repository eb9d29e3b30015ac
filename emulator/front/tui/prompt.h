/* The line debugger's prompt: plain lines of text, with editing, history and completion. */
#ifndef FRONT_TUI_PROMPT_H
#define FRONT_TUI_PROMPT_H

#include "front/job_loop.h"

/* Takes commands until `quit` or the end of input.  Returns false if it could not start. */
bool prompt_run(Debugger *debugger, Console *console, Pacer *pacer);

#endif
