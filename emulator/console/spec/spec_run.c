/* A spec is run in *sections*: the opening lines, and then each case.  A section's output is
 * gathered, and it ends at the first line that fails or leaves a finding. */
#include "console/spec/spec_run.h"

#include "base/numbers.h"
#include "console/commands.h"
#include "report/inspect.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_OUTPUT = 32 << 10,
    MAX_EXPLAINED_STEPS = 2000000 /* of each case that crashes, so that a class is graded quickly */
};

struct SpecRun {
    const Spec *spec;
    Debugger *debugger;
    Console *console;
    bool is_cancelled;

    Verdict opening; /* it has no output until it is finished */
    Verdict *verdicts;
    size_t verdict_count;

    BuildLedger ledger;
    bool has_built;
    char *problem; /* that of the first case to have no program */
    NameTally names;
    uint64_t tallied_builds;

    /* Of the present section. */
    Capture output;
    size_t next_line, end_line;
    bool is_in_line, has_failed, has_crashed;
    RunCost cost_before;
};

/* ---- Sections ---- */

static void begin_section(SpecRun *run, size_t first_line, size_t end_line) {
    Output output = {.stream = capture_start(&run->output)};
    run->console->settings.out = output;
    run->console->settings.err = output;

    run->next_line = first_line;
    run->end_line = end_line;
    run->has_failed = false;
    run->has_crashed = false;
    run->cost_before = debugger_total_cost(run->debugger);
}

/* A later command may start another machine, so this is done after each. */
static void watch_program(SpecRun *run) {
    static const char *const kinds[] = {[BUILD_LACKED_FILES] = PACKAGING_PROBLEM,
                                        [BUILD_FAILED_TO_ASSEMBLE] = "does not assemble: ",
                                        [BUILD_FAILED_TO_LINK] = "does not link: "};
    const Debugger *debugger = run->debugger;
    if (debugger->program)
        run->has_built = true;
    if (debugger->program && debugger->builds != run->tallied_builds) {
        name_tally_see_program(&run->names, debugger->lookup);
        run->tallied_builds = debugger->builds;
    }
    if (debugger->session && session_has_failed(debugger->session))
        run->has_crashed = !run->console->case_notes.has_expected_trap;

    const char *error = run->console->first_build_error;
    BuildOutcome outcome = run->ledger.outcome;
    if (!error || outcome == BUILD_SUCCEEDED)
        return;

    /* If any case had all its files, then packaging is not why nothing ran. */
    if (!run->problem || (is_packaging_problem(run->problem) && outcome != BUILD_LACKED_FILES)) {
        free(run->problem);
        run->problem = format_text("%s%s", kinds[outcome], error);
    }
}

/* A loop may print without end, and it is the last lines that say why it failed. */
static void trim_output(SpecRun *run) {
    fflush(run->output.stream);
    if (run->output.size <= MAX_OUTPUT / 2)
        return;

    char *text = capture_finish(&run->output);
    const char *kept = strchr(text + run->output.size - MAX_OUTPUT / 4, '\n');
    Output output = {.stream = capture_start(&run->output)};
    run->console->settings.out = output;
    run->console->settings.err = output;
    fprintf(output.stream, "...%s", kept ? kept : "\n");
    free(text);
}

static Verdict end_section(SpecRun *run) {
    char *text = capture_finish(&run->output);
    bool went_wrong = run->has_failed || run->has_crashed;
    if (!went_wrong)
        text[0] = '\0';
    else if (run->output.size > MAX_OUTPUT)
        memcpy(text + MAX_OUTPUT - sizeof "...\n", "...\n", sizeof "...\n");

    Verdict verdict = {.has_passed = !run->has_failed, .output = inert_copy(text)};
    free(text);

    RunCost cost = debugger_total_cost(run->debugger);
    verdict.cost.steps = cost.steps - lesser(cost.steps, run->cost_before.steps);
    verdict.cost.cycles = cost.cycles - lesser(cost.cycles, run->cost_before.cycles);
    if (went_wrong && run->debugger->session)
        verdict.screen = screen_text(run->debugger->session->machine);
    return verdict;
}

/* Where a submission lacks a routine, the monitor's of that name would earn the points. */
static bool has_tested_submission(const SpecRun *run) {
    const CaseNotes *notes = &run->console->case_notes;
    const char *name = notes->tested_monitor_routine.text;
    if (*name == '\0' && !notes->has_run_own_code)
        name = notes->monitor_routine.text;
    if (*name == '\0')
        return true;

    print_safely(run->output.stream, "error: the submission has no label %s, so this case %s\n",
                 name,
                 notes->has_called_own_routine ? "tested the monitor's routine of that name"
                                               : "called only the monitor's routines");
    return false;
}

static void end_case(SpecRun *run) {
    if (!run->opening.has_passed) {
        fputs(run->opening.output, run->output.stream);
    } else if (!run->has_failed) {
        /* Even a case that only sets things up needs a program. */
        run->has_failed = !console_ensure_machine(run->console);
        watch_program(run);
        if (!has_tested_submission(run))
            run->has_failed = true;
    }
    run->verdicts[run->verdict_count++] = end_section(run);
}

