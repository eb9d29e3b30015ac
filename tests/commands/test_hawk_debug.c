/* The command language, through scripts.  Most scripts check themselves with `expect`. */
#include "tests/support/testing.h"

static const char program[] = "USE \"hawk.h\"\n"
                              "USE \"stdio.h\"\n"
                              "INT MAIN\n"
                              "COMMON TOTAL,4\n"
                              "MAIN: STORES R1,R2\n" /* line 5 */
                              "ADDSI R2,4\n"
                              "LIS R3,4\n"
                              "CALLS: JSR R1,SUM\n"
                              "AFTER: MOVE R9,R3\n"
                              "LIW R5,#10070\n" /* line 10 */
                              "STORES R3,R5\n"
                              "ECHO: LIL R1,GETCHAR\n"
                              "JSRS R1,R1\n"
                              "CMPI R3,'!'\n"
                              "BEQ CRASH\n" /* line 15 */
                              "LIL R1,PUTCHAR\n"
                              "JSRS R1,R1\n"
                              "BR ECHO\n"
                              "CRASH: STORES R3,R3\n"
                              "SUM: TESTR R3\n" /* line 20 */
                              "BEQ BASE\n"
                              "STORES R1,R2\n"
                              "STORE R3,R2,4\n"
                              "ADDSI R2,8\n"
                              "ADDSI R3,-1\n" /* line 25 */
                              "AGAIN: JSR R1,SUM\n"
                              "BACK: ADDSI R2,-8\n"
                              "LOAD R4,R2,4\n"
                              "ADD R3,R3,R4\n"
                              "LOADS R1,R2\n" /* line 30 */
                              "BASE: JUMPS R1\n"
                              "TEXT: ASCII \"hi\",10,0\n";

static Outcome debug_with(const char *arguments, const char *script) {
    write_text("script", script);
    return shell("hawk debug -x script %s", arguments);
}

static Outcome debug(const char *script) {
    write_text("main.a", program);
    return debug_with("main.a", script);
}

static const char *succeeds(const char *script) {
    Outcome outcome = debug(script);
    assert_outcome(outcome, 0, NULL, "");
    return outcome.out;
}

static void breakpoints_take_labels_lines_addresses_and_conditions(void **state) {
    (void)state;
    assert_string_equal(succeeds("break SUM if R3 == 2 ; a comment\nc\nbacktrace\n"),
                        "Breakpoint 1 at main.a:20 (SUM, #00102A): SUM if R3 == 2\n"
                        "Breakpoint 1.\n"
                        "At main.a:20 (SUM, #00102A)\n"
                        "     20 SUM: TESTR R3\n"
                        "#0  SUM at main.a:20\n"
                        "#1  SUM at main.a:26\n"
                        "#2  SUM at main.a:26\n"
                        "#3  MAIN at main.a:8\n"
                        "#4  STARTUP at <hawk>/monitor.a:43\n");
    succeeds(
        "b main.a:9\nb *0x1000\ntbreak GETCHAR\nc\nexpect PC == MAIN\nc\nexpect PC == AFTER\n"
        "c\nexpect PC == GETCHAR\ntype \"a\"\nc\nexpect idle\ndelete 2\nrc\nexpect PC == AFTER\n"
        "rc\nexpect steps == 0\n");
}

static void next_and_finish_are_right_under_recursion(void **state) {
    (void)state;
    succeeds("until AGAIN\nset $sp = R2\nnext\nexpect PC == BACK && R2 == $sp && R3 == 6\n"
             "reverse-next\nexpect PC == AGAIN && R2 == $sp\n"
             "step 8\nfinish\nexpect PC == BACK && R3 == 3\nfinish\nexpect R3 == 6 && R2 == $sp\n"
             "reverse-finish\nexpect PC == CALLS\nnext 3\nexpect R5 == TOTAL\n"
             "reverse-next\nexpect PC == AFTER + 2\nnexti\nexpect PC == AFTER + 6\n");
}

