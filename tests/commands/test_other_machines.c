/* The advice for another machine's instruction is right.  Each hint is taken from the message that
 * the assembler gives, and the instructions in each of its parts are assembled and run.
 *
 * They start with the registers and memory of other_machines/before.inc.  A call of NAME or a
 * branch to it sets R9 and stops, and reaching the end sets R10. */
#include "program/hawk_advice.h"
#include "tests/support/assembling.h"
#include "tests/support/lines.h"
#include "tests/support/testing.h"

#include <ctype.h>
#include <string.h>

enum { MAX_PARTS = 4 };

typedef struct {
    const char *name;               /* the first that the hint is for */
    const char *setup;              /* more lines to come before each part */
    const char *results[MAX_PARTS]; /* what is true after each part that has instructions */
} Meaning;

#define TAKEN "R9 == 1"
#define NOT_TAKEN "R10 == 1"
#define AT_WORD "LIL R4,DATA"
#define AT_BYTE "LIL R4,DATA+3"
#define AT_HALF "LIL R4,DATA+2"
#define IN_ROUTINE "LIL R1,NAME"

/* R3 = #80000185, R4 = 12, R5 = 5, and DATA holds #84838281, 2 and 3. */
static const Meaning meanings[] = {
    {"LW", AT_WORD, {"R3 == 3", "R3 == #84838281"}},
    {"SW", AT_WORD, {"M[DATA+8] == #80000185", "M[DATA] == #80000185"}},
    {"LBU", AT_BYTE, {"R3 == #84"}},
    {"LB", AT_BYTE, {"R3 == #FFFFFF84"}},
    {"LHU", AT_HALF, {"R3 == #8483"}},
    {"LH", AT_HALF, {"R3 == #FFFF8483"}},
    {"SB", AT_BYTE, {"M[DATA] == #85838281"}},
    {"SH", AT_HALF, {"M[DATA] == #01858281"}},
    {"MOVB", AT_BYTE, {"R3 == #84", "M[DATA] == #85838281"}},
    {"LL", AT_WORD, {"R3 == #84838281"}},
    {"SC", AT_WORD, {"M[DATA] == #80000185"}},
    {"PUSH", "LIL R2,DATA", {"M[DATA] == #80000185 && R2 == DATA+4"}},
    {"POP", "LIL R2,DATA+8", {"R3 == 2 && R2 == DATA+4"}},
    {"MOV", AT_WORD, {"R3 == DATA", "R3 == 100", "R3 == #84838281", "M[DATA] == #80000185"}},
    {"LI", "", {"R3 == 100", "R3 == 100000", "R3 == #12345678"}},
    {"LUI", "", {"R3 == #12345678"}},
    {"LA", "", {"R3 == NAME", "R3 == NAME"}},
    {"XCHG", "", {"R3 == 12 && R4 == #80000185"}},
    {"MOVZX", "", {"R3 == #85", "R3 == #185"}},
    {"MOVSX", "LIL R3,#18185", {"R3 == #FFFFFF85", "R3 == #FFFF8185"}},
    {"ADDU", "", {"R3 == 17", "R3 == 112"}},
    {"SUBU", "", {"R3 == 7", "R3 == -88"}},
    {"SUBI", "", {"R3 == -88", "R3 == #80000184"}},
    {"RSB", "", {"R3 == -7"}},
    {"INC", "", {"R3 == #80000186"}},
    {"DEC", "", {"R3 == #80000184"}},
    {"NEGU", "", {"R3 == -12"}},
    {"ADC", "ADD R0,R3,R3", {"R3 == #80000185+13"}},
    {"SBC", "CMP R5,R4", {"R3 == #80000185-13"}},
    {"MUL", "LIS R3,-7", {"R3 == -84"}},
    {"DIV", "LIS R3,100", {"R3 == 8 && R4 == 4"}},
    {"MFLO", "", {0}},
    {"FADD", "", {0}},
    {"ANDI", "", {"R3 == #80", "R3 == 5"}},
    {"ORI", "", {"R3 == #800001F5"}},
    {"XOR", "", {"R3 == #80000189", "R3 == 0"}},
    {"XORI", "", {"R3 == #80000175"}},
    {"NOR", "", {"R3 == #7FFFFE72"}},
    {"MVN", "", {"R3 == -13"}},
    {"BIC", "", {"R3 == #80000181"}},
    {"SLL", "", {"R3 == #614", "R3 == 48"}},
    {"SRL", "", {"R3 == #20000061"}},
    {"SRA", "", {"R3 == #E0000061"}},
    {"SLLV", "", {0}},
    {"ROR", "", {"R3 == #C00000C2"}},
    {"RCL", "CMP R4,R5", {"R3 == #30B && (PSW & 1) == 1"}},
    {"CMPL", "", {"(PSW & 15) == 1", "(PSW & 15) == 8"}},
    {"CMN", "LIS R5,-12", {"(PSW & 15) == 5 && R4 == 12"}},
    {"TST", "LIS R4,2", {"(PSW & 12) == 8", "(PSW & 12) == 4 && R3 == #80000185"}},
    {"SLT", "LIS R4,-1", {TAKEN}},
    {"SLTU", "LIS R5,-1", {TAKEN}},
    {"SLTI", "LIS R4,-1", {TAKEN}},
    {"SLTIU", "LIS R4,-1", {NOT_TAKEN}},
    {"B", "", {TAKEN, TAKEN}},
    {"JC", "ADD R0,R3,R3", {TAKEN, NOT_TAKEN}},
    {"JC", "CMP R5,R4", {NOT_TAKEN, TAKEN}},
    {"JNC", "ADD R0,R4,R5", {TAKEN, NOT_TAKEN}},
    {"JNC", "CMP R4,R5", {NOT_TAKEN, TAKEN}},
    {"TBZ", "LIS R3,-33", {TAKEN}},
    {"TBNZ", "LIS R3,32", {TAKEN}},
    {"LOOP", "LIS R3,2", {TAKEN " && R3 == 1"}},
    {"LOOP", "LIS R3,1", {NOT_TAKEN}},
    {"CALL", "", {TAKEN " && R1 == AFTER", TAKEN " && R1 == AFTER"}},
    {"JALR", "LIL R4,NAME", {TAKEN " && R1 == AFTER"}},
    {"RET", IN_ROUTINE, {TAKEN, TAKEN}},
    {"JR", IN_ROUTINE, {TAKEN, TAKEN}},
    {"ENTER", "LIL R2,DATA", {"R2 == DATA+8", "R2 == DATA-8"}},
    {"SYSCALL", "LIS R3,'x'", {"M[#FF000100] == #20202078"}},
    {"HALT", "", {"R9 == 0 && R10 == 0"}},
    {"IRET", "LIL R1,NAME\nCPUSET R1,TPC", {TAKEN}},
    {"MFC0", "CMP R4,R5", {"(R3 & 15) == 1"}},
    {"MTC0", "LIS R3,6", {"(PSW & 15) == 6"}},
    {"SSQADJ", "LIS R3,-7\nSR R3,1", {"R3 == -3"}},
    {"EX3ADJ", "LIW R3,#3333333C\nLIW R4,#33333334\nADD R3,R3,R4", {"R3 == #33333343"}},
    {"BCDGET", "LIW R3,#66666666+#19\nADD R3,R3,R5", {"R3 == #24"}},
};

