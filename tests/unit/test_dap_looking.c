/* What the debug adapter shows and changes: frames, variables, memory, the console and the display.
 */
#include "tests/support/dap_client.h"

#include <string.h>

static void run_until(const char *place) {
    dap_command(text_of("until %s", place));
    dap_event("stopped");
}

/* ---- Frames and variables ---- */

static const char *frame_id(size_t row) {
    return dap_text(dap_ask("stackTrace", "'startFrame': %zu, 'levels': 1", row),
                    "stackFrames.0.id");
}

static const json_t *named(const json_t *list, const char *name) {
    for (size_t i = 0; i < json_array_size(list); i++) {
        if (strcmp(dap_text(json_array_get(list, i), "name"), name) == 0)
            return json_array_get(list, i);
    }
    fail_msg("there is no %s in %s", name, dap_text(list, ""));
    return NULL;
}

static const json_t *scope(size_t row, const char *name) {
    return named(dap_member(dap_ask("scopes", "'frameId': %s", frame_id(row)), "scopes"), name);
}

static const char *reference(const json_t *parent) {
    return text_of("'variablesReference': %s", dap_text(parent, "variablesReference"));
}

static const json_t *children(const json_t *parent) {
    return dap_member(dap_ask_with("variables", reference(parent)), "variables");
}

static const json_t *child(const json_t *parent, const char *name) {
    return named(children(parent), name);
}

static const char *set(const json_t *parent, const char *name, const char *value) {
    return dap_text(
        dap_ask("setVariable", "%s, 'name': '%s', 'value': '%s'", reference(parent), name, value),
        "value");
}

static void shows_each_frame_with_its_own_fields(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    assert_contains(dap_text(child(scope(0, "Locals"), "COUNT"), "value"), "not written yet");
    run_until("fact.a:21");

    assert_member(child(scope(0, "Locals"), "N"), "value", "1 (#00000001)");
    assert_member(child(scope(2, "Locals"), "N"), "value", "3 (#00000003)");
    assert_contains(dap_text(child(scope(2, "Locals"), "(return address)"), "value"),
                    "-> sums.a:30");
    assert_contains(dap_text(child(scope(1, "Registers"), "PC"), "value"), "fact.a:16");
    assert_contains(dap_text(child(scope(1, "Registers"), "R3"), "value"), "innermost");
    assert_member(child(scope(0, "Flags"), "Z"), "value", "1");
    assert_member(child(child(scope(0, "Registers"), "Floating point"), "FPA0"), "value", "0");

    const json_t *digits = child(scope(3, "Locals"), "DIGITS");
    assert_member(digits, "indexedVariables", "3");
    const json_t *page = dap_ask("variables", "%s, 'start': 1, 'count': 1", reference(digits));
    assert_member(page, "variables.0.name", "[1]");
    assert_member(page, "variables.1", "");

    run_until("SHOW");
    assert_contains(dap_refusal_of("variables", reference(digits)), "not from the present stop");
}

static void pages_a_deep_stack(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    run_until("FACT");
    set(scope(0, "Registers"), "R3", "3000");
    run_until("fact.a:21");

    const json_t *page = dap_ask("stackTrace", "'startFrame': 2999, 'levels': 2");
    assert_member(page, "totalFrames", "3002");
    assert_member(page, "stackFrames.1.name", "MAIN");
    assert_member(page, "stackFrames.2", "");
    assert_contains(dap_text(child(scope(2999, "Locals"), "N"), "value"), "3000 ");
}

static void follows_a_list_from_a_common_block_through_the_heap(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    run_until("SHOW");
    assert_member(child(scope(0, "Common blocks"), "TOTAL"), "value", "9 (#00000009)");

    const json_t *last = child(child(child(scope(0, "Common blocks"), "HEAD"), "NEXT"), "NEXT");
    assert_member(child(last, "ITEM"), "value", "6 (#00000006)");
    assert_member(child(last, "NEXT"), "variablesReference", "0");

    const json_t *heap = children(scope(0, "Heap"));
    assert_int_equal(json_array_size(heap), 3);
    assert_member(heap, "0.value", "8 bytes, allocated at sums.a:37");
}