static void watchpoints_report_both_values_in_both_directions(void **state) {
    (void)state;
    const char *change = "Watchpoint 1: M[TOTAL] changed from 0 (#00000000) to 10 (#0000000A) by "
                         "main.a:11 (AFTER+8, #001012)\n     11 STORES R3,R5\n";
    assert_contains(succeeds("watch TOTAL\nc\nexpect PC == ECHO\n"), change);
    assert_contains(succeeds("c\nwatch M[TOTAL]\nrc\nexpect M[TOTAL] == 0 && PC == ECHO - 2\n"),
                    change);
    succeeds("until MAIN\nwatch R3 if R3 == 6\nc\nexpect R4 == 3\n");
}

static void last_write_names_the_line_and_stays_put(void **state) {
    (void)state;
    assert_contains(
        succeeds("c\nset $now = steps\nlast-write R9\nexpect steps == $now\nexpect idle\n"),
        "R9 changed from 0 (#00000000) to 10 (#0000000A) by main.a:9 (AFTER, #00100A)\n"
        "      9 AFTER: MOVE R9,R3\n");
    assert_contains(succeeds("c\nlast-write R14\n"), "No instruction has written R14");
    assert_contains(succeeds("c\nset R9 = 1\nlast-write R9\n"), "A command has changed it since.");
}

static void keys_are_replayed_until_a_new_future_starts(void **state) {
    (void)state;
    succeeds("c\ntype \"a\"\nc\nset $a = steps\ntype \"b\"\nc\nscreen save ab\nset $b = steps\n"
             "reverse-continue\nexpect count(' ') == 24*80\nc\nexpect steps == $b\nexpect idle\n"
             "expect screen same ab\nreverse-step $b - $a\ntype \"c\"\nc\n"
             "expect screen contains \"ac \"\nexpect screen changed ab\n");
    succeeds("until CALLS\nset R3 = 10\nc\nexpect R9 == 55\nrc\nc\nexpect R9 == 55\n"
             "rc\nuntil MAIN\nset R8 = 1\nc\nexpect R9 == 10 && R8 == 1\nrestart\nc\nexpect !R8\n");
}

static void a_failure_keeps_its_backtrace_and_can_be_undone(void **state) {
    (void)state;
    assert_contains(
        succeeds("type \"!\"\nc\nexpect ended\nc\nreverse-finish\nexpect PC == CRASH\n"),
        "The program failed at main.a:19: bus trap: a store to #000020, which is in ROM.\n"
        "     19 CRASH: STORES R3,R3\n"
        "#0  MAIN at main.a:19\n");
}

static void the_backtrace_survives_a_damaged_stack(void **state) {
    (void)state;
    assert_contains(succeeds("break BASE\nc\nset M[R2-8] = 0\nset M[R2-16] = 0\nset R2 = 0\nbt\n"),
                    "#3  SUM at main.a:26\n#4  SUM at main.a:26\n#5  MAIN at main.a:8\n");
}

static void call_runs_one_routine(void **state) {
    (void)state;
    assert_string_equal(succeeds("call SUM(10)\n"), "SUM returned R3 = 55 (#00000037).\n");
    succeeds("call TIMES(6,7)\nexpect R3 == 42\ncall PUTSTR(TEXT)\nexpect cell(0,1) == 'i'\n"
             "c\nexpect R9 == 10\n");
    succeeds(
        "until BACK + 2\nset $r3 = 0\ncall SUM(3)\nset R3 = 0\nuntil AFTER\nexpect R3 == 10\n");
    succeeds("break BASE\ncall SUM(2)\nexpect PC == BASE\ndelete\nc\nexpect R3 == 3\n");
    assert_contains(debug("call CRASH\n").err, "script:1:6: error: this routine did not return");
}

static void the_program_runs_on_unharmed_after_a_call(void **state) {
    (void)state;
    succeeds("until BACK + 2\ncall SUM(3)\ncall SUM(R3)\nexpect R3 == 21\n"
             "until AFTER\nexpect R3 == 10\n");
    succeeds("until AFTER\ncall SUM(3)\nset R12 = 7\nrs 3\nc\nexpect R9 == 10 && R12 == 7\n");
}