/* Whether a branch is taken for each of `comparisons`, as it would be on the other machine. */
static const char *const comparisons[] = {"1,1", "1,2", "2,1", "-1,1", "1,-1", "#80000000,1"};
static const struct {
    const char *name, *taken;
} branches[] = {
    {"JE", "100000"},  {"JNE", "011111"}, {"JL", "010101"},  {"JLE", "110101"}, {"JG", "001010"},
    {"JGE", "101010"}, {"JB", "010010"},  {"JBE", "110010"}, {"JA", "001101"},  {"JAE", "101101"},
    {"JS", "010100"},  {"JNS", "101011"}, {"JO", "000001"},  {"JNO", "111110"}, {"BCC", "010010"},
};

/* The same for a register that holds -1, 0 and 1. */
static const struct {
    const char *name, *taken;
} tests_of_zero[] = {{"BEQZ", "010"}, {"BNEZ", "101"}, {"BLTZ", "100"},
                     {"BLEZ", "110"}, {"BGTZ", "001"}, {"BGEZ", "011"}};

/* What each part of the advice for a directive stores. */
static const struct {
    const char *name, *bytes[MAX_PARTS];
} directives[] = {
    {".BYTE", {"01 02"}},
    {".HALF", {"01 00 02 00"}},
    {".WORD", {"01 00 00 00 02 00 00 00", "01 00 02 00"}},
    {".ASCII", {"74 65 78 74 00"}},
    {".SPACE", {""}},
    {".TEXT", {0}},
    {".GLOBL", {""}},
    {".EXTERN", {""}},
    {".ALIGN", {""}},
    {".EQU", {""}},
    {".ORG", {""}},
};

