/* A session's making, its marks and observers, and the user's changes to its course. */
#include "history/session.h"

#include "base/allocation.h"
#include "history/original_monitor.h"

#include <stdlib.h>

Session *session_create(const Program *program, const MachineConfig *config,
                        const SpoolStore *store) {
    Session *session = allocate(1, sizeof *session);
    *session = (Session){.program = program,
                         .machine = must_have(machine_create(config, &program->image)),
                         .exits = find_monitor_exits(&program->image),
                         .progress.end_time = FOREVER,
                         .keys = keys_new(store),
                         .repetition.log.store = store,
                         .poll_time = FOREVER,
                         .idle_time = FOREVER};

    if (!session->exits.is_present)
        session->has_original_monitor = holds_original_monitor(&program->image);

    machine_set_stop(session->machine, session->exits.unhandled_trap, true);
    machine_set_stop(session->machine, session->exits.abort, true);
    for (uint32_t i = 0; i < VECTOR_COUNT; i++) {
        if (vector_has_handler(program, i * VECTOR_SPACING))
            session->handled_vectors |= (uint16_t)(1U << i);
    }

    session->timeline = timeline_create(session->machine, &session->progress);
    session->snapshot_time = timeline_next_snapshot_time(session->timeline);
    return session;
}

void session_destroy(Session *session) {
    if (!session)
        return;

    timeline_destroy(session->timeline);
    machine_destroy(session->machine);
    keys_free(&session->keys);
    spool_free(&session->repetition.log);
    free(session->edits);
    numbering_free(&session->marked_addresses);
    free(session->mark_counts);
    free(session);
}

/* ---- Marks ---- */

bool session_has_mark(const Session *session, uint32_t address) {
    uint32_t number = number_if_seen(&session->marked_addresses, 0, address);
    return number != NO_NUMBER && session->mark_counts[number] > 0;
}

void session_add_mark(Session *session, uint32_t address) {
    size_t known = session->marked_addresses.count;
    uint32_t number = number_of(&session->marked_addresses, 0, address);
    if (number == known)
        APPEND(session->mark_counts, known, 0);

    session->mark_counts[number]++;
    machine_set_stop(session->machine, address, true);
}

void session_remove_mark(Session *session, uint32_t address) {
    if (session_has_mark(session, address))
        session->mark_counts[number_if_seen(&session->marked_addresses, 0, address)]--;

    bool is_exit = address == session->exits.unhandled_trap || address == session->exits.abort;
    machine_set_stop(session->machine, address, is_exit || session_has_mark(session, address));
}

/* ---- Observers ---- */

void session_add_observer(Session *session, Observer observer) {
    session->observers.items[session->observers.count++] = observer;
}

void session_remove_observer(Session *session, const Observer *observer) {
    Observers *observers = &session->observers;
    size_t kept = 0;
    for (size_t i = 0; i < observers->count; i++) {
        const Observer *each = &observers->items[i];
        if (each->after_step != observer->after_step || each->context != observer->context)
            observers->items[kept++] = *each;
    }
    observers->count = kept;
}

void observers_announce_change(const Observers *observers, bool is_edit) {
    for (size_t i = 0; i < observers->count; i++) {
        const Observer *observer = &observers->items[i];
        if (observer->after_change)
            observer->after_change(observer->context, is_edit);
    }
}

/* ---- New futures ---- */

static bool was_just_edited(const Session *session) {
    return session->edit_count > 0 &&
           session->edits[session->edit_count - 1].time == session_time(session);
}

/* After an edit, the program is no longer as any probe has seen it. */
static void forget_probes(Session *session) {
    repetition_rewind(&session->repetition, session->machine);
    repetition_forget(&session->repetition, session->machine);
    session->idle_time = FOREVER;
}

/* Keys typed from `typed_from` on belong to the old future. */
static void start_new_future(Session *session, uint64_t typed_from) {
    timeline_forget_future(session->timeline);
    keys_forget(&session->keys, typed_from, session->progress.keys_delivered);
    while (session->edit_count > 0 &&
           session->edits[session->edit_count - 1].time > session_time(session))
        session->edit_count--;

    session->poll_time = FOREVER;
    session->frontier = session_time(session);
    session->snapshot_time = timeline_next_snapshot_time(session->timeline);
    session->futures++;
    observers_announce_change(&session->observers, false);
}

void session_type(Session *session, const char *keys, size_t count) {
    uint64_t now = session_time(session);
    if (session_is_in_past(session)) {
        start_new_future(session, now);
        if (was_just_edited(session))
            forget_probes(session);
        else
            session_recall_probes(session);
    }
    keys_type(&session->keys, now, keys, count);
}

void session_keep_edit(Session *session, Edit edit) {
    edit.time = session_time(session);
    start_new_future(session, edit.time + 1);
    forget_probes(session);
    APPEND(session->edits, session->edit_count, edit);
    timeline_keep_edit(session->timeline);
    observers_announce_change(&session->observers, true);
}
