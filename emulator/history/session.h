/* One machine from power-on, with its history.  A session hands out keys, and notices when the
 * program ends, fails or can only wait.
 *
 *     Session *session = session_create(program, &config, NULL);
 *     session_type(session, "abc", 3);
 *     Pause pause = session_run(session, (Stretch){.until = FOREVER, .stops_when_idle = true});
 *
 * Time is counted in steps and interrupt entries since power-on:
 *
 *     0                          now                      frontier
 *     |------ can be sought -----|----- is replayed ------|----- runs live ----->
 *
 * A replay gets the same keys at the same times, and so takes the same course.  To type or to edit
 * the machine in the past starts a *new future*: the frontier moves back to now. */
#ifndef HISTORY_SESSION_H
#define HISTORY_SESSION_H

#include "base/numbering.h"
#include "history/keys.h"
#include "history/repetition.h"
#include "history/timeline.h"

/* Why session_run or session_replay returned. */
typedef enum {
    PAUSE_NONE,
    PAUSE_TIME,  /* the time asked for has come */
    PAUSE_ENDED, /* at address 0, at a branch to itself, or at a trap that has no handler */
    PAUSE_IDLE,  /* it can only wait for a key, and there is none */
    PAUSE_POLL,
    PAUSE_STATUS,
    PAUSE_MARK, /* at an address given to session_add_mark */
    PAUSE_RETURNED,
    PAUSE_OBSERVER,
    PAUSE_HOST_FAILED
} Pause;

/* How far to run. */
typedef struct {
    uint64_t until;
    uint64_t return_depth; /* pause when the depth of calls falls below this */
    bool stops_when_idle;  /* only in a live run */
    bool stops_at_poll; /* before a load of the status that will find no key, so a host can wait */
    bool stops_at_status; /* before any load of the status, even one at the present place */
} Stretch;

/* Sees every step, which makes the run slower.  `after_step` returns true to pause it. */
typedef struct {
    Watcher *after_step;
    void *context;
    /* Optional: a new future starts now, or the user's edit has just been made or replayed. */
    void (*after_change)(void *context, bool is_edit);
    /* Optional: does what machine_observe would with `after_step`, but faster. */
    unsigned (*run_alone)(void *context, uint64_t limit);
    /* It is shown only the steps that have EVENT_WATCHED_STORE, and so slows no other. */
    bool sees_only_watched_stores;
} Observer;

enum { MAX_OBSERVERS = 8 };

typedef struct {
    Observer items[MAX_OBSERVERS];
    size_t count;
} Observers;

void observers_announce_change(const Observers *observers, bool is_edit);

/* What the user changed in the machine. */
typedef struct {
    uint16_t registers; /* bit n stands for Rn, and bit 0 for the flags */
    bool has_word, is_call, gives_input;
    uint32_t address; /* of the word */
    uint64_t time;    /* the session fills this in */
} Edit;

typedef struct {
    const Program *program;
    Machine *machine;
    MonitorExits exits;
    bool has_original_monitor;
    Progress progress;
    Keys keys;
    Timeline *timeline;
    uint64_t futures;  /* counts the times that the user has changed the course of the run */
    uint64_t frontier; /* the latest time reached */
    Edit *edits;       /* up to the frontier, in order */
    size_t edit_count;

    /* The rest is private. */
    Observers observers;
    Numbering marked_addresses;
    uint32_t *mark_counts;    /* for each of those */
    uint16_t handled_vectors; /* a bit for each */
    Repetition repetition;
    uint64_t poll_time, idle_time; /* when each was last seen, or FOREVER */
    uint64_t snapshot_time;        /* when the timeline must next be called */
} Session;

/* The program must outlive the session.  The store, for a long log of keys, may be null. */
Session *session_create(const Program *program, const MachineConfig *config,
                        const SpoolStore *store);
void session_destroy(Session *session);

/* A mark or an end at the present place is passed over. */
Pause session_run(Session *session, Stretch stretch);

/* Runs through the past, seen by that observer alone, or by none if it is null. */
Pause session_replay(Session *session, uint64_t until, const Observer *observer);

/* Goes towards any time up to the frontier, unseen by marks and observers, and takes the steps that
 * it replays off the budget.  Returns whether it has arrived; if not, call it again. */
bool session_seek(Session *session, uint64_t time, uint64_t *budget);

/* These start a new future if the session is in the past.  Call the second after changing the
 * machine's state or memory. */
void session_type(Session *session, const char *keys, size_t count);
void session_keep_edit(Session *session, Edit edit);

/* For session_type: finds out again how far the session had got in seeing whether the program is
 * idle, when it first came to the present time.  That takes a short replay. */
void session_recall_probes(Session *session);

/* A mark that is added twice must be removed twice. */
void session_add_mark(Session *session, uint32_t address);
void session_remove_mark(Session *session, uint32_t address);
bool session_has_mark(const Session *session, uint32_t address);

void session_add_observer(Session *session, Observer observer);
void session_remove_observer(Session *session, const Observer *observer);

/* May wait for the source of keys. */
bool session_is_idle(Session *session);

static inline uint64_t session_time(const Session *session) {
    return machine_time(session->machine);
}

static inline uint32_t session_pc(const Session *session) {
    return session->machine->state.pc;
}

static inline uint64_t session_call_depth(const Session *session) {
    return calls_depth(&session->machine->calls);
}

static inline bool session_is_in_past(const Session *session) {
    return session_time(session) < session->frontier;
}

static inline bool session_has_ended(const Session *session) {
    return session->progress.end_time == session_time(session);
}

/* It may not have ended yet, as the monitor takes some steps to report a failure. */
static inline bool session_has_failed(const Session *session) {
    return session->progress.failure.kind != FAILURE_NONE;
}

/* Whether the program has code of its own at the vector of a trap or interrupt. */
static inline bool session_handles_vector(const Session *session, uint32_t vector) {
    return session->handled_vectors >> vector / VECTOR_SPACING & 1;
}

#endif
