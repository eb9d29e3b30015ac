/* Runs one routine as if the program had called it.  That takes three edits of the machine, each of
 * which history keeps, so that a call can be replayed and undone like anything else:
 *
 *     enter    the arguments, R1 and the PC are set, and a frame is pushed
 *     return   R1 and R2 are put back, and the results are left for the user to see
 *     resume   when the program runs on, it gets its own registers back
 *
 * Each call is in one of two lists, so that a script of many need never walk through them all:
 * `pending`, in the order of their making, or `returned`, in the order of their returns. */
#include "debugger/job.h"

#include "program/monitor.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINK_AND_STACK = 1 << 1 | 1 << 2, /* as a set of registers */
    MAX_STARTUP_STEPS = 100000,
    /* A routine that is under way may keep its activation record at and above R2. */
    STACK_GAP = 256,
    STRING_ROOM = 64 /* after each string, for a routine that makes it longer */
};

/* It is kept after it returns, as a new future may start inside it. */
typedef struct UserCall {
    uint64_t time, return_time, depth;
    MachineState program_state; /* what the program gets back when it runs on */
    bool has_resumed;
    uint32_t entry, link, stack_gap;
    bool had_ended;
    Failure failure;
} UserCall;

/* ---- Preparing the machine ---- */

static bool is_untouched(const Debugger *debugger) {
    return session_time(debugger->session) == 0 && debugger->calls.count == 0;
}

static bool restart_with_monitor(Debugger *debugger) {
    debugger->setup.program.force_monitor = true;
    bool is_built = debugger_build(debugger);
    debugger->setup.program.force_monitor = false;
    if (!is_built)
        return false;

    debugger_start(debugger);
    debugger->was_given_monitor = true;
    return true;
}

bool debugger_link_monitor(Debugger *debugger) {
    const Session *old = debugger->session;
    if (!is_untouched(debugger) || old->exits.is_present || debugger->setup.program.no_monitor)
        return true;

    MachineState state = old->machine->state;
    size_t typed_count = (size_t)old->keys.bytes.size - debugger->setup.key_count;
    char *typed = allocate(typed_count, 1);
    spool_read(&old->keys.bytes, debugger->setup.key_count, typed, typed_count);

    Edit edit = {0};
    for (size_t i = 0; i < old->edit_count; i++)
        edit.registers |= old->edits[i].registers;

    bool is_linked = restart_with_monitor(debugger);
    if (is_linked) {
        debugger->session->machine->state = state;
        session_keep_edit(debugger->session, edit);
        session_type(debugger->session, typed, typed_count);
    }
    free(typed);
    return is_linked;
}

static bool is_about_to_call_main(const Machine *machine) {
    Instruction next = machine_instruction_at(machine, machine->state.pc);
    uint32_t target = next.operands.value;
    if (next.effect == EFFECT_CALL_REGISTER)
        target += machine->state.r[next.operands.b];
    else if (next.effect != EFFECT_CALL)
        return false;

    return target == 0 || target >= MONITOR_END;
}

/* It stops short of MAIN, so that the program can still be run afterwards. */
static bool monitor_is_starting(const Debugger *debugger) {
    const Program *program = debugger->program;
    if (program->is_bare_source || !image_segment_at(&program->image, 0))
        return false;

    const Session *session = debugger->session;
    return session_time(session) < MAX_STARTUP_STEPS && !session_has_ended(session) &&
           session_pc(session) < MONITOR_END && !is_about_to_call_main(session->machine);
}

/* In the set, the flags have the place of R0. */
static void copy_registers(MachineState *to, const MachineState *from, unsigned set) {
    for (unsigned number = FIRST_ARGUMENT; number < 16; number++) {
        if (set >> number & 1)
            to->r[number] = from->r[number];
    }
    if (set & 1)
        to->flags = from->flags;
}

static void set_presets_again(Debugger *debugger) {
    UserCalls *calls = &debugger->calls;
    Session *session = debugger->session;
    if (calls->preset_registers == 0)
        return;

    calls->after_start_up = session->machine->state;
    copy_registers(&session->machine->state, &calls->before_start_up, calls->preset_registers);
    session_keep_edit(session, (Edit){.registers = calls->preset_registers});
}

/* This is short, and a monitor that is half started would be no use, so it is never cut off. */
static Activity start_up_leg(Debugger *debugger, uint64_t *budget) {
    Session *session = debugger->session;
    while (monitor_is_starting(debugger)) {
        if (*budget == 0)
            return ACTIVITY_RUNNING;
        session_run(session, (Stretch){.until = session_time(session) + 1});
        (*budget)--;
    }

    Machine *machine = session->machine;
    if (machine->state.r[2] == 0)
        machine->state.r[2] = (ROM_SIZE + machine->config.ram_size / 2) & ~3U;
    if (session_time(session) > 0)
        set_presets_again(debugger);
    debugger->stop = (Stop){.reason = debugger->job->is_cancelled ? STOP_CANCELLED : STOP_GOAL};
    return ACTIVITY_DONE;
}

