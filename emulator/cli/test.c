#include "cli/test.h"

#include "program/diagnostics.h"

#include <unistd.h>

static const char *find_misuse(const Options *options, size_t submission_count) {
    if (submission_count == 0)
        return "no submission was named; see hawk test --help";
    if (submission_count > 1 && options->setup.updates_screens)
        return "--update takes one submission: the model solution";
    if (submission_count > 1 && options->format->is_for_one)
        return "this format holds the results of one submission";
    return NULL;
}

int test_command(const Options *options) {
    Spec spec;
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    Grading grading = {&spec, options->setup,
                       .jobs = options->jobs    ? options->jobs
                               : processors > 0 ? (unsigned)processors
                                                : 1,
                       .progress = isatty(STDERR_FILENO) ? stderr : NULL};
    const char *path = *grading.setup.program.paths++;
    const char *misuse = find_misuse(options, --grading.setup.program.path_count);
    if (misuse) {
        print_error_in(stderr, "hawk", "%s", misuse);
        return STATUS_ERROR;
    }
    grading.setup.streams = NULL;
    if (grading.setup.max_steps == FOREVER)
        grading.setup.max_steps = DEFAULT_STEP_LIMIT;
    bool all_passed = false;
    if (spec_read(&spec, path, !options->setup.updates_screens, stderr)) {
        all_passed = grading_run(&grading);
        options->format->print(stdout, &grading);
        grading_free(&grading);
    }
    spec_free(&spec);
    return all_passed ? STATUS_OK : STATUS_ERROR;
}
