/* Help on the instructions that add, compare, shift and work on bits. */
#include "language/help/operands.h"

static const HelpOperand S1 = REGISTER("s1", 's', 1, NULL);
static const HelpOperand S1_OR_R0 = REGISTER("s1", 's', 0, "R0 is zero");
static const HelpOperand S2 = REGISTER("s2", 't', 1, NULL);
static const HelpOperand TESTED = REGISTER("src", 's', 0, "R0 only for bits 0 to 15 and 31");
static const HelpOperand UPDATED = REGISTER("dst", 'd', 0, "R0 is zero, and loses the result");
static const HelpOperand UPDATED_OR_PC = REGISTER("dst", 'd', 0, "R0 reads as PC, and is not set");

static const HelpOperand INCREMENT = {NUMBER("const", 'c', -8, 8), .excludes_zero = true};
static const HelpOperand ADDEND = {NUMBER("const", 'c', -32768, 32767), .wraps_until = 65535};
static const HelpOperand COMPARED = {NUMBER("const", 'c', -32767, 32768), .wraps_until = -65535};
static const HelpOperand BIT = {NUMBER("bit", 'n', 0, 31), .note = "0 is the lowest"};
static const HelpOperand HOW = {NUMBER("how", 'c', 0, 15),
                                .note = "BCD, EX3, CMSB, SSQ, or PLUS1 to PLUS128"};

#define IF_NO_BORROW "set if there was no borrow"
#define STILL_ZERO "cleared unless the result is zero, and never newly set"
#define IF_ONE_LOST "set if any 1 was shifted out"
#define LAST_BIT_OUT "the last bit that was shifted out"
#define IF_NOT_SIGNED "set if dst did not fit in that many bits, as a signed number"
#define IF_NOT_UNSIGNED "set if dst did not fit in that many bits, as an unsigned number"

// clang-format off
static const HelpFlags
    AS_FOR_A_DIFFERENCE = {{IF_NEGATIVE, IF_ZERO, IF_OVERFLOW, IF_NO_BORROW}},
    AS_FOR_A_COMPARISON = {{"set if the difference is negative", "set if the two are equal",
                            "set if the difference overflowed, as a signed number", IF_NO_BORROW}},
    AS_FOR_A_LONG_SUM = {{IF_NEGATIVE, STILL_ZERO, IF_OVERFLOW,
                          "set if the addition carried out of bit 31"}},
    AS_FOR_A_LONG_DIFFERENCE = {{IF_NEGATIVE, STILL_ZERO, IF_OVERFLOW, IF_NO_BORROW}},
    AS_FOR_A_ROTATION = {{IF_NEGATIVE, STILL_ZERO, "set if the sign changed", LAST_BIT_OUT}},
    AS_FOR_A_LEFT_SHIFT = {{IF_NEGATIVE, IF_ZERO, HELP_CLEARED, IF_ONE_LOST}},
    AS_FOR_A_SHIFTED_SUM = {{IF_NEGATIVE, IF_ZERO,
                             "set if the addition overflowed; the shift never sets it",
                             "set if the addition carried, or any 1 was shifted out"}},
    AS_FOR_A_RIGHT_SHIFT = {{IF_NEGATIVE, IF_ZERO, IF_ONE_LOST, LAST_BIT_OUT}},
    AS_FOR_AN_UNSIGNED_SHIFT = {{HELP_CLEARED, IF_ZERO, IF_ONE_LOST, LAST_BIT_OUT}},
    AS_FOR_TRUNCATION = {{HELP_CLEARED, IF_ZERO, IF_NOT_SIGNED, IF_NOT_UNSIGNED}},
    AS_FOR_EXTENSION = {{IF_NEGATIVE, IF_ZERO, IF_NOT_SIGNED, IF_NOT_UNSIGNED}},
    BY_THE_BIT = {{"the bit, if it is one of 16 to 31; otherwise spoiled", "spoiled", "spoiled",
                   "the bit, if it is one of 0 to 15; otherwise spoiled"}};