static void a_new_future_can_start_inside_a_finished_call(void **state) {
    (void)state;
    assert_contains(succeeds("until AFTER\nset $sp = R2\ncall SUM(3)\nrs 2\nset R3 = 40\nc\n"
                             "expect PC == AFTER && R2 == $sp\nc\nexpect R9 == 10\n"),
                    "SUM returned R3 = 4");
}

static void call_needs_no_main_and_no_linking(void **state) {
    (void)state;
    const char *routine =
        "USE \"hawk.h\"\nTWICE: STORES R3,R2\nLOADS R4,R2\nADD R3,R3,R4\nJUMPS R1\n";
    const char *script = "set R8 = 5\ncall TWICE(21)\nexpect R3 == 42 && R8 == 5\n";
    write_text("bare.a", routine);
    write_text("module.a", text_of("INT TWICE\n%s", routine));
    assert_outcome(debug_with("bare.a", script), 0, NULL, "");
    assert_outcome(debug_with("module.a", script), 0, NULL, "");
    Outcome outcome = debug_with("module.a", "continue\n");
    assert_outcome(outcome, 1, "", NULL);
    assert_contains(outcome.err, "this program has no MAIN");
}

static void reverse_next_undoes_a_next_that_trapped(void **state) {
    (void)state;
    succeeds("type \"!\"\nuntil CRASH\nnext\nexpect ended\nreverse-next\nexpect PC == CRASH\n");
}

static void registers_are_printed_when_the_script_ends(void **state) {
    (void)state;
    write_text("main.a", program);
    assert_contains(debug_with("--registers main.a", "c\n").out, "\nr9=0000000A\n");
    assert_contains(debug_with("--registers main.a", "").out, "\nsteps=0\n");
}

static void no_output_replaces_a_file_that_the_script_names(void **state) {
    (void)state;
    write_text("main.a", "USE \"hawk.h\"\nLIL PC,0\n");
    const char *scripts[] = {"source kept\nc\n", "c\nexpect screen kept\n"};
    const char *arguments[] = {"--out ./kept main.a", "--coverage kept main.a"};
    write_text("kept", "\n");
    for (size_t i = 0; i < 4; i++) {
        Outcome outcome = debug_with(arguments[i / 2], scripts[i % 2]);
        assert_outcome(outcome, 1, NULL, NULL);
        assert_contains(outcome.err, "kept is an input");
        assert_outcome(shell("cat kept"), 0, "\n", "");
    }
}

static void an_old_makefiles_image_has_source_or_else_addresses(void **state) {
    (void)state;
    write_text("main.a", program);
    assert_outcome(shell("smal main.a && hawklink main.o"), 0, "", "");
    assert_contains(debug_with("link.o", "break main.a:27\nc\n").out,
                    "     27 BACK: ADDSI R2,-8\n");
    assert_outcome(shell("rm link.dbg"), 0, "", "");
    Outcome outcome = debug_with("link.o", "break #102A\nc\nbt\nbreak SUM\n");
    assert_contains(outcome.out,
                    "At #00102A\n                MOVECC  R0,R3\n#0  #00102A at #00102A\n"
                    "#1  #001000 at #001006\n");
    assert_contains(outcome.err, "no debug table");
}

static void a_local_label_is_found_in_any_module(void **state) {
    (void)state;
    write_text("main.a", "USE \"hawk.h\"\nINT MAIN\nEXT F\nMAIN: NOP\nLOOP: LIL PC,F\n");
    write_text("my other.a", "USE \"hawk.h\"\nINT F\nF: NOP\nLOOP: JUMPS R1\n");
    assert_outcome(debug_with(".", "break LOOP\nc\nexpect PC == #1002\nc\nexpect PC == F + 2\n"), 0,
                   NULL, "");
    assert_outcome(debug_with(".", "until \"my other.a\":LOOP\nexpect PC == LOOP && PC == F + 2\n"),
                   0, NULL, "");
}

