#include "tests/support/fixtures.h"

#include "hawk.h"
#include "tests/support/lines.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static char *folder;
static TextList names_read, sources;

const char *fixture(const char *name) {
    text_list_add(&names_read, name);
    return read_text(text_of("%s/%s", folder, name));
}

const TextList *fixture_sources(const char *subfolder) {
    glob_t files = {0};
    glob(text_of("%s/%s/*.[ah]", folder, subfolder), 0, NULL, &files);
    text_list_truncate(&sources, 0);
    for (size_t i = 0; i < files.gl_pathc; i++)
        text_list_add(&sources, base_name(files.gl_pathv[i]));
    globfree(&files);

    assert_true(sources.count > 0);
    return &sources;
}

void assert_as_expected(const char *subfolder, const char *actual) {
    const char *name = text_of("%s/expected", subfolder);
    if (strcmp(actual, fixture(name)) == 0)
        return;

    write_text("actual", actual);
    fail_msg("\n%s", shell("diff -u '%s/%s' actual", folder, name).out);
}

static void every_file_is_read(void **state) {
    (void)state;
    Outcome files = shell("cd '%s' && find * -type f ! -name '.*'", folder);
    assert_outcome(files, 0, NULL, "");
    for (const char *line = files.out; *line; line = next_line(line)) {
        if (!text_list_has(&names_read, first_line(line)))
            fail_msg("no test has read %s/%s", folder, first_line(line));
    }
}

int run_with_fixtures(const char *suite, const struct CMUnitTest *tests, size_t count,
                      const struct CMUnitTest *each_case) {
    folder = format_text("%s/%s", project_path("tests/unit"), suite);
    glob_t cases = {0};
    if (each_case)
        glob(text_of("%s/*/expected", folder), 0, NULL, &cases);

    struct CMUnitTest *all = allocate(count + cases.gl_pathc + 1, sizeof *all);
    memcpy(all, tests, count * sizeof *all);
    for (size_t i = 0; each_case && i < cases.gl_pathc; i++) {
        char *name = cases.gl_pathv[i] + strlen(folder) + 1;
        name[strcspn(name, "/")] = '\0';
        all[count] = *each_case;
        all[count].name = name;
        all[count].initial_state = name;
        count++;
    }
    all[count++] = (struct CMUnitTest)SCRATCH_TEST(every_file_is_read);

    int failures = _cmocka_run_group_tests(suite, all, count, NULL, NULL);
    free(all);
    globfree(&cases);
    text_list_free(&names_read);
    text_list_free(&sources);
    free(folder);
    return failures;
}
