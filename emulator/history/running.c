/* Runs a session.  The machine is let go for as many steps as can need no attention: until a key
 * may be due, a snapshot is, or a probe for idleness starts or ends.  It also comes back by itself
 * after any step with an event.  Then the events are dealt with, and it is let go again.
 *
 * A live run decides when each key is delivered, and logs that:
 *
 *   - A program that polls gets a key at the load of the status that would have found none.
 *   - One that takes interrupts gets a key when it is idle, or has long gone without.
 *
 * A replay delivers them as the log says.  Nothing depends on where a caller's stretches end. */
#include "history/session.h"

#include "base/numbers.h"
#include "history/original_monitor.h"
#include "machine/devices.h"

/* With interrupts on, a program that is never idle still gets a key this often. */
enum { STEPS_BETWEEN_KEYS = 100000 };

/* Beyond the machine's own events: a probe has seen the machine come back to an earlier state. */
enum { EVENT_REPEATED = 1 << 16 };

/* One call of session_run or session_replay. */
typedef struct {
    Session *session;
    Stretch stretch;
    const Observers *observers;
    unsigned probe_events; /* of the latest step of a probe */
} SessionRun;

/* ---- Keys ---- */

static bool has_key(Session *session) {
    return keys_has(&session->keys, session->progress.keys_delivered);
}

bool session_is_idle(Session *session) {
    if (session->idle_time != session_time(session))
        return false;
    return !has_key(session);
}

static void deliver_key(Session *session, bool by_poll) {
    Machine *machine = session->machine;
    uint8_t key = keys_get(&session->keys, session->progress.keys_delivered);
    session->progress.keys_delivered++;
    session->progress.last_key_step = machine->state.steps;

    machine->offers_key = by_poll;
    machine->offered_key = key;
    if (!by_poll)
        keyboard_deliver(machine, key);
}

static void deliver_any_key(Session *session, bool by_poll) {
    if (!has_key(session))
        return;

    keys_log_delivery(&session->keys, (Delivery){session_time(session), by_poll});
    deliver_key(session, by_poll);
    repetition_forget(&session->repetition, session->machine);
}

/* Delivers a key if one is due, and says how many steps may pass before the next could be. */
static uint64_t serve_keyboard(Session *session) {
    const MachineState *state = &session->machine->state;
    uint64_t now = session_time(session);
    bool is_polling = session->poll_time == now;
    session->machine->pauses_at_poll = !is_polling;
    if (is_polling) {
        deliver_any_key(session, true);
        return 1;
    }

    bool awaits_interrupt =
        (state->keyboard_status & (KEYBOARD_INTERRUPTS | KEYBOARD_READY)) == KEYBOARD_INTERRUPTS;
    if (!awaits_interrupt)
        return FOREVER;

    uint64_t waited = state->steps - session->progress.last_key_step;
    if (session->idle_time != now && waited < STEPS_BETWEEN_KEYS)
        return STEPS_BETWEEN_KEYS - waited;

    deliver_any_key(session, false);
    return FOREVER;
}

/* The same for the past, where the log says when each key came. */
static uint64_t replay_keyboard(Session *session) {
    uint64_t now = session_time(session);
    session->machine->pauses_at_poll = false;

    Delivery next;
    if (!keys_find_delivery(&session->keys, session->progress.keys_delivered, &next))
        return session->frontier - now;
    if (next.time > now)
        return next.time - now;

    deliver_key(session, next.by_poll);
    return 1;
}

/* Whether the next step is known to be a poll.  To begin it would give it its key. */
static bool is_at_known_poll(const Session *session) {
    uint64_t now = session_time(session);
    if (!session_is_in_past(session))
        return session->poll_time == now;

    Delivery next;
    if (!keys_find_delivery(&session->keys, session->progress.keys_delivered, &next))
        return false;
    return next.time == now && next.by_poll;
}

/* ---- Letting the machine go ---- */

static bool show_to_observers(void *context, const Step *step) {
    const SessionRun *run = context;
    bool wants_pause = false;
    for (size_t i = 0; i < run->observers->count; i++) {
        const Observer *observer = &run->observers->items[i];
        if (observer->sees_only_watched_stores)
            continue;
        if (observer->after_step(observer->context, step))
            wants_pause = true;
    }
    return wants_pause;
}

/* Returns the events, with EVENT_WATCHER in place of EVENT_WATCHED_STORE if that is to pause. */
static unsigned show_watched_store(const SessionRun *run, unsigned events) {
    if (!(events & EVENT_WATCHED_STORE))
        return events;

    Step *step = &run->session->machine->watched_store;
    step->events = events;
    for (size_t i = 0; i < run->observers->count; i++) {
        const Observer *observer = &run->observers->items[i];
        if (!observer->sees_only_watched_stores)
            continue;
        if (observer->after_step(observer->context, step))
            events |= EVENT_WATCHER;
    }
    return events & ~(unsigned)EVENT_WATCHED_STORE;
}

