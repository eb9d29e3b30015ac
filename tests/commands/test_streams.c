/* The stream device, stream.h, --in and --out. */
#include "tests/support/testing.h"

#define CALL(routine) "LIL R1," #routine "\nJSRS R1,R1\n"
#define COPY "LOOP: " CALL(READBYTE) "CMPI R3,EOF\nBEQ DONE\n" CALL(WRITEBYTE) "BR LOOP\nDONE:\n"
#define HALT "LIL PC,0\n"

static void write_program(const char *header, const char *body) {
    write_text("main.a",
               text_of("USE \"%s\"\nUSE \"stdio.h\"\nUSE \"stream.h\"\nINT MAIN\nMAIN:\n%s", header,
                       body));
    write_text("in", "input");
    write_text("out", "old");
}

static void assert_output_kept(const char *body, const char *options, int status,
                               const char *cause) {
    write_program("hawk.h", body);
    Outcome outcome = shell("hawk run main.a --in in --out out %s", options);
    assert_outcome(outcome, status, NULL, NULL);
    assert_contains(outcome.err, cause);
    assert_outcome(shell("ls -A; cat out"), 0, "in\nmain.a\nout\nold", "");
}

static void a_closed_standard_error_stops_the_run(void **state) {
    (void)state;
    const char *pipeline = "2>&1; echo $? > status; } | head -c 1 > first; cat status";
    write_program("hawk.h", "LOOP: ADDSI R3,1\nBR LOOP\n");
    assert_outcome(shell("{ hawk run main.a --max-steps 5M --trace %s", pipeline), 0, "1\n", "");
    write_program("hawk.h", "LOOP: " CALL(ERRORBYTE) "BR LOOP\n");
    assert_outcome(shell("{ hawk run main.a --max-steps 5M %s", pipeline), 0, "1\n", "");
}

static void every_byte_passes_through(void **state) {
    (void)state;
    write_program("hawk.h", "LIS R3,'*'\n" CALL(PUTCHAR) COPY HALT);
    assert_outcome(
        shell("printf '\\0\\377\\r\\n\\033' > in; hawk run main.a --in in --out out && cmp in out"),
        0, "*\n", "");
    assert_outcome(shell("echo piped | hawk run main.a --in - --out -"), 0, "piped\n", "");
    assert_outcome(shell("hawk run main.a --out out && cat out"), 0, "*\n", "");
    assert_outcome(shell("hawk run main.a --in in"), 0, "*\n",
                   "hawk: note: the program's output was dropped; --out FILE keeps it\n");
}

static void strings_and_numbers_go_to_either_stream_on_either_machine(void **state) {
    (void)state;
    static const int numbers[] = {0, 9, 10, -1, 999999999, 1000000000, INT32_MAX, INT32_MIN};
    const char *body =
        "LEA R3,TEXT\n" CALL(ERRORSTR) "LIS R3,7\n" CALL(ERRORDEC) "LIS R3,10\n" CALL(ERRORBYTE);
    const char *expected = "";
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        body = text_of("%sLIW R3,%d\n" CALL(WRITEDEC) "LEA R3,TEXT\n" CALL(WRITESTR), body,
                       numbers[i]);
        expected = text_of("%s%d, ", expected, numbers[i]);
    }
    body = text_of("%s" HALT "TEXT: ASCII \", \",0\n", body);
    write_program("hawk.h", body);
    assert_outcome(shell("hawk run main.a --out -"), 0, expected, ", 7\n");
    write_program("sparrowhawk.h", body);
    assert_outcome(shell("hawk run main.a --out - --sparrowhawk"), 0, expected, ", 7\n");
}

static void the_routines_are_linked_only_on_demand(void **state) {
    (void)state;
    const char *command = "smal main.a && hawklink -d main.o && grep -c RWRITEBYTE link.d";
    write_program("hawk.h", HALT);
    assert_outcome(shell("%s", command), 1, "0\n", "");
    write_program("hawk.h", COPY HALT);
    assert_outcome(shell("%s && hawk run link.o --in in --out -", command), 0, "1\ninput", "");
}

