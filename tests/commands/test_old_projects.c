/* Whole projects in the shapes that the original tools left them in. */
#include "tests/support/testing.h"

#define GREETING                                                                                   \
    " USE \"hawk.h\"\n USE \"stdio.h\"\n INT MAIN\n S MAIN\n"                                      \
    "MAIN: LIS R3,'h'\n LIL PC,PUTCHAR\n END\n"

/* Sets the stack and calls MAIN; its PUTCHAR fills four cells. */
static const char own_monitor[] = " USE \"hawk.h\"\n EXT MAIN,UNUSED\n INT PUTCHAR\n"
                                  ". = 0\n LIL R2,UNUSED\n LIL R1,MAIN\n JSRS R1,R1\n LIL PC,0\n"
                                  ". = #200\nPUTCHAR: ADDSL R3,R3,8\n ADDSL R3,R3,16\n"
                                  " LIW R4,#FF000100\n STORES R3,R4\n JUMPS R1\n";

static void a_makefile_needs_only_its_tool_variables(void **state) {
    (void)state;
    write_text("main.a", GREETING);
    write_text("monitor.a", own_monitor);
    write_text("Makefile", "smal = /no/such/bin/smal32\nhawklink = /no/such/bin/hawklink\n"
                           "hawk = /no/such/bin/hawk\n"
                           "demo: link.o own.o\n\t$(hawk) link.o\n\t$(hawk) own.o\n"
                           "link.o: main.o\n\t$(hawklink) -d -o link main.o\n"
                           "own.o: monitor.o main.o\n\t$(hawklink) -m -o own monitor.o main.o\n"
                           "%.o: %.a\n\t$(smal) -P 45 -U /no/such/dir $<\n");
    assert_outcome(shell("MAKEFLAGS= make -s smal=smal hawklink=hawklink hawk='hawk run'"), 0,
                   "h\nhhhh\n", "");
    assert_contains(read_text("link.d"), "\tRMAIN\t=#00001000\n");
    assert_outcome(shell("rm *.dbg && hawk run own.o && hawk run --no-monitor monitor.o main.o"), 0,
                   "hhhh\nhhhh\n", "");
}

static void a_folders_own_headers_are_used(void **state) {
    (void)state;
    write_text("main.a", GREETING);
    assert_outcome(shell("smal main.a && mv main.o standard.o"), 0, "", "");
    write_text("hawk.h", "PC = 0\nR3 = 3\n MACRO LIS =dst,=const\n B #D0|dst,const\n ENDMAC\n"
                         " MACRO LIL =dst,=const\n B #E0|dst\n T const\n ENDMAC\nOWN = 1\n");
    write_text("stdio.h", " EXT PUTCHAR,PUTS\n");
    assert_outcome(shell("smal -D main.a && cmp main.o standard.o && hawk run ."), 0, "h\n", "");
    assert_contains(read_text("main.d"), "\tOWN\t");
}

/* A standard header may have to stand on instructions that are not ours. */
static void standard_headers_work_with_a_folders_own_hawk_h(void **state) {
    (void)state;
    write_text("hawk.h", "R1 = 1\nR2 = 2\nR3 = 3\n"
                         " MACRO LOAD =d,=x,=k\n B #F0|d,#50|x\n H k\n ENDMAC\n"
                         " MACRO STORES =d,=x\n B #F0|d,#A0|x\n ENDMAC\n"
                         " MACRO LIL =d,=k\n B #E0|d\n T k\n ENDMAC\n");
    write_text("main.a", " USE \"hawk.h\"\n USE \"exceptions.h\"\n EXREMOVE EXBUSTR,4\n");
    assert_outcome(shell("smal main.a && mv main.o own.o && rm hawk.h && smal main.a &&"
                         " cmp main.o own.o"),
                   0, "", "");
}

static void objects_of_the_newest_revision_link_without_tables(void **state) {
    (void)state;
    write_text("main.o", "R=.\nIF\\DEF(SKEY)\n SKEY=:#0004\nENDIF\n"
                         "IF\\DEF(RKEY)\n RKEY=:C\n C=C+SKEY\n CT=.\n .=C\n .=CT\nENDIF\n"
                         ".= RKEY\nW#0000006B\n.= R\nB#E3\nT RKEY\nB#F3\nB#D3\nB#E0\nT RPUTAT\n"
                         ".=#0000000C+R\nS R\nRZED=#00000001\nRMAIN=: R\nRABLE=:#00000004+R\n");
    write_text("putat.o", "R=.\nB#E0\nT RPUTCHAR\nRPUTAT=: R\n");
    assert_outcome(shell("hawklink main.o putat.o && hawk run link.o && hawk run main.o putat.o"),
                   0, "k\nk\n", "");
    assert_contains(shell("hawklink main.o putat.o main.o").err, "exported twice");
}

static void another_cpu_may_use_the_hawks_names(void **state) {
    (void)state;
    write_text("toy.h", "R1 = 64\nPC = 255\nR = 9\n MACRO LOAD =r,=k\n B r,k\n ENDMAC\n"
                        " MACRO ADD r\n B #80+r\n ENDMAC\n MACRO ALIGN\n B 0\n ENDMAC\n");
    write_text("toy.a", " USE \"toy.h\"\n. = #10\n ADD 1\nMAIN: LOAD R1,200\n LOAD 2,PC\n"
                        "ODD: W MAIN\n ALIGN\n");
    assert_outcome(shell("smal -Werror toy.a && cat toy.o"), 0,
                   "R=.\n.=#00000010\nB#81\nB#40\nB#C8\nB#02\nB#FF\nW#00000011\nB#00\n.= R\n", "");
    write_text("toy.a", " USE \"toy.h\"\n LOAD R1,NOWHERE\n ADDD 1\n");
    Outcome outcome = shell("smal toy.a");
    assert_contains(outcome.err, "did you mean 'ADD'");
    assert_lacks(outcome.err, "hawk.h");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_makefile_needs_only_its_tool_variables),
        SCRATCH_TEST(a_folders_own_headers_are_used),
        SCRATCH_TEST(standard_headers_work_with_a_folders_own_hawk_h),
        SCRATCH_TEST(objects_of_the_newest_revision_link_without_tables),
        SCRATCH_TEST(another_cpu_may_use_the_hawks_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
