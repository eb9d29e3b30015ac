/* The search that all motion backwards rests on.  The machine cannot run in reverse, so the window
 * from the last snapshot up to the present is replayed forwards, noting each moment that would have
 * stopped a run.  The last one noted is the answer.  If there was none, the window before is tried:
 *
 *     earliest          window_start        searched_from             present
 *        |-------------------|----- replaying ----->|---- nothing here ----|
 *
 * In the end the session is sent to the moment that was found. */
#include "debugger/job.h"

#include "base/numbers.h"

#include <stdlib.h>

/* A search that tests every moment starts with a window of this many steps. */
enum { FIRST_NEAR_WINDOW = 256 };

/* Snapshots may be far apart, and a window must have room for all the hits that it defers. */
enum { LONGEST_DEFERRING_WINDOW = 1 << 20 };

static void note(Debugger *debugger, StopReason reason, uint64_t time) {
    Job *job = debugger->job;
    job->search.found = (Stop){.reason = reason, .hit = job->hit};
    job->search.found_time = time;
    job->hit = (Hit){0};
}

static void settle_for(BackwardSearch *search, StopReason reason, uint64_t time) {
    search->found = (Stop){.reason = reason};
    search->found_time = time;
    search->is_settled = true;
}

/* ---- What to look for ---- */

static bool sets_flags(const Step *step) {
    const Instruction *instruction = step->instruction;
    if (step->events & (EVENT_TRAP | EVENT_INTERRUPT))
        return false;
    if (instruction->effect == EFFECT_CPUSET)
        return instruction->operands.value == CONTROL_PSW;
    return instruction->traits & SETS_FLAGS;
}

static bool watch_for_write(void *context, const Step *step) {
    Debugger *debugger = context;
    Job *job = debugger->job;
    if (job->motion.seeks_flags) {
        job->hit.change = (Change){.writer = step->instruction->address};
        return sets_flags(step);
    }

    Change change;
    if (!step_writes(debugger->session->machine, step, job->motion.target, &change))
        return false;
    if (job->search.must_change && change.old_value == change.new_value)
        return false;

    job->hit.change = change;
    return true;
}

/* No other observer sees the replay, so that nothing is traced or counted twice. */
static Pause replay_until(Debugger *debugger, uint64_t time) {
    Observer observer = {.after_step = watch_for_write, .context = debugger};
    bool is_observed = true;
    if (!debugger->job->search.seeks_write)
        is_observed = watchpoints_observer(debugger, &observer);
    watchpoints_note_values(debugger);
    return session_replay(debugger->session, time, is_observed ? &observer : NULL);
}

static void examine_place(Debugger *debugger) {
    const BackwardSearch *search = &debugger->job->search;
    const Session *session = debugger->session;
    if (search->seeks_write)
        return;

    bool is_at_call = search->seeks_call && session_pc(session) == search->site &&
                      session_call_depth(session) == search->depth;
    bool is_there = search->is_there && search->is_there(debugger);
    if (breakpoints_test(debugger))
        note(debugger, STOP_BREAKPOINT, session_time(session));
    else if (is_at_call || is_there)
        note(debugger, STOP_GOAL, session_time(session));
}

/* ---- Hits that are to be ignored ---- */

static Leg searching_leg;

bool is_searching_back(const Debugger *debugger) {
    return debugger->job->leg == searching_leg;
}

/* A watchpoint is met just after its step, but stops a search just before it. */
bool search_defers_hit(Debugger *debugger, const Breakpoint *breakpoint, Change change) {
    Job *job = debugger->job;
    if (!is_searching_back(debugger))
        return false;

    DeferredHit hit = {breakpoint->number, session_time(debugger->session), change};
    if (breakpoint->kind != BREAK_AT_PLACE)
        hit.time--;
    APPEND(job->deferred_hits, job->deferred_hit_count, hit);
    return true;
}

/* Goes back through them as far as the moment that was found, and may find a later one. */
static void take_deferred_hits(Debugger *debugger) {
    Job *job = debugger->job;
    const BackwardSearch *search = &job->search;

    for (size_t i = job->deferred_hit_count; i-- > 0;) {
        const DeferredHit *hit = &job->deferred_hits[i];
        bool is_found = search->found.reason != STOP_NONE;
        if (is_found && hit->time < search->found_time)
            break;

        const Breakpoint *breakpoint = breakpoint_numbered(&debugger->breakpoints, hit->number);
        if (breakpoint->hits_to_ignore > 0) {
            breakpoints_ignore_hit(debugger, hit->number);
        } else if (!is_found || hit->time > search->found_time ||
                   search->found.reason == STOP_GOAL) {
            job->hit = hit_of_breakpoint(breakpoint, hit->change);
            bool is_watch = breakpoint->kind != BREAK_AT_PLACE;
            note(debugger, is_watch ? STOP_WATCHPOINT : STOP_BREAKPOINT, hit->time);
        }
    }

    free(job->deferred_hits);
    job->deferred_hits = NULL;
    job->deferred_hit_count = 0;
}

