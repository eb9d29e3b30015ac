/* Runs the cases in one folder, each as a cmocka test.  tests/README.md describes them.
 *
 *     run_cases [--record] FOLDER [PATTERN]
 */
#include "posix/files.h"
#include "tests/support/folders.h"
#include "tests/support/lines.h"
#include "tests/support/testing.h"
#include "tests/support/transcript.h"

#include <fnmatch.h>
#include <glob.h>
#include <stdlib.h>
#include <string.h>

#define TRANSCRIPT_SUFFIX ".t"
#define MARKED_SUFFIX ".check.a"
#define MARK "; <- "

/* Each case works in a copy of its folder, which has this name in the scratch folder. */
#define COPY "case"

enum { FINDINGS_STATUS = 4 };

static const char *folder;
static bool is_recording;

static bool is_case(const char *path) {
    return has_suffix(path, TRANSCRIPT_SUFFIX) || has_suffix(path, MARKED_SUFFIX);
}

/* Other cases are left out, unless this one's text names them. */
static void copy_matches(const char *pattern, const char *case_path, const char *text) {
    glob_t files = {0};
    glob(pattern, 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *path = files.gl_pathv[i], *name = base_name(path);
        if (!is_case(path) || strcmp(path, case_path) == 0 || strstr(text, name))
            copy_tree(path, text_of(COPY "/%s", name));
    }
    globfree(&files);
}

static void copy_folder(const char *case_path, const char *text) {
    assert_null(make_folder(COPY));
    copy_matches(text_of("%s/*", folder), case_path, text);
    copy_matches(project_path("tests/support/*.inc"), case_path, text);
}

static void print_difference(const char *path, const char *expected, const char *actual) {
    write_text("expected", expected);
    write_text("actual", actual);
    fputs(shell("diff -u -L '%s' -L 'what happened' expected actual", path).out, stderr);
}

/* ---- Transcripts */

static void run_transcript(void **state) {
    const char *path = *state;
    const char *text = read_text(path);
    copy_folder(path, text);

    CaseResult result = run_transcript_case(text, COPY);
    if (result.fault)
        fail_msg("%s: %s", path, result.fault);

    if (strcmp(result.corrected, text) != 0) {
        print_difference(path, text, result.corrected);
        if (!is_recording)
            fail();
        write_text(path, result.corrected);
    }
    if (result.is_cut_short)
        skip();
}

/* ---- Marked programs */

/* What follows the first line that starts with `label`, or NULL. */
static const char *setting(const char *source, const char *label) {
    for (const char *line = source; *line; line = next_line(line))
        if (starts_with(line, label))
            return line + strlen(label);
    return NULL;
}

/* Each of these two gives a line "NUMBER CHECK" for a finding, in order. */
static const char *marked_findings(const char *source) {
    const char *findings = "";
    unsigned number = 1;
    for (const char *line = source; *line; line = next_line(line), number++) {
        const char *mark = strstr(first_line(line), MARK);
        if (mark)
            findings = text_of("%s%u %s\n", findings, number, mark + strlen(MARK));
    }
    return findings;
}

static const char *reported_findings(const char *errors) {
    write_text("errors", errors);
    return shell("sed -n 's/ warning: / error: /; s/^[^:]*:\\([0-9]*\\):.* error: "
                 ".*\\[\\(.*\\)\\]$/\\1 \\2/p' errors | "
                 "sort -n")
        .out;
}

static int expected_status(const char *source, bool has_marks) {
    const char *status = setting(source, "; status: ");
    if (status)
        return (int)strtol(status, NULL, 10);
    if (has_marks)
        return FINDINGS_STATUS;
    return 0;
}

