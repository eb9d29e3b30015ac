/* Running forwards and backwards, beyond what debugger.h offers. */
#ifndef DEBUGGER_MOTION_H
#define DEBUGGER_MOTION_H

#include "debugger/debugger.h"

/* The site of a call that the `call` command made. */
#define CALLED_BY_USER UINT32_MAX

/* A run forwards also stops at breakpoints, at the end and at the step limit. */
typedef struct {
    uint64_t time;        /* FOREVER for none */
    uint64_t below_depth; /* stop when the depth of calls is less */
    const uint32_t *addresses;
    size_t address_count;
    bool ignores_idle;
} Goal;

/* Returns STOP_TIME if it reached any part of its goal. */
Stop run_to_goal(Debugger *debugger, Goal goal);

/* One line, or one instruction, with any calls that it makes. */
Stop run_next(Debugger *debugger, bool by_line);
Stop run_reverse_next(Debugger *debugger);
Stop run_reverse_finish(Debugger *debugger);

/* Reads NAME(ARGS) from the present command and starts that call; a run then carries it out. */
bool begin_call(Debugger *debugger);
void end_call(Debugger *debugger);

/* The depth of the innermost call that has yet to return for the first time, or 0. */
uint64_t pending_call_depth(Debugger *debugger);

/* When the latest call that reached that depth was made, or the present if none did. */
uint64_t time_of_call(Debugger *debugger, uint64_t depth);

/* The results of a call that has just returned stay in the registers until the program runs on.
 * The first gives the state that the program will then get, or NULL; the second hands it over. */
MachineState *state_to_resume(Debugger *debugger);
void resume_after_call(Debugger *debugger);

/* Looks back for the last step that changed a target, or failing that wrote it, and comes back to
 * the present.  Returns STOP_OBSERVER if it found one, with the time just before it. */
Stop find_last_write(Debugger *debugger, Target target, Change *change, uint64_t *time);

static inline uint64_t call_depth(const Debugger *debugger) {
    return calls_depth(&debugger->session->machine->calls);
}

static inline uint32_t present_pc(const Debugger *debugger) {
    return debugger->session->machine->state.pc;
}

#endif
