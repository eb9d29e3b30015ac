/* A checker catches up in three phases.  The session goes back to the last step that the checker
 * saw, or to power-on if what it saw is no longer what happened.  The run is replayed from there,
 * with the checker as its only observer.  Then the session returns to the present, which it has
 * reached already unless the replay ended early. */
#include "checks/parts.h"

#include "base/numbers.h"

bool checker_is_behind(const Checker *checker) {
    return checker->is_stale || checker->time < session_time(checker->session);
}

void checker_begin_catching_up(Checker *checker, uint64_t give_up_time) {
    CatchUpPhase phase = checker_is_behind(checker) ? CATCH_UP_REWINDING : CATCH_UP_RETURNING;
    checker->catch_up = (CatchUp){phase, session_time(checker->session), give_up_time};
}

void checker_abandon_catching_up(Checker *checker) {
    checker->catch_up.phase = CATCH_UP_RETURNING;
}

static void rewind_session(Checker *checker, uint64_t *budget) {
    if (!session_seek(checker->session, checker->is_stale ? 0 : checker->time, budget))
        return;

    if (checker->is_stale) {
        findings_truncate(checker->findings, checker->catch_up.present);
        start_shadow(checker);
    }

    checker->catch_up.phase = CATCH_UP_WATCHING;
}

static bool has_seen_enough(const Checker *checker) {
    const CatchUp *catch_up = &checker->catch_up;
    if (session_time(checker->session) >= lesser(catch_up->present, catch_up->give_up_time))
        return true;

    bool has_found_loop = checker->time > 0 && checker_sees_no_end(checker);
    return catch_up->give_up_time != FOREVER && (is_control_lost(checker) || has_found_loop);
}

static void watch_replay(Checker *checker, uint64_t *budget) {
    Session *session = checker->session;
    Observer observer = checker_observer(checker);
    uint64_t end = lesser(checker->catch_up.present, checker->catch_up.give_up_time);

    while (!has_seen_enough(checker)) {
        if (*budget == 0)
            return;

        uint64_t now = session_time(session);
        session_replay(session, now + lesser(end - now, *budget), &observer);
        *budget -= session_time(session) - now;
    }

    checker->catch_up.phase = CATCH_UP_RETURNING;
}

bool checker_catch_up(Checker *checker, uint64_t *budget) {
    if (checker->catch_up.phase == CATCH_UP_REWINDING)
        rewind_session(checker, budget);
    if (checker->catch_up.phase == CATCH_UP_WATCHING)
        watch_replay(checker, budget);
    if (checker->catch_up.phase != CATCH_UP_RETURNING)
        return false;
    return session_seek(checker->session, checker->catch_up.present, budget);
}
