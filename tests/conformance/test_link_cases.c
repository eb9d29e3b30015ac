/* The cases of smal/ that have an `order` file, through the commands. */
#include "posix/files.h"
#include "tests/support/testing.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static void check_failure(const char *folder, Outcome outcome) {
    assert_outcome(outcome, 1, "", NULL);
    assert_outcome(shell("test -e link.o"), 1, "", "");
    const char *blamed =
        shell("for n in $(cut -d: -f2 '%s/errors'); do sed -n \"${n}p\" order; done", folder).out;
    assert_string_not_equal(blamed, "");
    char *order = (char *)read_text("order"), *rest;
    for (char *name = strtok_r(order, "\n", &rest); name; name = strtok_r(NULL, "\n", &rest))
        assert_int_equal(strstr(outcome.err, name) != NULL, strstr(blamed, name) != NULL);
}

static void check_case(const char *folder) {
    assert_outcome(shell("rm -f ./* && cp '%s'/* . && rm -f ./*.o", folder), 0, "", "");
    assert_outcome(shell("for source in *.a; do smal -L $source || exit; done"), 0, NULL, NULL);
    Outcome outcome = shell("hawklink -m $(cat order)");
    if (shell("test -e '%s/errors'", folder).status == 0) {
        check_failure(folder, outcome);
        return;
    }
    const char *expected = read_text(text_of("%s/link.o", folder));
    assert_outcome(outcome, 0, "", NULL);
    assert_string_equal(read_text("link.o"), expected);

    /* The original's own objects, which have no debug tables, give the same image. */
    assert_outcome(shell("rm ./*.dbg && cp '%s'/*.o . && rm link.o", folder), 0, "", "");
    assert_outcome(shell("hawklink -m $(cat order)"), 0, "", NULL);
    assert_string_equal(read_text("link.o"), expected);
}

static void links_as_the_original_does(void **state) {
    (void)state;
    glob_t orders;
    assert_int_equal(glob(project_path("tests/conformance/smal/*/order"), 0, NULL, &orders), 0);
    for (size_t i = 0; i < orders.gl_pathc; i++) {
        const char *folder = keep(folder_of(orders.gl_pathv[i]));
        print_message("%s\n", base_name(folder));
        check_case(folder);
    }
    globfree(&orders);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(links_as_the_original_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