static bool probe_step(void *context, const Step *step) {
    SessionRun *run = context;
    if (show_to_observers(run, step))
        run->probe_events |= EVENT_WATCHER;
    if (repetition_found(&run->session->repetition, run->session->machine))
        run->probe_events |= EVENT_REPEATED;
    return run->probe_events != 0;
}

static unsigned run_probing(SessionRun *run, uint64_t limit) {
    run->probe_events = 0;
    unsigned events = machine_observe(run->session->machine, limit, probe_step, run);
    return show_watched_store(run, (events & ~(unsigned)EVENT_WATCHER) | run->probe_events);
}

static unsigned run_in_fastest_loop(SessionRun *run, uint64_t limit) {
    Machine *machine = run->session->machine;
    const Observer *only = NULL;
    for (size_t i = 0; i < run->observers->count; i++) {
        if (run->observers->items[i].sees_only_watched_stores)
            continue;
        if (only)
            return machine_observe(machine, limit, show_to_observers, run);
        only = &run->observers->items[i];
    }

    if (!only)
        return machine_run(machine, limit, ~0U);
    if (only->run_alone)
        return only->run_alone(only->context, limit);
    return machine_observe(machine, limit, only->after_step, only->context);
}

static unsigned run_machine(SessionRun *run, uint64_t limit) {
    return show_watched_store(run, run_in_fastest_loop(run, limit));
}

static unsigned run_live(SessionRun *run, uint64_t limit) {
    Session *session = run->session;
    Repetition *repetition = &session->repetition;
    uint64_t now = session_time(session);

    limit = lesser(limit, serve_keyboard(session));
    repetition_schedule(repetition, session->machine,
                        machine_hears_keyboard(&session->machine->state));
    if (repetition->phase_end > now)
        limit = lesser(limit, repetition->phase_end - now);

    if (repetition->is_probing)
        return run_probing(run, limit);
    return run_machine(run, limit);
}

/* Returns the events of the last step. */
static unsigned run_unattended(SessionRun *run) {
    Session *session = run->session;
    uint64_t limit = lesser(run->stretch.until, session->snapshot_time) - session_time(session);
    if (!session_is_in_past(session))
        return run_live(run, limit);

    limit = lesser(limit, replay_keyboard(session));
    return run_machine(run, limit);
}

/* ---- Dealing with events ---- */

static void note_failure(Session *session, FailureKind kind) {
    session->progress.failure = (Failure){.kind = kind,
                                          .trap = session->progress.last_trap,
                                          .reason = session->machine->state.r[3],
                                          .depth = session_call_depth(session),
                                          .time = session_time(session)};
}

static void note_end_under_original_monitor(Session *session) {
    Progress *progress = &session->progress;
    uint64_t start = progress->end_time == FOREVER ? 0 : progress->end_time;
    const Trap *trap = progress->last_trap.time > start ? &progress->last_trap : NULL;
    progress->failure = failure_under_original_monitor(session->machine, trap);
}

/* Notes any failure or idleness, and returns whether the program has ended. */
static bool follow_program(Session *session, unsigned events) {
    uint32_t pc = session_pc(session);
    if (events & (EVENT_TRAP | EVENT_INTERRUPT)) {
        session->progress.last_trap = trap_just_taken(session->machine);
        if (session->has_original_monitor)
            note_state_at_trap(&session->progress.last_trap, &session->machine->state);
        if (!session_handles_vector(session, pc)) {
            note_failure(session, FAILURE_TRAP);
            return true;
        }
    }

    /* A stray jump may come to an exit with the PC odd. */
    uint32_t halfword = pc & ~1U;
    if (events & EVENT_STOP && halfword != 0) {
        if (halfword == session->exits.unhandled_trap)
            note_failure(session, FAILURE_TRAP);
        if (halfword == session->exits.abort)
            note_failure(session, FAILURE_ABORT);
    }

    if (events & EVENT_STOP && pc == 0 && session->has_original_monitor)
        note_end_under_original_monitor(session);

    if (events & EVENT_SPIN && !machine_hears_keyboard(&session->machine->state))
        return true;
    if (events & (EVENT_SPIN | EVENT_REPEATED) && !session_is_in_past(session))
        session->idle_time = session_time(session);
    return events & EVENT_STOP && pc == 0;
}

/* Returns whether an edit that the user once made at this time has been made again. */
static bool keep_history(SessionRun *run) {
    Session *session = run->session;
    uint64_t now = session_time(session);
    session->frontier = greater(session->frontier, now);
    if (now < session->snapshot_time)
        return false;

    bool was_edited = timeline_arrive(session->timeline);
    if (was_edited)
        observers_announce_change(run->observers, true);
    session->snapshot_time = timeline_next_snapshot_time(session->timeline);
    return was_edited;
}

