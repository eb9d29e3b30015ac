/* One instruction of each form, in the panel's style and as source. */
#include "tests/support/testing.h"

#include "machine/isa/disassembler.h"

static void each_form_has_both_styles(void **state) {
    (void)state;
    static const struct {
        uint32_t bits;
        unsigned length;
        const char *panel, *source;
    } cases[] = {
        {0x0000, 2, "NOP", "NOP"},
        {0xFC0A, 2, "BNE     #0000FA", "BNE     #0000FA"},
        {0xF0FA, 2, "MOVE    RA,R0", "MOVE    R10,PC"},
        {0xD2F0, 2, "LOADS   R0,R2", "LOADS   PC,R2"},
        {0xFFF852F3, 4, "LOAD    R3,R2,#FFF8", "LOAD    R3,R2,-8"},
        {0x001030F1, 4, "JSR     R1,#000114", "JSR     R1,#000114"},
        {0xFE0070F1, 4, "LEA     R1,#FFFFFF04", "LEA     R1,#FFFFFF04"},
        {0x123456E3, 4, "LIL     R3,#123456", "LIL     R3,#123456"},
        {0xFFFFFEE3, 4, "LIL     R3,#FFFFFE", "LIL     R3,-2"},
        {0x80D3, 2, "LIS     R3,#80", "LIS     R3,-128"},
        {0x80C3, 2, "ORIS    R3,#80", "ORIS    R3,#80"},
        {0x40A3, 2, "ADDSL   R3,R4,#0", "ADDSL   R3,R4,16"},
        {0x4533, 2, "ADD     R3,R4,R5", "ADD     R3,R4,R5"},
        {0xB413, 2, "AND     R3,R4", "AND     R3,R4"},
        {0xCF13, 2, "ADDSI   R3,#F", "ADDSI   R3,-1"},
        {0xC013, 2, "ADDSI   R3,#0", "ADDSI   R3,8"},
        {0x5F13, 2, "ADJUST  R3,#F", "ADJUST  R3,PLUS128"},
        {0x1110, 2, "CPUGET  R0,#1", "CPUGET  R0,TPC"},
        {0x05D0, 2, "LIS     R0,#05", "H       #05D0"},
        {0x000473F0, 4, "LEA     R0,R3,#0004", NULL},
        {0x8018, 2, "#8018", "H       #8018"},
        {0x0108, 2, "#0108", "H       #0108"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Disassembly panel = disassemble(0x100, cases[i].bits, STYLE_PANEL, NULL);
        assert_string_equal(panel.text, cases[i].panel);
        assert_int_equal(panel.length, cases[i].length);
        if (cases[i].source)
            assert_string_equal(disassemble(0x100, cases[i].bits, STYLE_SOURCE, NULL).text,
                                cases[i].source);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_form_has_both_styles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
