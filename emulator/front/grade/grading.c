/* Each thread takes the next submission that nobody has started, until there is none. */
#include "front/grade/grading.h"

#include "posix/fence.h"
#include "posix/files.h"
#include "posix/posix_host.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { THREAD_STACK_SIZE = 8 << 20, PROGRESS_WIDTH = 40 };

typedef struct {
    Grading *grading;
    Host host;
    Fence fence; /* the rules that hold for every submission */
    pthread_mutex_t lock;
    size_t started, finished;
} GradingQueue;

/* ---- One submission ---- */

/* The program may be built afresh for each case, from other files. */
static void note_verdict(const Grading *grading, const Debugger *debugger, size_t index,
                         const Verdict *verdict, Submission *submission) {
    submission->verdicts[index] =
        (Verdict){.has_passed = verdict->has_passed, .output = copy_text(verdict->output)};
    submission->score += case_score(&grading->spec->cases[index], verdict->has_passed);
    if (verdict->has_passed)
        submission->passed_count++;

    const Program *program = debugger->program;
    if (grading->output && program && source_files_include(&program->sources, grading->output))
        submission->has_read_output = true;
}

static void run_cases(const Grading *grading, Debugger *debugger, Submission *submission) {
    SpecRun *run = spec_run_create(grading->spec, debugger, grading->updates_screens);
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        while (spec_run_verdict_count(run) == i)
            spec_run_advance(run, FOREVER);
        note_verdict(grading, debugger, i, spec_run_verdict(run, i), submission);
    }
    spec_run_destroy(run);

    if (submission->score < 0)
        submission->score = 0;
}

/* A submission that is one file may use those beside it. */
static Fence fence_around(const GradingQueue *queue, const char *path) {
    Fence fence = {.outside = &queue->host, .shared = &queue->fence};
    fence_add(&fence, path, FENCE_OPEN);

    if (!is_folder(path)) {
        char *folder = folder_of(path);
        fence_add(&fence, folder, FENCE_OPEN);
        free(folder);
    }
    return fence;
}

static void grade(const GradingQueue *queue, Submission *submission) {
    Fence fence = fence_around(queue, submission->path);
    Host confined_host = fence_host(&fence);

    Setup setup = queue->grading->setup;
    setup.program.paths = &submission->path;
    setup.program.path_count = 1;
    setup.program.confined_host = &confined_host;
    if (setup.coverage)
        setup.coverage = &submission->coverage;

    Debugger *debugger = debugger_create(&queue->host, &setup);
    run_cases(queue->grading, debugger, submission);
    debugger_destroy(debugger);
    fence_free(&fence);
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

/* The answers and the neighbours stay shut, even inside a folder that is open. */
static void build_fence(Fence *fence, const Grading *grading) {
    const ProgramOptions *program = &grading->setup.program;
    for (size_t i = 0; i < program->use_folder_count; i++)
        fence_add(fence, program->use_folders[i], FENCE_OPEN);
    for (size_t i = 0; i < program->path_count; i++)
        fence_add(fence, program->paths[i], FENCE_SHUT);

    const Spec *spec = grading->spec;
    for (size_t i = 0; i < spec->secret_files.count; i++)
        fence_add(fence, spec->secret_files.items[i], FENCE_SHUT);
    fence_add(fence, spec->path, FENCE_SHUT);
}

static char *name_submission(const char *path) {
    char *name = inert_copy(path);
    size_t length = strlen(name);
    while (length > 1 && name[length - 1] == '/')
        length--;

    name[length] = '\0';
    return name;
}

static void list_submissions(Grading *grading) {
    const ProgramOptions *program = &grading->setup.program;
    grading->count = program->path_count;
    grading->submissions = allocate(grading->count, sizeof(Submission));

    for (size_t i = 0; i < grading->count; i++)
        grading->submissions[i] =
            (Submission){.path = program->paths[i],
                         .name = name_submission(program->paths[i]),
                         .verdicts = allocate(grading->spec->case_count, sizeof(Verdict))};
}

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
    list_submissions(grading);

    GradingQueue queue = {grading, posix_host(), .lock = PTHREAD_MUTEX_INITIALIZER};
    build_fence(&queue.fence, grading);
    work_together(&queue, (size_t)lesser(grading->jobs, grading->count));
    fence_free(&queue.fence);

    if (grading->progress)
        fprintf(grading->progress, "\r%*s\r", PROGRESS_WIDTH, "");
    return gather_results(grading);
}

void grading_free(Grading *grading) {
    for (size_t i = 0; i < grading->count; i++) {
        Submission *submission = &grading->submissions[i];
        for (size_t each = 0; each < grading->spec->case_count; each++)
            free(submission->verdicts[each].output);
        free(submission->verdicts);
        free(submission->name);
    }
    free(grading->submissions);
}
