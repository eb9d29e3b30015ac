/* All that is written about the monitor's routines, against their contracts: the tables of
 * docs/monitor.md, the standard headers, and the comment above each routine's code. */
#include "program/monitor.h"
#include "tests/support/testing.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define FOR_EACH_ROUTINE(routine)                                                                  \
    for (const MonitorRoutine *(routine) = &monitor_routines[ROUTINE_UNKNOWN + 1];                 \
         (routine) < &monitor_routines[MONITOR_ROUTINE_COUNT]; (routine)++)

/* ---- Reading text ---- */

/* From the first `start` up to the next `end`, or to the end of the text.  "" without a start. */
static const char *between(const char *text, const char *start, const char *end) {
    const char *first = strstr(text, start);
    if (!first)
        return "";
    first += strlen(start);

    const char *last = strstr(first, end);
    if (!last)
        return first;
    return text_of("%.*s", (int)(last - first), first);
}

static bool is_word_character(char character) {
    return isalnum((unsigned char)character) || character == '_';
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word))
        if ((at == text || !is_word_character(at[-1])) && !is_word_character(at[strlen(word)]))
            return true;
    return false;
}

/* The set of those that are named, singly or in a range such as R3-R7. */
static unsigned registers_in(const char *text) {
    unsigned set = 0;
    for (unsigned first = 1; first <= 15; first++) {
        if (!has_word(text, text_of("R%u", first)))
            continue;
        unsigned long last = strtoul(between(text, text_of("R%u-R", first), " "), NULL, 10);
        set |= 1U << first;
        for (unsigned number = first; number <= last; number++)
            set |= 1U << number;
    }
    return set;
}

static void check_registers(const MonitorRoutine *routine, const char *text, unsigned expected) {
    if (registers_in(text) != expected)
        fail_msg("%s: \"%s\" should name the registers %#x", routine->name, text, expected);
}

static unsigned may_change(const MonitorRoutine *routine) {
    return (routine->undefined & ~(unsigned)MONITOR_FLAGS) | monitor_registers_of(routine->returns);
}

/* ---- The manual ---- */

typedef struct {
    const char *section, *heading, *line, *next_line;
} ManualRow;

static const char *cell(const char *line, size_t column) {
    for (; column > 0; column--)
        line = (char *)must_have(strchr(line + 1, '|'));
    const char *text = between(line, "| ", "|");
    return text_of("%.*s", *text ? (int)strlen(text) - 1 : 0, text);
}

/* Null if the table has no such column. */
static const char *cell_under(const char *heading, const char *line, const char *title) {
    const char *found = strstr(heading, text_of("| %s |", title));
    if (!found)
        return NULL;

    size_t column = 0;
    for (const char *at = heading; at < found; at++)
        column += *at == '|';
    return cell(line, column);
}

