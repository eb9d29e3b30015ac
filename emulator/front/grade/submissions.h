/* What the operands of `hawk test` stand for: each is a submission, or a download that has many.
 *
 *     Submissions submissions = list_submissions(&spec, paths, count);
 *     ... submissions.items[0].name ...
 *     submissions_free(&submissions); */
#ifndef FRONT_GRADE_SUBMISSIONS_H
#define FRONT_GRADE_SUBMISSIONS_H

#include "front/grade/download.h"

typedef struct {
    char *path;          /* from a download, it may be nothing on disk */
    char *name;          /* fit for a terminal */
    const char *refusal; /* why it may not be read, or null */

    /* These are null unless it is from a download, and the last unless that is an archive. */
    const Person *person;
    const Entrant *entrant;
    const Roster *roster;
    const Unpacking *unpacked;

    /* Grading fills in the rest. */
    Verdict *verdicts; /* one for each case */
    size_t verdict_count, passed_count;
    double score;
    RunCost cost;
    char *problem, *warnings; /* as spec_run.h gives them */
    Coverage coverage;
    bool has_read_output;
} Submission;

typedef struct {
    Submission *items;
    size_t count;
    Download *downloads;
    size_t download_count;
} Submissions;

/* In the order given. */
Submissions list_submissions(const Spec *spec, const char *const *paths, size_t count);

/* In the order of the students' names.  Returns false after reporting a download that cannot be
 * read, and must be freed either way.  `own_folder` is one that is no student's, or null. */
bool list_class(Submissions *submissions, const Spec *spec, const char *const *paths, size_t count,
                const char *own_folder);

/* Of a class, drops all but those who have this name or id. */
void keep_student(Submissions *submissions, const char *name);

bool is_late(const Submission *submission);

/* The folder that the paths of its files start with, in messages too. */
const char *top_of_files(const Submission *submission);

void submissions_free(Submissions *submissions);

#endif
