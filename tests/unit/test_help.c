/* The help is complete, and what it says of operands, bytes and values is what the assembler does.
 * test_help_effects.c and test_help_examples.c hold it to the machine. */
#include "program/system_files.h"
#include "tests/support/assembling.h"
#include "tests/support/help_samples.h"
#include "tests/support/lines.h"

#include <stdlib.h>
#include <string.h>

static HelpTopic topic_of_kind(const char *name, HelpKind kind) {
    HelpTopic topic;
    for (size_t at = 0; help_find(name, &at, &topic);) {
        if (topic.kind == kind)
            return topic;
    }
    fail_msg("there is no help on the %s %s", help_kind_name(kind), name);
    abort();
}

/* ---- Nothing is left out ---- */

static void check_defined_name(const SmalIndex *index, const SmalEntity *entity) {
    if (entity->definition == SMAL_NONE || entity->name[0] == '_')
        return;

    if (entity->kind == SMAL_ENTITY_MACRO) {
        topic_of_kind(entity->name, HELP_INSTRUCTION);
    } else if (entity->kind == SMAL_ENTITY_SYMBOL) {
        bool is_routine = monitor_routine_named(entity->name) != ROUTINE_UNKNOWN;
        HelpTopic topic = topic_of_kind(entity->name, is_routine ? HELP_ROUTINE : HELP_SYMBOL);
        bool is_constant = index->mentions[entity->definition].value.base == SMAL_ABSOLUTE;
        assert_int_equal(topic.value != NULL, is_constant);
    }
}

/* Gives the number of names that the text defines or uses. */
static size_t check_names_of(const char *text) {
    SourceFiles sources = {.host = &test_host()->host};
    SmalOptions options = {.files = source_files_callbacks(&sources), .want_index = true};
    SmalResult result;
    assert_true(smal_assemble("main.a", text, strlen(text), &options, &result));

    size_t count = result.index.entity_count;
    for (size_t i = 0; i < count; i++) {
        const SmalEntity *entity = &result.index.entities[i];
        check_defined_name(&result.index, entity);
        if (entity->kind == SMAL_ENTITY_DIRECTIVE)
            topic_of_kind(entity->name, HELP_DIRECTIVE);
    }

    smal_result_free(&result);
    source_files_free(&sources);
    return count;
}

static void every_name_of_every_header_has_help(void **state) {
    (void)state;
    for (const SystemFile *file = system_files; file->name; file++) {
        if (!has_suffix(file->name, ".h") && !has_suffix(file->name, ".macs"))
            continue;

        topic_of_kind(file->name, HELP_HEADER);
        assert_true(check_names_of(text_of("USE 'hawk.h'\nUSE '%s'\n", file->name)) > 120);
    }
    check_names_of("USE 'hawk.macs'\nUSE 'monitor.h'\n");
}

/* Each line that the command prints, at the top of the project, must have help of that kind. */
static void check_listed(const char *command, HelpKind kind, size_t count) {
    const char *names = shell("cd \"$ROOT\" && %s | sort -u", command).out;
    size_t listed = 0;
    for (; *names; names = next_line(names), listed++)
        topic_of_kind(first_line(names), kind);
    assert_int_equal(listed, count);
}

static size_t count_of_kind(HelpKind kind) {
    size_t count = 0;
    for (size_t i = 0; i < help_topic_count(); i++)
        count += help_topic(i).kind == kind;
    return count;
}

/* The assembler offers no list of these, so they are taken from its source. */
static void every_directive_function_and_warning_has_help(void **state) {
    (void)state;
    enum { ASSIGNMENTS_AND_WEAK = 4 };
    check_listed("cat smal/assemble/directives.c smal/assemble/statement.c |"
                 "grep -o '{\"[.A-Z]*\", [a-z_]*}' | cut -d'\"' -f2",
                 HELP_DIRECTIVE, count_of_kind(HELP_DIRECTIVE) - ASSIGNMENTS_AND_WEAK);
    check_listed("grep -o 'span_is(function, \"[A-Z]*' smal/assemble/expression.c | cut -d'\"' -f2",
                 HELP_FUNCTION, count_of_kind(HELP_FUNCTION));
    check_listed("sed -n '/^| Name | Example/,/^$/p' docs/diagnostics.md | grep '^| `' |"
                 "cut -d'`' -f2",
                 HELP_WARNING, count_of_kind(HELP_WARNING));
}

