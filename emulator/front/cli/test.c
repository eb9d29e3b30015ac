/* `hawk test`. */
#include "front/cli/errors.h"
#include "front/cli/outputs.h"
#include "posix/files.h"

#include <unistd.h>

static const char *find_misuse(const Options *options, size_t submission_count) {
    if (submission_count == 0)
        return "no submission was named; see hawk test --help";
    if (submission_count > 1 && options->updates_screens)
        return "--update takes one submission: the model solution";
    if (submission_count > 1 && options->format->is_for_one)
        return "this format holds the results of one submission";
    return NULL;
}

/* A submission that does not build leaves no list of its files, so sources are known by name too.
 */
static bool is_input(const Grading *grading, const char *path) {
    bool is_source = has_suffix(path, ".a") || has_suffix(path, ".h") || has_suffix(path, ".o");
    if (is_source && access(path, F_OK) == 0)
        return true;

    for (size_t i = 0; i < grading->count; i++) {
        if (is_same_file(grading->submissions[i].path, path))
            return true;
    }
    return grading->has_read_output || spec_includes(grading->spec, path);
}

static bool write_coverage(const Grading *grading) {
    fflush(stdout);
    if (is_input(grading, grading->output))
        return refuse_to_overwrite(grading->output);
    return save_coverage(grading->output, grading->setup.coverage);
}

static unsigned job_count(const Options *options) {
    if (options->jobs > 0)
        return options->jobs;

    long processors = sysconf(_SC_NPROCESSORS_ONLN);
    return processors > 0 ? (unsigned)processors : 1;
}

/* The first operand is the spec, and the rest are the submissions. */
static Setup setup_for_submissions(const Options *options) {
    Setup setup = options->setup;
    setup.program.paths++;
    setup.program.path_count--;
    setup.stream_input = (ByteSource){0};
    setup.stream_output = (ByteSink){0};
    if (setup.max_steps == FOREVER)
        setup.max_steps = DEFAULT_STEP_LIMIT;
    return setup;
}

static bool grade_all(const Options *options, const Spec *spec) {
    Grading grading = {.spec = spec,
                       .setup = setup_for_submissions(options),
                       .updates_screens = options->updates_screens,
                       .jobs = job_count(options),
                       .progress = isatty(STDERR_FILENO) ? stderr : NULL,
                       .output = options->coverage_path};
    bool all_is_well = grading_run(&grading);
    options->format->print(stdout, &grading);

    if (grading.output) {
        if (!write_coverage(&grading))
            all_is_well = false;
    }
    grading_free(&grading);
    return all_is_well;
}

int test_command(const Options *options) {
    const ProgramOptions *operands = &options->setup.program;
    const char *misuse = find_misuse(options, operands->path_count - 1);
    if (misuse) {
        print_error_in("hawk", "%s", misuse);
        return STATUS_ERROR;
    }

    Host host = standard_host();
    Spec spec;
    bool all_is_well = spec_read(&spec, &host, operands->paths[0], !options->updates_screens);
    if (all_is_well)
        all_is_well = grade_all(options, &spec);

    spec_free(&spec);
    return all_is_well ? STATUS_OK : STATUS_ERROR;
}
