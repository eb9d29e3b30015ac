/* Both styles of disassembly, against a table.  No command prints the panel's style. */
#include "machine/isa/disassembler.h"
#include "tests/support/lines.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

enum { ADDRESS = 0x100 };

/* Where the table's columns start. */
enum { LENGTH_COLUMN = 12, PANEL_COLUMN = 19, SOURCE_COLUMN = 43 };

static const char *panel_cell(const char *row) {
    int end = SOURCE_COLUMN;
    while (row[end - 1] == ' ')
        end--;
    return text_of("%.*s", end - PANEL_COLUMN, row + PANEL_COLUMN);
}

static void check_row(const char *row) {
    assert_true(strlen(row) > SOURCE_COLUMN);
    uint32_t bits = (uint32_t)strtoul(row, NULL, 16);

    Disassembly panel = disassemble(ADDRESS, bits, STYLE_PANEL, NULL);
    assert_string_equal(panel.text, panel_cell(row));
    assert_int_equal(panel.length, strtoul(row + LENGTH_COLUMN, NULL, 10));

    const char *source = row + SOURCE_COLUMN;
    if (strcmp(source, "-") != 0)
        assert_string_equal(disassemble(ADDRESS, bits, STYLE_SOURCE, NULL).text, source);
}

static void each_form_has_both_styles(void **state) {
    (void)state;
    const char *table = read_text(project_path("tests/unit/disassembler/forms.txt"));
    size_t rows = 0;
    for (const char *rest = table; *rest; rest = next_line(rest)) {
        if (*rest == ';')
            continue;
        check_row(first_line(rest));
        rows++;
    }
    assert_true(rows > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_form_has_both_styles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