static void check_is_filled_in(const HelpTopic *topic) {
    if (!topic->summary)
        fail_msg("%s needs a row in emulator/language/help/", topic->name);

    /* An example is short and is printed in the usual columns, so it cannot break every rule. */
    bool needs_example =
        topic->kind != HELP_SYMBOL && topic->kind != HELP_HEADER && topic->kind != HELP_STYLE_RULE;
    if (needs_example && !topic->example.lines)
        fail_msg("%s has no example", topic->name);
    if (topic->kind <= HELP_FUNCTION)
        assert_int_not_equal(help_form_count(topic), 0);

    for (const char *at = topic->see_also; at && *at; at += strspn(at, " ")) {
        const char *name = text_of("%.*s", (int)strcspn(at, " "), at);
        if (!help_has_topic(name))
            fail_msg("%s points to %s, which has no help", topic->name, name);
        at += strlen(name);
    }
}

static void every_topic_is_whole_and_fits_the_panel(void **state) {
    (void)state;
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        check_is_filled_in(&topic);

        Capture page;
        print_help_topic(capture_start(&page), &topic);
        for (const char *at = keep(capture_finish(&page)); *at; at = next_line(at)) {
            if (strlen(first_line(at)) > 76)
                fail_msg("this line of %s is too long:\n%s", topic.name, first_line(at));
        }
    }
}

static void each_alias_finds_its_routine(void **state) {
    (void)state;
    for (size_t id = ROUTINE_UNKNOWN + 1; id < MONITOR_ROUTINE_COUNT; id++) {
        const MonitorRoutine *routine = &monitor_routines[id];
        assert_ptr_equal(topic_of_kind(routine->name, HELP_ROUTINE).routine, routine);
        for (const char *const *alias = routine->aliases; *alias; alias++)
            assert_ptr_equal(topic_of_kind(*alias, HELP_ROUTINE).routine, routine);
    }
}

static void what_the_sparrowhawk_rebuilds_has_a_note(void **state) {
    (void)state;
    const char *header = read_text(project_path("programs/system/sparrowhawk.h"));
    FOR_EACH_FORM(sample) {
        const char *name = sample.topic.name;
        bool is_rebuilt = strstr(header, text_of("MACRO   %s:code", name)) ||
                          strstr(header, text_of("__by_short %s,", name));
        const char *note = sample.topic.on_sparrowhawk;
        if (is_rebuilt != (note && strstr(note, "built from")))
            fail_msg("the note on the Sparrowhawk's %s is missing, or wrong", name);
    }
}

static const char *completed(const Console *console, const char *line) {
    Completion completion = console_complete(console, line);
    free((void *)completion.words);
    return keep(completion.addition);
}

static void the_prompt_completes_names_after_help(void **state) {
    (void)state;
    Console *console = console_create(debugger_for("sum", standard_setup()), &(ConsoleSettings){0});
    assert_string_equal(completed(console, "help PUTA"), "T ");
    assert_string_equal(completed(console, "help STUF"), "F");
    assert_string_equal(completed(console, "help clob"), "bered ");
    assert_string_equal(completed(console, "help fini"), "sh ");
    assert_string_equal(completed(console, "PUTA"), "");
    console_destroy(console);
}

/* ---- Values ---- */

static void each_symbol_has_its_value(void **state) {
    (void)state;
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        if (!topic.value)
            continue;

        const char *expected = assemble_text(text_of("W %s", topic.value)).bytes;
        const char *alias = topic.aliases[0] ? topic.aliases[0] : topic.name;
        Assembly assembly =
            assemble_text(text_of("USE '%s'\nW %s\nW %s", topic.header, topic.name, alias));
        assert_string_equal(assembly.bytes, text_of("%s %s", expected, expected));
    }
}

/* ---- Ranges ---- */

typedef enum { REFUSED, WARNED_OF, ACCEPTED } Reception;

static Reception reception_of(FormSample sample, size_t operand, int32_t value) {
    sample.values[operand] = value;
    Assembly assembly = assemble_text(sample_source(&sample, sample_line(&sample)));
    if (assembly.error_count > 0)
        return REFUSED;
    return *assembly.messages ? WARNED_OF : ACCEPTED;
}

