/* The stored form of a debug table.  Files like version_1.dbg are on people's disks, so that one
 * must always be readable.  What becomes of the paths in a table is in tests/commands/debug_file/.
 */
#include "smal/debug_file.h"
#include "tests/support/testing.h"

#include <string.h>

static const char *fixture(const char *name) {
    return read_text(project_path(text_of("tests/unit/debug_file/%s", name)));
}

static const char *fixture_with_crlf(const char *name) {
    return shell("awk '{printf \"%%s\\r\\n\", $0}' \"$ROOT/tests/unit/debug_file/%s\"", name).out;
}

static bool is_readable(const char *text, size_t size, const char *object) {
    SmalDebugTable table;
    bool was_read = smal_debug_file_read(&table, text, size, object, strlen(object));
    assert_int_equal(table.span_count, was_read);
    smal_table_free(&table);
    return was_read;
}

static void reads_and_writes_version_1(void **state) {
    (void)state;
    const char *text = fixture("version_1.dbg");
    const char *object = fixture("version_1.o");

    SmalDebugTable table;
    assert_true(smal_debug_file_read(&table, text, strlen(text), object, strlen(object)));
    assert_string_equal(table.files[0], "a \"b\"%\n\xC3\xA9.a");
    assert_int_equal(table.spans[0].line, 7);
    assert_int_equal(table.spans[0].start.offset, 16);
    assert_int_equal(table.spans[0].kind, SMAL_SPAN_WORDS);
    assert_int_equal(table.symbols[0].size, 12);

    size_t size;
    assert_string_equal(keep(smal_debug_file_write(&table, object, strlen(object), &size)), text);
    smal_table_free(&table);
}

static void is_stale_for_another_object_but_not_for_other_line_ends(void **state) {
    (void)state;
    const char *text = fixture("version_1.dbg");
    assert_false(is_readable(text, strlen(text), fixture("other.o")));
    assert_true(is_readable(text, strlen(text), fixture_with_crlf("version_1.o")));

    const char *crlf = fixture_with_crlf("version_1.dbg");
    assert_true(is_readable(crlf, strlen(crlf), fixture("version_1.o")));
}

static void is_ignored_when_cut_or_changed_anywhere(void **state) {
    (void)state;
    const char *text = fixture("version_1.dbg");
    const char *object = fixture("version_1.o");
    size_t size = strlen(text);

    for (size_t i = 0; i + 1 < size; i++) {
        assert_false(is_readable(text, i, object));

        char *changed = (char *)text_of("%s", text);
        changed[i] ^= 1;
        assert_false(is_readable(changed, size, object));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(reads_and_writes_version_1),
        SCRATCH_TEST(is_stale_for_another_object_but_not_for_other_line_ends),
        SCRATCH_TEST(is_ignored_when_cut_or_changed_anywhere),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
