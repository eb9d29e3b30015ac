/* Every example in the help, laid out as it is printed, does what the help says.  It gets no
 * warning and no finding, unless it is the example of one: then it gets just that one. */
#include "tests/support/assembling.h"
#include "tests/support/help_samples.h"
#include "tests/support/page_tables.h"

#include <string.h>

/* ---- From an example to a source ---- */

/* Those that the example takes for granted. */
static const char *headers_for(const HelpTopic *topic, const char *lines) {
    if (strstr(lines, "hawk.macs"))
        return "";
    if (topic->header && strcmp(topic->header, "monitor.h") == 0)
        return "USE 'hawk.h'\nUSE 'monitor.h'\n";
    return text_of("USE 'hawk.h'\nUSE 'stdio.h'\nUSE 'stdlib.h'\nUSE '%s'\n",
                   topic->header && strcmp(topic->header, "hawk.h") != 0 ? topic->header
                                                                         : "string.h");
}

static const char *program_of(const HelpTopic *topic, const char *example) {
    const char *lines = keep(help_example_text(example));
    const char *entry = strstr(lines, "MAIN:") ? "" : "INT MAIN\nMAIN:\n";
    const char *before_gap = text_before(lines, "        ...\n");

    const char *after_gap = lines + strlen(before_gap);
    if (*after_gap)
        after_gap = strchr(after_gap, '\n') + 1;
    return text_of("%s%s%sALIGN 2\nLIL PC,0\n%sALIGN 2\nLIL PC,0\n", headers_for(topic, lines),
                   entry, before_gap, after_gap);
}

/* ---- Running ---- */

static int read_next(void *context) {
    const char **input = context;
    if (!*input || !**input)
        return END_OF_INPUT;
    return *(*input)++;
}

static bool write_next(void *stream, StreamChannel channel, uint64_t position, uint8_t byte) {
    (void)channel, (void)position;
    return fputc(byte, stream) != EOF;
}

static Debugger *start_example(const HelpTopic *topic, const char *lines, Setup setup) {
    destroy_debuggers();
    const char *other = topic->example.other_module;
    memory_host_put(test_host(), "example/main.a", program_of(topic, lines));
    memory_host_put(test_host(), "example/other.a",
                    text_of("USE 'hawk.h'\n%s", other ? other : ""));

    setup.is_checked = true;
    setup.max_steps = 1000000;
    setup.program.warnings.wants_overlap = true;
    return start_program("example", setup);
}

static void assert_ends_cleanly(const HelpTopic *topic, Debugger *debugger) {
    Stop stop = move(debugger, (Motion){.kind = MOTION_CONTINUE});
    if (test_host()->message_count > 0)
        fail_msg("%s: %s", topic->name, test_host()->messages[0].message);
    if (debugger->findings.count > 0)
        fail_msg("%s: %s", topic->name, debugger->findings.items[0].cause.message);
    if (debugger->findings.warning_count > 0)
        fail_msg("%s: %s", topic->name, debugger->findings.warnings[0].remark.message);
    if (stop.reason != STOP_ENDED)
        fail_msg("the example of %s does not end", topic->name);
}

static void run_example(const HelpTopic *topic) {
    const HelpExample *example = &topic->example;
    const char *input = example->input;
    Capture output;

    Setup setup = standard_setup();
    setup.keys = example->keys;
    setup.key_count = example->keys ? strlen(example->keys) : 0;
    setup.stream_input = (ByteSource){read_next, (void *)&input};
    setup.stream_output = (ByteSink){write_next, capture_start(&output)};

    Debugger *debugger = start_example(topic, example->lines, setup);
    assert_ends_cleanly(topic, debugger);

    if (example->result && !value_of(debugger, expression_of_claim(example->result)))
        fail_msg("the example of %s does not leave %s", topic->name, example->result);
    assert_string_equal(keep(screen_text(debugger->session->machine)),
                        example->display ? text_of("%s\n", example->display) : "");
    assert_string_equal(keep(capture_finish(&output)), example->output ? example->output : "");
    destroy_debuggers();
}

