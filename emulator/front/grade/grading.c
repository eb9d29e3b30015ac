/* Each thread takes the next submission that nobody has started, until there is none. */
#include "front/grade/grading.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { THREAD_STACK_SIZE = 8 << 20, PROGRESS_WIDTH = 40 };

typedef struct {
    Grading *grading;
    const SharedMonitor *monitor;
    pthread_mutex_t lock;
    size_t started, finished;
} GradingQueue;

/* ---- One submission ---- */

static void add_verdict(const Grading *grading, Submission *submission, Verdict verdict) {
    const Case *graded = &grading->spec->cases[submission->verdict_count];
    submission->score += case_score(graded, verdict.has_passed);
    submission->passed_count += verdict.has_passed;
    submission->cost.steps += verdict.cost.steps;
    submission->cost.cycles += verdict.cost.cycles;

    verdict.output = copy_text(verdict.output);
    if (verdict.screen)
        verdict.screen = copy_text(verdict.screen);
    APPEND(submission->verdicts, submission->verdict_count, verdict);
}

static void share_names(GradingQueue *queue, const NameTally *names) {
    pthread_mutex_lock(&queue->lock);
    name_tally_add(queue->grading->names, names);
    pthread_mutex_unlock(&queue->lock);
}

/* With no queue, it stops at the first failure. */
static void run_cases(const Grading *grading, Debugger *debugger, Submission *submission,
                      GradingQueue *queue) {
    SpecRun *run = spec_run_create(grading->spec, debugger, grading->updates_screens);
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        while (spec_run_verdict_count(run) == i)
            spec_run_advance(run, FOREVER);
        add_verdict(grading, submission, *spec_run_verdict(run, i));

        /* The program may be built afresh for each case, from other files. */
        const Program *program = debugger->program;
        if (grading->output && program && source_files_include(&program->sources, grading->output))
            submission->has_read_output = true;
        if (!queue && !spec_run_verdict(run, i)->has_passed)
            break;
    }

    submission->problem = spec_run_problem(run);
    submission->warnings = spec_run_warnings(run);
    if (queue && grading->names)
        share_names(queue, spec_run_names(run));
    spec_run_destroy(run);
}

/* For the caller to free. */
static char *packaging_problem(const char *reason) {
    char *problem = format_text(PACKAGING_PROBLEM "%s", reason);
    char *line = inert_line(problem);
    free(problem);
    return line;
}

static void fail_every_case(const Grading *grading, Submission *submission, const char *reason) {
    submission->problem = packaging_problem(reason);
    submission->warnings = copy_text("");

    char *output = format_text("%s: error: %s\n", submission->name,
                               submission->problem + strlen(PACKAGING_PROBLEM));
    for (size_t i = 0; i < grading->spec->case_count; i++)
        add_verdict(grading, submission, (Verdict){.output = output});
    free(output);
}

static void put_before_warnings(Submission *submission, const char *kind, const TextList *phrases) {
    Capture warnings;
    FILE *stream = capture_start(&warnings);
    for (size_t i = 0; i < phrases->count; i++)
        print_safely(stream, "%s: %s\n", kind, phrases->items[i]);
    fputs(submission->warnings, stream);
    free(submission->warnings);
    submission->warnings = capture_finish(&warnings);
}

/* What could not be unpacked is the likeliest reason why a file is missing. */
static void add_troubles(Submission *submission, const TextList *troubles) {
    if (troubles->count == 0)
        return;

    if (is_packaging_problem(submission->problem) &&
        !strstr(submission->problem, troubles->items[0])) {
        char *reason = format_text("%s; %s", troubles->items[0],
                                   submission->problem + strlen(PACKAGING_PROBLEM));
        free(submission->problem);
        submission->problem = packaging_problem(reason);
        free(reason);
    }

    put_before_warnings(submission, "warning", troubles);
}

static Debugger *grade_confined(const Grading *grading, const Confinement *confinement,
                                Submission *submission, GradingQueue *queue) {
    Debugger *debugger = NULL;
    if (confinement->problem) {
        fail_every_case(grading, submission, confinement->problem);
    } else {
        debugger = debugger_create(&confinement->disk, &confinement->setup);
        run_cases(grading, debugger, submission, queue);
    }

    put_before_warnings(submission, "note", confinement->notes);
    add_troubles(submission, confinement->troubles);
    if (submission->score < 0)
        submission->score = 0;
    return debugger;
}

Debugger *grade_until_failure(const Grading *grading, const Confinement *confinement,
                              Submission *submission) {
    return grade_confined(grading, confinement, submission, NULL);
}

static void grade(GradingQueue *queue, Submission *submission) {
    const Grading *grading = queue->grading;
    Confinement confinement;
    confine(&confinement, &grading->fence, grading->spec, &grading->setup, submission);
    confinement.setup.program.shared_monitor = queue->monitor;
    if (confinement.setup.coverage)
        confinement.setup.coverage = &submission->coverage;

    Debugger *debugger = grade_confined(grading, &confinement, submission, queue);
    if (debugger)
        debugger_destroy(debugger);
    confinement_free(&confinement);
}

/* ---- The threads ---- */

/* NULL if there are no more. */
static Submission *take_next(GradingQueue *queue, bool has_finished_one) {
    Grading *grading = queue->grading;
    Submission *next = NULL;

    pthread_mutex_lock(&queue->lock);
    if (has_finished_one)
        queue->finished++;
    if (queue->started < grading->count)
        next = &grading->submissions[queue->started++];
    if (grading->progress)
        fprintf(grading->progress, "\rGraded %zu of %zu", queue->finished, grading->count);
    pthread_mutex_unlock(&queue->lock);
    return next;
}

static void *work(void *context) {
    GradingQueue *queue = context;
    for (Submission *next = take_next(queue, false); next; next = take_next(queue, true))
        grade(queue, next);
    return NULL;
}

/* This thread works too, so a host that refuses more is only slower. */
static void work_together(GradingQueue *queue, size_t jobs) {
    pthread_t *threads = allocate(jobs, sizeof(pthread_t));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);

    size_t count = 0;
    for (; count + 1 < jobs; count++) {
        if (pthread_create(&threads[count], &attributes, work, queue) != 0)
            break;
    }
    work(queue);

    for (size_t i = 0; i < count; i++)
        pthread_join(threads[i], NULL);
    pthread_attr_destroy(&attributes);
    free(threads);
}

/* ---- The class ---- */

/* Returns whether every submission passed every case. */
static bool gather_results(Grading *grading) {
    bool all_passed = true;
    for (size_t i = 0; i < grading->count; i++) {
        Submission *submission = &grading->submissions[i];
        if (submission->passed_count < grading->spec->case_count)
            all_passed = false;
        if (submission->has_read_output)
            grading->has_read_output = true;
        if (grading->setup.coverage)
            coverage_take(grading->setup.coverage, &submission->coverage);
    }
    return all_passed;
}

bool grading_run(Grading *grading) {
    SharedMonitor *monitor = NULL;
    if (grading->count > 1)
        monitor = shared_monitor_create(grading->spec->host);

    GradingQueue queue = {grading, monitor, .lock = PTHREAD_MUTEX_INITIALIZER};
    work_together(&queue, (size_t)lesser(grading->jobs, grading->count));
    shared_monitor_destroy(monitor);

    if (grading->progress)
        fprintf(grading->progress, "\r%*s\r", PROGRESS_WIDTH, "");
    return gather_results(grading);
}
