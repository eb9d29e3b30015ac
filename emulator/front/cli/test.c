/* `hawk test`. */
#include "front/cli/errors.h"
#include "front/cli/outputs.h"
#include "front/grade/feedback.h"
#include "posix/files.h"
#include "posix/posix_host.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- What cannot be done ---- */

static const char *find_misuse(const Options *options) {
    if (options->setup.program.path_count < 2)
        return "no submission was named; see hawk test --help";
    if (options->student && !options->is_class)
        return "--student picks one student from a download, so it needs --class";
    if (!options->debugs_case)
        return NULL;

    if (!options->case_name)
        return "--debug needs --case NAME, to say which case to open";
    if (options->feedback_folder || options->coverage_path || options->updates_screens ||
        options->format != find_report_format("text"))
        return "--debug cannot go with --feedback, --coverage, --update or --format";
    return NULL;
}

static const char *find_excess(const Options *options, size_t submission_count) {
    if (submission_count == 1)
        return NULL;

    if (submission_count == 0 && options->student)
        return "no student in the download has the name or id that --student gives";
    if (submission_count == 0)
        return "there is no student's work in the download";
    if (options->updates_screens)
        return "--update takes one submission: the model solution";
    if (options->debugs_case && options->is_class)
        return "--debug takes one submission; pick one with --student NAME or --student ID";
    if (options->debugs_case)
        return "--debug takes one submission";
    if (options->format->is_for_one)
        return "this format holds the results of one submission";
    return NULL;
}

/* Returns whether there was nothing to print. */
static bool print_any_misuse(const char *misuse) {
    if (misuse)
        print_error_in("hawk", "%s", misuse);
    return !misuse;
}

static bool choose_case(Spec *spec, const char *name) {
    if (!name)
        return true;
    if (spec_keep_case(spec, name))
        return true;

    print_error_in(spec->path, "no case is called \"%s\"; the cases are:", name);
    for (size_t i = 0; i < spec->case_count; i++)
        print_safely(stderr, "    %s\n", spec->cases[i].name);
    return false;
}

/* ---- Coverage ---- */

/* A submission that does not build leaves no list of its files, so sources are known by name too.
 */
