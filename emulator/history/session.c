#include "history/session.h"

#include "base/allocation.h"
#include "machine/devices.h"

#include <stdlib.h>

/* With interrupts on, a program that is never idle still gets a key this often. */
enum { STEPS_BETWEEN_KEYS = 100000 };

/* Beyond the machine's own events. */
enum { EVENT_REPEATED = 1 << 16 };

Session *session_create(const Program *program, const MachineConfig *config) {
    Session *session = allocate(1, sizeof *session);
    session->program = program;
    session->machine = must_have(machine_create(config, &program->image));
    session->progress.end_time = session->poll_time = session->idle_time = FOREVER;
    session->exits = find_monitor_exits(&program->image);
    machine_set_stop(session->machine, session->exits.unhandled_trap, true);
    machine_set_stop(session->machine, session->exits.abort, true);
    for (uint32_t i = 0; i < 16; i++)
        if (vector_has_handler(program, 16 * i))
            session->handled_vectors |= (uint16_t)(1U << i);
    session->timeline = timeline_create(session->machine, &session->progress);
    session->appointment = timeline_next_appointment(session->timeline);
    return session;
}

void session_destroy(Session *session) {
    if (!session)
        return;
    timeline_destroy(session->timeline);
    machine_destroy(session->machine);
    keys_free(&session->keys);
    free(session->marks);
    free(session);
}

/* Marks and observers */

static size_t find_mark(const Session *session, uint32_t address) {
    size_t index = 0;
    while (index < session->mark_count && session->marks[index] != address)
        index++;
    return index;
}

void session_add_mark(Session *session, uint32_t address) {
    APPEND(session->marks, session->mark_count, address);
    machine_set_stop(session->machine, address, true);
}

void session_remove_mark(Session *session, uint32_t address) {
    size_t index = find_mark(session, address);
    if (index < session->mark_count)
        session->marks[index] = session->marks[--session->mark_count];
    machine_set_stop(session->machine, address,
                     find_mark(session, address) < session->mark_count ||
                         address == session->exits.unhandled_trap ||
                         address == session->exits.abort);
}

void session_add_observer(Session *session, Observer observer) {
    session->observers.items[session->observers.count++] = observer;
}

void session_remove_observer(Session *session, const void *context) {
    size_t kept = 0;
    for (size_t i = 0; i < session->observers.count; i++)
        if (session->observers.items[i].context != context)
            session->observers.items[kept++] = session->observers.items[i];
    session->observers.count = kept;
}

static void announce_change(Session *session, bool is_edit) {
    for (size_t i = 0; i < session->observers.count; i++)
        if (session->observers.items[i].after_change)
            session->observers.items[i].after_change(session->observers.items[i].context, is_edit);
}

/* Keys */

static bool has_key(Session *session) {
    return keys_has(&session->keys, session->progress.keys_delivered);
}

bool session_is_idle(Session *session) {
    return session->idle_time == session_time(session) && !has_key(session);
}

static void deliver_key(Session *session, bool by_poll) {
    Machine *machine = session->machine;
    uint8_t key = keys_get(&session->keys, session->progress.keys_delivered++);
    session->progress.last_key_step = machine->state.steps;
    machine->offers_key = by_poll;
    machine->offered_key = key;
    if (!by_poll)
        keyboard_deliver(machine, key);
}

/* Delivers a key if one is due, and says how many steps may pass before the next could be. */
static uint64_t serve_keyboard(Session *session) {
    const MachineState *state = &session->machine->state;
    uint64_t now = session_time(session), waited = state->steps - session->progress.last_key_step;
    bool by_poll = session->poll_time == now;
    bool is_listening =
        (state->keyboard_status & (KEYBOARD_INTERRUPTS | KEYBOARD_READY)) == KEYBOARD_INTERRUPTS;
    bool is_due =
        by_poll || (is_listening && (session->idle_time == now || waited >= STEPS_BETWEEN_KEYS));
    if (is_due && has_key(session)) {
        keys_log_delivery(&session->keys, (Delivery){now, by_poll});
        deliver_key(session, by_poll);
        repetition_forget(&session->repetition, session->machine);
    }
    session->machine->pauses_at_poll = !by_poll;
    if (by_poll)
        return 1;
    return is_listening && !is_due ? STEPS_BETWEEN_KEYS - waited : FOREVER;
}

