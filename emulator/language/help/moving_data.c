/* Help on the instructions that load, store and copy. */
#include "language/help/operands.h"

static const HelpOperand DST_OR_PC = REGISTER("dst", 'd', 0, "R0 means PC, so it jumps");
static const HelpOperand STORED = REGISTER("src", 'd', 0, "R0 is zero");
static const HelpOperand POINTER = REGISTER("x", 'x', 1, NULL);
static const HelpOperand SELECTOR = REGISTER("x", 'x', 0, "R0 is zero");

static const HelpOperand SIGNED_BYTE = {NUMBER("const", 'c', -128, 127), .wraps_until = 255};
static const HelpOperand ANY_BYTE = {NUMBER("const", 'c', -128, 255)};
static const HelpOperand THREE_BYTES = {NUMBER("const", 'c', -8388608, 8388607),
                                        .note = "or any label, even one from another module",
                                        .wraps_until = 16777215};
static const HelpOperand WHOLE_WORD = {"const", 'c', HELP_ANYTHING,
                                       .note = "any 32-bit number, but not a label"};

static const HelpFlags BY_THE_WORD = {{"set if the word is negative", "set if the word is zero",
                                       HELP_CLEARED, "set if any of its four bytes is zero"}};
static const HelpFlags BY_THE_PART = {{HELP_CLEARED, IF_ZERO, HELP_CLEARED, HELP_CLEARED}};
static const HelpFlags BY_THE_RESERVATION = {
    {HELP_CLEARED, HELP_CLEARED, "set if it did not store", HELP_CLEARED}};

#define WHOLE_WORDS "The two low bits of the address are ignored, so a whole word always moves."
#define IF_INDEX_OR_R0 SHORTENED ", and may change R1 if dst is R0 or the same as x."
#define RESERVING                                                                                  \
    "COMMON LOCK,4\nLIL R4,LOCK\nRETRY: LOADL R3,R4\nADDSI R3,1\nSTOREC R3,R4\n"                   \
    "BVS RETRY ; something else stored there\n"