/* ---- From a message to instructions ---- */

typedef struct {
    const char *parts[MAX_PARTS + 1]; /* the lines of each; ends with null */
} Offer;

static const char *advice_for(const char *name) {
    Assembly assembly = assemble_hawk(text_of(" %s R3\n", name));
    assert_int_equal(assembly.error_count, 1);
    assert_contains(assembly.messages, "; ");
    return first_line(strstr(assembly.messages, "; ") + strlen("; "));
}

static bool is_operation(const char *word) {
    for (const char *at = word; *at; at++)
        if (!isupper((unsigned char)*at))
            return false;
    return !strstr(assemble_hawk(text_of(" %s\n", word)).messages, "is not an instruction");
}

static const char *word_at(const char *text) {
    return text_of("%.*s", (int)strcspn(text, " "), text);
}

/* An instruction is an operation and the word after it, unless that is English.  An assignment is
 * in quotes. */
static const char *instructions_in(const char *part) {
    const char *quoted = strstr(part, "as in '");
    if (quoted) {
        quoted += strlen("as in '");
        return text_of("%.*s\n", (int)strcspn(quoted, "'"), quoted);
    }

    const char *lines = "";
    for (const char *at = part; *at; at += strspn(at, " ")) {
        const char *word = word_at(at);
        at += strlen(word);
        const char *operands = word_at(at + strspn(at, " "));
        if (!*word || islower((unsigned char)*operands) || !is_operation(word))
            continue;

        int size = (int)strlen(operands);
        if (size > 0 && operands[size - 1] == ',')
            size--;
        lines = text_of("%s %s %.*s\n", lines, word, size, operands);
    }
    return lines;
}

static Offer offer_for(const char *name) {
    const char *advice = advice_for(text_of("%c%s", tolower(*name), name + 1));
    Offer offer = {0};
    size_t count = 0;

    for (const char *at = advice; *at; at += strspn(at, ";")) {
        size_t size = strcspn(at, ";");
        const char *lines = instructions_in(text_of("%.*s", (int)size, at));
        at += size;
        if (!*lines)
            continue;

        assert_true(count < MAX_PARTS);
        offer.parts[count++] = lines;
    }
    return offer;
}

static void assert_effect(const char *setup, const char *lines, const char *result) {
    write_text("main.a", text_of("USE 'before.inc'\n%s\n%sUSE 'after.inc'\n", setup, lines));
    write_text("script", text_of("continue\nexpect %s\n", result));

    Outcome outcome = shell("hawk debug -Werror -x script main.a");
    if (outcome.status != 0)
        fail_msg("%s\n%s%s%s", setup, lines, outcome.out, outcome.err);
}