static void run_marked_program(void **state) {
    const char *path = *state;
    const char *source = read_text(path);
    const char *options = setting(source, "; options: ");
    copy_folder(path, source);

    Outcome outcome = shell("cd " COPY " && hawk run -w --check '%s' %s", base_name(path),
                            options ? first_line(options) : "");
    const char *marked = marked_findings(source);
    const char *reported = reported_findings(outcome.err);
    if (strcmp(reported, marked) != 0) {
        print_difference(path, marked, reported);
        fputs(outcome.err, stderr);
        fail();
    }

    bool has_marks = *marked != '\0';
    assert_outcome(outcome, expected_status(source, has_marks), NULL, has_marks ? NULL : "");
    for (const char *says = setting(source, "; says: "); says; says = setting(says, "; says: "))
        assert_contains(outcome.err, first_line(says));

    const char *unwanted = setting(source, "; never says: ");
    if (unwanted && strstr(outcome.err, first_line(unwanted)))
        fail_msg("\"%s\" should not be in:\n%s", first_line(unwanted), outcome.err);
}

/* ---- The folder */

/* A file is in use if another in the folder, or the C program of the folder's name, names it. */
static bool is_in_use(const char *path) {
    const char *name = base_name(path);
    Outcome outcome = shell("cd '%s' && grep -rlwsF -e '%s' . '../test_%s.c' | grep -vxF './%s'",
                            folder, name, base_name(folder), name);
    return outcome.status == 0;
}

static void every_file_belongs_to_a_case(void **state) {
    const glob_t *files = *state;
    size_t cases = 0;
    for (size_t i = 0; i < files->gl_pathc; i++) {
        const char *path = files->gl_pathv[i];
        if (is_case(path))
            cases++;
        else if (!is_in_use(path))
            fail_msg("%s is not a case, and no case names it", path);
    }

    if (cases == 0)
        fail_msg("%s has no cases", folder);
}

static struct CMUnitTest scratch_test(const char *name, CMUnitTestFunction run, void *state) {
    return (struct CMUnitTest){name, run, scratch_enter, scratch_leave, state};
}

/* With no pattern, it runs all the cases and checks the folder itself. */
static int run_folder(const char *pattern) {
    glob_t files = {0};
    char *everything = join_path(folder, "*");
    glob(everything, 0, NULL, &files);
    free(everything);

    struct CMUnitTest *tests = allocate(files.gl_pathc + 1, sizeof *tests);
    size_t count = 0;
    for (size_t i = 0; i < files.gl_pathc; i++) {
        char *path = files.gl_pathv[i];
        const char *name = base_name(path);
        if (pattern && fnmatch(pattern, name, 0) != 0)
            continue;

        if (has_suffix(name, TRANSCRIPT_SUFFIX))
            tests[count++] = scratch_test(name, run_transcript, path);
        else if (has_suffix(name, MARKED_SUFFIX))
            tests[count++] = scratch_test(name, run_marked_program, path);
    }
    if (!pattern)
        tests[count++] =
            scratch_test("every_file_belongs_to_a_case", every_file_belongs_to_a_case, &files);

    int failures = 1;
    if (count == 0)
        fprintf(stderr, "%s has no case that matches %s\n", folder, pattern);
    else
        failures = _cmocka_run_group_tests(base_name(folder), tests, count, NULL, NULL);

    free(tests);
    globfree(&files);
    return failures;
}

int main(int argc, char **argv) {
    is_recording = argc > 1 && strcmp(argv[1], "--record") == 0;
    int first = 1 + is_recording;
    if (argc <= first || argc > first + 2) {
        fputs("Usage: run_cases [--record] FOLDER [PATTERN]\n", stderr);
        return EXIT_FAILURE;
    }

    char *full_path = realpath(argv[first], NULL);
    if (!full_path) {
        perror(argv[first]);
        return EXIT_FAILURE;
    }
    folder = full_path;

    setenv("LC_ALL", "C", 1);
    setenv("HAWK_VERSION", HAWK_VERSION, 1);
    int failures = run_folder(argv[first + 1]);
    free(full_path);
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
