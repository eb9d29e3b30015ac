#include "front/grade/grading.h"

#include "base/terminal_text.h"
#include "checks/findings.h"
#include "posix/files.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OUTPUT = 32 << 10, THREAD_STACK_SIZE = 8 << 20 };

typedef struct {
    Grading *grading;
    Fence fence;
    pthread_mutex_t lock;
    size_t started, finished;
} Queue;

static char *finish_output(Capture *capture) {
    char *text = capture_finish(capture);
    if (capture->size > MAX_OUTPUT)
        memcpy(text + MAX_OUTPUT - sizeof "...\n", "...\n", sizeof "...\n");
    char *inert = inert_copy(text);
    free(text);
    return inert;
}

/* Stops at the first line that fails. */
static Verdict run_lines(Debugger *debugger, const Spec *spec, size_t first, size_t end) {
    Capture output;
    debugger->out = debugger->err = capture_start(&output);
    bool has_passed = true;
    for (size_t line = first; has_passed && line < end && !debugger->wants_quit; line++) {
        debugger->line_number = (unsigned)line + 1;
        has_passed =
            debugger_execute(debugger, spec->lines[line]) && !debugger_has_findings(debugger);
    }
    debugger->wants_quit = false;
    /* Even a case that only sets things up needs a program. */
    bool is_case = first >= spec->cases[0].first_line && first < end;
    has_passed = has_passed && (!is_case || debugger->session || debugger_start(debugger));
    Verdict verdict = {has_passed, finish_output(&output)};
    if (has_passed)
        verdict.output[0] = '\0';
    return verdict;
}

static bool has_read(const Debugger *debugger, const char *path) {
    return path && debugger->program && source_files_include(&debugger->program->sources, path);
}

static void run_cases(Debugger *debugger, const Grading *grading, Submission *submission) {
    const Spec *spec = grading->spec;
    Verdict opening = run_lines(debugger, spec, 0, spec->cases[0].first_line);
    for (size_t i = 0; i < spec->case_count; i++) {
        const Case *each = &spec->cases[i];
        Verdict *verdict = &submission->verdicts[i];
        *verdict = opening.has_passed ? run_lines(debugger, spec, each->first_line, each->end_line)
                                      : (Verdict){false, copy_text(opening.output)};
        submission->has_read_output |= has_read(debugger, grading->output);
        submission->passed_count += verdict->has_passed;
        submission->score += verdict->has_passed ? each->points : 0;
    }
    free(opening.output);
}

static void grade(const Queue *queue, Submission *submission) {
    Fence fence = {.shared = &queue->fence};
    char *folder = folder_of(submission->path);
    fence_add(&fence, submission->path, true);
    if (!is_folder(submission->path))
        fence_add(&fence, folder, true);
    Setup setup = queue->grading->setup;
    setup.program.paths = &submission->path;
    setup.program.path_count = 1;
    setup.program.fence = &fence;
    setup.is_grading = true;
    setup.coverage = setup.coverage ? &submission->coverage : NULL;
    Debugger *debugger = debugger_create(&setup, NULL, NULL);
    debugger->script = queue->grading->spec->path;
    run_cases(debugger, queue->grading, submission);
    debugger_destroy(debugger);
    fence_free(&fence);
    free(folder);
}

static void *work(void *context) {
    Queue *queue = context;
    Grading *grading = queue->grading;
    for (bool has_graded = false;; has_graded = true) {
        pthread_mutex_lock(&queue->lock);
        size_t index = queue->started++;
        queue->finished += has_graded;
        if (grading->progress)
            fprintf(grading->progress, "\rGraded %zu of %zu", queue->finished, grading->count);
        pthread_mutex_unlock(&queue->lock);
        if (index >= grading->count)
            return NULL;
        grade(queue, &grading->submissions[index]);
    }
}

/* This thread works too, so a host that refuses more is only slower. */
static void work_together(Queue *queue, size_t jobs) {
    pthread_t *threads = allocate(jobs, sizeof(pthread_t));
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_SIZE);
    size_t count = 0;
    while (count + 1 < jobs && pthread_create(&threads[count], &attributes, work, queue) == 0)
        count++;
    work(queue);
    while (count > 0)
        pthread_join(threads[--count], NULL);
    pthread_attr_destroy(&attributes);
    free(threads);
}

/* The answers and the neighbours stay shut, even inside a folder that is open. */
static void build_fence(Fence *fence, const Grading *grading) {
    const ProgramOptions *program = &grading->setup.program;
    for (size_t i = 0; i < program->use_folder_count; i++)
        fence_add(fence, program->use_folders[i], true);
    for (size_t i = 0; i < program->path_count; i++)
        fence_add(fence, program->paths[i], false);
    for (size_t i = 0; i < grading->spec->secret_file_count; i++)
        fence_add(fence, grading->spec->secret_files[i], false);
    fence_add(fence, grading->spec->path, false);
}

static char *name_submission(const char *path) {
    char *name = inert_copy(path);
    for (size_t length = strlen(name); length > 1 && name[length - 1] == '/';)
        name[--length] = '\0';
    return name;
}

bool grading_run(Grading *grading) {
    const ProgramOptions *program = &grading->setup.program;
    grading->count = program->path_count;
    grading->submissions = allocate(grading->count, sizeof(Submission));
    for (size_t i = 0; i < grading->count; i++)
        grading->submissions[i] =
            (Submission){program->paths[i], name_submission(program->paths[i]),
                         .verdicts = allocate(grading->spec->case_count, sizeof(Verdict))};
    Queue queue = {grading, .lock = PTHREAD_MUTEX_INITIALIZER};
    build_fence(&queue.fence, grading);
    work_together(&queue, (size_t)lesser(grading->jobs, grading->count));
    fence_free(&queue.fence);
    if (grading->progress)
        fprintf(grading->progress, "\r%40s\r", "");
    bool all_passed = true;
    for (size_t i = 0; i < grading->count; i++) {
        Submission *submission = &grading->submissions[i];
        all_passed = all_passed && submission->passed_count == grading->spec->case_count;
        grading->has_read_output |= submission->has_read_output;
        if (grading->setup.coverage)
            coverage_take(grading->setup.coverage, &submission->coverage);
    }
    return all_passed;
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