static void reload_keeps_the_breakpoints(void **state) {
    (void)state;
    write_text("main.a", program);
    assert_outcome(shell("mkfifo commands answers; hawk debug main.a < commands > answers & "
                         "exec 3> commands 4< answers; echo 'break AFTER' >&3; read first <&4; "
                         "sed 's/^LIS R3,4/LIL R3,5/' main.a > new; mv new main.a; "
                         "printf 'reload\\nc\\nprint R3\\n' >&3; exec 3>&-; tail -n 3 <&4"),
                   0, "At main.a:9 (AFTER, #00100C)\n      9 AFTER: MOVE R9,R3\n15 (#0000000F)\n",
                   "");
}

static void expressions_follow_c(void **state) {
    (void)state;
    succeeds("expect 2+3*4 == 14 && (2+3)*4 == 20 && -7/2 == -3 && 7%4 == 3 && 1<<4|1 == 17|0\n"
             "expect #1F == 0x1f && 2#101 == 5 && ';' == 59 && '\\n' == 10 && ~0 == -1 && !0\n"
             "expect -1 < 0 && -8>>1 == -4 && -8>>>28 == 15 && (6^3) == 5 && (0 ? 1/0 : 2) == 2\n"
             "expect 1 || M[#50000]\nset RA = 7\nexpect r10 == 7\nset Z = 1\nexpect PSW == 4\n");
    assert_string_equal(
        succeeds("p 'A'\np/x -1\np/t 5\np TEXT+1\nx/s TEXT\nx/2db TEXT\nx/i SUM\n"),
        "65 (#00000041) 'A'\n#FFFFFFFF\n00000000000000000000000000000101\n"
        "4169 (#00001049) <TEXT+1>\n#001048 <TEXT>: \"hi\\n\"\n#001048 <TEXT>: 104 105\n"
        "SUM:\n   #00102A  MOVECC  R0,R3                   main.a:20\n");
}

static void the_fpu_can_be_seen(void **state) {
    (void)state;
    write_text("fpu.a", "USE \"hawk.h\"\nLIL R3,#102\nCOSET R3,COSTAT\nCOSET R3,5\nBR .\n");
    assert_contains(debug_with("fpu.a", "c\ninfo float\n").out,
                    "costat=0102\nfplow=00000000\na0=0\na1=258\n");
}

static void list_shows_the_source_and_goes_on(void **state) {
    (void)state;
    const char *out = succeeds("until AFTER\nlist\nlist\nlist main.a:1\n");
    assert_contains(out, "      8 CALLS: JSR R1,SUM\n=>    9 AFTER: MOVE R9,R3\n");
    assert_contains(out, "     13 JSRS R1,R1\n     14 CMPI R3,'!'\n");
    assert_contains(out, "     23 STORE R3,R2,4\n      1 USE \"hawk.h\"\n");
}

static void a_failed_expectation_shows_what_was_there(void **state) {
    (void)state;
    write_text("screen", "\xEF\xBB\xBF"
                         "abc  \r\n\r\n");
    succeeds("type \"abc\"\nc\nexpect screen \"screen\"\n");
    assert_outcome(debug("type \"axc\"\nc\nexpect screen screen\nexpect R9 == 9\nexpect ended\n"),
                   1, NULL,
                   "script:3:8: error: the screen differs from screen\n"
                   "expect screen screen\n       ^\n"
                   "row | expected | actual\n"
                   "  0 | abc      | axc\n"
                   "       ^          ^\n"
                   "script:4:8: error: expected R9 == 9\n"
                   "expect R9 == 9\n       ^\n"
                   "    R9 is 10 (#0000000A)\n"
                   "script:5:8: error: expected ended, but the program is idle\n"
                   "expect ended\n       ^\n");
}

