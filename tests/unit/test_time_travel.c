/* Seeded random programs, with traps, interrupts, keys, the FPU and code that rewrites itself.
 * Going back must give the state that going less far forward gives, in either of the CPU's loops.
 */
#include "tests/support/testing.h"

#include "debugger/debugger.h"
#include "tests/support/machine_match.h"

enum {
    PROGRAM_COUNT = 48,
    PIECE_COUNT = 60,
    KEY_COUNT = 40,
    LONG_RUN = 2300000,
    SHORT_RUN = 30000
};

/* R3 to R9 are free for random use.  Each handler returns, so the main loop never ends. */
static const char prologue[] =
    "USE \"hawk.h\"\nUSE \"float.h\"\n. = 0\nLIL PC,START\n"
    "MACRO SKIP =vector\n. = vector\nCPUGET R15,TPC\nADDSI R15,2\nCPUSET R15,TPC\nRTT\nENDMAC\n"
    "SKIP #10\nSKIP #20\nSKIP #30\nSKIP #50\n"
    ". = #F0\nLOADS R15,R12\nPLUS R9,R15\nRTT\n"
    ". = #10000\nSTART: LIL R2,#1F000\nLIL R10,#18000\nLIW R11,#FF000100\nLIW R12,#FF100000\n"
    "LIL R3,FPENAB+FPSEL\nCOSET R3,COSTAT\nBR LOOP\n"
    "DOWN: STORES R1,R2\nADDSI R2,4\nADDSI R13,-1\nBLE .+6\nJSR R1,DOWN\nADDSI R2,-4\nLOADS PC,R2\n"
    "LOOP:\n";

/* In these, @ is a register, $ a number from 1 to 15 and ~ an offset. */
static const char *const pieces[] = {
    "ADD @,@,@",
    "SUB @,@,@",
    "ADDSL @,@,$",
    "ADDSR @,@,$",
    "ADDSRU @,@,$",
    "MOVESL @,@,$",
    "ADDC @,@",
    "SUBB @,@",
    "EQU @,@",
    "OR @,@",
    "TRUNC @,$",
    "SXT @,$",
    "ADJUST @,$",
    "STUFFB @,@,@",
    "EXTH @,@,@",
    "LIL @,~",
    "ORIS @,$",
    "ADDI @,@,~",
    "CMP @,@\nBLT .+4\nNOT @",
    "CMPI @,~\nBGTU .+4\nNEG @",
    "BVS .+4\nADDSI @,1",
    "BTRUNC @,1\nNOT @\nNOT @",
    "STORE @,R10,~",
    "LOADCC @,R10,~",
    "LOADL @,R10\nSTOREC @,R10",
    "LOADL @,R10",
    "STORE @,R11,$",
    "LOAD @,R11,$",
    "LIS R13,$\nJSR R1,DOWN",
    "LEA R13,.+6\nJUMPS R13",
    "LOAD @,R12,4",
    "LOADS @,R12",
    "LIS R13,-128\nSTORE R13,R12,4\nLIW R13,#70000000\nCPUSET R13,PSW",
    "CPUSET R0,PSW",
    "CPUGET @,CYC",
    "CPUGET @,PSW",
    "COSET @,$",
    "COGET @,$",
    "H #00D0",
    "MOVE R13,PC\nLIL R13,#30000\nLOADS @,R13",
    "LIS R13,8\nSTORES @,R13",
    "ALIGN 4\nMOVE R13,@\nTRUNC R13,2\nSL R13,8\nADDI R13,#D3\nSTORE R13,.+6\nNOP\nLIS R3,0\nNOP",
};

static void write_program(uint64_t *seed) {
    Capture source;
    fputs(prologue, capture_start(&source));
    for (int i = 0; i < PIECE_COUNT; i++) {
        for (const char *at = pieces[random_below(seed, COUNT_OF(pieces))]; *at; at++) {
            if (*at == '@')
                fprintf(source.stream, "R%u", 3 + random_below(seed, 7));
            else if (*at == '$' || *at == '~')
                fprintf(source.stream, "%u", 1 + random_below(seed, *at == '$' ? 15 : 4000));
            else
                fputc(*at, source.stream);
        }
        fputc('\n', source.stream);
    }
    fputs("JUMP LOOP\n", source.stream);
    write_text("main.a", keep(capture_finish(&source)));
}

