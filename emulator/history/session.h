/* A program running under control: it hands out keys, and notices the end, idleness and failure.
 *
 *     Session *session = session_create(program, &config);
 *     session_type(session, "abc", 3);
 *     Stop stop = session_run(session, FOREVER);
 *
 * Time is counted in steps and interrupt entries since power-on.  session_seek goes back in it, and
 * running on from there replays the same keys until something starts a new future. */
#ifndef HISTORY_SESSION_H
#define HISTORY_SESSION_H

#include "history/keys.h"
#include "history/repetition.h"
#include "history/timeline.h"

typedef enum {
    STOP_NONE,
    STOP_TIME,  /* the time asked for has come */
    STOP_ENDED, /* at address 0, at a branch to itself, or at a trap that has no handler */
    STOP_IDLE,  /* it can only wait for a key, and there is none */
    STOP_POLL,  /* see `stops_at_poll` */
    STOP_MARK,  /* at an address given to session_add_mark */
    STOP_RETURNED,
    STOP_OBSERVER,
    STOP_HOST_FAILED,

    /* Only the debugger gives these. */
    STOP_LIMIT,
    STOP_INTERRUPTED,
    STOP_BEGINNING,
    STOP_CALL_DONE,
    STOP_FINDING,
    STOP_ENDLESS, /* the checks say that it would never end */
    STOP_REFUSED  /* it has said why */
} Stop;

/* Sees every step, which makes the run slower.  Returns true to stop it. */
typedef struct {
    Watcher *after_step;
    void *context;
    /* Optional: a new future starts now, or the user's edit has just been made or replayed. */
    void (*after_change)(void *context, bool is_edit);
    /* Optional: does what machine_observe would with `after_step`, but faster. */
    unsigned (*run_alone)(void *context, uint64_t limit);
} Observer;

typedef struct {
    Observer items[8];
    size_t count;
} Observers;

typedef struct {
    const Program *program;
    Machine *machine;
    MonitorExits exits;
    uint16_t handled_vectors; /* a bit for each */
    Progress progress;
    Keys keys;
    Timeline *timeline;
    uint64_t futures;  /* counts the times that the user has changed the course of the run */
    uint64_t frontier; /* the latest time reached */

    bool stops_at_poll; /* before a load of the status that will find no key, so a host can wait */
    bool ignores_idle;
    Observers observers;

    /* The rest is private. */
    Repetition repetition;
    bool observer_stopped, has_repeated; /* at the latest step of a probe */
    uint64_t poll_time, idle_time, appointment;
    uint32_t *marks;
    size_t mark_count;
} Session;

/* The program must outlive the session. */
Session *session_create(const Program *program, const MachineConfig *config);
void session_destroy(Session *session);

/* Runs until that time at the latest.  A mark or an end at the present place is passed over. */
Stop session_run(Session *session, uint64_t until);

/* Goes to any time up to the frontier, unseen by marks and observers. */
void session_seek(Session *session, uint64_t time);

/* These start a new future if the session is in the past.  Call the second after changing the
 * machine's state or memory. */
void session_type(Session *session, const char *keys, size_t count);
void session_keep_edit(Session *session);

/* A mark that is added twice must be removed twice. */
void session_add_mark(Session *session, uint32_t address);
void session_remove_mark(Session *session, uint32_t address);

void session_add_observer(Session *session, Observer observer);
void session_remove_observer(Session *session, const void *context);

static inline uint64_t session_time(const Session *session) {
    return machine_time(session->machine);
}

static inline bool session_has_ended(const Session *session) {
    return session->progress.end_time == session_time(session);
}

bool session_is_idle(Session *session);

static inline uint64_t lesser(uint64_t one, uint64_t other) {
    return one < other ? one : other;
}

#endif