static ManualRow find_row(const MonitorRoutine *routine) {
    ManualRow row = {"", "", NULL, NULL};
    char *rest, *page = (char *)text_of("%s", read_text(project_path("docs/monitor.md")));
    for (char *line = strtok_r(page, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (line[0] == '#')
            row.section = line;
        if (line[0] != '|')
            row.heading = "";
        else if (strncmp(line, "| Routine |", strlen("| Routine |")) == 0)
            row.heading = line;
        else if (*row.heading && has_word(between(cell(line, 0), "`", "("), routine->name))
            return (ManualRow){row.section, row.heading, line, strtok_r(NULL, "\n", &rest)};
    }
    fail_msg("the manual has no row for %s", routine->name);
    abort();
}

static const char *stack_in_manual(const MonitorRoutine *routine) {
    if (routine->stack_rule == STACK_PER_DIGIT)
        return text_of("%u a digit", routine->stack_bytes);
    if (routine->stack_rule == STACK_ALWAYS)
        return text_of("%u", routine->stack_bytes);
    if (routine->undefined_control)
        return "0"; /* the next row is for control characters */

    assert_int_equal(routine->stack_bytes, monitor_routines[ROUTINE_PUTCHAR].stack_bytes);
    return "as `PUTCHAR`";
}

static void check_row(const MonitorRoutine *routine, ManualRow row) {
    check_registers(routine, cell_under(row.heading, row.line, "Given"),
                    monitor_registers_of(routine->given));
    check_registers(routine, cell_under(row.heading, row.line, "Returns"),
                    monitor_registers_of(routine->returns));
    check_registers(routine, cell_under(row.heading, row.line, "Changes"), may_change(routine));
    assert_string_equal(cell_under(row.heading, row.line, "Stack"), stack_in_manual(routine));
    assert_contains(text_of("%s %s", row.section, cell(row.line, 0)), routine->header);

    if (routine->undefined_control) {
        check_registers(routine, cell_under(row.heading, row.next_line, "Changes"),
                        may_change(routine) | routine->undefined_control);
        assert_string_equal(cell_under(row.heading, row.next_line, "Stack"),
                            text_of("%u", routine->stack_bytes));
    }
}

static void the_manual_gives_each_contract(void **state) {
    (void)state;
    const char *page = read_text(project_path("docs/monitor.md"));
    assert_contains(page, text_of("may take %d more bytes", MONITOR_SCROLL_BYTES));
    assert_contains(page, text_of("| `#%X` | Your modules", MONITOR_END));

    FOR_EACH_ROUTINE(routine) {
        if (!routine->never_returns)
            check_row(routine, find_row(routine));
        for (const char *const *alias = routine->aliases; *alias; alias++)
            if (**alias != '_')
                assert_contains(page, text_of("`%s`", *alias));
    }
}

/* ---- The headers ---- */

/* A comment need not name every register, but those that it names must be the routine's. */
static void check_declaration(const char *line) {
    const char *name = between(text_of("%s ", line), "EXT ", " ");
    const MonitorRoutine *routine = &monitor_routines[monitor_routine_named(name)];
    unsigned known = monitor_registers_of(routine->given) | monitor_registers_of(routine->returns);
    if (registers_in(line) & ~known)
        fail_msg("this names a register that is not in the contract:\n%s", line);
}

static void the_headers_declare_each_routine(void **state) {
    (void)state;
    FOR_EACH_ROUTINE(routine) {
        const char *lines =
            shell("grep 'WEAK  *EXT' \"$ROOT\"/programs/system/%s", routine->header).out;
        bool is_declared = has_word(lines, routine->name);
        if (!is_declared && !(routine->aliases[0] && has_word(lines, routine->aliases[0])))
            fail_msg("%s does not declare %s", routine->header, routine->name);
    }

    char *rest, *lines = (char *)shell("grep -h 'WEAK  *EXT' \"$ROOT\"/programs/system/*.h").out;
    for (char *line = strtok_r(lines, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest))
        check_declaration(line);
}

/* ---- The comments in the code ---- */

/* The lines from a rule down to the next blank line, where one reads "NAME, ... -- summary". */
static const char *find_comment(const char *code, const char *name) {
    for (const char *at = strstr(code, "-\n; "); at; at = strstr(at + 1, "-\n; ")) {
        const char *comment = between(at, "-", "\n\n");
        for (const char *line = comment; line; line = strchr(line + 1, '\n'))
            if (strstr(between(line, "\n", "\n"), " -- ") &&
                has_word(between(line, "\n", " -- "), name))
                return comment;
    }
    return NULL;
}

static const char *stack_in_comment(const MonitorRoutine *routine) {
    if (routine->stack_rule == STACK_FOR_CONTROL && !routine->undefined_control)
        return "stack as PUTCHAR does";
    if (routine->stack_rule == STACK_PER_DIGIT)
        return text_of(" %u bytes of stack for each digit", routine->stack_bytes);
    return text_of(" %u bytes of stack", routine->stack_bytes);
}

/* Unlike the manual, these say what our own code changes. */
static void check_comment(const MonitorRoutine *routine, const char *comment) {
    const char *given = between(comment, ";   given ", "\n");
    const char *uses = between(comment, ";   uses ", "\n");
    const char *returns = between(comment, ";   returns ", "\n");

    bool is_for_the_n_forms_too = strstr(given, "; for the N forms");
    if (is_for_the_n_forms_too && !strchr(routine->name, 'N'))
        given = between(given, "", ";");
    check_registers(routine, given, monitor_registers_of(routine->given));
    check_registers(routine, returns, monitor_registers_of(routine->returns));
    check_registers(routine, text_of("%s %s", uses, returns),
                    (may_change(routine) & ~(unsigned)routine->spared) |
                        routine->undefined_control);

    if (routine->stack_bytes)
        assert_contains(uses, stack_in_comment(routine));
    else
        assert_lacks(uses, "stack");
}

static void the_comment_above_each_routine_gives_its_contract(void **state) {
    (void)state;
    const char *code = shell("cd \"$ROOT\"/programs/system && cat monitor-*.inc stream.a").out;
    FOR_EACH_ROUTINE(routine) {
        const char *comment = find_comment(code, routine->name);
        if (comment)
            check_comment(routine, comment);
        else if (!routine->never_returns) /* it is a second way into another routine */
            assert_contains(code, text_of("\n; %s is the same with ", routine->name));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_manual_gives_each_contract),
        SCRATCH_TEST(the_headers_declare_each_routine),
        SCRATCH_TEST(the_comment_above_each_routine_gives_its_contract),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