void begin_preparing_call(Debugger *debugger) {
    debugger->stop = (Stop){.reason = STOP_GOAL};
    debugger->job->goal.ignores_breakpoints = true;
    if (!is_untouched(debugger))
        return;

    const Session *session = debugger->session;
    UserCalls *calls = &debugger->calls;
    calls->before_start_up = session->machine->state;
    calls->preset_registers = 0;
    for (size_t i = 0; i < session->edit_count && session->edits[i].time == 0; i++)
        calls->preset_registers |= session->edits[i].registers & (uint16_t)~LINK_AND_STACK;
    start_leg(debugger, start_up_leg, NULL);
}

/* ---- The calls that have been made ---- */

void user_calls_clear(UserCalls *calls) {
    free(calls->items);
    free(calls->pending);
    free(calls->returned);
    *calls = (UserCalls){0};
}

static void add_pending(UserCalls *calls, size_t index) {
    APPEND(calls->pending, calls->pending_count, index);
    size_t at = calls->pending_count - 1;
    for (; at > 0 && calls->pending[at - 1] > index; at--)
        calls->pending[at] = calls->pending[at - 1];
    calls->pending[at] = index;
}

static void move_to_returned(UserCalls *calls, size_t index) {
    size_t at = calls->pending_count - 1;
    while (calls->pending[at] != index)
        at--;

    calls->pending_count--;
    memmove(&calls->pending[at], &calls->pending[at + 1],
            (calls->pending_count - at) * sizeof index);
    APPEND(calls->returned, calls->returned_count, index);
}

/* A new future has moved the frontier back, over any calls and returns of the old one. */
static void forget_old_future(Debugger *debugger) {
    UserCalls *calls = &debugger->calls;
    uint64_t frontier = debugger->session->frontier;
    while (calls->count > 0 && calls->items[calls->count - 1].time > frontier)
        calls->count--;
    while (calls->pending_count > 0 && calls->pending[calls->pending_count - 1] >= calls->count)
        calls->pending_count--;

    for (; calls->returned_count > 0; calls->returned_count--) {
        size_t index = calls->returned[calls->returned_count - 1];
        if (index >= calls->count)
            continue;
        if (calls->items[index].return_time <= frontier)
            break;

        calls->items[index].return_time = FOREVER;
        calls->items[index].has_resumed = false;
        add_pending(calls, index);
    }
}

/* The latest that has been made by now, and has never returned. */
static UserCall *find_pending_call(Debugger *debugger) {
    forget_old_future(debugger);
    const UserCalls *calls = &debugger->calls;
    for (size_t i = calls->pending_count; i-- > 0;) {
        UserCall *call = &calls->items[calls->pending[i]];
        if (call->time <= session_time(debugger->session))
            return call;
    }
    return NULL;
}

/* Of several, the one that was made last. */
static UserCall *find_call_returning_now(Debugger *debugger) {
    forget_old_future(debugger);
    const UserCalls *calls = &debugger->calls;
    uint64_t now = session_time(debugger->session);
    size_t low = 0, high = calls->returned_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (calls->items[calls->returned[middle]].return_time < now)
            low = middle + 1;
        else
            high = middle;
    }

    UserCall *latest = NULL;
    for (size_t i = low; i < calls->returned_count; i++) {
        UserCall *call = &calls->items[calls->returned[i]];
        if (call->return_time != now)
            break;
        if (!latest || call > latest)
            latest = call;
    }
    return latest;
}

