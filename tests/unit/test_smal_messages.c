/* One message for one mistake, in the programmer's terms, at the programmer's line and column. */
#include "tests/support/assembling.h"
#include "tests/support/testing.h"

#include <string.h>

typedef struct {
    const char *source, *message;
} Case;

static void check_cases(const Case *cases, size_t count) {
    for (size_t i = 0; i < count; i++)
        assert_string_equal(assemble_hawk(cases[i].source).messages,
                            text_of("%s\n", cases[i].message));
}

static void names_get_suggestions(void **state) {
    (void)state;
    static const Case cases[] = {
        {"LOOP: BR LOPO", "1:10: 'LOPO' is not defined; did you mean 'LOOP'?"},
        {"MOVE r3,R4", "1:6: 'r3' is not defined; did you mean 'R3'? Upper and lower case differ"},
        {" LAOD R3,R2,4",
         "1:2: 'LAOD' is not an instruction, a directive or a macro; did you mean 'LOAD'?"},
        {"AGAIN NOP\nBR AGAIN",
         "1:1: 'AGAIN' is not an instruction; a label needs a colon, as in 'AGAIN:'"},
        {"LIL R1,PUTS\nJSR R1,PUTCHAR",
         "1:8: 'PUTS' is not defined; add USE \"stdio.h\" at the top of the file"},
        {"R1: NOP", "1:1: 'R1' is already defined by hawk.h"},
    };
    check_cases(cases, COUNT_OF(cases));
    assert_string_equal(assemble_text("LIS R3,1\nADD R3,R3,R3\nW R1").messages,
                        "1:1: 'LIS' is not defined; add USE \"hawk.h\" at the top of the file\n");
}

static void operands_are_explained(void **state) {
    (void)state;
    static const Case cases[] = {
        {"\tLIS\tR3,300", "1:9: LIS loads -128 to 127, not 300; use LIL"},
        {"ADDSI R3,9", "1:10: ADDSI adds -8 to -1 or 1 to 8, not 9; use ADDI"},
        {"BEQ FAR\n.=.+300\nFAR:",
         "1:5: FAR is 302 bytes away, and BEQ reaches -254 to 256; use JUMP"},
        {"ADD R3,R0,R4", "1:8: ADD cannot have R0 here; that is an illegal instruction"},
        {"ADD R3,R4", "1:10: too few operands for ADD; it is written 'ADD dst,s1,s2'"},
        {"NOT R3,R4", "1:8: too many operands for NOT; it is written 'NOT dst'"},
        {"ADD R3 R4 R5", "1:8: expected a comma, not 'R4'"},
        {"X: LIW R3,X", "1:11: LIW needs a constant, but X is an address; use LIL"},
        {"BBS .\nBBR .", "1:1: BBS needs a BITTST above it"},
        {"B 1\nNOP\nNOP",
         "2:1: this instruction is at an odd address; put ALIGN 2 after the bytes above it"},
        {"LIS R3,\xE2\x80\x98x\xE2\x80\x99",
         "1:8: this is a curly quote; SMAL needs a plain ' or \""},
        {"LIS R3,\xE2\x80\x93 1", "1:8: this is a typographic dash; SMAL needs a plain -"},
        {"LIS R3,0x1F", "1:9: a hexadecimal number is written with '#', as in #1F"},
    };
    check_cases(cases, COUNT_OF(cases));
}

static void likely_slips_get_named_warnings(void **state) {
    (void)state;
    static const Case cases[] = {
        {"LIS R4,200", "1:8: LIS extends the sign of its byte, so this loads -56; use LIL for 200 "
                       "[sign-extension]"},
        {"CMP R5,R2\nCMP R5,2",
         "2:8: CMP takes a register here, so 2 means R2, not the number [number-as-register]"},
        {"ADDSI R3,R4", "1:10: ADDSI takes a number here, so R4 means 4, not what the register "
                        "holds [register-as-number]"},
        {"H 1\nX:\nW 1,2", "3:1: this word is not at a multiple of 4, so loading it will not give "
                           "its value; put ALIGN 4 above its label [unaligned-word]"},
        {"W 2+3*4", "1:6: SMAL works from left to right, so the '+' is done before this '*'; add "
                    "parentheses to say which is meant [precedence]"},
    };
    check_cases(cases, COUNT_OF(cases));
}

static void deliberate_code_gets_no_warning(void **state) {
    (void)state;
    Assembly assembly = assemble_hawk("ADDSL R1,0,1\nSP=2\nMOVE R3,SP\nRA=4\nLOAD R1,R2,RA\n"
                                      "MACRO M =r,n\nMOVE r,n\nB n*2,0\nENDMAC\nM R3,1+3\nM 3,4\n"
                                      "W (2+3)*4,2*3+4");
    assert_string_equal(assembly.messages, "");
    assert_string_equal(assemble_text("B 1\nX: W 2").messages, "");
}

static void warnings_can_be_switched(void **state) {
    (void)state;
    static const char text[] = "W 2+3*4";
    const char *names[] = {"precedence"};
    SmalOptions off = {.disabled_warnings = names, .disabled_warning_count = 1};
    Assembly quiet = assemble_with(text, strlen(text), off);
    assert_string_equal(quiet.messages, "");
    assert_string_equal(quiet.object, assemble_text(text).object);
    Assembly strict = assemble_with(text, strlen(text), (SmalOptions){.warnings_are_errors = true});
    assert_int_equal(strict.error_count, 1);
    assert_string_equal(strict.object, "");
}

static void notes_give_the_chain_and_the_cause(void **state) {
    (void)state;
    write_text("part.h", "MACRO PUSH r\nSTORES r,R2\nENDMAC\n\nPUSH 19");
    Assembly assembly = assemble_hawk("\nUSE 'part.h'");
    assert_string_equal(assembly.messages,
                        "5:6: STORES needs a register here, R0 to R15, not 19\n");
    assert_string_equal(assembly.notes, "part.h:2: in the expansion of the macro PUSH\n"
                                        "main.a:2: in the file that is used here\n");

    assembly = assemble_text(".=.+ROOM\nAFTER:\nROOM=4");
    assert_contains(assembly.messages, "2:1: 'AFTER' moved from #0 to #4 between the two passes");
    assert_string_equal(assembly.notes,
                        "main.a:1: this depends on 'ROOM', which is defined further down\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(names_get_suggestions),
        SCRATCH_TEST(operands_are_explained),
        SCRATCH_TEST(likely_slips_get_named_warnings),
        SCRATCH_TEST(deliberate_code_gets_no_warning),
        SCRATCH_TEST(warnings_can_be_switched),
        SCRATCH_TEST(notes_give_the_chain_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