// clang-format off
static const HelpTopic rows[] = {
    /* ---- Constants ---- */
    {.name = "LIS", .summary = "Load immediate short: puts a small constant in a register.",
     .forms = {{{&DST, &SIGNED_BYTE}, "dst = const", .encoding = "Dd cc"}}, .changes = "dst",
     .example = {"LIS R3,-5\nLIS R4,'A'\n", .result = "R3 = -5, R4 = 65"},
     .see_also = "LIL LIW CLR"},
    {.name = "LIL",
     .summary = "Load immediate long: puts a constant of 24 bits, or an address, in a register.",
     .details = "This is the way to get the address of a COMMON block, or of a routine in another "
                "module.",
     .forms = {{{&DST_OR_PC, &THREE_BYTES}, "dst = const", .encoding = "Ed cc cc cc"}},
     .changes = "dst", .on_sparrowhawk = SHORTENED ".",
     .example = {"LIL R3,100000\n", .result = "R3 = 100000"}, .see_also = "LIS LIW LEA"},
    {.name = "LIW", .summary = "Load immediate word: puts any constant in a register.",
     .forms = {{{&DST, &WHOLE_WORD}, "dst = const",
                .expansion = "LIL dst,const>>8\nORIS dst,const&#FF"}},
     .changes = "dst", .on_sparrowhawk = SHORTENED ".",
     .example = {"LIW R3,#12345678\n", .result = "R3 = #12345678"}, .see_also = "LIS LIL"},
    {.name = "ORIS",
     .summary = "Or immediate short: shifts a register left 8 places, and fills its low byte.",
     .forms = {{{&DST, &ANY_BYTE}, "dst = dst << 8, with const as its low byte",
                .encoding = "Cd cc"}},
     .changes = "dst", .example = {"LIS R3,#12\nORIS R3,#34\n", .result = "R3 = #1234"},
     .see_also = "LIW"},
    {.name = "CLR", .summary = "Clears a register.",
     .forms = {{{&DST}, "dst = 0", .expansion = "LIS dst,0"}}, .changes = "dst",
     .example = {"CLR R3\n", .result = "R3 = 0"}, .see_also = "LIS"},

    /* ---- Copies and addresses ---- */
    {.name = "MOVE", .summary = "Copies one register to another.",
     .forms = {{{&DST, &X_OR_PC}, "dst = x", .encoding = "Fd Fx"}}, .changes = "dst",
     .example = {"LIS R4,7\nMOVE R3,R4\n", .result = "R3 = 7"}, .see_also = "MOVECC LIS CLR"},
    {.name = "MOVECC", .summary = "Copies one register to another, and sets the flags.",
     .forms = {{{&DST_OR_R0, &X_OR_PC}, "dst = x", .encoding = "Fd Ex"}},
     .changes = "dst", .flags = &BY_THE_RESULT,
     .example = {"LIS R4,-7\nMOVECC R3,R4\n", .result = "R3 = -7, N = 1"},
     .see_also = "MOVE TESTR"},
    {.name = "LEA",
     .summary = "Load effective address: works out an address, and does not use memory.",
     .details = "With a register and a displacement, it is also a way to add a constant and keep "
                "the flags.",
     .forms = {{{&DST, &X_OR_PC, &DISP}, "dst = x + disp", .encoding = "Fd 7x cc cc"},
               {{&DST, &NEAR_LABEL}, "dst = the address of label", .encoding = "Fd 70 cc cc"}},
     .changes = "dst", .on_sparrowhawk = SHORTENED ", and may change R1 if dst is the same as x.",
     .example = {"LEA R3,TABLE\nLEA R4,R3,4 ; the address of its second word\nLOADS R5,R4\n...\n"
                 "ALIGN 4\nTABLE: W 10,20\n", .result = "R3 = TABLE, R5 = 20"},
     .see_also = "LOAD LIL LEACC"},
    {.name = "LEACC", .summary = "Works out an address as LEA does, and sets the flags.",
     .details = "ADDI and CMPI are made from it, so a disassembly may show it in their place.",
     .forms = {{{&DST_OR_R0, &X_OR_PC, &DISP}, "dst = x + disp", .encoding = "Fd 6x cc cc"},
               {{&DST_OR_R0, &NEAR_LABEL}, "dst = the address of label",
                .encoding = "Fd 60 cc cc"}},
     .changes = "dst", .flags = &AS_FOR_A_SUM, .on_sparrowhawk = IF_INDEX_OR_R0,
     .example = {"LIS R4,100\nLEACC R3,R4,-100\n", .result = "R3 = 0, Z = 1"},
     .see_also = "LEA ADDI CMPI"},

    /* ---- Loads ---- */
    {.name = "LOAD", .summary = "Loads a word from memory.", .details = WHOLE_WORDS,
     .forms = {{{&DST_OR_PC, &X_OR_PC, &DISP}, "dst = M[x + disp]", .encoding = "Fd 5x cc cc"},
               {{&DST_OR_PC, &NEAR_LABEL}, "dst = M[label]", .encoding = "Fd 50 cc cc"}},
     .changes = "dst", .on_sparrowhawk = IF_INDEX_OR_R0,
     .example = {"LOAD R3,TABLE\nLEA R4,TABLE\nLOAD R5,R4,4\n...\nALIGN 4\nTABLE: W 10,20\n",
                 .result = "R3 = 10, R5 = 20"},
     .see_also = "LOADS LOADCC STORE LEA EXTB"},
    {.name = "LOADS", .summary = "Load short: loads the word that a register points to.",
     .details = WHOLE_WORDS " LOADS PC,R2 returns from a routine that began with STORES R1,R2.",
     .forms = {{{&DST_OR_PC, &X_OR_PC}, "dst = M[x]", .encoding = "Fd Dx"}}, .changes = "dst",
     .example = {"LEA R4,LIMIT\nLOADS R3,R4\n...\nALIGN 4\nLIMIT: W 10\n", .result = "R3 = 10"},
     .see_also = "LOAD LOADSCC STORES"},
    {.name = "LOADCC", .summary = "Loads a word from memory, and sets the flags.",
     .forms = {{{&DST_OR_R0, &X_OR_PC, &DISP}, "dst = M[x + disp]", .encoding = "Fd 4x cc cc"},
               {{&DST_OR_R0, &NEAR_LABEL}, "dst = M[label]", .encoding = "Fd 40 cc cc"}},
     .changes = "dst", .flags = &BY_THE_WORD, .on_sparrowhawk = IF_INDEX_OR_R0,
     .example = {"LOADCC R3,DEBT\n...\nALIGN 4\nDEBT: W -3\n", .result = "R3 = -3, N = 1, C = 0"},
     .see_also = "LOAD LOADSCC TEST"},
    {.name = "LOADSCC", .summary = "Loads the word that a register points to, and sets the flags.",
     .forms = {{{&DST_OR_R0, &X_OR_PC}, "dst = M[x]", .encoding = "Fd Cx"}},
     .changes = "dst", .flags = &BY_THE_WORD,
     .example = {"LEA R4,LIMIT\nLOADSCC R3,R4\n...\nALIGN 4\nLIMIT: W 10\n",
                 .result = "R3 = 10, Z = 0, C = 1"},
     .see_also = "LOADS LOADCC TESTS"},
    {.name = "TEST", .summary = "Sets the flags by a word of memory.",
     .forms = {{{&X_OR_PC, &DISP}, "test M[x + disp]", .expansion = "LOADCC R0,x,disp"},
               {{&NEAR_LABEL}, "test M[label]", .expansion = "LOADCC R0,label"}},
     .flags = &BY_THE_WORD, .on_sparrowhawk = SHORTENED ", and may change R1.",
     .example = {"TEST COUNT\n...\nALIGN 4\nCOUNT: W 0\n", .result = "Z = 1"},
     .see_also = "TESTR TESTS"},
    {.name = "TESTS", .summary = "Sets the flags by the word that a register points to.",
     .forms = {{{&X_OR_PC}, "test M[x]", .expansion = "LOADSCC R0,x"}}, .flags = &BY_THE_WORD,
     .example = {"LEA R3,COUNT\nTESTS R3\n...\nALIGN 4\nCOUNT: W 0\n", .result = "Z = 1"},
     .see_also = "TESTR TEST"},

    /* ---- Stores ---- */
    {.name = "STORE", .summary = "Stores a register in a word of memory.",
     .details = WHOLE_WORDS " The labels of your code are in ROM, where a store traps, so keep "
                "variables in a COMMON block or on the stack.",
     .forms = {{{&STORED, &X_OR_PC, &DISP}, "M[x + disp] = src", .encoding = "Fd 2x cc cc"},
               {{&STORED, &NEAR_LABEL}, "M[label] = src", .encoding = "Fd 20 cc cc"}},
     .on_sparrowhawk = SHORTENED ", and may change R1.",
     .example = {"COMMON PAIR,8\nLIL R4,PAIR\nLIS R3,7\nSTORE R3,R4,4\n",
                 .result = "M[PAIR + 4] = 7"},
     .see_also = "STORES LOAD STUFFB COMMON"},
    {.name = "STORES", .summary = "Store short: stores a register where another one points.",
     .details = WHOLE_WORDS,
     .forms = {{{&STORED, &POINTER}, "M[x] = src", .encoding = "Fd Ax"}},
     .example = {"COMMON TOTAL,4\nLIL R4,TOTAL\nLIS R3,7\nSTORES R3,R4\n",
                 .result = "M[TOTAL] = 7"},
     .see_also = "STORE LOADS"},
    {.name = "LOADL", .summary = "Load locked: loads a word, and reserves it for STOREC.",
     .details = "Only one word is reserved at a time, and any store to it ends the reservation.",
     .forms = {{{&DST_OR_R0, &POINTER}, "dst = M[x], and reserve that word", .encoding = "Fd 9x"}},
     .changes = "dst", .flags = &BY_THE_WORD,
     .example = {RESERVING, .result = "M[LOCK] = 1"}, .see_also = "STOREC"},
    {.name = "STOREC",
     .summary = "Store conditional: stores only if LOADL's reservation of the word still holds.",
     .forms = {{{&STORED, &POINTER}, "M[x] = src, if that word is reserved", .encoding = "Fd 8x"}},
     .flags = &BY_THE_RESERVATION,
     .example = {RESERVING, .result = "M[LOCK] = 1, V = 0"}, .see_also = "LOADL"},

    /* ---- Bytes and halfwords ---- */
    {.name = "EXTB", .summary = "Extract byte: takes one byte out of a word, as 0 to 255.",
     .details = "Byte 0 is the low one. Only the two low bits of x count, so x can be the address "
                "that the word was loaded from.",
     .forms = {{{&DST_OR_R0, &SRC, &SELECTOR}, "dst = byte number (x & 3) of src",
                .encoding = "5d sx"}},
     .changes = "dst", .flags = &BY_THE_PART,
     .example = {"LEA R4,TEXT+1\nLOADS R3,R4 ; the word that holds the byte\nEXTB R3,R3,R4\n...\n"
                 "TEXT: ASCII \"abc\",0\n", .result = "R3 = 'b'"},
     .see_also = "STUFFB EXTH SXT"},
    {.name = "EXTH", .summary = "Extract halfword: takes 16 bits out of a word, as 0 to 65535.",
     .details = "Only bit 1 of x counts, so x can be the address that the word was loaded from.",
     .forms = {{{&DST_OR_R0, &SRC, &SELECTOR},
                "dst = the high half of src if x & 2, else the low half", .encoding = "4d sx"}},
     .changes = "dst", .flags = &BY_THE_PART,
     .example = {"LEA R4,PAIR+2\nLOADS R3,R4\nEXTH R3,R3,R4\n...\nPAIR: H 300,400\n",
                 .result = "R3 = 400"},
     .see_also = "STUFFH EXTB SXT"},
    {.name = "STUFFB", .summary = "Stuff byte: replaces one byte of a word.",
     .details = "To store a byte in memory, load the word that holds it, stuff the byte in, and "
                "store the word.",
     .forms = {{{&DST, &SRC_OR_R0, &SELECTOR}, "byte number (x & 3) of dst = the low byte of src",
                .encoding = "7d sx"}},
     .changes = "dst",
     .example = {"COMMON TEXT,4\nLIL R4,TEXT+1\nLIS R3,#41\nLOADS R5,R4\nSTUFFB R5,R3,R4\n"
                 "STORES R5,R4\n", .result = "M[TEXT] = #4100"},
     .see_also = "EXTB STUFFH"},
    {.name = "STUFFH", .summary = "Stuff halfword: replaces one half of a word.",
     .forms = {{{&DST, &SRC_OR_R0, &SELECTOR},
                "the high half of dst if x & 2, else the low half, = the low half of src",
                .encoding = "6d sx"}},
     .changes = "dst",
     .example = {"LIL R3,#1111\nLIL R4,#2222\nLIS R5,2\nSTUFFH R3,R4,R5\n",
                 .result = "R3 = #22221111"},
     .see_also = "EXTH STUFFB"},
};
// clang-format on

const HelpTable help_on_moving_data = {rows, COUNT_OF(rows)};
