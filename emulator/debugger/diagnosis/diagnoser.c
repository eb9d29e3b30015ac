/* A diagnosis takes up to five readings of the past, each backwards:
 *
 *     tracker.c       the trail of a finding's pointer
 *     symptom.c       the monitor routine under way, the bad value and its trail
 *     loop_search.c   which loop or recursion is not ending
 *     loop_exits.c    which of its branches lead out
 *     loop_tests.c    what those test, and the trails of those values
 *
 * The last three are for a run that will not end, or whose bad value was made by many rounds of a
 * loop.  Each reading stops as soon as it has its answer. */
#include "debugger/diagnosis/diagnoser.h"

#include "base/numbers.h"
#include "debugger/diagnosis/loop_study.h"
#include "debugger/diagnosis/symptom.h"

#include <stdlib.h>

enum {
    LOOP_REACH_DIVISOR = 8, /* a loop is watched for this part of the reach */
    MANY_ROUNDS = 16,
    DEEP_CALLS = 256
};

typedef enum {
    READING_FINDING,
    READING_SYMPTOM,
    READING_JUMPS,
    READING_BODY,
    READING_TESTS,
    READING_NO_MORE
} Reading;

struct Diagnoser {
    Session *session;
    Diagnosis *diagnosis;
    DiagnosisRequest request;
    uint64_t present;
    bool is_deep;

    Reading reading;
    uint64_t earliest; /* that it may go back to */
    PastReader *reader;
    Tracker finding_tracker;
    SymptomStudy symptom;
    LoopStudy *loop;
};

static bool follow_finding(void *context, const PastStep *step) {
    Tracker *tracker = context;
    tracker_take(tracker, step);
    return tracker->is_active;
}

static PastVisitor *const visitors[] = {
    [READING_FINDING] = follow_finding,  [READING_SYMPTOM] = follow_symptom,
    [READING_JUMPS] = note_jump_back,    [READING_BODY] = note_loop_body,
    [READING_TESTS] = follow_loop_tests,
};

static void begin_reading(Diagnoser *diagnoser, Reading reading, uint64_t reach) {
    uint64_t end = diagnoser->symptom.end;
    diagnoser->reading = reading;
    diagnoser->earliest = end - lesser(end, reach);
    past_reader_begin(diagnoser->reader, end, diagnoser->earliest);
}

static void begin_with_symptom(Diagnoser *diagnoser) {
    diagnoser->reading = READING_NO_MORE;
    if (diagnoser->request.run_went_wrong)
        begin_reading(diagnoser, READING_SYMPTOM, diagnoser->request.reach);
}

static void begin_with_finding(Diagnoser *diagnoser, const Lookup *lookup) {
    const Finding *finding = diagnoser->request.finding;
    Trail *trail = &diagnoser->diagnosis->finding_trail;
    *trail = (Trail){.subject = SUBJECT_FINDING,
                     .user = finding->pointer.site ? finding->pointer.site : finding->cause.address,
                     .value = finding->pointer.value,
                     .use = finding->pointer.is_for_number ? USE_NUMBER : USE_ADDRESS,
                     .register_number = finding->pointer.register_number};
    diagnoser->finding_tracker = new_tracker(diagnoser->session, lookup, trail);

    uint64_t end = finding->pointer.time - 1;
    diagnoser->reading = READING_FINDING;
    diagnoser->earliest = end - lesser(end, diagnoser->request.reach);
    past_reader_begin(diagnoser->reader, end, diagnoser->earliest);
}

Diagnoser *diagnoser_create(Session *session, const Lookup *lookup, DiagnosisRequest request,
                            Diagnosis *diagnosis) {
    *diagnosis = (Diagnosis){.time = session_time(session),
                             .futures = session->futures,
                             .reach = request.reach,
                             .failing_time = FOREVER};
    Backtrace backtrace = present_backtrace(session);

    Diagnoser *diagnoser = allocate(1, sizeof *diagnoser);
    diagnoser->session = session;
    diagnoser->diagnosis = diagnosis;
    diagnoser->request = request;
    diagnoser->present = session_time(session);
    diagnoser->is_deep = backtrace.frame_count >= DEEP_CALLS;
    diagnoser->reader = past_reader_create(session, lookup);
    diagnoser->symptom = new_symptom_study(session, lookup, diagnosis);
    diagnoser->loop =
        loop_study_create(session, lookup, &backtrace, diagnoser->symptom.end, &diagnosis->loop);

    if (request.finding)
        begin_with_finding(diagnoser, lookup);
    else
        begin_with_symptom(diagnoser);
    return diagnoser;
}

void diagnoser_destroy(Diagnoser *diagnoser) {
    if (!diagnoser)
        return;

    past_reader_destroy(diagnoser->reader);
    free(diagnoser->loop);
    free(diagnoser);
}

/* ---- From one reading to the next ---- */

static bool has_failed(const Diagnoser *diagnoser) {
    return diagnoser->symptom.failure.kind != FAILURE_NONE;
}

/* The latest line of a trail that has worked on the value in many rounds, or NULL. */
static const TrailLine *repeated_arithmetic(const Diagnosis *diagnosis) {
    const TrailLine *latest = NULL;
    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        const Trail *trail = &diagnosis->trails[i];
        for (const TrailLine *line = trail->lines; line < trail->lines + trail->line_count;
             line++) {
            bool is_repeated = line->repeats >= MANY_ROUNDS && line->deed == DEED_COMPUTES;
            if (is_repeated && (!latest || line->time > latest->time))
                latest = line;
        }
    }
    return latest;
}