static bool is_finished(const SpecRun *run) {
    return run->verdict_count == run->spec->case_count;
}

static void go_to_next_section(SpecRun *run) {
    if (run->opening.output)
        end_case(run);
    else
        run->opening = end_section(run);
    if (is_finished(run))
        return;

    const Case *next = &run->spec->cases[run->verdict_count];
    begin_section(run, next->first_line, next->end_line);
    run->has_failed = !run->opening.has_passed;
}

/* ---- Lines ---- */

static void begin_line(SpecRun *run) {
    const Spec *spec = run->spec;
    console_begin_line(run->console, spec->path, (unsigned)run->next_line + 1,
                       spec->lines[run->next_line]);
    run->next_line++;
    run->console->later_lines = spec->lines + run->next_line;
    run->console->later_line_count = run->end_line - run->next_line;
    run->is_in_line = true;
}

static void end_line(SpecRun *run) {
    ConsoleResult result = console_result(run->console);
    run->is_in_line = false;
    run->has_failed = !result.has_succeeded || debugger_has_findings(run->debugger);
    if (result.wants_quit)
        run->next_line = run->end_line;
}

Activity spec_run_advance(SpecRun *run, uint64_t budget) {
    if (!run->is_in_line) {
        if (is_finished(run) || run->is_cancelled)
            return ACTIVITY_DONE;

        if (run->has_failed || run->next_line == run->end_line) {
            go_to_next_section(run);
            return ACTIVITY_READING;
        }
        begin_line(run);
    }

    if (run->is_cancelled)
        console_cancel(run->console);
    if (!run->console->sequel)
        trim_output(run);
    Activity activity = console_advance(run->console, budget);
    watch_program(run);
    if (activity != ACTIVITY_DONE)
        return activity;

    end_line(run);
    return ACTIVITY_READING;
}

void spec_run_cancel(SpecRun *run) {
    run->is_cancelled = true;
}

/* ---- The run itself ---- */

static void add_all(TextSet *set, const TextList *more) {
    for (size_t i = 0; i < more->count; i++)
        text_set_add(set, more->items[i], strlen(more->items[i]));
}

SpecRun *spec_run_create(const Spec *spec, Debugger *debugger, bool updates_screens) {
    /* What a spec links is not the submission's own work. */
    debugger->setup.omits_added_modules = true;
    debugger->distrusts_symbols = true;
    debugger->setup.max_explained_steps = MAX_EXPLAINED_STEPS;

    ConsoleSettings settings = {.is_grading = true, .updates_screens = updates_screens};
    SpecRun *run = allocate(1, sizeof *run);
    *run = (SpecRun){.spec = spec,
                     .debugger = debugger,
                     .console = console_create(debugger, &settings),
                     .verdicts = allocate(spec->case_count, sizeof(Verdict)),
                     .names = name_tally_start(spec)};
    run->console->name_tally = &run->names;
    debugger->setup.program.ledger = &run->ledger;
    run->console->spec_names = &spec->symbol_names.texts;
    add_all(&run->console->input_files, &spec->input_files);
    add_all(&run->console->input_files, &spec->linked_files);
    add_all(&run->console->string_parameters, &spec->string_parameters.texts);
    begin_section(run, 0, spec->opening_line_count);
    return run;
}

void spec_run_destroy(SpecRun *run) {
    if (!is_finished(run))
        free(capture_finish(&run->output));
    console_destroy(run->console);
    run->debugger->setup.program.ledger = NULL;

    for (size_t i = 0; i < run->verdict_count; i++) {
        free(run->verdicts[i].output);
        free(run->verdicts[i].screen);
    }
    free(run->verdicts);
    free(run->opening.output);
    free(run->opening.screen);
    free(run->problem);
    name_tally_free(&run->names);
    text_list_free(&run->ledger.costly_paths);
    free(run);
}

size_t spec_run_verdict_count(const SpecRun *run) {
    return run->verdict_count;
}

const Verdict *spec_run_verdict(const SpecRun *run, size_t index) {
    return &run->verdicts[index];
}

const NameTally *spec_run_names(const SpecRun *run) {
    return &run->names;
}

char *spec_run_warnings(const SpecRun *run) {
    const TextList *warnings = &run->console->own_warnings;
    Capture text;
    FILE *stream = capture_start(&text);
    for (size_t i = 0; i < warnings->count; i++)
        print_inert(stream, warnings->items[i], strlen(warnings->items[i]));
    return capture_finish(&text);
}

char *spec_run_problem(const SpecRun *run) {
    if (run->has_built || !run->problem)
        return copy_text("");
    return inert_line(run->problem);
}

bool is_packaging_problem(const char *problem) {
    return strncmp(problem, PACKAGING_PROBLEM, strlen(PACKAGING_PROBLEM)) == 0;
}