static void expect_reception(FormSample sample, size_t operand, int32_t value, bool is_accepted) {
    if (reception_of(sample, operand, value) == (is_accepted ? ACCEPTED : REFUSED))
        return;

    sample.values[operand] = value;
    fail_msg("%s, with %d, should be %s", sample_line(&sample), value,
             is_accepted ? "accepted" : "refused");
}

static void check_end(FormSample sample, size_t index, int32_t end, int32_t outward) {
    const HelpOperand *operand = sample_form(&sample)->operands[index];
    expect_reception(sample, index, end, true);

    if (operand->wraps_until * outward > 0) {
        assert_int_not_equal(reception_of(sample, index, end + outward), REFUSED);
        assert_int_not_equal(reception_of(sample, index, operand->wraps_until), REFUSED);
        end = operand->wraps_until;
    }
    expect_reception(sample, index, end + outward, false);

    /* A branch's label one byte further is refused anyway, for being odd. */
    expect_reception(sample, index, end + 2 * outward, false);
}

static void each_range_is_accepted_to_its_ends_and_no_further(void **state) {
    (void)state;
    unsigned count = 0;
    FOR_EACH_FORM(sample) {
        const HelpOperand *const *operands = sample_form(&sample)->operands;
        for (size_t i = 0; operands[i]; i++) {
            if (operands[i]->kind == HELP_ANYTHING)
                continue;

            check_end(sample, i, operands[i]->low, -1);
            check_end(sample, i, operands[i]->high, +1);
            if (operands[i]->low < 0 && operands[i]->kind == HELP_NUMBER)
                expect_reception(sample, i, 0, !operands[i]->excludes_zero);
            count++;
        }
    }
    assert_true(count > 150);
}

/* ---- Bytes ---- */

/* What an operand's digits hold.  A label is counted from the next instruction. */
static uint32_t field_of(const FormSample *sample, size_t index) {
    const HelpForm *form = sample_form(sample);
    int32_t value = sample->values[index];
    if (form->operands[index]->kind != HELP_LABEL)
        return (uint32_t)value;

    bool is_branch = strlen(form->encoding) == strlen("00 cc");
    return (uint32_t)(is_branch ? (value - 2) / 2 : value - 4);
}

static const char *encoded(const FormSample *sample) {
    const HelpForm *form = sample_form(sample);
    char *bytes = (char *)text_of("%s", form->encoding);

    for (size_t i = 0; form->operands[i]; i++) {
        uint32_t field = field_of(sample, i);
        for (char *byte = bytes; byte < bytes + strlen(bytes); byte += strlen("00 ")) {
            for (int digit = 1; digit >= 0; digit--) {
                if (byte[digit] == form->operands[i]->letter) {
                    byte[digit] = "0123456789ABCDEF"[field & 15];
                    field >>= 4;
                }
            }
        }
    }
    return bytes;
}

static const char *bytes_of(const FormSample *sample, const char *lines) {
    Assembly assembly = assemble_text(sample_source(sample, lines));
    assert_string_equal(assembly.messages, "");
    return assembly.bytes + strlen(assemble_text(sample_source(sample, "")).bytes) + 1;
}

static void each_encoding_and_expansion_gives_the_same_bytes(void **state) {
    (void)state;
    FOR_EACH_FORM(sample) {
        const HelpForm *form = sample_form(&sample);
        const char *line = sample_line(&sample);
        if (form->encoding)
            assert_string_equal(bytes_of(&sample, line), encoded(&sample));
        if (form->expansion)
            assert_string_equal(bytes_of(&sample, line),
                                bytes_of(&sample, with_operands(&sample, form->expansion)));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(every_name_of_every_header_has_help),
        CORE_TEST(every_directive_function_and_warning_has_help),
        CORE_TEST(every_topic_is_whole_and_fits_the_panel),
        CORE_TEST(each_alias_finds_its_routine),
        CORE_TEST(what_the_sparrowhawk_rebuilds_has_a_note),
        CORE_TEST(the_prompt_completes_names_after_help),
        CORE_TEST(each_symbol_has_its_value),
        CORE_TEST(each_range_is_accepted_to_its_ends_and_no_further),
        CORE_TEST(each_encoding_and_expansion_gives_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
