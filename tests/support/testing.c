#include "tests/support/testing.h"

#include "posix/files.h"
#include "tests/support/folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static char **kept;
static size_t kept_count;
static const char *scratch;

const char *keep(char *text) {
    APPEND(kept, kept_count, text);
    return text;
}

const char *text_of(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *text = format_text_list(format, arguments);
    va_end(arguments);
    return keep(text);
}

const char *project_path(const char *relative) {
    const char *root = getenv("ROOT");
    if (!root)
        fail_msg("ROOT is not set; run the tests through make");
    return text_of("%s/%s", root, relative);
}

int scratch_enter(void **state) {
    (void)state;
    const char *parent = getenv("TMPDIR");
    char *folder = format_text("%s/hawk-test-XXXXXX", parent && *parent ? parent : "/tmp");
    scratch = keep(folder);
    return mkdtemp(folder) ? chdir(folder) : -1;
}

int scratch_leave(void **state) {
    (void)state;
    int status = chdir("/") || !remove_tree(scratch);
    while (kept_count > 0)
        free(kept[--kept_count]);
    return -status;
}

const char *read_text(const char *path) {
    char *text;
    size_t size;
    const char *failure = read_file(path, &text, &size);
    if (failure)
        fail_msg("cannot read %s: %s", path, failure);
    return keep(text);
}

/* In one step, as a server may be reading; but unlike replace_file, it does not wait for the disk.
 */
void write_text(const char *path, const char *text) {
    const char *draft = text_of("%s.draft", path);
    FILE *file = fopen(draft, "w");
    if (!file || fputs(text, file) == EOF || fclose(file) != 0 || rename(draft, path) != 0)
        fail_msg("cannot write %s: %s", path, strerror(errno));
}

static const char *take_contents(FILE *file) {
    Capture capture;
    FILE *copy = capture_start(&capture);
    char block[4096];
    rewind(file);
    for (size_t count; (count = fread(block, 1, sizeof block, file)) > 0;)
        fwrite(block, 1, count, copy);
    fclose(file);
    return keep(capture_finish(&capture));
}

Outcome shell(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *command = keep(format_text_list(format, arguments));
    va_end(arguments);

    FILE *out = must_have(tmpfile()), *err = must_have(tmpfile());
    fflush(NULL);
    pid_t child = fork();
    if (child == 0) {
        if (freopen("/dev/null", "r", stdin) && dup2(fileno(out), 1) >= 0 &&
            dup2(fileno(err), 2) >= 0)
            execl("/bin/sh", "sh", "-c", command, (char *)NULL);
        _exit(127);
    }
    int status = 0;
    assert_true(child > 0 && waitpid(child, &status, 0) == child);
    return (Outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                     take_contents(out), take_contents(err)};
}

void copy_from_tests(const char *source, const char *target) {
    copy_tree(project_path(text_of("tests/%s", source)), target);
}

static bool differs(const char *name, const char *actual, const char *expected) {
    if (!expected || strcmp(actual, expected) == 0)
        return false;
    fprintf(stderr, "--- expected %s:\n%s\n", name, expected);
    return true;
}

void check_outcome(Outcome outcome, int status, const char *out, const char *err, const char *file,
                   int line) {
    bool out_differs = differs("output", outcome.out, out);
    bool err_differs = differs("errors", outcome.err, err);
    if (outcome.status == status && !out_differs && !err_differs)
        return;
    fprintf(stderr, "--- status %d (expected %d), output:\n%s\n--- errors:\n%s\n", outcome.status,
            status, outcome.out, outcome.err);
    _fail(file, line);
}

void check_contains(const char *text, const char *part, bool wanted, const char *file, int line) {
    if ((strstr(text, part) != NULL) == wanted)
        return;
    fprintf(stderr, "--- \"%s\" should %sbe in:\n%s\n", part, wanted ? "" : "not ", text);
    _fail(file, line);
}

/* SplitMix64. */
uint32_t random_word(uint64_t *seed) {
    uint64_t mixed = *seed += 0x9E3779B97F4A7C15U;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return (uint32_t)((mixed ^ mixed >> 31) >> 32);
}

uint32_t random_below(uint64_t *seed, uint32_t limit) {
    return random_word(seed) % limit;
}