static bool see_step(void *count, const Step *step) {
    *(unsigned *)count |= step->events;
    return false;
}

static Debugger *start(const char *keys, uint32_t ram_size) {
    static const char *const paths[] = {"main.a"};
    Setup setup = {.program = {paths, 1, .ram_size = ram_size},
                   .machine = {ram_size, 3, 5, false, false},
                   .keys = keys,
                   .key_count = strlen(keys),
                   .max_steps = FOREVER};
    Debugger *debugger = debugger_create(&setup, stdout, stderr);
    assert_true(debugger_start(debugger));
    return debugger;
}

static void assert_same(const Debugger *one, const Debugger *other, int number) {
    const char *difference = machine_difference(one->session->machine, other->session->machine);
    if (difference)
        fail_msg("program %d differs in its %s at time %d", number, difference,
                 (int)session_time(other->session));
    assert_int_equal(one->session->progress.keys_delivered,
                     other->session->progress.keys_delivered);
}

/* Both type and set something at the same time, which the replays must then repeat. */
static void interfere(Debugger *debugger) {
    assert_true(debugger_execute(debugger, "type \"more keys\""));
    assert_true(debugger_execute(debugger, "set M[#18000] = R3 + 1"));
}

static unsigned check_program(int number, uint64_t length) {
    uint64_t seed = (uint64_t)number;
    char keys[KEY_COUNT + 1] = "";
    for (int i = 0; i < KEY_COUNT; i++)
        keys[i] = (char)(1 + random_below(&seed, 255));
    write_program(&seed);
    Debugger *fast = start(keys, STANDARD_RAM_SIZE), *observed = start(keys, STANDARD_RAM_SIZE);
    unsigned events = 0;
    session_add_observer(observed->session, (Observer){see_step, .context = &events});

    uint64_t edit_time = length / 3;
    assert_int_equal(debugger_step(fast, edit_time), STOP_TIME);
    interfere(fast);
    assert_int_equal(debugger_step(fast, length - edit_time), STOP_TIME);
    for (uint64_t time = 0; time < length;) {
        uint64_t limit = time < edit_time ? edit_time : length;
        uint64_t next = lesser(time + 1 + random_below(&seed, (uint32_t)length / 4), limit);
        debugger_step(observed, next - time);
        time = next;
        if (time == edit_time)
            interfere(observed);
        debugger_reverse_step(fast, length - time);
        assert_same(fast, observed, number);
        debugger_step(fast, length - time);
    }
    assert_same(fast, observed, number);
    debugger_destroy(fast);
    debugger_destroy(observed);
    return events;
}

static void n_forward_and_k_back_is_n_minus_k_forward(void **state) {
    (void)state;
    int with_traps = 0, with_interrupts = 0;
    for (int number = 0; number < PROGRAM_COUNT; number++) {
        unsigned events = check_program(number, number % 16 ? SHORT_RUN : LONG_RUN);
        with_traps += (events & EVENT_TRAP) != 0;
        with_interrupts += (events & EVENT_INTERRUPT) != 0;
    }
    assert_true(with_traps > PROGRAM_COUNT / 2 && with_interrupts > PROGRAM_COUNT / 8);
}

/* It changes every page of 16 MiB between one snapshot and the next. */
static void history_thins_out_and_still_reaches_power_on(void **state) {
    (void)state;
    enum { RAM = 16 << 20, STEPS = 30000000 };
    write_text("main.a", "USE \"hawk.h\"\nLIW R5,#1010000\nA: LIL R4,#10000\n"
                         "B: ADDSI R3,1\nSTORES R3,R4\nADDI R4,512\nCMP R4,R5\nBLTU B\nBR A\n");
    Debugger *long_run = start("", RAM), *short_run = start("", RAM);
    debugger_step(long_run, STEPS);
    assert_true(timeline_size(long_run->session->timeline) < (size_t)(256 << 20) + 2 * (size_t)RAM);
    debugger_reverse_step(long_run, STEPS - 1500000);
    debugger_step(short_run, 1500000);
    assert_same(long_run, short_run, 0);
    debugger_destroy(long_run);
    debugger_destroy(short_run);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(n_forward_and_k_back_is_n_minus_k_forward),
        SCRATCH_TEST(history_thins_out_and_still_reaches_power_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
