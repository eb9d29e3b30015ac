/* One submission, made ready to run: its files gathered, and all others out of its reach.
 *
 *     Fence shared = shared_fence(&spec, &setup.program, &submissions);
 *     Confinement confinement;
 *     confine(&confinement, &shared, &spec, &setup, &submissions.items[0]);
 *     if (!confinement.problem)
 *         ... debugger_create(&confinement.disk, &confinement.setup) ...
 *     confinement_free(&confinement); */
#ifndef FRONT_GRADE_CONFINEMENT_H
#define FRONT_GRADE_CONFINEMENT_H

#include "front/grade/submissions.h"

/* It must not move, and must outlive any debugger that has its setup. */
typedef struct {
    Host disk;
    Setup setup;
    char *problem;            /* why there is nothing to build, as a phrase; or null */
    const TextList *troubles; /* what could not be gathered */
    const TextList *notes;    /* what later uploads have replaced */

    /* The rest is private. */
    Fence fence;
    Host fenced_host, bundle_host;
    Unpacking unpacking;
    BundleView view;
    char *program_path;
} Confinement;

/* The rules that hold for every submission.  The options' paths are not looked at. */
Fence shared_fence(const Spec *spec, const ProgramOptions *options, const Submissions *submissions);

void confine(Confinement *confinement, const Fence *shared, const Spec *spec, const Setup *setup,
             const Submission *submission);
void confinement_free(Confinement *confinement);

#endif
