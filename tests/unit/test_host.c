/* The host's services: files replaced in one step, the spool, and inert text. */
#include "tests/support/testing.h"

#include "base/spool.h"
#include "base/terminal_text.h"
#include "posix/files.h"
#include "posix/posix_host.h"

static void an_abandoned_replacement_leaves_no_trace(void **state) {
    (void)state;
    write_text("file", "old");
    Replacement replacement;
    assert_null(replacement_begin(&replacement, "file"));
    fputs("new", replacement.stream);
    fflush(replacement.stream);
    assert_string_equal(read_text("file"), "old");
    replacement_abandon(&replacement);
    assert_outcome(shell("ls -A; cat file"), 0, "file\nold", "");
}

static void a_replacement_keeps_the_link_and_the_mode(void **state) {
    (void)state;
    assert_outcome(shell("echo old > file && chmod 750 file && ln -s file link"), 0, "", "");
    assert_null(replace_file("link", "new", 3));
    assert_outcome(shell("test -L link && cat file && ls -l file | cut -c1-10"), 0,
                   "new-rwxr-x---\n", "");
}

static void a_spool_reads_back_what_it_spilled(void **state) {
    (void)state;
    enum { COUNT = 3000000 };
    Spool spool = {.store = posix_host().spool_store};
    for (uint32_t i = 0; i < COUNT; i++)
        spool_append(&spool, &i, sizeof i);
    assert_true(spool.spilled > 0 && spool.capacity < spool.size);
    spool_truncate(&spool, 4 * UINT64_C(1000));
    for (uint32_t i = 1000; i < COUNT; i++)
        spool_append(&spool, &(uint32_t){~i}, sizeof i);
    uint64_t seed = 1;
    for (uint32_t i = 0; i < 3000; i++) {
        uint32_t index = i < 2000 ? i : random_below(&seed, COUNT), value;
        spool_read(&spool, 4 * (uint64_t)index, &value, sizeof value);
        assert_int_equal(value, index < 1000 ? index : ~index);
    }
    spool_free(&spool);
}

static void text_cannot_act_on_the_terminal(void **state) {
    (void)state;
    Capture capture;
    print_safely(capture_start(&capture), "%s", "a\033[2J\r\t\xC2\x9B\xC3\xA9\xE9\xC0\xAF\x7F\n");
    assert_string_equal(keep(capture_finish(&capture)), "a?[2J?\t?\xC3\xA9????\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_abandoned_replacement_leaves_no_trace),
        SCRATCH_TEST(a_replacement_keeps_the_link_and_the_mode),
        SCRATCH_TEST(a_spool_reads_back_what_it_spilled),
        SCRATCH_TEST(text_cannot_act_on_the_terminal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