static size_t count_calls_made_by(const UserCalls *calls, uint64_t time) {
    size_t low = 0, high = calls->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (calls->items[middle].time <= time)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

uint64_t pending_call_depth(Debugger *debugger) {
    const UserCall *call = find_pending_call(debugger);
    return call ? call->depth : 0;
}

uint64_t time_of_call(Debugger *debugger, uint64_t depth) {
    forget_old_future(debugger);
    uint64_t now = session_time(debugger->session);
    const UserCalls *calls = &debugger->calls;
    for (size_t i = count_calls_made_by(calls, now); i-- > 0;) {
        if (calls->items[i].depth == depth)
            return calls->items[i].time;
    }
    return now;
}

static UserCall *find_call_to_resume(Debugger *debugger) {
    UserCall *call = find_call_returning_now(debugger);
    return call && !call->has_resumed ? call : NULL;
}

/* ---- Strings ----
 *
 * They go on the stack, and the routine's R2 is above them.  Those of earlier calls stay too, as a
 * routine may have kept a pointer, until they take up a quarter of the RAM. */

static uint32_t free_stack(const Session *session) {
    uint32_t gap = session_call_depth(session) > 0 ? STACK_GAP : 0;
    return session->machine->state.r[2] + gap;
}

static uint32_t stack_for_call(const Debugger *debugger) {
    uint32_t start = free_stack(debugger->session);
    return start == debugger->strings_start ? start + debugger->strings_size : start;
}

static size_t room_for(CallString string) {
    return string.bytes ? (string.size / 4 + 1) * 4 + STRING_ROOM : 0;
}

static void store_string(Debugger *debugger, uint32_t address, CallString string) {
    for (uint32_t offset = 0; offset <= string.size; offset += 4) {
        uint32_t word = 0;
        for (uint32_t i = 0; i < 4 && offset + i < string.size; i++)
            word |= (uint32_t)(unsigned char)string.bytes[offset + i] << 8 * i;
        debugger_set_word(debugger, address + offset, word);
    }
}

bool debugger_pass_strings(Debugger *debugger, const CallString *strings, Motion *call) {
    size_t size = 0;
    for (size_t i = 0; i < call->argument_count; i++)
        size += room_for(strings[i]);
    if (size == 0)
        return true;

    const Machine *machine = debugger->session->machine;
    uint32_t start = free_stack(debugger->session);
    size_t kept = stack_for_call(debugger) - start;
    if (kept + size > machine->config.ram_size / 4 || start + kept + size > machine->memory.size)
        kept = 0;
    if (start < ROM_SIZE || start % 4 != 0 || start + kept + size > machine->memory.size)
        return false;

    uint32_t address = start + (uint32_t)kept;
    for (size_t i = 0; i < call->argument_count; i++) {
        if (!strings[i].bytes)
            continue;

        store_string(debugger, address, strings[i]);
        call->arguments[i] = address;
        address += (uint32_t)room_for(strings[i]);
    }

    debugger->strings_start = start;
    debugger->strings_size = address - start;
    return true;
}

/* ---- Entering, returning and resuming ---- */

static UserCall describe_call(Debugger *debugger) {
    const Session *session = debugger->session;
    uint64_t depth = session_call_depth(session);
    UserCall call = {.time = session_time(session),
                     .return_time = FOREVER,
                     .depth = depth + 1,
                     .program_state = session->machine->state,
                     .entry = debugger->job->motion.entry,
                     .link = session->machine->state.r[1],
                     .stack_gap = stack_for_call(debugger) - session->machine->state.r[2],
                     .had_ended = session_has_ended(session),
                     .failure = session->progress.failure};

    const UserCalls *calls = &debugger->calls;
    bool follows_start_up = calls->count == 0 && call.time > 0 &&
                            session->machine->state.steps == calls->after_start_up.steps;
    if (follows_start_up)
        copy_registers(&call.program_state, &calls->after_start_up, calls->preset_registers);

    /* Straight after another call, this one resumes the program for both. */
    UserCall *previous = find_call_to_resume(debugger);
    if (previous) {
        call.program_state = previous->program_state;
        previous->has_resumed = true;
    }
    return call;
}

void begin_call(Debugger *debugger) {
    const Motion *motion = &debugger->job->motion;
    Session *session = debugger->session;
    MachineState *state = &session->machine->state;
    UserCall call = describe_call(debugger);

    for (size_t i = 0; i < motion->argument_count; i++)
        state->r[FIRST_ARGUMENT + i] = motion->arguments[i];
    state->r[1] = state->pc;
    state->r[2] += call.stack_gap;
    state->pc = call.entry;
    calls_push(&session->machine->calls,
               (CallFrame){CALLED_BY_USER, state->r[1], call.entry, state->r[2]});

    session->progress.end_time = FOREVER;
    session->progress.failure.kind = FAILURE_NONE;
    unsigned arguments = ((1U << motion->argument_count) - 1) << FIRST_ARGUMENT;
    session_keep_edit(session,
                      (Edit){.registers = (uint16_t)(LINK_AND_STACK | arguments), .is_call = true});
    forget_old_future(debugger);
    add_pending(&debugger->calls, debugger->calls.count);
    APPEND(debugger->calls.items, debugger->calls.count, call);

    run_to_goal(debugger, (Goal){.time = FOREVER}, NULL);
}

uint32_t end_call(Debugger *debugger) {
    Session *session = debugger->session;
    UserCall *call = find_pending_call(debugger);

    session->machine->state.r[1] = call->link;
    session->machine->state.r[2] -= call->stack_gap;
    session->progress.end_time = call->had_ended ? session_time(session) : FOREVER;
    session->progress.failure = call->failure;
    session_keep_edit(session, (Edit){.registers = LINK_AND_STACK});

    forget_old_future(debugger);
    call->return_time = session_time(session);
    move_to_returned(&debugger->calls, (size_t)(call - debugger->calls.items));
    return call->entry;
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
    session_keep_edit(debugger->session, (Edit){.registers = UINT16_MAX});
}
