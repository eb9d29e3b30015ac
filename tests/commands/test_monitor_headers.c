/* The standard headers of each era, and how they give way to a program's own names. */
#include "tests/support/snippet.h"

#define USE_2004 " USE \"hawk.macs\"\n USE \"monitor.h\"\n"
#define USE_2011 " USE \"hawk.h\"\n USE \"monitor.h\"\n"
#define USE_TODAY                                                                                  \
    " USE \"hawk.h\"\n USE \"stdio.h\"\n USE \"stdlib.h\"\n USE \"string.h\"\n"                    \
    " USE \"float.h\"\n USE \"exceptions.h\"\n USE \"ascii.h\"\n"

/* The lines may call a routine with DO. */
static void check_source(const char *headers, const char *lines, const char *screen) {
    write_text("main.a", text_of("%s MACRO DO routine\n LIL R1,routine\n JSRS R1,R1\n ENDMAC\n%s",
                                 headers, lines));
    assert_outcome(shell("hawk run --max-steps 100000 --display 5x40 --type 'kline\\n' ."), 0,
                   screen, "");
}

static void a_program_of_2004_sets_its_stack_and_uses_pointer_words(void **state) {
    (void)state;
    check_source(USE_2004,
                 " S BEGIN\n"
                 " COMMON STACK,#400\n"
                 "PSTACK: W STACK\n"
                 "BEGIN: LOAD R2,PSTACK\n"
                 " LOAD R1,PDSPINI\n JSRS R1,R1\n"
                 " SR R3,3\n SR R4,1\n"
                 " LOAD R1,PDSPAT\n JSRS R1,R1\n"
                 " LEA R3,WORD\n"
                 " LOAD R1,PDSPST\n JSRS R1,R1\n"
                 " LOAD R1,PEXIT\n JSRS R1,R1\n"
                 "WORD: ASCII \"middle\",0\n",
                 "\n\n     middle\n");
}

static void the_routines_of_2004_take_their_own_registers(void **state) {
    (void)state;
    check_source(USE_2004 USE_2004,
                 " COMMON LINE,20\n"
                 " S BEGIN\n"
                 "BEGIN: LIS R4,6\n LIS R5,7\n CALL TIMES\n CALL DSPHX\n"
                 " LIS R3,47\n LIS R5,10\n CALL DIVIDE\n"
                 " MOVE R8,R4\n NEG R3,R3\n LIS R4,3\n CALL DSPDEC\n"
                 " MOVE R3,R8\n LIS R4,2\n CALL DSPDECU\n"
                 " CALL KBGETC\n CALL DSPCH\n"
                 " LIL R3,LINE\n CALL KBGETS\n LIL R3,LINE\n CALL DSPST\n"
                 " LIW R3,DISPBASE\n LOAD R3,R3,DISPCOLS\n LIS R4,3\n CALL DSPDEC\n"
                 " CALL EXIT\n",
                 "0000002A -4 7klineline 40\n");
}

static void the_routines_of_2011_take_their_own_registers(void **state) {
    (void)state;
    check_source(USE_2011,
                 " INT MAIN\n"
                 "MAIN: MOVE R5,R3\n CLR R3\n DO TIMES\n LIS R4,0\n DO PUTDEC\n"
                 " LEA R3,TEXT\n DO PUTS\n"
                 " LIS R4,6\n LIS R5,7\n DO TIMESU\n"
                 " LIS R5,5\n DO DIVIDEU\n DO PUTDECU\n"
                 " DO EXIT\n"
                 "TEXT: ASCII \" cells\",0\n",
                 "200 cells 8\n");
}

static void a_program_of_today_can_import_the_old_names(void **state) {
    (void)state;
    const char *lines = " EXT DSPINI,KBGETC\n CALL PUTAT,5,5\n CALL DSPINI\n"
                        " CALL PUTDEC,,0\n CALL KBGETC\n CALL PUTCHAR\n";
    assert_outcome(run_snippet("--type k", lines), 0, "80k\n", "");
}

static void a_programs_own_routines_win_in_every_era(void **state) {
    (void)state;
    static const char *const eras[] = {USE_2004, USE_2011, USE_TODAY};
    for (size_t i = 0; i < COUNT_OF(eras); i++)
        check_source(eras[i],
                     " EXT DSPAT,DSPCH\n"
                     " INT MAIN\n"
                     "MAIN: LIS R3,2\n LIS R4,1\n DO DSPAT\n"
                     " JSR R1,TIMES\n DO DSPCH\n DO PUTAT\n DO DSPCH\n DO EXIT\n"
                     "TIMES: LIS R3,'t'\n JUMPS R1\n"
                     "PUTAT: LIS R3,'p'\n JUMPS R1\n",
                     "\n  tp\n");
}

static void another_modules_times_wins_but_not_inside_the_monitor(void **state) {
    (void)state;
    write_text("times.a", " USE \"hawk.h\"\n INT TIMES\nTIMES: LIS R3,'t'\n JUMPS R1\n");
    check_source(USE_TODAY,
                 " INT MAIN\n"
                 "MAIN: LIS R3,2\n LIS R4,1\n DO PUTAT\n DO TIMES\n DO PUTCHAR\n DO EXIT\n",
                 "\n  t\n");
}

static void constants_and_macros_give_way_too(void **state) {
    (void)state;
    check_source(USE_TODAY USE_TODAY,
                 " MACRO EXREMOVE\n LIS R3,\"m\"\n ENDMAC\n"
                 "TERMCOLS = 'c'\n"
                 " COMMON FREE,4\n"
                 " INT MAIN\n"
                 "MAIN: BR FF\n DO EXIT\n"
                 "FF: LIS R3,TERMCOLS\n DO PUTCHAR\n"
                 " EXREMOVE\n DO PUTCHAR\n"
                 " LIL R3,FREE\n STORES R3,R3\n DO EXIT\n",
                 "cm\n");
}

static void only_the_monitor_h_of_2004_stores_anything(void **state) {
    (void)state;
    write_text("today.a", USE_TODAY);
    write_text("old.a", USE_2011);
    assert_outcome(shell("smal today.a >&2 && smal old.a >&2 && cat today.o old.o"), 0,
                   "R=.\nR=.\n", NULL);
}

static void the_exception_macros_have_their_fixed_lengths(void **state) {
    (void)state;
    assert_outcome(run_snippet("", "A: EXINSTALL EXBUSTR,4,C\n"
                                   "B: EXREMOVE EXBUSTR,4\n"
                                   "C: CALL PUTDEC,B-A,0\n CALL PUTDEC,C-B,3\n"),
                   0, "28 10\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_program_of_2004_sets_its_stack_and_uses_pointer_words),
        SCRATCH_TEST(the_routines_of_2004_take_their_own_registers),
        SCRATCH_TEST(the_routines_of_2011_take_their_own_registers),
        SCRATCH_TEST(a_program_of_today_can_import_the_old_names),
        SCRATCH_TEST(a_programs_own_routines_win_in_every_era),
        SCRATCH_TEST(another_modules_times_wins_but_not_inside_the_monitor),
        SCRATCH_TEST(constants_and_macros_give_way_too),
        SCRATCH_TEST(only_the_monitor_h_of_2004_stores_anything),
        SCRATCH_TEST(the_exception_macros_have_their_fixed_lengths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
