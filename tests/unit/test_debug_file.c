/* The stored form of a debug table. */
#include "program/debug_files.h"
#include "smal/debug_file.h"
#include "tests/support/testing.h"

#include <string.h>
#include <unistd.h>

static const char object[] = "R=.\nW#00000001\n";

/* Files like this one are on people's disks, so it must always be readable. */
static const char version_1[] = "smal-debug 1\n"
                                "object #FB331C19AFA19D97\n"
                                "file \"a %22b%22%25%0A%C3%A9.a\"\n"
                                "external \"BUF\"\n"
                                "module #0 4 user \"main.a\"\n"
                                "span 0 7 0 1 #10 4 words origin\n"
                                "symbol 0 3 0 2 #0 12 common exported \"BUF\"\n"
                                "end #D57C1EBA1D0C3DAE\n";

static bool is_readable(const char *text, size_t size, const char *for_object) {
    SmalDebugTable table;
    bool was_read = smal_debug_file_read(&table, text, size, for_object, strlen(for_object));
    assert_int_equal(table.span_count, was_read);
    smal_table_free(&table);
    return was_read;
}

static void reads_and_writes_version_1(void **state) {
    (void)state;
    SmalDebugTable table;
    assert_true(smal_debug_file_read(&table, version_1, strlen(version_1), object, strlen(object)));
    assert_string_equal(table.files[0], "a \"b\"%\n\xC3\xA9.a");
    assert_int_equal(table.spans[0].line, 7);
    assert_int_equal(table.spans[0].start.offset, 16);
    assert_int_equal(table.spans[0].kind, SMAL_SPAN_WORDS);
    assert_int_equal(table.symbols[0].size, 12);
    size_t size;
    assert_string_equal(keep(smal_debug_file_write(&table, object, strlen(object), &size)),
                        version_1);
    smal_table_free(&table);
}

static void is_stale_for_another_object_but_not_for_other_line_ends(void **state) {
    (void)state;
    assert_false(is_readable(version_1, strlen(version_1), "R=.\nW#00000002\n"));
    assert_true(is_readable(version_1, strlen(version_1), "R=.\r\nW#00000001\r\n"));
    write_text("table", version_1);
    const char *crlf = shell("awk '{printf \"%%s\\r\\n\", $0}' table").out;
    assert_true(is_readable(crlf, strlen(crlf), object));
}

static void is_ignored_when_cut_or_changed_anywhere(void **state) {
    (void)state;
    size_t size = strlen(version_1);
    for (size_t i = 0; i + 1 < size; i++) {
        assert_false(is_readable(version_1, i, object));
        char *changed = (char *)text_of("%s", version_1);
        changed[i] ^= 1;
        assert_false(is_readable(changed, size, object));
    }
}

static void check_path_after_loading(const char *object_path, const char *expected) {
    SmalDebugTable table;
    assert_true(load_debug_file(object_path, &table, object, strlen(object)));
    assert_string_equal(table.files[0], expected);
    assert_string_equal(table.files[1], "<hawk>/hawk.h");
    assert_string_equal(table.files[2], "/elsewhere.h");
    assert_int_equal(table.file_count, 3);
    smal_table_free(&table);
}

static void paths_follow_a_project_that_moves(void **state) {
    (void)state;
    shell("mkdir -p old/src old/out");
    const char *paths[] = {"old/src/main.a", "<hawk>/hawk.h", "/elsewhere.h", "old/./src/main.a"};
    SmalDebugTable table = {0};
    for (uint32_t i = 0, file; i < COUNT_OF(paths); i++)
        assert_true(smal_table_add_file(&table, paths[i], SMAL_NO_CHECKSUM, &file));
    assert_null(save_debug_file("old/out/main.o", &table, object, strlen(object)));
    smal_table_free(&table);
    shell("mv old new");
    check_path_after_loading("new/out/main.o", "new/src/main.a");
    assert_int_equal(chdir("new/out"), 0);
    check_path_after_loading("main.o", "../src/main.a");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reads_and_writes_version_1),
        SCRATCH_TEST(is_stale_for_another_object_but_not_for_other_line_ends),
        SCRATCH_TEST(is_ignored_when_cut_or_changed_anywhere),
        SCRATCH_TEST(paths_follow_a_project_that_moves),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