static Pause handle_poll(const SessionRun *run) {
    Session *session = run->session;
    session->poll_time = session_time(session);
    if (has_key(session))
        return PAUSE_NONE;

    if (repetition_at_poll(&session->repetition, session->machine))
        session->idle_time = session->poll_time;
    if (run->stretch.stops_when_idle && session_is_idle(session))
        return PAUSE_IDLE;
    return run->stretch.stops_at_poll ? PAUSE_POLL : PAUSE_NONE;
}

static Pause handle_events(SessionRun *run, unsigned events) {
    Session *session = run->session;
    if (follow_program(session, events))
        session->progress.end_time = session_time(session);
    if (keep_history(run))
        events |= EVENT_STOP; /* the edit may have put the PC at a mark */

    if (events & EVENT_POLL && run->stretch.stops_at_status)
        return PAUSE_STATUS;
    if (events & EVENT_POLL)
        return handle_poll(run);
    if (events & EVENT_HOST_FAILED)
        return PAUSE_HOST_FAILED;
    if (events & EVENT_WATCHER)
        return PAUSE_OBSERVER;
    if (events & EVENT_RETURNED)
        return PAUSE_RETURNED;
    if (session_has_ended(session))
        return PAUSE_ENDED;
    if (events & EVENT_STOP && session_has_mark(session, session_pc(session)))
        return PAUSE_MARK;
    return PAUSE_NONE;
}

static Pause run_to_pause(SessionRun *run) {
    Session *session = run->session;
    for (;;) {
        if (run->stretch.stops_when_idle && !session_is_in_past(session) &&
            session_is_idle(session))
            return PAUSE_IDLE;
        if (session_time(session) >= run->stretch.until)
            return PAUSE_TIME;
        if (run->stretch.stops_at_status && is_at_known_poll(session))
            return PAUSE_STATUS;
        if (session_has_ended(session))
            session->progress.failure.kind = FAILURE_NONE; /* running on is a fresh start */

        Pause pause = handle_events(run, run_unattended(run));
        if (pause != PAUSE_NONE)
            return pause;
    }
}

Pause session_run(Session *session, Stretch stretch) {
    session->machine->return_depth = stretch.return_depth;
    session->machine->pauses_at_status = stretch.stops_at_status;
    Pause pause = run_to_pause(&(SessionRun){session, stretch, &session->observers, 0});
    session->machine->return_depth = 0;
    session->machine->pauses_at_status = false;
    return pause;
}

/* ---- Travelling in time ---- */

Pause session_replay(Session *session, uint64_t until, const Observer *observer) {
    Observers audience = {0};
    if (observer)
        audience = (Observers){{*observer}, 1};
    return run_to_pause(&(SessionRun){session, {.until = until}, &audience, 0});
}

static void replay_unseen(Session *session, uint64_t until) {
    while (session_time(session) < until)
        session_replay(session, until, NULL);
}

/* Replays as far as the last waypoint on the way to `goal` that is not after `until`. */
static void leave_waypoints(Session *session, uint64_t goal, uint64_t until) {
    for (;;) {
        uint64_t time = timeline_next_waypoint_time(session->timeline, goal);
        if (time <= session_time(session) || time > until)
            return;

        replay_unseen(session, time);
        timeline_leave_waypoint(session->timeline);
        session->snapshot_time = timeline_next_snapshot_time(session->timeline);
    }
}

bool session_seek(Session *session, uint64_t time, uint64_t *budget) {
    uint64_t now = session_time(session);
    if (time < now || timeline_time_at(session->timeline, time) > now) {
        timeline_restore(session->timeline, time);
        session->snapshot_time = timeline_next_snapshot_time(session->timeline);
        now = session_time(session);
    }

    uint64_t length = lesser(time - now, *budget);
    leave_waypoints(session, time, now + length);
    replay_unseen(session, now + length);
    *budget -= length;
    return session_time(session) == time;
}

static bool note_spin(void *context, const Step *step) {
    bool *has_spun = context;
    *has_spun = step->events & EVENT_SPIN;
    return false;
}

static void seek_at_once(Session *session, uint64_t time) {
    uint64_t budget = FOREVER;
    session_seek(session, time, &budget);
}

void session_recall_probes(Session *session) {
    Repetition *repetition = &session->repetition;
    uint64_t now = session_time(session);
    uint64_t probe_start = repetition_rewind(repetition, session->machine);
    session->idle_time = FOREVER;
    if (now == 0 || (probe_start == now && !machine_hears_keyboard(&session->machine->state)))
        return;

    /* A probe starts after any key that comes at the same time. */
    if (probe_start < now) {
        seek_at_once(session, probe_start);
        replay_keyboard(session);
        repetition_note_state(repetition, session->machine);
    } else {
        seek_at_once(session, now - 1);
    }

    bool has_spun = false;
    while (session_time(session) < now)
        session_replay(session, now, &(Observer){note_spin, .context = &has_spun});

    if (has_spun || (repetition->is_probing && repetition_found(repetition, session->machine)))
        session->idle_time = now;
}