static void evaluates_names_in_the_chosen_frame(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    run_until("fact.a:21");
    const json_t *hover =
        dap_ask("evaluate", "'context': 'hover', 'expression': 'N', 'frameId': %s", frame_id(1));
    assert_member(hover, "result", "2 (#00000002)");
    assert_string_equal(dap_value("N + 10"), "11 (#0000000B)");
    assert_string_equal(dap_value("M[R2+N]"), "1 (#00000001)");
    assert_string_equal(dap_value("ARSIZE"), "8 (#00000008)");
    assert_string_equal(dap_value("string(LABEL)"), "\"Sum: \"");
    assert_contains(dap_value("TOTAL"), ": 0 (#00000000)");

    dap_order();
    assert_contains(dap_refusal("evaluate", "'context': 'hover', 'expression': 'continue'"),
                    "no symbol continue");
    assert_true(dap_work(1));
    assert_string_equal(dap_order(), "evaluate");
}

static void sets_values_that_the_program_then_uses(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    run_until("LOOP");
    assert_string_equal(set(scope(0, "Locals"), "COUNT", "COUNT + 4"), "7 (#00000007)");
    assert_string_equal(set(scope(0, "Locals"), "COUNT", "5 (#00000007)"), "5 (#00000005)");
    assert_string_equal(set(scope(0, "Locals"), "COUNT", "5 (#00000004)"), "4 (#00000004)");
    assert_string_equal(set(scope(0, "Flags"), "C", "1"), "1");
    assert_string_equal(set(child(scope(0, "Locals"), "DIGITS"), "[2]", "-1"), "-1 (#FFFFFFFF)");
    dap_ask("setExpression", "'expression': 'M[TOTAL]', 'value': '1000'");
    assert_non_null(dap_last_event("invalidated"));
    assert_contains(dap_refusal("setExpression", "'expression': 'DIGITS', 'value': '1'"), "whole");
    assert_contains(dap_refusal("setExpression", "'expression': 'R3', 'value': '1 +'"), "expected");

    dap_ask("continue", "");
    assert_stop("end", "(monitor)");
    assert_string_equal(dap_output("stdout"), "Sum: 1033\n");
}

static void shows_and_sets_bytes_and_halfwords(void **state) {
    (void)state;
    copy_from_tests("commands/records/small_fields.a", "small_fields.a");
    dap_stop_at_main("small_fields.a");
    run_until("small_fields.a:32");
    assert_member(child(scope(0, "Locals"), "SECOND"), "value", "98 (#00000062) 'b'");
    assert_member(child(scope(0, "Locals"), "COUNT"), "value", "4096 (#00001000)");
    assert_string_equal(set(scope(0, "Locals"), "COUNT", "SECOND + 202"), "300 (#0000012C)");
    assert_string_equal(dap_value("M[R2+FIRST] == #012C6261"), "1 (#00000001)");

    run_until("PACKEDQT");
    assert_string_equal(set(child(scope(0, "Locals"), "TEXT"), "[0]", "#05040302"),
                        "84148994 (#05040302)");
    assert_string_equal(dap_value("M[R2] == #04030201 && M[R2+4] == 5"), "1 (#00000001)");
}

/* ---- Memory ---- */

static void reads_and_writes_bytes(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    const char *label =
        text_of("'memoryReference': '%s'",
                dap_text(dap_ask("evaluate", "'expression': 'LABEL'"), "memoryReference"));
    assert_member(dap_ask("readMemory", "%s, 'count': 5", label), "data", "U3VtOiA=");
    assert_member(dap_ask("writeMemory", "%s, 'offset': 1, 'data': 'YXc9'", label), "bytesWritten",
                  "3");
    assert_member(dap_ask("readMemory", "%s, 'count': 4", label), "data", "U2F3PQ==");

    const json_t *edge = dap_ask("readMemory", "'memoryReference': '131070', 'count': 8");
    assert_member(edge, "address", "0x0001FFFE");
    assert_member(edge, "unreadableBytes", "6");
    assert_contains(dap_refusal("writeMemory", "'memoryReference': '0x1FFFF', 'data': 'YXc9'"),
                    "#00020000 is not in memory");
    assert_contains(dap_refusal("writeMemory", "%s, 'data': '*'", label), "base64");
    assert_contains(dap_refusal("readMemory", "'memoryReference': '#10', 'count': 1"), "decimal");

    dap_ask("continue", "");
    dap_event("stopped");
    assert_string_equal(dap_output("stdout"), "Saw= 9\n");
}

static const json_t *disassembly(const char *address, int offset, size_t count) {
    const json_t *rows = dap_member(
        dap_ask("disassemble",
                "'memoryReference': '%s', 'instructionOffset': %d, 'instructionCount': %zu",
                address, offset, count),
        "instructions");
    assert_int_equal(json_array_size(rows), count);
    return rows;
}