static void the_other_registers_read_as_they_should(void **state) {
    (void)state;
    write_program("hawk.h", "LIW R8,#FF200000\nSTORE R8,R8,12\nLOAD R9,R8,12\nLOAD R10,R8,4\n"
                            "STORE R8,R8,8\nLOAD R11,R8,8\nSTORE R0,R8,8\nLOADS R12,R8\n" HALT);
    Outcome outcome = shell("hawk run main.a --registers");
    assert_outcome(outcome, 0, NULL, "");
    assert_contains(outcome.out, "r9=00000000\nr10=00000000\nr11=FF200000\nr12=FFFFFFFF\n");
}

static void only_a_good_end_replaces_the_file(void **state) {
    (void)state;
    assert_output_kept(COPY "LIS R3,1\n" CALL(SETRESULT) HALT, "", 5, "");
    assert_output_kept(COPY "LIS R3,1\n" CALL(SETRESULT) "H #00D0\n", "", 2, "instruction trap");
    assert_output_kept(COPY "BR MAIN\n", "--max-steps 5000", 3, "still running");
    assert_output_kept(COPY CALL(GETCHAR), "", 0, "out was not written");
    assert_output_kept(COPY HALT, "--in absent", 1,
                       "cannot read absent: No such file or directory");
    assert_output_kept(COPY HALT, "--in .", 1, "cannot read .: Is a directory");
    assert_output_kept(COPY HALT, "--in out", 1, "out is an input");
    assert_output_kept(COPY HALT, "--out main.a", 1, "main.a is an input");
    assert_output_kept(COPY HALT, "--out no/out", 1, "cannot write to no/out: No such file");
}

static void a_full_disk_or_a_closed_pipe_is_an_error(void **state) {
    (void)state;
    write_program("hawk.h", COPY HALT);
    Outcome outcome =
        shell("printf '%%09000d' 0 > in; ulimit -f 4; hawk run main.a --in in --out out");
    assert_outcome(outcome, 1, "", "hawk: error: cannot write to out: File too large\n");
    assert_outcome(shell("ls -A; cat out"), 0, "in\nmain.a\nout\nold", "");
    assert_outcome(shell("{ hawk run main.a --in /dev/zero --out -; echo $? >&2; } | true"), 0, "",
                   "hawk: error: cannot write to standard output: Broken pipe\n1\n");
}

static void a_replay_reads_the_same_and_writes_nothing_twice(void **state) {
    (void)state;
    write_program("hawk.h", COPY "LIS R3,'!'\n" CALL(ERRORBYTE) HALT);
    write_text("script", "c\nreverse-continue\nc\nlast-write R3\nexpect ended\n");
    assert_outcome(
        shell("printf piped | hawk debug -x script main.a --in - --out out >/dev/null; cat out"), 0,
        "piped", "!");
    write_text("script", "c\nbreak WRITEBYTE if R3 == 'p'\nreverse-continue\nset R3 = 'P'\nc\n");
    assert_outcome(shell("hawk debug -x script main.a --in in --out out >/dev/null; cat out"), 0,
                   "inPut", "!!");
}

static void the_failure_of_another_output_keeps_the_file(void **state) {
    (void)state;
    const char *body = "LIS R3,'*'\n" CALL(PUTCHAR) COPY HALT;
    assert_output_kept(body, "--coverage no/lcov", 1, "cannot write to no/lcov");
    assert_output_kept(body, "--profile 2< in", 1, "");
    assert_output_kept(body, "--trace 2< in", 1, "");
    assert_output_kept(body, "1< in", 1, "cannot write to standard output");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_closed_standard_error_stops_the_run),
        SCRATCH_TEST(every_byte_passes_through),
        SCRATCH_TEST(strings_and_numbers_go_to_either_stream_on_either_machine),
        SCRATCH_TEST(the_routines_are_linked_only_on_demand),
        SCRATCH_TEST(the_other_registers_read_as_they_should),
        SCRATCH_TEST(only_a_good_end_replaces_the_file),
        SCRATCH_TEST(a_full_disk_or_a_closed_pipe_is_an_error),
        SCRATCH_TEST(a_replay_reads_the_same_and_writes_nothing_twice),
        SCRATCH_TEST(the_failure_of_another_output_keeps_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