static void a_bad_command_names_its_cause(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"frob", "1:1: error: 'frob' is not a command"},
        {"re", "1:1: error: 're' could be restart or regs"},
        {"break sum", "1:7: error: there is no symbol sum; did you mean SUM?"},
        {"break main.a:99", "1:14: error: main.a has no code at or after line 99"},
        {"break none.a:1", "1:7: error: the program has no source called none.a"},
        {"break #3", "1:7: error: no instruction can be at #000003"},
        {"break 20",
         "1:7: error: for a line, write FILE:20; for this address in the monitor, write #14"},
        {"expect R3 = 0", "1:11: error: unexpected '='; to compare, write =="},
        {"print 1/0", "error: division by zero"},
        {"print 99999999999", "1:7: error: this number does not fit in 32 bits"},
        {"print cell(24,0)", "error: cell(24,0) is not on the display, which is 24x80"},
        {"print $x", "1:7: error: $x has not been set"},
        {"watch PC", "1:7: error: expected R1 to R15, or an address"},
        {"set SUM = 1", "1:5: error: only a register, M[ADDRESS] or $NAME can be set"},
        {"type \"open", "1:6: error: this quote is never closed"},
        {"step -1", "1:6: error: a count cannot be negative"},
        {"delete 4", "1:8: error: there is no breakpoint 4"},
        {"finish", "error: no call is under way"},
        {"limit 10\ncontinue", "2:1: error: the limit of 10 steps ran out"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Outcome outcome = debug(cases[i][0]);
        assert_outcome(outcome, 1, NULL, NULL);
        assert_contains(outcome.err, cases[i][1]);
    }
    assert_contains(debug(text_of("print %02000d", 0)).out, "0 (#00000000)");
    assert_outcome(shell("printf 'print %%05000d1\\n' 0 | tr 0 '(' | hawk debug main.a 2>&1 | "
                         "grep -c 'limit of 1,000 terms'"),
                   0, "1\n", "");
}

static void each_case_has_a_fresh_machine(void **state) {
    (void)state;
    write_text("extra.a", "INT SEVEN\nSEVEN = 7\n");
    succeeds(
        "display 2x3\ncase \"one\" 2\ndisplay 1x1\nlink extra.a\nexpect SEVEN == 7\nbreak MAIN\nc\n"
        "expect count(' ') == 1\ncase \"two\"\nexpect steps == 0 && count(' ') == 6\nc\nexpect "
        "idle\n");
}

static void the_trace_shows_each_line_and_change(void **state) {
    (void)state;
    write_text("main.a",
               "USE \"hawk.h\"\nLIL R4,#10000\nL:\tADDSI\tR3,-1 ; down\nSTORES R3,R4\nLIL PC,0\n");
    assert_outcome(
        shell("hawk run --trace main.a"), 0, "",
        "000000  LIL     R4,#010000       R4=00010000                   main.a:2: LIL R4,#10000\n"
        "000004  ADDSI   R3,-1            R3=FFFFFFFF NZVC=1000         main.a:3: L: ADDSI R3,-1 ; "
        "down\n"
        "000006  STORES  R3,R4            M[010000]=FFFFFFFF            main.a:4: STORES R3,R4\n"
        "000008  LIL     PC,0             PC=000000                     main.a:5: LIL PC,0\n");
}

static void keys_from_standard_input_serve_every_run(void **state) {
    (void)state;
    write_text("main.a", program);
    write_text("script", "type \"x\"\nc\nexpect screen contains \"xab\"\n"
                         "reverse-continue\ntype \"y\"\nc\nexpect screen contains \"yab\"\n"
                         "restart\nc\nexpect cell(0,0) == 'a' && cell(0,1) == 'b'\n");
    assert_outcome(shell("printf ab | hawk debug -x script --keys - main.a"), 0, NULL, "");
}

static void going_back_over_a_call_command_reaches_its_start(void **state) {
    (void)state;
    succeeds("until AFTER\ncall SUM(3)\nreverse-next\nexpect PC == SUM && R3 == 3\n");
    succeeds("break BASE\ncall SUM(0)\nreverse-finish\nexpect PC == SUM && R3 == 0\n");
}