static void assemble_example(const HelpTopic *topic) {
    const HelpExample *example = &topic->example;
    Assembly assembly = assemble_hawk(keep(help_example_text(example->lines)));
    if (example->error) {
        assert_contains(assembly.messages, example->error);
    } else {
        assert_string_equal(assembly.messages, "");
        assert_string_equal(assembly.bytes, example->bytes);
    }
}

static void each_example_does_what_it_says(void **state) {
    (void)state;
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        if (topic.example.bytes || topic.example.error)
            assemble_example(&topic);
        else if (topic.example.lines && !topic.example.mended)
            run_example(&topic);
    }
}

/* ---- Mistakes ---- */

static void each_check_finds_its_mistake_and_not_the_mend(void **state) {
    (void)state;
    for (Check check = 0; check < CHECK_COUNT; check++) {
        size_t at = 0;
        HelpTopic topic;
        assert_true(help_find(text_of("[%s]", check_names[check]), &at, &topic));
        if (!topic.example.mended)
            fail_msg("%s needs a row in emulator/language/help/mistakes.c", topic.name);

        Setup setup = standard_setup();
        setup.checks |= ONLY_CHECK(check);
        assert_ends_cleanly(&topic, start_example(&topic, topic.example.mended, setup));

        Debugger *debugger = start_example(&topic, topic.example.lines, setup);
        move(debugger, (Motion){.kind = MOTION_CONTINUE});
        const Findings *found = &debugger->findings;
        if (found->count + found->warning_count != 1 ||
            (found->count == 1 ? found->items[0].check : found->warnings[0].check) != check)
            fail_msg("the example of %s does not have just that finding", topic.name);
    }
}

static const char *warnings_of(const HelpTopic *topic, const char *lines) {
    write_text("main.a", program_of(topic, lines));
    write_text("other.a", topic->example.other_module ? topic->example.other_module : "");

    Outcome outcome = shell("hawk dis -Woverlap main.a other.a 2>messages");
    assert_int_equal(outcome.status, 0);
    return shell("sed -n 's/.*: warning: .*\\[-W\\(.*\\)]$/\\1/p' messages").out;
}

static void each_warning_is_given_for_its_mistake_and_not_the_mend(void **state) {
    (void)state;
    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        if (topic.kind != HELP_WARNING)
            continue;

        assert_string_equal(warnings_of(&topic, topic.example.lines), text_of("%s\n", topic.name));
        assert_string_equal(warnings_of(&topic, topic.example.mended), "");
    }
}

/* An example is only a few lines, so it is not held to the rules for a whole file. */
static const char *rules_broken_by(const HelpTopic *topic, const char *lines) {
    write_text("main.a", text_of("        USE     'hawk.h'\n%s", keep(help_example_text(lines))));
    bool is_about_title = strcmp(topic->name, "missing-title") == 0;
    return shell("hawk style %s main.a 2>&1 | sed -n 's/.*: warning: .*\\[\\(.*\\)]$/\\1/p; /: "
                 "error: /p'",
                 is_about_title ? "" : "--no-rule missing-title")
        .out;
}

static void each_style_rule_finds_its_mistake_and_not_the_mend(void **state) {
    (void)state;
    for (StyleRule rule = 0; rule < STYLE_RULE_COUNT; rule++) {
        size_t at = 0;
        HelpTopic topic;
        assert_true(help_find(text_of("[%s]", style_rule_names[rule]), &at, &topic));
        assert_non_null(topic.summary);
        if (!topic.example.lines)
            continue;

        assert_string_equal(rules_broken_by(&topic, topic.example.lines),
                            text_of("%s\n", topic.name));
        assert_string_equal(rules_broken_by(&topic, topic.example.mended), "");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CORE_TEST(each_example_does_what_it_says),
        CORE_TEST(each_check_finds_its_mistake_and_not_the_mend),
        SCRATCH_TEST(each_style_rule_finds_its_mistake_and_not_the_mend),
        SCRATCH_TEST(each_warning_is_given_for_its_mistake_and_not_the_mend)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
