/* The `call` command: runs one routine as if the program had called it. */
#include "debugger/motion.h"

#include "console/scanner.h"
#include "debugger/places.h"
#include "program/monitor.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_STARTUP_STEPS = 100000,
    /* A routine that is under way may keep its activation record at and above R2. */
    STACK_GAP = 256
};

/* A module that needs no linking has no monitor yet.  What the user has set and typed is kept. */
static bool link_monitor(Debugger *debugger) {
    Session *old = debugger->session;
    MachineState state = old->machine->state;
    size_t count = (size_t)old->keys.bytes.size - debugger->setup.key_count;
    char *keys = allocate(count, 1);
    spool_read(&old->keys.bytes, debugger->setup.key_count, keys, count);
    debugger->setup.program.force_monitor = true;
    bool is_linked = debugger_build(debugger) && debugger_start(debugger);
    debugger->setup.program.force_monitor = false;
    if (is_linked) {
        debugger->was_given_monitor = true;
        debugger->session->machine->state = state;
        session_keep_edit(debugger->session);
        session_type(debugger->session, keys, count);
    }
    free(keys);
    return is_linked;
}

static bool is_about_to_call_main(const Machine *machine) {
    Instruction next = machine_instruction_at(machine, machine->state.pc);
    uint32_t target = machine->state.r[next.operands.b] + next.operands.value;
    if (next.effect == EFFECT_CALL)
        target = next.operands.value;
    return (next.effect == EFFECT_CALL_REGISTER || next.effect == EFFECT_CALL) &&
           (target == 0 || target >= MONITOR_END);
}

/* Stops short of MAIN, so that `continue` can still run the program. */
static void start_monitor(Session *session) {
    session->ignores_idle = true;
    while (session_time(session) < MAX_STARTUP_STEPS && !session_has_ended(session) &&
           session->machine->state.pc < MONITOR_END && !is_about_to_call_main(session->machine))
        session_run(session, session_time(session) + 1);
}

static bool prepare_machine(Debugger *debugger) {
    if (session_time(debugger->session) > 0 || debugger->call_count > 0)
        return true;
    if (!debugger->session->exits.is_present && !debugger->setup.program.no_monitor &&
        !link_monitor(debugger))
        return false;
    Session *session = debugger->session;
    if (!debugger->program->is_bare_source && image_segment_at(&debugger->program->image, 0))
        start_monitor(session);
    if (session->machine->state.r[2] == 0)
        session->machine->state.r[2] = (ROM_SIZE + session->machine->config.ram_size / 2) & ~3U;
    return true;
}

/* call = place [ "(" [ expression { "," expression } ] ")" ] */
static bool read_call(Debugger *debugger, uint32_t *entry, MachineState *state) {
    if (!read_one_place(debugger, entry))
        return false;
    if (!scan_accept(debugger, "(") || scan_accept(debugger, ")"))
        return scan_end(debugger);
    size_t number = 3;
    do {
        if (number > 15)
            return complain(debugger, "R3 to R15 hold only 13 arguments");
        if (!expression_read_value(debugger, &state->r[number++]))
            return false;
    } while (scan_accept(debugger, ","));
    return scan_expect(debugger, ")") && scan_end(debugger);
}

/* A new future has moved the frontier back, over any calls and returns of the old one. */
static void forget_old_future(Debugger *debugger) {
    uint64_t frontier = debugger->session->frontier;
    while (debugger->call_count > 0 && debugger->calls[debugger->call_count - 1].time > frontier)
        debugger->call_count--;
    for (size_t i = 0; i < debugger->call_count; i++)
        if (debugger->calls[i].return_time > frontier) {
            debugger->calls[i].return_time = FOREVER;
            debugger->calls[i].has_resumed = false;
        }
}

static UserCall *find_call_returning_at(Debugger *debugger, uint64_t time) {
    forget_old_future(debugger);
    for (size_t i = debugger->call_count; i-- > 0;)
        if (debugger->calls[i].return_time == time &&
            debugger->calls[i].time <= session_time(debugger->session))
            return &debugger->calls[i];
    return NULL;
}

uint64_t pending_call_depth(Debugger *debugger) {
    const UserCall *call = find_call_returning_at(debugger, FOREVER);
    return call ? call->depth : 0;
}

uint64_t time_of_call(Debugger *debugger, uint64_t depth) {
    forget_old_future(debugger);
    uint64_t now = session_time(debugger->session);
    for (size_t i = debugger->call_count; i-- > 0;)
        if (debugger->calls[i].depth == depth && debugger->calls[i].time <= now)
            return debugger->calls[i].time;
    return now;
}

static UserCall *find_call_to_resume(Debugger *debugger) {
    UserCall *call = find_call_returning_at(debugger, session_time(debugger->session));
    return call && !call->has_resumed ? call : NULL;
}

MachineState *state_to_resume(Debugger *debugger) {
    UserCall *call = find_call_to_resume(debugger);
    return call ? &call->program_state : NULL;
}

void resume_after_call(Debugger *debugger) {
    UserCall *call = find_call_to_resume(debugger);
    if (!call)
        return;
    MachineState *state = &debugger->session->machine->state;
    memcpy(state->r, call->program_state.r, sizeof state->r);
    state->flags = call->program_state.flags;
    call->has_resumed = true;
    session_keep_edit(debugger->session);
}

static void enter_routine(Debugger *debugger, uint32_t entry, MachineState state) {
    Session *session = debugger->session;
    UserCall *previous = find_call_to_resume(debugger);
    UserCall call = {.time = session_time(session),
                     .return_time = FOREVER,
                     .depth = call_depth(debugger) + 1,
                     .program_state = previous ? previous->program_state : session->machine->state,
                     .entry = entry,
                     .link = state.r[1],
                     .stack_gap = call_depth(debugger) > 0 ? STACK_GAP : 0,
                     .had_ended = session_has_ended(session),
                     .failure = session->progress.failure};
    if (previous)
        previous->has_resumed = true; /* this call will do it for both */
    state.r[1] = state.pc;
    state.r[2] += call.stack_gap;
    state.pc = entry;
    session->machine->state = state;
    calls_push(&session->machine->calls,
               (CallFrame){CALLED_BY_USER, state.r[1], entry, state.r[2]});
    session->progress.end_time = FOREVER;
    session->progress.failure.kind = FAILURE_NONE;
    session_keep_edit(session);
    forget_old_future(debugger);
    APPEND(debugger->calls, debugger->call_count, call);
}

bool begin_call(Debugger *debugger) {
    const char *start = debugger->at;
    uint32_t entry;
    MachineState state = debugger->session->machine->state;
    /* Read twice: first so that an error changes nothing, then where the monitor has put things. */
    if (!read_call(debugger, &entry, &state) || !prepare_machine(debugger))
        return false;
    state = debugger->session->machine->state;
    debugger->at = start;
    if (!read_call(debugger, &entry, &state))
        return false;
    enter_routine(debugger, entry, state);
    return true;
}

void end_call(Debugger *debugger) {
    Session *session = debugger->session;
    UserCall *call = find_call_returning_at(debugger, FOREVER);
    call->return_time = session_time(session);
    debugger->last_called = call->entry;
    session->machine->state.r[1] = call->link;
    session->machine->state.r[2] -= call->stack_gap;
    session->progress.end_time = call->had_ended ? session_time(session) : FOREVER;
    session->progress.failure = call->failure;
    session_keep_edit(session);
}