/* The same for the past, where the log says when each key came. */
static uint64_t replay_keyboard(Session *session) {
    uint64_t now = session_time(session);
    Delivery next;
    session->machine->pauses_at_poll = false;
    if (!keys_find_delivery(&session->keys, session->progress.keys_delivered, &next))
        return session->frontier - now;
    if (next.time > now)
        return next.time - now;
    deliver_key(session, next.by_poll);
    return 1;
}

/* Running */

static bool show_to_observers(void *context, const Step *step) {
    const Observers *observers = &((const Session *)context)->observers;
    bool stops = false;
    for (size_t i = 0; i < observers->count; i++)
        stops |= observers->items[i].after_step(observers->items[i].context, step);
    return stops;
}

static bool probe_step(void *context, const Step *step) {
    Session *session = context;
    session->observer_stopped = show_to_observers(session, step);
    session->has_repeated = repetition_found(&session->repetition, session->machine);
    return session->observer_stopped || session->has_repeated;
}

static unsigned run_probing(Session *session, uint64_t limit) {
    session->observer_stopped = session->has_repeated = false;
    unsigned events =
        machine_observe(session->machine, limit, probe_step, session) & ~(unsigned)EVENT_WATCHER;
    return events | (session->observer_stopped ? EVENT_WATCHER : 0) |
           (session->has_repeated ? EVENT_REPEATED : 0);
}

static unsigned run_observed(Session *session, uint64_t limit) {
    const Observer *first = &session->observers.items[0];
    if (session->observers.count > 1)
        return machine_observe(session->machine, limit, show_to_observers, session);
    return first->run_alone
               ? first->run_alone(first->context, limit)
               : machine_observe(session->machine, limit, first->after_step, first->context);
}

static unsigned run_stretch(Session *session, uint64_t limit) {
    Machine *machine = session->machine;
    Repetition *repetition = &session->repetition;
    uint64_t now = session_time(session);
    bool is_live = now >= session->frontier;
    limit = lesser(limit, is_live ? serve_keyboard(session) : replay_keyboard(session));
    if (is_live)
        repetition_schedule(repetition, machine, machine_hears_keyboard(&machine->state));
    if (is_live && repetition->phase_end > now)
        limit = lesser(limit, repetition->phase_end - now);
    if (is_live && repetition->is_probing)
        return run_probing(session, limit);
    return session->observers.count > 0 ? run_observed(session, limit)
                                        : machine_run(machine, limit, ~0U);
}

static Stop handle_poll(Session *session) {
    session->poll_time = session_time(session);
    if (has_key(session))
        return STOP_NONE;
    if (repetition_at_poll(&session->repetition, session->machine))
        session->idle_time = session->poll_time;
    bool will_stop_as_idle = !session->ignores_idle && session_is_idle(session);
    return session->stops_at_poll && !will_stop_as_idle ? STOP_POLL : STOP_NONE;
}

static void note_failure(Session *session, FailureKind kind) {
    const Machine *machine = session->machine;
    session->progress.failure = (Failure){kind, session->progress.last_trap, machine->state.r[3],
                                          calls_depth(&machine->calls), session_time(session)};
}

