/* Carries out a spec's cases on one program, a little at a time.
 *
 *     SpecRun *run = spec_run_create(&spec, debugger, false);
 *     while (spec_run_advance(run, 100000) != ACTIVITY_DONE)
 *         ... spec_run_verdict_count(run) of the cases are finished ...
 *     ... spec_run_verdict(run, 0)->has_passed ...
 *     spec_run_destroy(run);
 *
 * The lines before the first case are carried out once, and if they fail, so does every case. */
#ifndef CONSOLE_SPEC_RUN_H
#define CONSOLE_SPEC_RUN_H

#include "console/spec/name_tally.h"
#include "console/spec/spec.h"
#include "debugger/debugger.h"

enum { DEFAULT_STEP_LIMIT = 50000000 }; /* for each case, where the spec sets none */

typedef struct {
    bool has_passed;
    char *output; /* why it failed, or how it crashed though it passed; fit for a terminal */
    char *screen; /* as it was when either happened; otherwise null */
    RunCost cost;
} Verdict;

typedef struct SpecRun SpecRun;

/* Both must outlive the run, and the debugger must be new.  With `updates_screens`, each
 * `expect screen FILE` writes its file. */
SpecRun *spec_run_create(const Spec *spec, Debugger *debugger, bool updates_screens);
void spec_run_destroy(SpecRun *run);

/* Does at most one command, or `budget` steps of one, and finishes at most one case. */
Activity spec_run_advance(SpecRun *run, uint64_t budget);

/* Go on advancing it until it is done.  The present case and those after it get no verdict. */
void spec_run_cancel(SpecRun *run);

size_t spec_run_verdict_count(const SpecRun *run);
const Verdict *spec_run_verdict(const SpecRun *run, size_t index);
const NameTally *spec_run_names(const SpecRun *run);

/* The caller frees these two, which are fit for a terminal.  The first has the warnings and notes
 * about the submission's own files, each once.  The second says in one line why no case has had a
 * program to run, and is empty if one has. */
char *spec_run_warnings(const SpecRun *run);
char *spec_run_problem(const SpecRun *run);

#define PACKAGING_PROBLEM "packaging: " /* starts one that is about files, and not code */
bool is_packaging_problem(const char *problem);

#endif
