/* Runs a spec on many submissions at once.  Each has a debugger of its own, so the results do not
 * depend on how many run together. */
#ifndef FRONT_GRADE_GRADING_H
#define FRONT_GRADE_GRADING_H

#include "hawk.h"

enum { DEFAULT_STEP_LIMIT = 50000000 };

typedef struct {
    const char *path;
    char *name;
    Verdict *verdicts; /* one for each case */
    size_t passed_count;
    double score;
    Coverage coverage;
    bool has_read_output;
} Submission;

typedef struct {
    const Spec *spec;
    Setup setup; /* its program's paths are the submissions */
    bool updates_screens;
    unsigned jobs;
    FILE *progress;     /* a terminal, or null */
    const char *output; /* a file that the caller means to write, or null */
    bool has_read_output;

    Submission *submissions;
    size_t count;
} Grading;

/* Returns whether every submission passed every case. */
bool grading_run(Grading *grading);
void grading_free(Grading *grading);

#endif
