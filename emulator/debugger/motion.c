/* Starts each kind of motion, and takes it from one leg to the next.  The two replays with the
 * checks on are here too. */
#include "debugger/job.h"

#include <stdlib.h>

/* After a longer run, a replay with the checks on would keep the user waiting unasked. */
enum { MAX_STEPS_TO_EXPLAIN = 100000000 };

/* Reading the past backwards is slower still. */
enum { MAX_DIAGNOSIS_REACH = 16000000 };

void start_leg(Debugger *debugger, Leg *leg, Sequel *then) {
    debugger->job->leg = leg;
    debugger->job->then = then;
}

void refuse_motion(Debugger *debugger, const char *why) {
    debugger->stop = (Stop){.reason = STOP_REFUSED, .refusal = why};
}

void job_free(Job *job) {
    diagnoser_destroy(job->diagnoser);
    checker_destroy(job->explainer);
    free(job->motion.addresses.items);
    free(job->deferred_hits);
    free(job);
}

/* ---- Replays with the checks on ---- */

static void begin_catching_up(const Debugger *debugger, Checker *checker, uint64_t give_up_time) {
    checker_expect_step_limit(checker, debugger->setup.max_steps != FOREVER);
    checker_expect_result(checker, false);
    checker_begin_catching_up(checker, give_up_time);
}

static Activity catch_up(const Debugger *debugger, Checker *checker, uint64_t *budget) {
    if (debugger->job->is_cancelled)
        checker_abandon_catching_up(checker);
    if (checker_catch_up(checker, budget))
        return ACTIVITY_DONE;
    return ACTIVITY_CHECKING;
}

Activity check_past(Debugger *debugger, uint64_t *budget) {
    Job *job = debugger->job;
    Checker *checker = debugger->checker;
    if (!job->is_catching_up) {
        if (!checker || !checker_is_behind(checker))
            return ACTIVITY_DONE;
        begin_catching_up(debugger, checker, FOREVER);
    }

    Activity activity = catch_up(debugger, checker, budget);
    job->is_catching_up = activity != ACTIVITY_DONE;
    return activity;
}

static Activity checking_leg(Debugger *debugger, uint64_t *budget) {
    Activity activity = check_past(debugger, budget);
    if (activity == ACTIVITY_DONE)
        debugger->stop = (Stop){.reason = debugger->job->is_cancelled ? STOP_CANCELLED : STOP_GOAL};
    return activity;
}

static void begin_checking_past(Debugger *debugger) {
    start_leg(debugger, checking_leg, NULL);
}

/* ---- Explaining a stop: first the diagnosis, and then the findings ---- */

static Activity explaining_leg(Debugger *debugger, uint64_t *budget) {
    Job *job = debugger->job;
    Activity activity = catch_up(debugger, job->explainer, budget);
    if (activity != ACTIVITY_DONE)
        return activity;

    checker_destroy(job->explainer);
    job->explainer = NULL;
    debugger->stop.explanation = job->is_cancelled ? EXPLANATION_CANCELLED : EXPLANATION_BY_REPLAY;
    return ACTIVITY_DONE;
}

static void begin_seeking_findings(Debugger *debugger) {
    debugger->diagnosis.unchecked_from = 0;
    if (debugger->checker) {
        debugger->stop.explanation = EXPLANATION_BY_CHECKS;
        return;
    }

    findings_free(&debugger->findings);
    if (debugger->session->machine->state.steps > MAX_STEPS_TO_EXPLAIN) {
        debugger->stop.explanation = EXPLANATION_TOO_LONG;
        return;
    }

    uint64_t give_up_time = debugger->setup.max_explained_steps;
    if (give_up_time == 0)
        give_up_time = MAX_STEPS_TO_EXPLAIN;
    if (give_up_time < session_time(debugger->session))
        debugger->diagnosis.unchecked_from = give_up_time;

    Job *job = debugger->job;
    job->explainer = checker_create(debugger->session, debugger->lookup, debugger->setup.checks,
                                    &debugger->findings);
    begin_catching_up(debugger, job->explainer, give_up_time);
    start_leg(debugger, explaining_leg, NULL);
}

static Activity diagnosing_leg(Debugger *debugger, uint64_t *budget) {
    Job *job = debugger->job;
    if (job->is_cancelled)
        diagnoser_cancel(job->diagnoser);
    if (!diagnoser_advance(job->diagnoser, budget))
        return ACTIVITY_SEARCHING;

    diagnoser_destroy(job->diagnoser);
    job->diagnoser = NULL;
    return ACTIVITY_DONE;
}

static bool would_not_end(const Stop *stop) {
    return stop->reason == STOP_LIMIT || stop->reason == STOP_ENDLESS;
}

/* As when the user tries to run on from a crash. */
static bool has_diagnosis_already(const Debugger *debugger, uint64_t reach) {
    const Diagnosis *diagnosis = &debugger->diagnosis;
    return diagnosis->reach == reach && !diagnosis->was_cancelled &&
           diagnosis->time == session_time(debugger->session) &&
           diagnosis->futures == debugger->session->futures;
}

