/* hawk.h against the bytes of every instruction form, and the lines that it must refuse. */
#include "tests/support/assembling.h"
#include "tests/support/testing.h"

#include <string.h>

static char *encodings(void) {
    return (char *)keep(
        copy_text(read_text(project_path("tests/conformance/monitor/encodings.txt"))));
}

static void each_form_has_its_bytes(void **state) {
    (void)state;
    char *text = encodings(), *rest;
    Assembly assembly = assemble_text(text);
    assert_int_equal(assembly.error_count, 0);

    const char *bytes = assembly.bytes;
    size_t forms = 0;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        const char *comment = strstr(line, "; ");
        if (!comment || comment == line)
            continue;
        size_t size = strlen(comment + 2);
        if (strcmp(text_of("%.*s", (int)size, bytes), comment + 2) != 0)
            fail_msg("%s\ngave %.*s", line, (int)size, bytes);
        bytes += size + (bytes[size] == ' ');
        forms++;
    }
    assert_string_equal(bytes, "");
    assert_true(forms > 100);
}

static void each_bad_line_is_one_error_at_its_operand(void **state) {
    (void)state;
    char *rest;
    size_t refused = 0;
    for (char *line = strtok_r(encodings(), "\n", &rest); line;
         line = strtok_r(NULL, "\n", &rest)) {
        if (strncmp(line, ";!\t", 3) != 0)
            continue;
        Assembly assembly = assemble_hawk(line + 3);
        if (assembly.error_count != 1 || strncmp(assembly.messages, "1:1:", 4) == 0)
            fail_msg("%s\ngave %s", line, assembly.messages);
        assert_string_equal(assembly.notes, "");
        refused++;
    }
    assert_true(refused > 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(each_form_has_its_bytes),
                                       SCRATCH_TEST(each_bad_line_is_one_error_at_its_operand)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