static void one_step_is_singular(void **state) {
    (void)state;
    Outcome outcome = debug("limit 1\nc\n");
    assert_contains(outcome.out, "still running after 1 step.\n");
    assert_contains(outcome.err, "the limit of 1 step ran out");
    assert_contains(shell("hawk run --max-steps 1 main.a").err, "still running after 1 step\n");
}

static void a_source_that_has_changed_is_not_quoted(void **state) {
    (void)state;
    write_text("main.a", program);
    shell("smal main.a && hawklink main.o && awk '{printf \"%%s\\r\\n\", $0}' main.a > crlf && mv "
          "crlf main.a");
    Outcome outcome = debug_with("link.o", "until BACK\n");
    assert_outcome(outcome, 0, NULL, "");
    assert_contains(outcome.out, "ADDSI R2,-8");
    write_text("main.a", text_of("\n%s", program));
    const char *note = "main.a: note: this file has changed since it was assembled, so its lines "
                       "are not shown; assemble and link again\n";
    outcome = debug_with("link.o", "until BACK\n");
    assert_outcome(outcome, 0, NULL, note);
    assert_contains(outcome.out, "At main.a:27");
    assert_lacks(outcome.out, "AGAIN");
    assert_outcome(shell("hawk run main.o"), 0, "", note);
}

static void a_module_left_with_an_old_header_is_noticed(void **state) {
    (void)state;
    write_text("main.a", "USE \"size.h\"\nINT MAIN\nMAIN: H #B1F0\n");
    write_text("other.a", "USE \"size.h\"\nW SIZE\n");
    Outcome outcome = shell("echo 'SIZE = 1' > size.h; smal other.a; echo 'SIZE = 2' > size.h; "
                            "smal main.a; hawklink main.o other.o; hawk run link.o");
    assert_outcome(outcome, 0, "", NULL);
    assert_contains(outcome.err, "size.h: note: this file has changed");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(breakpoints_take_labels_lines_addresses_and_conditions),
        SCRATCH_TEST(next_and_finish_are_right_under_recursion),
        SCRATCH_TEST(watchpoints_report_both_values_in_both_directions),
        SCRATCH_TEST(last_write_names_the_line_and_stays_put),
        SCRATCH_TEST(keys_are_replayed_until_a_new_future_starts),
        SCRATCH_TEST(a_failure_keeps_its_backtrace_and_can_be_undone),
        SCRATCH_TEST(the_backtrace_survives_a_damaged_stack),
        SCRATCH_TEST(call_runs_one_routine),
        SCRATCH_TEST(the_program_runs_on_unharmed_after_a_call),
        SCRATCH_TEST(a_new_future_can_start_inside_a_finished_call),
        SCRATCH_TEST(call_needs_no_main_and_no_linking),
        SCRATCH_TEST(reverse_next_undoes_a_next_that_trapped),
        SCRATCH_TEST(registers_are_printed_when_the_script_ends),
        SCRATCH_TEST(no_output_replaces_a_file_that_the_script_names),
        SCRATCH_TEST(an_old_makefiles_image_has_source_or_else_addresses),
        SCRATCH_TEST(a_local_label_is_found_in_any_module),
        SCRATCH_TEST(reload_keeps_the_breakpoints),
        SCRATCH_TEST(expressions_follow_c),
        SCRATCH_TEST(the_fpu_can_be_seen),
        SCRATCH_TEST(list_shows_the_source_and_goes_on),
        SCRATCH_TEST(a_failed_expectation_shows_what_was_there),
        SCRATCH_TEST(a_bad_command_names_its_cause),
        SCRATCH_TEST(each_case_has_a_fresh_machine),
        SCRATCH_TEST(the_trace_shows_each_line_and_change),
        SCRATCH_TEST(keys_from_standard_input_serve_every_run),
        SCRATCH_TEST(going_back_over_a_call_command_reaches_its_start),
        SCRATCH_TEST(one_step_is_singular),
        SCRATCH_TEST(a_source_that_has_changed_is_not_quoted),
        SCRATCH_TEST(a_module_left_with_an_old_header_is_noticed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
