/* Runs transcripts inside a scratch test: those of the manual, so that it cannot go stale, and
 * those that are test cases.  tests/README.md describes the format.
 *
 *     assert_page_is_true("docs/tutorial.md");
 *
 * A page shows what a user sees: standard output and standard error together, and no status.  Its
 * blocks with no command are passed over.  A case tells the two streams apart, and gives statuses.
 */
#ifndef SUPPORT_TRANSCRIPT_H
#define SUPPORT_TRANSCRIPT_H

#include <stdbool.h>

/* Runs it beside a copy of programs/ and an empty build/.  `path` is from the project's top. */
void assert_page_is_true(const char *path);

/* Runs a page's text in the working directory.  Returns NULL, or the first thing that is wrong. */
const char *transcript_fault(const char *page);

typedef struct {
    const char *fault;     /* why the text is not a transcript, or NULL */
    const char *corrected; /* the text, with what was printed in place of each wrong answer */
    bool is_cut_short;     /* a command asked for the rest to be skipped */
} CaseResult;

/* Runs a case's text in `folder`.  The case passes if it needs no correction. */
CaseResult run_transcript_case(const char *text, const char *folder);

#endif
