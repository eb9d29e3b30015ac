#include "front/cli/test.h"

#include "front/cli/measurements.h"
#include "front/cli/stream_files.h"
#include "posix/files.h"
#include "report/diagnostics.h"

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

/* A submission that does not build leaves no list of its files, so sources are known by name too.
 */
static bool is_input(const Grading *grading, const char *path) {
    bool is_source = has_suffix(path, ".a") || has_suffix(path, ".h") || has_suffix(path, ".o");
    bool is_found = grading->has_read_output || spec_includes(grading->spec, path) ||
                    (is_source && access(path, F_OK) == 0);
    for (size_t i = 0; i < grading->count; i++)
        is_found = is_found || is_same_file(grading->submissions[i].path, path);
    return is_found;
}

static bool write_coverage(const Grading *grading) {
    const char *path = grading->output;
    fflush(stdout);
    return is_input(grading, path) ? refuse_to_overwrite(path)
                                   : save_coverage(path, grading->setup.coverage);
}

int test_command(const Options *options) {
    Spec spec;
    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    Grading grading = {&spec, options->setup,
                       .jobs = options->jobs    ? options->jobs
                               : processors > 0 ? (unsigned)processors
                                                : 1,
                       .progress = isatty(STDERR_FILENO) ? stderr : NULL,
                       .output = options->coverage_path};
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
        if (grading.output && !write_coverage(&grading))
            all_passed = false;
        grading_free(&grading);
    }
    spec_free(&spec);
    return all_passed ? STATUS_OK : STATUS_ERROR;
}