static void disassembles_the_same_rows_in_either_direction(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    const json_t *rows = disassembly("0", 0, 2400);
    const json_t *back = disassembly(dap_text(rows, "2399.address"), -2399, 2400);
    assert_true(json_equal(rows, back));

    const char *pc =
        dap_text(dap_ask("stackTrace", ""), "stackFrames.0.instructionPointerReference");
    rows = disassembly(pc, -1, 3);
    assert_member(rows, "1.address", pc);
    assert_member(rows, "1.symbol", "MAIN");
    assert_member(rows, "2.instruction", "LIS     R3,3");
    assert_member(rows, "2.instructionBytes", "D3 03");
    assert_member(rows, "2.line", "22");

    rows = disassembly("0x0", -2, 3);
    assert_member(rows, "1.presentationHint", "invalid");
    assert_member(rows, "2.address", "0x00000000");
    assert_member(disassembly("0xFFFFFFFE", 0, 2), "1.presentationHint", "invalid");
}

/* ---- The debug console ---- */

static void carries_out_commands(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_order();
    assert_member(dap_command("print/x 255"), "result", "#000000FF");
    assert_contains(dap_text(dap_command("until fact.a:21"), "result"), "At fact.a:21");
    assert_string_equal(dap_order(), "evaluate evaluate <continued> <stopped>");
    assert_stop("step", "fact.a:21");

    assert_member(dap_command("N * 2"), "result", "2 (#00000002)");
    dap_command("up");
    assert_contains(dap_text(dap_command("info locals"), "result"), "N = 2 ");
    assert_contains(dap_text(dap_command("last-write R3"), "result"), "fact.a:14");
    assert_contains(dap_refusal("evaluate", "'context': 'repl', 'expression': 'frobnicate'"),
                    "not a command");

    dap_order();
    dap_command("set R5 = 1");
    dap_command("repeat 2");
    dap_command("reverse-finish");
    assert_string_equal(dap_order(), "evaluate <invalidated> evaluate evaluate");
    dap_command("end");
    assert_stop("step", "fact.a:16");

    dap_command("machine ram 128k");
    assert_stop("step", "(monitor)");
    dap_command("quit");
    dap_event("terminated");
}

static void tells_of_breakpoints_that_commands_change(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_command("break fact.a:12");
    const json_t *event = dap_event("breakpoint");
    assert_member(event, "reason", "new");
    assert_member(event, "breakpoint.line", "12");

    dap_command("disable");
    assert_member(dap_event("breakpoint"), "breakpoint.verified", "false");
    dap_command("delete");
    assert_member(dap_event("breakpoint"), "reason", "removed");
}

static void pauses_a_command_and_follows_one_to_a_crash(void **state) {
    (void)state;
    dap_stop_at_main("echo.a");
    dap_order();
    dap_command("continue");
    assert_contains(dap_refusal("evaluate", "'context': 'repl', 'expression': 'step'"), "pause it");
    dap_ask("pause", "");
    assert_stop("pause", "(monitor)");
    assert_string_equal(dap_order(), "evaluate <continued> evaluate pause <stopped> stackTrace");

    dap_command("while 1");
    dap_command("end");
    dap_ask("pause", "");
    assert_stop("pause", "(monitor)");

    dap_ask("restart", "'arguments': {'program': 'crash.a', 'stopOnEntry': true}");
    dap_event("stopped");
    assert_contains(dap_text(dap_command("continue"), "result"), "The program failed");
    assert_stop("exception", "crash.a:7");
}

static void starts_each_case_from_the_latest_launch(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    dap_command("case `one`");
    dap_ask("restart", "'arguments': {'program': 'count.a', 'stopOnEntry': true}");
    dap_command("case `two`");
    dap_command("reload");
    assert_contains(dap_text(dap_command("start"), "result"), "At count.a:5");
}

static void completes_commands_and_symbols(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    assert_member(dap_ask("completions", "'text': 'reverse-fi and more', 'column': 11"), "targets",
                  "[{\"label\":\"reverse-finish\",\"length\":10}]");
    assert_member(dap_ask("completions", "'text': 'print M[TOT', 'column': 99"), "targets",
                  "[{\"label\":\"TOTAL\",\"length\":3}]");
}

/* ---- The display, the keyboard and the stream ---- */

static const char *display(void) {
    return dap_text(dap_last_event("hawk/display"), "lines");
}