static void copy_surroundings(void) {
    copy_from_tests("commands/other_machines/before.inc", "before.inc");
    copy_from_tests("commands/other_machines/after.inc", "after.inc");
}

/* ---- The tests ---- */

static void each_offer_has_the_same_effect(void **state) {
    (void)state;
    copy_surroundings();
    for (const Meaning *meaning = meanings; meaning < meanings + COUNT_OF(meanings); meaning++) {
        Offer offer = offer_for(meaning->name);
        for (size_t i = 0; i < MAX_PARTS; i++) {
            if (!offer.parts[i] != !meaning->results[i])
                fail_msg("%s: part %zu has a result or instructions, but not both", meaning->name,
                         i);
            if (offer.parts[i])
                assert_effect(meaning->setup, offer.parts[i], meaning->results[i]);
        }
    }
}

static const char *result_of_branch(char taken) {
    return taken == '1' ? TAKEN : NOT_TAKEN;
}

static void each_branch_is_taken_in_the_same_cases(void **state) {
    (void)state;
    copy_surroundings();
    for (size_t i = 0; i < COUNT_OF(branches); i++) {
        const char *lines = offer_for(branches[i].name).parts[0];
        for (size_t k = 0; k < COUNT_OF(comparisons); k++)
            assert_effect(text_of("COMPARE %s", comparisons[k]), lines,
                          result_of_branch(branches[i].taken[k]));
    }

    for (size_t i = 0; i < COUNT_OF(tests_of_zero); i++) {
        const char *lines = offer_for(tests_of_zero[i].name).parts[0];
        for (int k = 0; k < 3; k++)
            assert_effect(text_of("LIS R3,%d", k - 1), lines,
                          result_of_branch(tests_of_zero[i].taken[k]));
    }
}

static void each_directive_offered_stores_the_same(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(directives); i++) {
        Offer offer = offer_for(directives[i].name);
        for (size_t k = 0; k < MAX_PARTS; k++) {
            assert_int_equal(!offer.parts[k], !directives[i].bytes[k]);
            if (!offer.parts[k])
                continue;

            Assembly assembly = assemble_hawk(text_of("NAME:\n%s", offer.parts[k]));
            assert_string_equal(assembly.messages, "");
            assert_string_equal(assembly.bytes, directives[i].bytes[k]);
        }
    }
}

static bool is_tried(const char *name) {
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (strcmp(meanings[i].name, name) == 0)
            return true;
    for (size_t i = 0; i < COUNT_OF(branches); i++)
        if (strcmp(branches[i].name, name) == 0)
            return true;
    for (size_t i = 0; i < COUNT_OF(tests_of_zero); i++)
        if (strcmp(tests_of_zero[i].name, name) == 0)
            return true;
    for (size_t i = 0; i < COUNT_OF(directives); i++)
        if (strcmp(directives[i].name, name) == 0)
            return true;
    return false;
}

static void every_hint_is_tried_and_is_given_for_all_its_names(void **state) {
    (void)state;
    for (const SmalHint *hint = hawk_advice.hints; hint->names; hint++) {
        if (!hint->is_operation)
            continue;
        if (!is_tried(word_at(hint->names + 1)))
            fail_msg("nothing runs the hint for%s", hint->names);

        for (const char *at = hint->names + 1; *at; at = strchr(at, ' ') + 1) {
            const char *name = word_at(at);
            if (strcmp(name, "B") == 0 || strchr(name + 1, '.')) /* B and ADD are the Hawk's own */
                name = text_of("%c%s", tolower(*name), name + 1);
            assert_string_equal(advice_for(name), hint->advice);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_offer_has_the_same_effect),
        SCRATCH_TEST(each_branch_is_taken_in_the_same_cases),
        SCRATCH_TEST(each_directive_offered_stores_the_same),
        SCRATCH_TEST(every_hint_is_tried_and_is_given_for_all_its_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
