/* Every way of cutting an object short.  The linker's other cases are in tests/commands/linker/. */
#include "smal/object.h"
#include "tests/support/testing.h"

#include <string.h>

static void an_object_is_seen_to_be_cut_off(void **state) {
    (void)state;
    const char *object = read_text(project_path("tests/unit/linker/whole_object.o"));
    const char *common = strstr(object, "IF");
    const char *after_common = strstr(object, "H#");

    for (size_t size = strlen("R=.\n"); size <= strlen(object); size++) {
        const char *end = object + size;
        bool is_between_lines = end[-1] == '\n' || *end == '\n';
        bool is_in_common = end > common && end < after_common - 1;

        bool is_taken_as_whole = smal_examine_object(object, size).defect == NULL;
        assert_int_equal(is_taken_as_whole, is_between_lines && !is_in_common);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_object_is_seen_to_be_cut_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