static bool is_input(const Grading *grading, const char *path) {
    bool is_source = has_suffix(path, ".a") || has_suffix(path, ".h") || has_suffix(path, ".o");
    if ((is_source || is_archive_name(path)) && access(path, F_OK) == 0)
        return true;

    const ProgramOptions *operands = &grading->setup.program;
    for (size_t i = 0; i < operands->path_count; i++) {
        if (is_same_file(operands->paths[i], path))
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

/* ---- Feedback ---- */

/* Before anything is graded, so that a mistake costs no time. */
static bool make_feedback_folder(const Options *options, const ProgramOptions *operands) {
    const char *folder = options->feedback_folder;
    for (size_t i = 0; i < operands->path_count; i++) {
        if (is_same_folder(operands->paths[i], folder)) {
            print_error_in(folder, "cannot put feedback here: it is being graded");
            return false;
        }
    }

    const char *failure = make_folder(folder);
    if (failure) {
        print_error_in(folder, "cannot make this folder: %s", failure);
        return false;
    }

    char *trial = join_path(folder, ".trial");
    failure = check_output(trial);
    free(trial);
    if (failure)
        print_error_in(folder, "cannot write in this folder: %s", failure);
    return !failure;
}

static void print_check_options(FILE *stream, const Setup *setup) {
    if (setup->is_checked)
        fputs(" --check", stream);

    for (Check check = 0; check < CHECK_COUNT; check++) {
        bool is_on = has_check(setup->checks, check);
        if (is_on != has_check(USUAL_CHECKS, check))
            fprintf(stream, " --no-check %s%s", is_on ? "no-" : "", check_names[check]);
    }
}

/* Those that can change a verdict; for the caller to free. */
static char *options_to_repeat(const Options *options) {
    const Setup *setup = &options->setup;
    Capture text;
    FILE *stream = capture_start(&text);

    for (size_t i = 0; i < setup->program.use_folder_count; i++) {
        fputs(" -U", stream);
        print_shell_word(stream, setup->program.use_folders[i]);
    }
    if (options->has_display)
        fprintf(stream, " --display %ux%u", setup->machine.rows, setup->machine.columns);
    if (setup->machine.ram_size != STANDARD_RAM_SIZE)
        fprintf(stream, " --ram %u", setup->machine.ram_size);
    if (setup->max_steps != FOREVER)
        fprintf(stream, " --max-steps %" PRIu64, setup->max_steps);

    if (setup->machine.sparrowhawk)
        fputs(" --sparrowhawk", stream);
    if (setup->machine.no_fpu)
        fputs(" --no-fpu", stream);
    if (setup->program.no_monitor)
        fputs(" --no-monitor", stream);
    if (setup->program.warnings.are_errors)
        fputs(" -Werror", stream);
    print_check_options(stream, setup);
    return capture_finish(&text);
}

static bool give_feedback(const Options *options, const Grading *grading) {
    char *repeated = options_to_repeat(options);
    fflush(stdout);
    bool is_written =
        write_feedback(grading, &(FeedbackSettings){options->feedback_folder, repeated});
    free(repeated);
    return is_written;
}

/* ---- --debug ---- */

static void take_commands(Options *options, Debugger *debugger) {
    ConsoleSettings settings = {.out = output_on(stdout), .err = output_on(stderr)};
    Invocation invocation = {options, debugger, .console = console_create(debugger, &settings)};

    print_present_place(settings.out, debugger);
    fflush(stdout);
    debug_command(&invocation);
    console_destroy(invocation.console);
}

/* Returns whether the case passed.  One that passed in spite of a crash is opened too. */
static bool debug_case(Options *options, const Grading *grading) {
    Submission *submission = &grading->submissions[0];
    Confinement confinement;
    confine(&confinement, &grading->fence, grading->spec, &grading->setup, submission);
    Debugger *debugger = grade_until_failure(grading, &confinement, submission);

    size_t last = submission->verdict_count - 1;
    const Verdict *verdict = &submission->verdicts[last];
    fputs(submission->warnings, stdout);
    print_case_line(stdout, &grading->spec->cases[last], verdict);
    print_prefixed_lines(stdout, "      ", verdict->output);

    if (verdict->has_passed && *verdict->output == '\0')
        puts("The case passes, so there is nothing to debug.");
    else if (debugger && debugger->session)
        take_commands(options, debugger);

    if (debugger)
        debugger_destroy(debugger);
    confinement_free(&confinement);
    return verdict->has_passed;
}

/* ---- Grading ---- */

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

static bool grade_and_report(const Options *options, Grading *grading) {
    if (options->feedback_folder) {
        if (!make_feedback_folder(options, &grading->setup.program))
            return false;
    }
    if (grading->output && is_input(grading, grading->output))
        return refuse_to_overwrite(grading->output);
    if (!can_write(grading->output))
        return false;

    NameTally names = name_tally_start(grading->spec);
    grading->names = &names;
    bool all_is_well = grading_run(grading);
    grading->names = NULL;
    options->format->print(stdout, grading);

    /* That one student lacks a name says nothing about the spec. */
    fflush(stdout);
    if (grading->count > 1)
        name_tally_report(&names);
    name_tally_free(&names);

    if (options->feedback_folder) {
        if (!give_feedback(options, grading))
            all_is_well = false;
    }
    if (grading->output) {
        if (!write_coverage(grading))
            all_is_well = false;
    }
    return all_is_well;
}

static bool grade_submissions(Options *options, const Spec *spec, const Submissions *submissions) {
    Grading grading = {.spec = spec,
                       .setup = setup_for_submissions(options),
                       .updates_screens = options->updates_screens,
                       .jobs = job_count(options),
                       .progress = isatty(STDERR_FILENO) ? stderr : NULL,
                       .output = options->coverage_path,
                       .fence = shared_fence(spec, &options->setup.program, submissions),
                       .submissions = submissions->items,
                       .count = submissions->count};

    bool all_is_well;
    if (options->debugs_case)
        all_is_well = debug_case(options, &grading);
    else
        all_is_well = grade_and_report(options, &grading);

    fence_free(&grading.fence);
    return all_is_well;
}

static bool grade_operands(Options *options, const Spec *spec) {
    ProgramOptions operands = setup_for_submissions(options).program;
    Submissions submissions;
    bool all_is_well = true;
    if (options->is_class)
        all_is_well = list_class(&submissions, spec, operands.paths, operands.path_count,
                                 options->feedback_folder);
    else
        submissions = list_submissions(spec, operands.paths, operands.path_count);

    if (options->student)
        keep_student(&submissions, options->student);
    if (all_is_well)
        all_is_well = print_any_misuse(find_excess(options, submissions.count));
    if (all_is_well)
        all_is_well = grade_submissions(options, spec, &submissions);

    submissions_free(&submissions);
    return all_is_well;
}

int test_command(Options *options) {
    if (!print_any_misuse(find_misuse(options)))
        return STATUS_ERROR;

    Host host = standard_host();
    Spec spec;
    const char *path = options->setup.program.paths[0];
    bool all_is_well =
        spec_read(&spec, &host, path, &options->setup.machine, !options->updates_screens);
    if (all_is_well)
        all_is_well = choose_case(&spec, options->case_name);
    if (all_is_well)
        all_is_well = grade_operands(options, &spec);

    spec_free(&spec);
    return all_is_well ? STATUS_OK : STATUS_ERROR;
}