static const HelpTopic rows[] = {
    /* ---- Adding and subtracting ---- */
    {.name = "ADD", .summary = "Adds two registers.",
     .forms = {{{&DST_OR_R0, &S1, &S2}, "dst = s1 + s2", .encoding = "3d st"}},
     .changes = "dst", .flags = &AS_FOR_A_SUM,
     .example = {"LIS R4,5\nLIS R5,7\nADD R3,R4,R5\n", .result = "R3 = 12"},
     .see_also = "ADDSI ADDI SUB ADDC"},
    {.name = "ADDSI", .summary = "Add short immediate: adds a small constant to a register.",
     .details = "In the bytes, 8 is stored as 0.",
     .forms = {{{&DST, &INCREMENT}, "dst = dst + const", .encoding = "1d Cc"}},
     .changes = "dst", .flags = &AS_FOR_A_SUM,
     .example = {"LIS R3,10\nADDSI R3,-1\n", .result = "R3 = 9, Z = 0"}, .see_also = "ADDI ADD"},
    {.name = "ADDI", .summary = "Add immediate: adds a constant of 16 bits to a register.",
     .forms = {{{&DST_OR_R0, &X_OR_PC, &ADDEND}, "dst = x + const",
                .expansion = "LEACC dst,x,const"},
               {{&UPDATED_OR_PC, &ADDEND}, "dst = dst + const",
                .expansion = "LEACC dst,dst,const"}},
     .changes = "dst", .flags = &AS_FOR_A_SUM,
     .on_sparrowhawk = SHORTENED ", and may change R1 if dst is R0 or is also the register that "
                       "is added to. That register cannot be R0.",
     .example = {"LIS R4,5\nADDI R3,R4,1000\nADDI R4,-20\n", .result = "R3 = 1005, R4 = -15"},
     .see_also = "ADDSI ADD LEA"},
    {.name = "SUB", .summary = "Subtracts one register from another.",
     .details = "To subtract a constant, add its negative with ADDSI or ADDI.",
     .forms = {{{&DST_OR_R0, &S1_OR_R0, &S2}, "dst = s1 - s2", .encoding = "2d st"}},
     .changes = "dst", .flags = &AS_FOR_A_DIFFERENCE,
     .example = {"LIS R4,5\nLIS R5,7\nSUB R3,R4,R5\n", .result = "R3 = -2, N = 1, C = 0"},
     .see_also = "ADD NEG CMP SUBB"},
    {.name = "NEG", .summary = "Negates a number.",
     .forms = {{{&DST_OR_R0, &SRC}, "dst = -src", .expansion = "SUB dst,R0,src"},
               {{&DST}, "dst = -dst", .expansion = "SUB dst,R0,dst"}},
     .changes = "dst", .flags = &AS_FOR_A_DIFFERENCE,
     .example = {"LIS R4,5\nNEG R3,R4\n", .result = "R3 = -5"}, .see_also = "SUB NOT"},
    {.name = "ADDC", .summary = "Add with carry: goes on with a sum of more than one word.",
     .forms = {{{&UPDATED, &SRC_OR_R0}, "dst = dst + src + C", .encoding = "1d 7s"}},
     .changes = "dst", .flags = &AS_FOR_A_LONG_SUM,
     .example = {"LIS R3,-1 ; the low word\nLIS R4,5 ; the high word\nADDSI R3,1\nADDC R4,R0\n",
                 .result = "R3 = 0, R4 = 6"},
     .see_also = "ADD SUBB ROL"},
    {.name = "SUBB",
     .summary = "Subtract with borrow: goes on with a difference of more than one word.",
     .forms = {{{&UPDATED, &SRC_OR_R0}, "dst = dst - src - 1 + C", .encoding = "1d 6s"}},
     .changes = "dst", .flags = &AS_FOR_A_LONG_DIFFERENCE,
     .example = {"LIS R3,0 ; the low word\nLIS R4,5 ; the high word\nLIS R5,1\nSUB R3,R3,R5\n"
                 "SUBB R4,R0\n", .result = "R3 = -1, R4 = 4"},
     .see_also = "SUB ADDC"},
    {.name = "PLUS", .summary = "Adds one register to another, and keeps the flags.",
     .forms = {{{&DST, &X_OR_PC}, "dst = dst + x", .encoding = "1d 4x"}}, .changes = "dst",
     .example = {"LIS R3,5\nLIS R4,7\nPLUS R3,R4\n", .result = "R3 = 12"}, .see_also = "ADD LEA"},
    {.name = "ADJUST",
     .summary = "Adds a correction that depends on the flags, or a power of two.",
     .details = "The numbers 0, 1, 6 and 7 have no name, and add nothing.",
     .forms = {{{&DST, &HOW}, "dst = dst + the amount that how names", .encoding = "1d 5c"}},
     .changes = "dst",
     .example = {"LIS R3,-7\nSR R3,1 ; -4\nADJUST R3,SSQ ; round toward zero\n",
                 .result = "R3 = -3"},
     .see_also = "BCD EX3 CMSB SSQ PLUS1"},

    /* ---- Comparing ---- */
    {.name = "CMP", .summary = "Compares two registers, for a branch that follows.",
     .forms = {{{&S1_OR_R0, &S2}, "test s1 - s2", .expansion = "SUB R0,s1,s2"}},
     .flags = &AS_FOR_A_COMPARISON,
     .example = {"LIS R3,5\nLIS R4,7\nCMP R3,R4\nBGE DONE ; if (R3 < R4)\nMOVE R3,R4\nDONE:\n",
                 .result = "R3 = 7"},
     .see_also = "CMPI TESTR BEQ BLT BLTU"},
    {.name = "CMPI",
     .summary = "Compare immediate: compares a register with a constant, for a branch that "
                "follows.",
     .details = "A const of 0 is the exception: it always clears C, so the unsigned branches "
                "mislead after it.",
     .forms = {{{&X_OR_PC, &COMPARED}, "test x - const", .expansion = "LEACC R0,x,-const"}},
     .flags = &AS_FOR_A_COMPARISON,
     .on_sparrowhawk = SHORTENED ", and may change R1. x cannot be R0.",
     .example = {"LIS R3,120\nCMPI R3,100\nBLE DONE ; if (R3 > 100)\nLIS R3,100\nDONE:\n",
                 .result = "R3 = 100"},
     .see_also = "CMP TESTR BEQ BLT"},
    {.name = "TESTR", .summary = "Sets the flags by a register, which compares it with zero.",
     .forms = {{{&X_OR_PC}, "test x", .expansion = "MOVECC R0,x"}}, .flags = &BY_THE_RESULT,
     .example = {"LIS R3,-5\nTESTR R3\nBGE DONE ; if (R3 < 0)\nNEG R3\nDONE:\n",
                 .result = "R3 = 5"},
     .see_also = "CMPI TEST TESTS"},
    {.name = "BITTST", .summary = "Tests one bit of a register, for a BBS or BBR that follows.",
     .details = "It is an ADDSR, a MOVESL or a TESTR whose result is thrown away.",
     .forms = {{{&TESTED, &BIT}, .effect = "test that bit of src"}}, .flags = &BY_THE_BIT,
     .example = {"LIS R3,5\nBITTST R3,0\nBBR EVEN ; if (R3 is odd)\nADDSI R3,1\nEVEN:\n",
                 .result = "R3 = 6"},
     .see_also = "BBS BBR"},

    /* ---- Logic ---- */
    {.name = "AND", .summary = "Keeps the bits that are 1 in both registers.",
     .forms = {{{&DST, &SRC}, "dst = dst and src", .encoding = "1d Bs"}},
     .changes = "dst", .flags = &BY_THE_RESULT,
     .example = {"LIS R3,#3C\nLIS R4,#0F\nAND R3,R4\n", .result = "R3 = #0C"},
     .see_also = "OR NOT TRUNC"},
    {.name = "OR", .summary = "Sets the bits that are 1 in either register.",
     .forms = {{{&DST, &SRC}, "dst = dst or src", .encoding = "1d As"}},
     .changes = "dst", .flags = &BY_THE_RESULT,
     .example = {"LIS R3,#3C\nLIS R4,#0F\nOR R3,R4\n", .result = "R3 = #3F"},
     .see_also = "AND EQU"},
    {.name = "EQU", .summary = "Equivalence: sets the bits in which two registers agree.",
     .details = "Follow it with NOT for exclusive or. It does not define a constant; = does that.",
     .forms = {{{&DST, &SRC_OR_R0}, "dst = not (dst xor src)", .encoding = "1d 9s"}},
     .changes = "dst", .flags = &BY_THE_RESULT,
     .example = {"LIS R3,#3C\nLIS R4,#0F\nEQU R3,R4\nNOT R3 ; exclusive or\n",
                 .result = "R3 = #33"},
     .see_also = "NOT AND OR ="},
    {.name = "NOT", .summary = "Inverts every bit of a register.",
     .forms = {{{&DST}, "dst = not dst", .expansion = "EQU dst,R0"}},
     .changes = "dst", .flags = &BY_THE_RESULT,
     .example = {"LIS R3,#0F\nNOT R3\n", .result = "R3 = #FFFFFFF0"}, .see_also = "NEG EQU"},
    {.name = "TRUNC",
     .summary = "Truncates: keeps the low bits of a register, and clears the rest.",
     .forms = {{{&DST, &COUNT}, "dst = its low count bits, unsigned", .encoding = "1d Fn"}},
     .changes = "dst", .flags = &AS_FOR_TRUNCATION,
     .example = {"LIS R3,29\nTRUNC R3,3 ; the remainder of 29 / 8\n", .result = "R3 = 5, C = 1"},
     .see_also = "SXT AND"},
    {.name = "SXT",
     .summary = "Sign extend: takes the low bits of a register as a signed number.",
     .forms = {{{&DST, &COUNT}, "dst = its low count bits, signed", .encoding = "1d En"}},
     .changes = "dst", .flags = &AS_FOR_EXTENSION,
     .example = {"LIL R3,#FE\nSXT R3,8\n", .result = "R3 = -2"}, .see_also = "TRUNC EXTB"},

    /* ---- Shifts ---- */
    {.name = "SL", .summary = "Shifts left, which multiplies by a power of two.",
     .forms = {{{&DST, &COUNT}, "dst = dst << count", .expansion = "ADDSL dst,R0,count"}},
     .changes = "dst", .flags = &AS_FOR_A_LEFT_SHIFT,
     .example = {"LIS R3,5\nSL R3,2\n", .result = "R3 = 20"}, .see_also = "MOVESL ADDSL SR"},
    {.name = "SR",
     .summary = "Shifts a signed number right, which divides by a power of two and rounds down.",
     .forms = {{{&UPDATED, &COUNT}, "dst = dst >> count, signed",
                .expansion = "ADDSR dst,R0,count"}},
     .changes = "dst", .flags = &AS_FOR_A_RIGHT_SHIFT,
     .example = {"LIS R3,-7\nSR R3,1\n", .result = "R3 = -4, C = 1"}, .see_also = "SRU SL SSQ"},
    {.name = "SRU", .summary = "Shifts an unsigned number right, bringing in zeros.",
     .forms = {{{&UPDATED, &COUNT}, "dst = dst >> count, unsigned",
                .expansion = "ADDSRU dst,R0,count"}},
     .changes = "dst", .flags = &AS_FOR_AN_UNSIGNED_SHIFT,
     .example = {"LIS R3,-1\nSRU R3,16\n", .result = "R3 = #FFFF"}, .see_also = "SR SL"},
    {.name = "MOVESL", .summary = "Move and shift left: copies a register, shifted.",
     .forms = {{{&DST_OR_R0, &SRC, &COUNT}, "dst = src << count", .encoding = "Bd sn"}},
     .changes = "dst", .flags = &AS_FOR_A_LEFT_SHIFT,
     .example = {"LIS R4,5\nMOVESL R3,R4,2\n", .result = "R3 = 20, R4 = 5"},
     .see_also = "SL ADDSL"},
    {.name = "ADDSL", .summary = "Shifts a register left, and then adds another to it.",
     .details = "It turns an index into an address in an array, and multiplies by small constants.",
     .forms = {{{&DST, &SRC_OR_R0, &COUNT}, "dst = (dst << count) + src", .encoding = "Ad sn"}},
     .changes = "dst", .flags = &AS_FOR_A_SHIFTED_SUM,
     .example = {"LIS R3,2\nLEA R4,TABLE\nADDSL R3,R4,2 ; the address of table[2]\nLOADS R3,R3\n"
                 "...\nALIGN 4\nTABLE: W 10,20,30\n", .result = "R3 = 30"},
     .see_also = "SL MOVESL"},
    {.name = "ADDSR", .summary = "Adds two signed numbers, and then shifts the sum right.",
     .details = "The sum has 33 bits, so it cannot overflow.",
     .forms = {{{&UPDATED, &SRC_OR_R0, &COUNT}, "dst = (dst + src) >> count, signed",
                .encoding = "9d sn"}},
     .changes = "dst", .flags = &AS_FOR_A_RIGHT_SHIFT,
     .example = {"LIS R3,10\nLIS R4,-20\nADDSR R3,R4,1 ; their mean\n", .result = "R3 = -5"},
     .see_also = "SR ADDSRU"},
    {.name = "ADDSRU", .summary = "Adds two unsigned numbers, and then shifts the sum right.",
     .details = "The sum has 33 bits, so it cannot overflow.",
     .forms = {{{&UPDATED, &SRC_OR_R0, &COUNT}, "dst = (dst + src) >> count, unsigned",
                .encoding = "8d sn"}},
     .changes = "dst", .flags = &AS_FOR_A_RIGHT_SHIFT,
     .example = {"LIS R3,10\nLIS R4,20\nADDSRU R3,R4,1 ; their mean\n", .result = "R3 = 15"},
     .see_also = "SRU ADDSR"},
    {.name = "ROL", .summary = "Rotates a register left by one place, through C.",
     .forms = {{{&UPDATED}, "dst = (dst << 1) + C", .expansion = "ADDC dst,dst"}},
     .changes = "dst", .flags = &AS_FOR_A_ROTATION,
     .example = {"LIS R3,-1 ; the low word\nLIS R4,2 ; the high word\nSL R3,1\nROL R4\n",
                 .result = "R3 = -2, R4 = 5"},
     .see_also = "SL ADDC"},
};
// clang-format on

const HelpTable help_on_arithmetic = {rows, COUNT_OF(rows)};
