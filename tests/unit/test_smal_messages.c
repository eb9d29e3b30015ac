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
        {" load R3,R2,4", "1:2: 'load' is not an instruction, a directive or a macro; did you mean "
                          "'LOAD'? Upper and lower case differ"},
        {"exit: BR EXIT",
         "1:10: 'EXIT' is not defined; did you mean 'exit'? Upper and lower case differ"},
        {"nop", "1:1: 'nop' is not an instruction, a directive or a macro; did you mean 'NOP'? "
                "Upper and lower case differ"},
        {" RET", "1:2: 'RET' is not an instruction, a directive or a macro; a routine returns with "
                 "JUMPS R1"},
        {"LIL R1,DSPST", "1:8: 'DSPST' is not defined; this name of 2004 needs an EXT line, or USE "
                         "\"hawk.macs\" and USE \"monitor.h\""},
        {"LOAD R3,4(R2)", "1:10: expected a comma, not '('; an index comes first, as in R2,4"},
        {"CLR R16", "1:5: there is no register 'R16'"},
        {"BR SUB\nSUB LIS R3,1", "2:1: a label needs a colon, as in 'SUB:'"},
        {"N EQU 5\nLIS R3,N", "1:1: a constant is defined with '=', as in 'N = 1'"},
        {"R1: NOP", "1:1: 'R1' is already defined by hawk.h"},
    };
    check_cases(cases, COUNT_OF(cases));
    assert_string_equal(assemble_text("LIS R3,1\nADD R3,R3,R3\nW R1").messages,
                        "1:1: 'LIS' is not defined; add USE \"hawk.h\" at the top of the file\n");
}

static void the_header_is_that_of_the_era(void **state) {
    (void)state;
    assert_string_equal(
        assemble_hawk("W PUTS\nW EXIT").messages,
        "1:3: 'PUTS' is not defined; add USE \"stdio.h\" at the top of the file\n"
        "2:3: 'EXIT' is not defined; add USE \"stdlib.h\" at the top of the file\n");
    assert_string_equal(
        assemble_hawk("W PUTS\nW DSPINI\nW EXIT").messages,
        "1:3: 'PUTS' is not defined; add USE \"monitor.h\" at the top of the file\n");
    assert_string_equal(
        assemble_text("USE 'hawk.macs'\nLOAD R1,PDSPST\n CALL DSPCH\nW EXIT").messages,
        "2:9: 'PDSPST' is not defined; add USE \"monitor.h\" at the top of the file\n");
}

static void a_mistake_has_no_echoes(void **state) {
    (void)state;
    static const Case cases[] = {
        {"BR LOPP\nLOOP: BEQ LOPP\nW LOPP", "1:4: 'LOPP' is not defined; did you mean 'LOOP'?"},
        {"W A\nA = GONE+1\nC = A\nW A,C", "2:5: 'GONE' is not defined"},
        {"B 1\nMSG ASCII 'abc'\nLEA R3,MSG",
         "2:1: 'MSG' is not an instruction; a label needs a colon, as in 'MSG:'"},
        {"B 1\n ASCI 'abc'\nX: W 1\nNOP",
         "2:2: 'ASCI' is not an instruction, a directive or a macro; did you mean 'ASCII'?"},
        {"BR X\nB 1\nX: NOP\nNOP",
         "3:4: this instruction is at an odd address; put ALIGN 2 after the bytes above it"},
        {"USE 'board.h'\nLIS R3,ROWS\n PUSH R3", "1:5: cannot find the file 'board.h'"},
        {"#include <stdio.h>\nW PUTS",
         "1:1: SMAL includes a file with USE, and its name in quotes"},
        {"MACRO M\nLIS R3,300\nENDMAC\nM\nM", "4:1: LIS loads -128 to 127, not 300; use LIL"},
        {"MACRO M =n\nADDSI R3,n\nENDMAC\nM GONE", "4:3: 'GONE' is not defined"},
        {".=.+N\nA: NOP\nALIGN 4\nC: BR C\nN=402",
         "2:1: 'A' moved from #0 to #192 between the two passes; the size of what is above it must "
         "not depend on anything defined later"},
    };
    check_cases(cases, COUNT_OF(cases));
    assert_string_equal(assemble_hawk("W X\nW X,X\nW X\nW X\nW X").notes,
                        "main.a:2: it is also used here, and on 3 more lines\n");
}

