/* A spec's cases, carried out on the project as `hawk test SPEC .` would. */
#include "front/web/core/machine.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_MISTAKES = 20 };

/* A worker carries out one spec in its life, so these are never freed. */
static struct {
    Host host;
    Spec spec;
    const char *program;
    Debugger *debugger;
    SpecRun *run;
    size_t told_count; /* of verdicts */
} testing;

static void answer_mistake(void *context, const SmalDiagnostic *diagnostic) {
    size_t *count = context;
    if (diagnostic->severity != SMAL_ERROR || *count == MAX_MISTAKES)
        return;

    (*count)++;
    answer_open_object(NULL);
    answer_text("message", diagnostic->message);
    answer_text("path", diagnostic->place.file);
    answer_number("line", diagnostic->place.line);
    answer_close();
}

static bool read_requested_spec(const MachineConfig *machine) {
    size_t count = 0;
    testing.host = project_host();
    testing.host.reporter = (Reporter){answer_mistake, &count};

    answer_open_list("mistakes");
    bool is_sound = spec_read(&testing.spec, &testing.host, argument_text("path"), machine, true);
    answer_close();
    testing.host.reporter = (Reporter){0};
    return is_sound;
}

static void answer_cases(const Spec *spec) {
    answer_number("maxScore", spec->total_points);
    answer_open_list("cases");
    for (const Case *each = spec->cases; each < spec->cases + spec->case_count; each++) {
        answer_open_object(NULL);
        answer_text("name", each->name);
        answer_number("maxScore", case_max_score(each));
        answer_bool("isHidden", each->is_hidden);
        answer_close();
    }
    answer_close();
}

/* The `program` is the whole project unless it is given.  With `only`, just the cases of that name
 * are run.  There are no `cases` after a mistake. */
REQUEST(beginSpec) {
    testing.program = argument_is_given("program") ? argument_text("program") : ".";
    Setup setup = standard_setup();
    setup.program.paths = &testing.program;
    setup.program.path_count = 1;
    setup.program.main_is_optional = true;
    setup.max_steps = DEFAULT_STEP_LIMIT;
    if (!read_requested_spec(&setup.machine))
        return;

    if (argument_is_given("only")) {
        char *name = argument_text("only");
        bool is_there = spec_keep_case(&testing.spec, name);
        free(name);
        if (!is_there)
            return;
    }

    answer_cases(&testing.spec);
    testing.debugger = debugger_create(&testing.host, &setup);
    testing.run = spec_run_create(&testing.spec, testing.debugger, false);
}

/* As in feedback, a hidden case shows only its points. */
static void answer_verdict(const Case *graded, const Verdict *verdict) {
    answer_open_object(NULL);
    answer_bool("hasPassed", verdict->has_passed);
    answer_number("score", case_score(graded, verdict->has_passed));
    answer_text("output", graded->is_hidden ? "" : verdict->output);
    answer_text("screen", graded->is_hidden ? NULL : verdict->screen);
    answer_close();
}

static void answer_and_free(const char *key, char *text) {
    answer_text(key, text);
    free(text);
}

/* It returns after each case, so that the machine can be taken as that case left it. */
REQUEST(advanceSpec) {
    SpecRun *run = testing.run;
    double end = clock_milliseconds() + (double)MILLISECONDS_PER_ADVANCE;
    while (spec_run_verdict_count(run) == testing.told_count && clock_milliseconds() < end)
        spec_run_advance(run, STEPS_PER_LOOK_AT_CLOCK);

    answer_open_list("verdicts");
    for (; testing.told_count < spec_run_verdict_count(run); testing.told_count++)
        answer_verdict(&testing.spec.cases[testing.told_count],
                       spec_run_verdict(run, testing.told_count));
    answer_close();

    if (testing.told_count == testing.spec.case_count) {
        answer_and_free("problem", spec_run_problem(run));
        answer_and_free("warnings", spec_run_warnings(run));
    }
}

/* In the machine's worker, this makes the latest case's run the one that the page shows. */
REQUEST(adoptCase) {
    spec_run_destroy(testing.run);
    testing.run = NULL;
    answer_bool("hasMachine", testing.debugger->session != NULL);
    if (testing.debugger->session)
        adopt_debugger(testing.debugger);
}