static bool should_seek_loop(const Diagnoser *diagnoser) {
    const Diagnosis *diagnosis = diagnoser->diagnosis;
    if (!has_failed(diagnoser))
        return diagnosis->trail_count == 0;
    return diagnoser->is_deep || repeated_arithmetic(diagnosis);
}

/* A failure may come in a loop that has nothing to do with it. */
static bool loop_matters(const Diagnoser *diagnoser) {
    const Diagnosis *diagnosis = diagnoser->diagnosis;
    if (!has_failed(diagnoser))
        return true;
    if (diagnosis->loop.kind == LOOP_RECURSES)
        return diagnoser->is_deep;

    const TrailLine *arithmetic = repeated_arithmetic(diagnosis);
    return arithmetic && arithmetic->time > diagnosis->loop.since;
}

static void after_jumps(Diagnoser *diagnoser) {
    Diagnosis *diagnosis = diagnoser->diagnosis;
    diagnosis->has_sought_loop = true;

    const TrailLine *arithmetic = repeated_arithmetic(diagnosis);
    if (has_failed(diagnoser) && arithmetic)
        diagnoser->loop->must_turn_after = arithmetic->first_time;
    if (!choose_loop(diagnoser->loop, diagnoser->earliest))
        return;

    if (!loop_matters(diagnoser)) {
        diagnosis->loop.kind = LOOP_NONE;
    } else if (diagnosis->loop.kind != LOOP_JUMPS_BACK) {
        begin_reading(diagnoser, READING_BODY, diagnoser->symptom.end - diagnosis->loop.since);
    } else if (diagnosis->trail_count == 0) {
        diagnoser->loop->jump_trail = &diagnosis->trails[diagnosis->trail_count++];
        begin_reading(diagnoser, READING_TESTS, diagnosis->reach);
    }
}

static void after_body(Diagnoser *diagnoser) {
    Diagnosis *diagnosis = diagnoser->diagnosis;
    if (diagnosis->loop.rounds == 0) {
        diagnosis->loop.kind = LOOP_NONE;
        return;
    }

    /* The stack's growth is the recursion's doing, and its trail would say nothing more. */
    if (diagnosis->loop.kind == LOOP_RECURSES &&
        diagnosis->trails[0].register_number == STACK_POINTER)
        diagnosis->trail_count = 0;

    find_loop_exits(diagnoser->loop);
    begin_reading(diagnoser, READING_TESTS, diagnosis->reach);
}

static bool is_about_range(Check check) {
    return check == CHECK_COMMON_OVERFLOW || check == CHECK_HEAP_OVERFLOW ||
           check == CHECK_TABLE_OVERFLOW || check == CHECK_NULL_POINTER ||
           check == CHECK_ROM_STORE || check == CHECK_UNWRITTEN;
}

static void after_finding(Diagnoser *diagnoser, TrailSource source) {
    Tracker *tracker = &diagnoser->finding_tracker;
    tracker_finish(tracker, source);
    if (!is_about_range(diagnoser->request.finding->check))
        tracker->trail->limit_test.is_known = false;
    if (!adds_to_finding(tracker->trail, tracker->lookup, diagnoser->request.finding))
        tracker->trail->line_count = 0;
    begin_with_symptom(diagnoser);
}

static void end_reading(Diagnoser *diagnoser) {
    TrailSource source = diagnoser->earliest == 0 ? SOURCE_UNSET : SOURCE_TOO_OLD;
    Reading reading = diagnoser->reading;
    diagnoser->reading = READING_NO_MORE;

    if (reading == READING_FINDING) {
        after_finding(diagnoser, source);
    } else if (reading == READING_SYMPTOM) {
        finish_symptom(&diagnoser->symptom, source);
        if (should_seek_loop(diagnoser))
            begin_reading(diagnoser, READING_JUMPS,
                          diagnoser->diagnosis->reach / LOOP_REACH_DIVISOR);
    } else if (reading == READING_JUMPS) {
        after_jumps(diagnoser);
    } else if (reading == READING_BODY) {
        after_body(diagnoser);
    } else {
        finish_loop_tests(diagnoser->loop, source);
    }
}

bool diagnoser_advance(Diagnoser *diagnoser, uint64_t *budget) {
    while (diagnoser->reading != READING_NO_MORE) {
        void *context = diagnoser->loop;
        if (diagnoser->reading == READING_FINDING)
            context = &diagnoser->finding_tracker;
        else if (diagnoser->reading == READING_SYMPTOM)
            context = &diagnoser->symptom;

        if (!past_reader_read(diagnoser->reader, budget, visitors[diagnoser->reading], context))
            return false;
        end_reading(diagnoser);
    }
    return session_seek(diagnoser->session, diagnoser->present, budget);
}

/* An account of a loop that is half made could mislead, so none is kept. */
void diagnoser_cancel(Diagnoser *diagnoser) {
    Diagnosis *diagnosis = diagnoser->diagnosis;
    if (diagnoser->reading == READING_NO_MORE)
        return;

    if (diagnoser->reading == READING_FINDING)
        diagnosis->finding_trail.line_count = 0;
    if (diagnoser->reading == READING_SYMPTOM)
        finish_symptom(&diagnoser->symptom, SOURCE_LOST);
    if (diagnoser->loop->jump_trail)
        diagnosis->trail_count = 0;

    diagnosis->loop = (Loop){.kind = LOOP_NONE};
    diagnosis->has_sought_loop = false;
    diagnosis->was_cancelled = true;
    diagnoser->reading = READING_NO_MORE;
}
