/* A text file for each student, that is fit to hand back.
 *
 *     write_feedback(&grading, &(FeedbackSettings){.folder = "out", .options = " --ram 131072"});
 */
#ifndef FRONT_GRADE_FEEDBACK_H
#define FRONT_GRADE_FEEDBACK_H

#include "front/grade/grading.h"

typedef struct {
    const char *folder;  /* it must exist */
    const char *options; /* those that `hawk test` needs to run a case again, each after a blank */
} FeedbackSettings;

/* Returns false after reporting a file that could not be written.  The others still are. */
bool write_feedback(const Grading *grading, const FeedbackSettings *settings);

/* A line that says why nothing could be run, if that is so. */
void print_problem_for_student(FILE *stream, const Spec *spec, const Submission *submission);

/* Prints a blank and then the text, quoted for a shell if need be. */
void print_shell_word(FILE *stream, const char *text);

#endif
