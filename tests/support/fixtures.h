/* The files of a suite in tests/unit/, which are in the folder of the suite's name.
 *
 *     edit_file(editing, "a.a", fixture("two_routines.a"));
 *     ...
 *     return run_with_fixtures("names_rename", tests, COUNT_OF(tests), NULL);
 *
 * A case is a subfolder with a file named `expected`.  Texts last until the end of the test. */
#ifndef SUPPORT_FIXTURES_H
#define SUPPORT_FIXTURES_H

#include "tests/support/testing.h"

#include "base/text_list.h"

const char *fixture(const char *name);

/* The names of the sources and headers in a subfolder, in order.  There must be some. */
const TextList *fixture_sources(const char *subfolder);

/* Fails with a diff, unless this is the text of the case's `expected`. */
void assert_as_expected(const char *subfolder, const char *actual);

/* Runs the tests, and then any `each_case` on every case, with the subfolder's name as its state.
 * A last test fails if some file was never read.  Returns the number of failures. */
int run_with_fixtures(const char *suite, const struct CMUnitTest *tests, size_t count,
                      const struct CMUnitTest *each_case);

#endif
