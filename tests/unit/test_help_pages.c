/* The manual agrees with the help.  Each form of an instruction has a row in the tables of
 * docs/instruction-set.md, whose cells are made from the help's data, and there is no other row.
 * tests/commands/test_monitor_contracts.c does the same for the routines. */
#include "tests/support/help_samples.h"
#include "tests/support/lines.h"
#include "tests/support/page_tables.h"

#include <string.h>

#define HEADING_START "| Form | Name |"

/* ---- What each cell should be ---- */

static const char *form_cell(const FormSample *sample) {
    const HelpOperand *const *operands = sample_form(sample)->operands;
    const char *text = sample->topic.name;

    for (size_t i = 0; operands[i]; i++) {
        bool refuses_r0 = operands[i]->kind == HELP_REGISTER && operands[i]->low > 0;
        text = text_of("%s%c%s%s", text, i ? ',' : ' ', operands[i]->name, refuses_r0 ? "*" : "");
    }
    return text_of("`%s`", text);
}

static const char *range_cell(const HelpForm *form) {
    for (size_t i = 0; form->operands[i]; i++) {
        if (form->operands[i]->kind != HELP_REGISTER && form->operands[i]->kind != HELP_LABEL)
            return text_of("%s", help_range_text(form->operands[i]).text);
    }
    return "";
}

static const char *flags_cell(const HelpFlags *flags) {
    char letters[] = "----";
    for (size_t i = 0; flags && i < COUNT_OF(flags->fates); i++) {
        if (flags->fates[i] && strcmp(flags->fates[i], HELP_CLEARED) == 0)
            letters[i] = '0';
        else if (flags->fates[i])
            letters[i] = HELP_FLAG_NAMES[i];
    }
    return text_of("`%s`", letters);
}

/* ---- Comparing ---- */

/* A table may leave out a column in which every cell would be `usual`. */
static void check_cell(const char *heading, const char *row, const char *column,
                       const char *expected, const char *usual) {
    const char *cell = table_cell(heading, row, column);
    if (!cell)
        cell = usual;
    if (strcmp(cell, expected) != 0)
        fail_msg("under %s, this row should have \"%s\":\n%s", column, expected, row);
}

static void check_row(const FormSample *sample, const char *heading, const char *row) {
    const HelpForm *form = sample_form(sample);
    check_cell(heading, row, "Effect", form->effect, "");
    check_cell(heading, row, "Range", range_cell(form), "");
    check_cell(heading, row, "Flags", flags_cell(sample->topic.flags), "`----`");

    const char *bytes = table_cell(heading, row, "Bytes");
    if (form->encoding)
        assert_string_equal(bytes, text_of("`%s`", form->encoding));
    if (form->expansion)
        assert_string_equal(code_in(bytes), text_of("%s\n", form->expansion));
}

static void check_form(const FormSample *sample, const char *page) {
    const char *start = text_of("| %s |", form_cell(sample));
    const char *heading = NULL;

    for (const char *at = page; *at; at = next_line(at)) {
        if (starts_with(at, HEADING_START))
            heading = at;
        if (heading && starts_with(at, start)) {
            check_row(sample, first_line(heading), first_line(at));
            return;
        }
    }
    fail_msg("the manual has no row that starts %s", start);
}

static unsigned count_rows(const char *page) {
    unsigned count = 0;
    bool is_in_table = false;
    for (const char *at = page; *at; at = next_line(at)) {
        is_in_table = starts_with(at, HEADING_START) || (is_in_table && starts_with(at, "|"));
        count += is_in_table && starts_with(at, "| `");
    }
    return count;
}

static void the_tables_of_instructions_are_the_helps(void **state) {
    (void)state;
    const char *page = read_text(project_path("docs/instruction-set.md"));
    unsigned count = 0;

    FOR_EACH_FORM(sample) {
        if (sample.topic.kind != HELP_INSTRUCTION || strcmp(sample.topic.header, "hawk.h") != 0)
            continue;

        check_form(&sample, page);
        count++;

        for (const HelpOperand *const *each = sample_form(&sample)->operands; *each; each++) {
            if ((*each)->kind == HELP_LABEL)
                assert_contains(page, text_of("from %d bytes before the instruction to %d after",
                                              -(*each)->low, (*each)->high));
        }
    }
    assert_int_equal(count_rows(page), count);
}

/* ---- The other names ---- */

static const char *page_for(const HelpTopic *topic) {
    if (topic->kind == HELP_DIRECTIVE || topic->kind == HELP_FUNCTION)
        return "docs/smal.md";
    if (topic->kind == HELP_CHECK)
        return "docs/checks.md";
    if (topic->kind == HELP_STYLE_RULE)
        return "docs/style.md";
    if (topic->kind == HELP_WARNING)
        return "docs/diagnostics.md";
    if (topic->kind == HELP_INSTRUCTION && strcmp(topic->header, "hawk.h") == 0)
        return "docs/instruction-set.md";
    return "docs/monitor.md";
}

static void the_manual_names_every_topic(void **state) {
    (void)state;
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        if (topic.kind == HELP_SYMBOL)
            continue;

        const char *page = read_text(project_path(page_for(&topic)));
        bool is_named = false;
        for (const char *end = "` ("; *end; end++)
            is_named |= strstr(page, text_of("`%s%c", topic.name, *end)) != NULL;
        if (!is_named)
            fail_msg("%s does not name %s", page_for(&topic), topic.name);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(the_tables_of_instructions_are_the_helps),
                                       SCRATCH_TEST(the_manual_names_every_topic)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