/* Returns whether the program has ended. */
static bool follow_program(Session *session, unsigned events) {
    const MachineState *state = &session->machine->state;
    if (events & (EVENT_TRAP | EVENT_INTERRUPT)) {
        session->progress.last_trap = trap_just_taken(session->machine);
        if (!(session->handled_vectors >> state->pc / 16 & 1)) {
            note_failure(session, FAILURE_TRAP);
            return true;
        }
    }
    if (events & EVENT_STOP && state->pc != 0 && state->pc == session->exits.unhandled_trap)
        note_failure(session, FAILURE_TRAP);
    if (events & EVENT_STOP && state->pc != 0 && state->pc == session->exits.abort)
        note_failure(session, FAILURE_ABORT);
    if (events & EVENT_SPIN && !machine_hears_keyboard(state))
        return true;
    if (events & (EVENT_SPIN | EVENT_REPEATED) && session_time(session) >= session->frontier)
        session->idle_time = session_time(session);
    return events & EVENT_STOP && state->pc == 0;
}

/* Returns the events as they stand after any edit that the user once made at this time. */
static unsigned keep_history(Session *session, unsigned events) {
    uint64_t now = session_time(session);
    session->frontier = now > session->frontier ? now : session->frontier;
    if (now < session->appointment)
        return events;
    if (timeline_arrive(session->timeline)) {
        events |= EVENT_STOP;
        announce_change(session, true);
    }
    session->appointment = timeline_next_appointment(session->timeline);
    return events;
}

static Stop handle_events(Session *session, unsigned events) {
    if (follow_program(session, events))
        session->progress.end_time = session_time(session);
    events = keep_history(session, events);
    if (events & EVENT_POLL)
        return handle_poll(session);
    if (events & EVENT_HOST_FAILED)
        return STOP_HOST_FAILED;
    if (events & EVENT_WATCHER)
        return STOP_OBSERVER;
    if (events & EVENT_RETURNED)
        return STOP_RETURNED;
    if (session_has_ended(session))
        return STOP_ENDED;
    bool is_marked =
        events & EVENT_STOP && find_mark(session, session->machine->state.pc) < session->mark_count;
    return is_marked ? STOP_MARK : STOP_NONE;
}

Stop session_run(Session *session, uint64_t until) {
    Stop stop = STOP_NONE;
    while (stop == STOP_NONE) {
        uint64_t now = session_time(session);
        if (!session->ignores_idle && session_is_idle(session))
            return STOP_IDLE;
        if (now >= until)
            return STOP_TIME;
        if (session_has_ended(session))
            session->progress.failure.kind = FAILURE_NONE; /* running on is a fresh start */
        stop =
            handle_events(session, run_stretch(session, lesser(until, session->appointment) - now));
    }
    return stop;
}

/* Travelling in time */

void session_seek(Session *session, uint64_t time) {
    uint64_t now = session_time(session), return_depth = session->machine->return_depth;
    if (time < now || timeline_time_at(session->timeline, time) > now)
        timeline_restore(session->timeline, time);
    session->appointment = timeline_next_appointment(session->timeline);
    size_t observer_count = session->observers.count;
    bool ignores_idle = session->ignores_idle;
    session->observers.count = session->machine->return_depth = 0;
    session->ignores_idle = true;
    while (session_time(session) < time)
        session_run(session, time);
    session->observers.count = observer_count;
    session->machine->return_depth = return_depth;
    session->ignores_idle = ignores_idle;
}

/* Keys typed from `typed_from` on belong to the old future. */
static void start_new_future(Session *session, uint64_t typed_from) {
    timeline_forget_future(session->timeline);
    keys_forget(&session->keys, typed_from, session->progress.keys_delivered);
    repetition_forget(&session->repetition, session->machine);
    session->poll_time = session->idle_time = FOREVER;
    session->frontier = session_time(session);
    session->appointment = timeline_next_appointment(session->timeline);
    session->futures++;
    announce_change(session, false);
}

void session_type(Session *session, const char *keys, size_t count) {
    uint64_t now = session_time(session);
    if (now < session->frontier)
        start_new_future(session, now);
    keys_type(&session->keys, now, keys, count);
}

void session_keep_edit(Session *session) {
    start_new_future(session, session_time(session) + 1);
    timeline_keep_edit(session->timeline);
    announce_change(session, true);
}