/* A replay's findings come only after the diagnosis, which has a trail of its own. */
static const Finding *finding_to_follow(const Debugger *debugger) {
    if (!debugger_has_findings(debugger))
        return NULL;

    const Finding *first = &debugger->findings.items[0];
    bool is_past = first->time <= session_time(debugger->session);
    return first->pointer.time != 0 && is_past ? first : NULL;
}

static void begin_explaining(Debugger *debugger) {
    bool went_wrong = session_has_failed(debugger->session) || would_not_end(&debugger->stop);
    const Finding *finding = finding_to_follow(debugger);
    if (!went_wrong && !finding) {
        debugger->diagnosis = (Diagnosis){.failing_time = FOREVER};
        begin_seeking_findings(debugger);
        return;
    }

    uint64_t reach = debugger->setup.max_explained_steps;
    if (reach == 0)
        reach = MAX_DIAGNOSIS_REACH;

    if (has_diagnosis_already(debugger, reach)) {
        begin_seeking_findings(debugger);
        return;
    }

    DiagnosisRequest request = {went_wrong, finding, reach};
    debugger->job->diagnoser =
        diagnoser_create(debugger->session, debugger->lookup, request, &debugger->diagnosis);
    start_leg(debugger, diagnosing_leg, begin_seeking_findings);
}

static bool wants_explanation(const Debugger *debugger) {
    const Stop *stop = &debugger->stop;
    if (!debugger->job->motion.explains_crash || stop->explanation != EXPLANATION_NOT_SOUGHT)
        return false;
    if (stop->reason == STOP_ENDED)
        return session_has_failed(debugger->session);
    return would_not_end(stop);
}

/* ---- The whole motion ---- */

static void begin_continue(Debugger *debugger) {
    run_to_goal(debugger, (Goal){.time = FOREVER}, NULL);
}

static void begin_until(Debugger *debugger) {
    Goal goal = {.time = FOREVER, .addresses = debugger->job->motion.addresses};
    run_to_goal(debugger, goal, NULL);
}

static Sequel *const beginnings[MOTION_KIND_COUNT] = {
    [MOTION_CONTINUE] = begin_continue,
    [MOTION_STEP] = begin_step,
    [MOTION_STEP_LINE] = begin_stepping_lines,
    [MOTION_NEXT] = begin_next,
    [MOTION_NEXT_INSTRUCTION] = begin_next,
    [MOTION_FINISH] = begin_finish,
    [MOTION_UNTIL] = begin_until,
    [MOTION_UNTIL_POLL] = begin_until_poll,
    [MOTION_REVERSE_CONTINUE] = begin_reverse_continue,
    [MOTION_REVERSE_STEP] = begin_reverse_step,
    [MOTION_REVERSE_STEP_LINE] = begin_stepping_lines,
    [MOTION_REVERSE_NEXT] = begin_reverse_next,
    [MOTION_REVERSE_FINISH] = begin_reverse_finish,
    [MOTION_START] = begin_start,
    [MOTION_GO_TO_STEP] = begin_going_to_step,
    [MOTION_PREPARE_CALL] = begin_preparing_call,
    [MOTION_CALL] = begin_call,
    [MOTION_FIND_LAST_WRITE] = begin_finding_last_write,
    [MOTION_CHECK_PAST] = begin_checking_past,
    [MOTION_EXPLAIN] = begin_explaining,
};

void debugger_begin(Debugger *debugger, const Motion *motion) {
    Job *job = debugger->job;
    free(job->motion.addresses.items);
    free(job->deferred_hits);
    *job = (Job){.motion = *motion, .start_time = session_time(debugger->session)};
    debugger->selected_level = 0;

    Addresses *copy = &job->motion.addresses;
    *copy = (Addresses){0};
    for (size_t i = 0; i < motion->addresses.count; i++)
        APPEND(copy->items, copy->count, motion->addresses.items[i]);

    beginnings[motion->kind](debugger);
}

static void end_leg(Debugger *debugger) {
    Job *job = debugger->job;
    job->leg = NULL;
    if (job->then)
        job->then(debugger);
    if (!job->leg && job->has_untested_mark && debugger->stop.reason == STOP_GOAL)
        breakpoints_test_logging(debugger);
    if (!job->leg && job->motion.leaves_monitor)
        leave_monitor(debugger);
    if (!job->leg && wants_explanation(debugger))
        begin_explaining(debugger);
}

Activity debugger_advance(Debugger *debugger, uint64_t budget) {
    while (debugger->job->leg) {
        Activity activity = debugger->job->leg(debugger, &budget);
        if (activity != ACTIVITY_DONE)
            return activity;
        end_leg(debugger);
    }
    return ACTIVITY_DONE;
}

bool debugger_stops_at_once(Debugger *debugger) {
    if (!breakpoints_test(debugger))
        return false;

    debugger->stop = (Stop){.reason = STOP_BREAKPOINT, .hit = debugger->job->hit};
    breakpoints_count_hit(debugger, debugger->stop.hit.number);
    return true;
}

void debugger_cancel(Debugger *debugger) {
    debugger->job->is_cancelled = true;
}
