/* Runs a spec on many submissions at once.  Each has a debugger of its own, so the results do not
 * depend on how many run together. */
#ifndef FRONT_GRADE_GRADING_H
#define FRONT_GRADE_GRADING_H

#include "front/grade/confinement.h"

typedef struct {
    const Spec *spec;
    Setup setup; /* for every submission */
    bool updates_screens;
    unsigned jobs;
    FILE *progress;     /* a terminal, or null */
    const char *output; /* a file that the caller means to write, or null */
    bool has_read_output;
    NameTally *names; /* is given those of every submission; or null */

    Fence fence; /* from shared_fence */
    Submission *submissions;
    size_t count;
} Grading;

/* Returns whether every submission passed every case. */
bool grading_run(Grading *grading);

/* For one who wants to look afterwards: grades a submission only as far as its first failed case.
 * The debugger is left as that case left it, for the caller to destroy.  It is NULL if the
 * confinement has a problem. */
Debugger *grade_until_failure(const Grading *grading, const Confinement *confinement,
                              Submission *submission);

#endif