static void sends_the_display_and_takes_keys(void **state) {
    (void)state;
    dap_launch("'program': 'echo.a', 'display': '2x9', 'displayEvents': true, 'keys': 'a'");
    dap_ask("configurationDone", "");
    assert_member(dap_event("hawk/display"), "lines", "[\"\",\"\"]");
    assert_true(dap_work(20));
    assert_string_equal(display(), "[\"a\",\"\"]");

    dap_ask("hawk/type", "'text': 'b'");
    assert_true(dap_work(20));
    assert_string_equal(display(), "[\"b\",\"\"]");
    assert_null(dap_last_event("stopped"));

    dap_break("echo.a", "{'line': 10}");
    dap_ask("pause", "");
    dap_event("stopped");
    assert_member(dap_ask("stackTrace", ""), "stackFrames.0.source.presentationHint",
                  "deemphasize");
    dap_order();
    dap_ask("reverseContinue", "");
    dap_event("stopped");
    assert_string_equal(dap_order(), "reverseContinue <hawk/display> <stopped>");
    assert_string_equal(display(), "[\"a\",\"\"]");

    dap_ask("hawk/type", "'text': '.'");
    dap_break("echo.a", "");
    dap_ask("continue", "");
    assert_stop("end", "(monitor)");
    assert_string_equal(display(), "[\".\",\"\"]");
    assert_string_equal(dap_output("stdout"), "");
}

static void logs_the_display_for_a_plain_client(void **state) {
    (void)state;
    dap_launch("'program': 'echo.a'");
    dap_ask("configurationDone", "");
    assert_true(dap_work(20));
    assert_contains(dap_output("console"), "waiting for a key");

    dap_command("type `a`");
    assert_true(dap_work(20));
    assert_member(dap_command("screen"), "result", "a");
    dap_command("type `.`");
    assert_stop("end", "(monitor)");
    assert_string_equal(dap_output("stdout"), "a\n.\n");
    assert_null(dap_last_event("hawk/display"));
}

static void logs_only_what_is_added_to_the_display(void **state) {
    (void)state;
    dap_stop_at_main("sums.a");
    run_until("sums.a:55");
    assert_string_equal(dap_output("stdout"), "Sum:");
    run_until("sums.a:60");
    assert_string_equal(dap_output("stdout"), "Sum: 9");
}

static void connects_the_stream_device(void **state) {
    (void)state;
    shell("mkdir c && cp \"$ROOT/programs/examples/caesar.a\" c && echo abc > in.txt");
    dap_launch("'program': 'c', 'input': 'in.txt'");
    dap_ask("configurationDone", "");
    assert_stop("end", "(monitor)");
    const char *expected = shell("hawk run c --in in.txt --out -").out;
    assert_int_equal(strlen(expected), 4);
    assert_string_equal(dap_output("stdout"), expected);

    dap_ask("restart", "'arguments': {'program': 'c', 'input': 'abc\\n'}");
    dap_event("stopped");
    assert_string_equal(dap_output("stdout"), text_of("%s%s", expected, expected));
}

static void keeps_to_a_speed(void **state) {
    (void)state;
    dap_launch("'program': 'count.a', 'speed': 500");
    dap_ask("configurationDone", "");
    dap_work(1);
    assert_string_equal(dap_value("steps"), "10");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        DAP_TEST(shows_each_frame_with_its_own_fields),
        DAP_TEST(pages_a_deep_stack),
        DAP_TEST(follows_a_list_from_a_common_block_through_the_heap),
        DAP_TEST(evaluates_names_in_the_chosen_frame),
        DAP_TEST(sets_values_that_the_program_then_uses),
        DAP_TEST(shows_and_sets_bytes_and_halfwords),
        DAP_TEST(reads_and_writes_bytes),
        DAP_TEST(disassembles_the_same_rows_in_either_direction),
        DAP_TEST(carries_out_commands),
        DAP_TEST(tells_of_breakpoints_that_commands_change),
        DAP_TEST(pauses_a_command_and_follows_one_to_a_crash),
        DAP_TEST(starts_each_case_from_the_latest_launch),
        DAP_TEST(completes_commands_and_symbols),
        DAP_TEST(sends_the_display_and_takes_keys),
        DAP_TEST(logs_the_display_for_a_plain_client),
        DAP_TEST(logs_only_what_is_added_to_the_display),
        DAP_TEST(connects_the_stream_device),
        DAP_TEST(keeps_to_a_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