static void separate_mistakes_are_all_reported(void **state) {
    (void)state;
    static const char *const sources[] = {
        "W ONE\nW OTHER", "MACRO M n\nLIS R3,n\nENDMAC\nM 300\nM 300", "LIS R3,300\nLIS R3,300",
        ".=.+M\nA: NOP\n.=.+N\nC: NOP\nM=2\nN=2"};
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        assert_int_equal(assemble_hawk(sources[i]).error_count, 2);
}

static void operands_are_explained(void **state) {
    (void)state;
    static const Case cases[] = {
        {"\tLIS\tR3,300", "1:9: LIS loads -128 to 127, not 300; use LIL"},
        {"ADDSI R3,9", "1:10: ADDSI adds -8 to -1 or 1 to 8, not 9; use ADDI"},
        {"BEQ FAR\n.=.+300\nFAR:", "1:5: FAR is 302 bytes away, and BEQ reaches -254 to 256; use "
                                   "JUMP, and skip it with the opposite branch"},
        {"BACK: .=.+300\nBR BACK",
         "2:4: BACK is -300 bytes away, and BR reaches -254 to 256; use JUMP"},
        {"LIS R0,1",
         "1:5: LIS cannot have R0 here, as that is an illegal instruction; use one of R1 to R15"},
        {"CMP R3,0", "1:8: CMP cannot have R0 here, as that is an illegal instruction; use TESTR "
                     "to compare with 0"},
        {"ADD R3,R3,100",
         "1:11: ADD needs a register here, R0 to R15, not 100; use ADDI for a constant"},
        {"LIL R3,#1000000", "1:8: LIL loads -8388608 to 8388607, not 16777216; use LIW"},
        {".=.+300\nX: LIS R3,X", "2:11: LIS loads -128 to 127, and X is an address; use LIL"},
        {"EXT F\nJSR R1,F", "2:8: JSR reaches only labels in the code of this module, and F is not "
                            "one; load its address with LIL first"},
        {"EXT F\nBR F", "2:4: BR reaches only labels in the code of this module, and F is not one; "
                        "load its address with LIL and use JUMPS"},
        {"X: W X+X", "1:7: '+' cannot add two addresses; one side must be a constant"},
        {"BR X\nB 1\nX: B 2", "1:4: X is at an odd address; put ALIGN 2 above it"},
        {"LIS R3,1 // one", "1:11: a comment starts with ';'"},
        {"LIS R3,1 one", "1:10: expected the end of the line, or ';' and a comment, not 'one'"},
        {"LOAD R3,R2 4", "1:12: expected a comma, not '4'"},
        {"ASCII 12", "1:7: expected a string in quotes first (B stores a byte), not '12'"},
        {"LIS R3,$1F", "1:8: a hexadecimal number is written with '#', as in #1F"},
        {"ADD R3,R0,R4", "1:8: ADD cannot have R0 here, as that is an illegal instruction; use "
                         "MOVE to copy a register"},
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
        {"CMP R5,R2\nCMP R5,2", "2:8: CMP takes a register here, so 2 means R2, not the number; "
                                "use CMPI for a constant [number-as-register]"},
        {"ADDSI R3,R4", "1:10: ADDSI takes a number here, so R4 means 4, not what the register "
                        "holds; use ADD for a register [register-as-number]"},
        {"H 1\nX:\nW 1,2\nY: W 3",
         "3:1: this word is not at a multiple of 4, so loading it will not give "
         "its value; put ALIGN 4 above its label [unaligned-word]"},
        {"ENDIF", "1:1: this ENDIF has no IF [stray-endif]"},
        {"W 2+3*4", "1:6: SMAL works from left to right, so the '+' is done before this '*', which "
                    "gives 20; add "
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
    assert_string_equal(assemble_text("B 1\nX: W 2\nENDIF").messages, "");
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
    assert_string_equal(assemble_text(" PAD\nX:\nMACRO PAD\nB 0\nENDMAC").notes,
                        "main.a:1: this depends on 'PAD', which is defined further down\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(names_get_suggestions),
        SCRATCH_TEST(the_header_is_that_of_the_era),
        SCRATCH_TEST(a_mistake_has_no_echoes),
        SCRATCH_TEST(separate_mistakes_are_all_reported),
        SCRATCH_TEST(operands_are_explained),
        SCRATCH_TEST(likely_slips_get_named_warnings),
        SCRATCH_TEST(deliberate_code_gets_no_warning),
        SCRATCH_TEST(warnings_can_be_switched),
        SCRATCH_TEST(notes_give_the_chain_and_the_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