/* ---- Windows ---- */

static uint64_t longest_window(const Debugger *debugger) {
    const BackwardSearch *search = &debugger->job->search;
    uint64_t length = FOREVER;
    if (debugger->breakpoints.ignoring_count > 0)
        length = LONGEST_DEFERRING_WINDOW;

    /* What it seeks is likely to be near, so its windows start small and grow. */
    if (search->is_there)
        length = lesser(length, FIRST_NEAR_WINDOW + 4 * (search->present - search->searched_from));
    return length;
}

static void open_window(Debugger *debugger) {
    BackwardSearch *search = &debugger->job->search;
    if (search->searched_from == search->earliest) {
        settle_for(search, search->otherwise, search->earliest);
        return;
    }

    uint64_t snapshot = timeline_time_at(debugger->session->timeline, search->searched_from - 1);
    uint64_t length = search->searched_from - greater(snapshot, search->earliest);
    search->window_start = search->searched_from - lesser(length, longest_window(debugger));
    search->is_in_window = false;
}

/* Returns whether the whole window has been replayed. */
static bool replay_window(Debugger *debugger, uint64_t *budget) {
    BackwardSearch *search = &debugger->job->search;
    Session *session = debugger->session;
    if (!search->is_in_window)
        search->is_in_window = session_seek(session, search->window_start, budget);
    if (!search->is_in_window)
        return false;

    while (session_time(session) < search->searched_from) {
        if (*budget == 0)
            return false;

        uint64_t now = session_time(session);
        uint64_t length = search->is_there ? 1 : lesser(search->searched_from - now, *budget);
        examine_place(debugger);
        Pause pause = replay_until(debugger, now + length);
        *budget -= session_time(session) - now;

        /* The moment to stop at is just before the write. */
        if (pause == PAUSE_OBSERVER)
            note(debugger, search->seeks_write ? STOP_WRITE_FOUND : STOP_WATCHPOINT,
                 session_time(session) - 1);
    }
    return true;
}

static void close_window(Debugger *debugger) {
    BackwardSearch *search = &debugger->job->search;
    take_deferred_hits(debugger);
    search->searched_from = search->window_start;
    if (search->found.reason != STOP_NONE)
        search->is_settled = true;
    else
        open_window(debugger);
}

/* ---- The leg ---- */

static void finish_search(Debugger *debugger) {
    const BackwardSearch *search = &debugger->job->search;
    if (search->seeks_call)
        session_remove_mark(debugger->session, search->site);

    debugger->stop = search->found;
    if (search->found.reason == STOP_WRITE_FOUND) {
        debugger->stop.last_write = search->found.hit.change;
        debugger->stop.write_time = search->found_time;
    } else if (search->found.reason == STOP_NEVER_WRITTEN) {
        debugger->stop.last_write.target = debugger->job->motion.target;
    }
    breakpoints_count_hit(debugger, search->found.hit.number);
}

static Activity searching_leg(Debugger *debugger, uint64_t *budget) {
    BackwardSearch *search = &debugger->job->search;
    if (debugger->job->is_cancelled && !search->is_settled)
        settle_for(search, STOP_CANCELLED, search->searched_from);

    while (!search->is_settled) {
        if (!replay_window(debugger, budget))
            return ACTIVITY_SEARCHING;
        close_window(debugger);
    }

    uint64_t destination = search->seeks_write ? search->present : search->found_time;
    if (!session_seek(debugger->session, destination, budget))
        return ACTIVITY_SEARCHING;

    finish_search(debugger);
    return ACTIVITY_DONE;
}

static bool has_anything_to_find(const Debugger *debugger, const BackwardSearch *search) {
    const Breakpoints *breakpoints = &debugger->breakpoints;
    return search->seeks_call || search->seeks_write || search->is_there ||
           breakpoints->count > 0 || breakpoints->panel_address != 0;
}

void search_back(Debugger *debugger, BackwardSearch search, Sequel *then) {
    Job *job = debugger->job;
    search.present = session_time(debugger->session);
    search.searched_from = search.present;
    if (!has_anything_to_find(debugger, &search) && !job->is_cancelled)
        search.searched_from = search.earliest;

    job->search = search;
    job->hit = (Hit){0};
    open_window(debugger);

    if (search.seeks_call)
        session_add_mark(debugger->session, search.site);
    if (!search.seeks_write)
        debugger->moves++;
    start_leg(debugger, searching_leg, then);
}
