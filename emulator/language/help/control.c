/* Help on branches, jumps, calls and control registers, and on the headers' other macros. */
#include "language/help/operands.h"

static const HelpOperand LINK = REGISTER("dst", 'd', 0, "R0 throws the return address away");
static const HelpOperand INDEX = REGISTER("src", 'd', 1, NULL);
static const HelpOperand GIVEN = REGISTER("src", 'd', 0, "R0 is zero");
static const HelpOperand DST_OR_RETURN = REGISTER("dst", 'd', 0, "R0 jumps there, as RTT does");

// clang-format off
static const HelpOperand
    TARGET = {"label", 'c', HELP_LABEL, -254, 256, .note = "JUMP reaches further"},
    CONTROL = {NUMBER("reg", 'r', 0, 15), .note = "PSW, TPC, TMA, TSV or CYC"},
    COPROCESSOR = {NUMBER("reg", 'r', 0, 15), .note = "COSTAT, or names from float.h"},
    SIZE = {"size", .kind = HELP_ANYTHING, .note = "a power of two"},
    EXCEPTION = {"exception", .kind = HELP_ANYTHING,
                 .note = "a word of RAM: a COMMON block, or a hook such as EXBUSTR"},
    FIELD = {"field", .kind = HELP_ANYTHING,
             .note = "the offset from R2 of EXSIZE bytes in the activation record"},
    HANDLER = {"handler", .kind = HELP_ANYTHING, .note = "a label in this module"},
    ROUTINE = {"routine", .kind = HELP_ANYTHING,
               .note = "a name that has a pointer word, as DSPCH has PDSPCH"};

static const HelpFlags
    BY_THE_COPROCESSOR = {{"set if an accumulator is read, and the number is below zero",
                           "set if an accumulator or COSTAT is read, and the number is zero",
                           HELP_CLEARED,
                           "set if an accumulator is read, and is infinite or not a number"}},
    BY_THE_PSW = {{"bit 3 of src if reg is PSW, and otherwise kept", "bit 2, in the same way",
                   "bit 1, in the same way", "bit 0, in the same way"}},
    BY_THE_ROUTINE = {{"spoiled", "spoiled", "spoiled", "spoiled"}};

#define SKIPPING(branch) #branch " THERE ; taken\nCLR R3 ; skipped\nTHERE:\n"

/* Its example is a branch that is taken, after the lines that set the flags. */
#define BRANCH(name_, code, summary_, condition, setting, related)                                 \
    {.name = #name_, .summary = (summary_),                                                        \
     .forms = {{{&TARGET}, "if " condition ", go to label", .encoding = #code " cc"}},             \
     .example = {setting SKIPPING(name_), .result = "R3 != 0"},                                    \
     .see_also = (related)}

#define COMPARING(one, other) "LIS R3," #one "\nCMPI R3," #other "\n"
#define PRIVILEGED "It traps in user mode, which a program is in only if it sets LEVEL to 15."
#define NO_COPROCESSOR "it is an instruction trap, as there is no coprocessor."
#define ROUND_TRIP "USE \"float.h\"\nLIL R1,FPENAB+FPSEL\nCOSET R1,COSTAT ; turn the FPU on\n"     \
                   "LIS R3,3\nCOSET R3,FPINT+FPA0\nCOGET R4,FPA0 ; 3.0\n"
#define GUARDING "GUARD = 4 ; in the activation record\n"                                  \
                 "EXINSTALL EXBUSTR,GUARD,CAUGHT\n"

static const HelpTopic rows[] = {
    /* ---- Branches ---- */
    {.name = "BR", .summary = "Branches to a label nearby, always.",
     .forms = {{{&TARGET}, "go to label", .encoding = "00 cc"}},
     .example = {"LIS R3,1\n" SKIPPING(BR), .result = "R3 = 1"},
     .see_also = "JUMP BEQ"},
    BRANCH(BEQ, 02, "Branches if equal, after a comparison. It is the same as BZS.",
           "Z = 1", COMPARING(5, 5), "BNE CMP"),
    BRANCH(BNE, 0A, "Branches if not equal, after a comparison. It is the same as BZR.",
           "Z = 0", COMPARING(5, 7), "BEQ CMP"),
    BRANCH(BLT, 05, "Branches if less, after a comparison of signed numbers.",
           "N != V", COMPARING(-1, 5), "BGE BLTU CMP"),
    BRANCH(BLE, 06, "Branches if less or equal, after a comparison of signed numbers.",
           "Z = 1 or N != V", COMPARING(5, 5), "BGT BLEU CMP"),
    BRANCH(BGT, 0E, "Branches if greater, after a comparison of signed numbers.",
           "Z = 0 and N = V", COMPARING(5, -1), "BLE BGTU CMP"),
    BRANCH(BGE, 0D, "Branches if greater or equal, after a comparison of signed numbers.",
           "N = V", COMPARING(5, 5), "BLT BGEU CMP"),
    BRANCH(BLTU, 0C, "Branches if less, after a comparison of unsigned numbers. It is BCR.",
           "C = 0", COMPARING(5, 7), "BGEU BLT CMP"),
    BRANCH(BLEU, 07, "Branches if less or equal, after a comparison of unsigned numbers.",
           "Z = 1 or C = 0", COMPARING(5, 5), "BGTU BLE CMP"),
    BRANCH(BGTU, 0F, "Branches if greater, after a comparison of unsigned numbers.",
           "Z = 0 and C = 1", COMPARING(-1, 5), "BLEU BGT CMP"),
    BRANCH(BGEU, 04,
           "Branches if greater or equal, after a comparison of unsigned numbers. It is BCS.",
           "C = 1", COMPARING(-1, 5), "BLTU BGE CMP"),
    BRANCH(BNS, 01, "Branches if N is set: the result was negative.",
           "N = 1", "LIS R3,-5\nTESTR R3\n", "BNR BLT"),
    BRANCH(BNR, 09, "Branches if N is reset: the result was not negative.",
           "N = 0", "LIS R3,5\nTESTR R3\n", "BNS BGE"),
    BRANCH(BZS, 02, "Branches if Z is set: the result was zero. It is the same as BEQ.",
           "Z = 1", COMPARING(5, 5), "BZR TESTR"),
    BRANCH(BZR, 0A, "Branches if Z is reset: the result was not zero. It is the same as BNE.",
           "Z = 0", "LIS R3,5\nTESTR R3\n", "BZS TESTR"),
    BRANCH(BVS, 03, "Branches if V is set, as after a signed overflow.",
           "V = 1", "LIW R3,#7FFFFFFF\nADDSI R3,1\n", "BVR"),
    BRANCH(BVR, 0B, "Branches if V is reset, as when there was no signed overflow.",
           "V = 0", "LIS R3,5\nADDSI R3,1\n", "BVS"),
    BRANCH(BCS, 04, "Branches if C is set, as after a carry. It is the same as BGEU.",
           "C = 1", "LIS R3,-1\nADDSI R3,2\n", "BCR"),
    BRANCH(BCR, 0C, "Branches if C is reset, as when there was no carry. It is the same as BLTU.",
           "C = 0", "LIS R3,5\nADDSI R3,2\n", "BCS"),
    {.name = "BBS", .summary = "Branches if the bit that BITTST tested is set.",
     .details = "It is BCS or BNS, to suit the nearest BITTST above it in the source.",
     .forms = {{{&TARGET}, .effect = "go to label if the bit is 1"}},
     .example = {"LIS R3,4\nBITTST R3,2\n" SKIPPING(BBS), .result = "R3 = 4"},
     .see_also = "BITTST BBR"},
    {.name = "BBR", .summary = "Branches if the bit that BITTST tested is reset.",
     .details = "It is BCR or BNR, to suit the nearest BITTST above it in the source.",
     .forms = {{{&TARGET}, .effect = "go to label if the bit is 0"}},
     .example = {"LIS R3,4\nBITTST R3,0\n" SKIPPING(BBR), .result = "R3 = 4"},
     .see_also = "BITTST BBS"},
    {.name = "BTRUNC", .summary = "Branch truncated: chooses from a table of branches after it.",
     .forms = {{{&INDEX, &COUNT}, "skip as many halfwords as the low count bits of src say",
                .encoding = "1d Dn"}},
     .example = {"LIS R3,5\nBTRUNC R3,1\nBR EVEN\nBR ODD\nODD: ADDSI R3,1\nEVEN:\n",
                 .result = "R3 = 6"},
     .see_also = "BR TRUNC"},
    {.name = "NOP", .summary = "Does nothing: it is a branch to the next instruction.",
     .forms = {{.effect = "nothing", .encoding = "00 00"}},
     .example = {"NOP\n", .bytes = "00 00"}},

    /* ---- Jumps and calls ---- */
    {.name = "JUMP", .summary = "Jumps to a label in this module, further than BR can.",
     .forms = {{{&NEAR_LABEL}, "go to label", .expansion = "JSR R0,label"},
               {{&X_OR_PC, &DISP}, "go to x + disp", .expansion = "JSR R0,x,disp"}},
     .on_sparrowhawk = SHORTENED ", and may change R1 if it has an x.",
     .example = {"LIS R3,1\nJUMP THERE\nCLR R3 ; skipped\nTHERE:\n", .result = "R3 = 1"},
     .see_also = "BR JUMPS JSR"},
    {.name = "JUMPS", .summary = "Jump short: jumps to the address in a register.",
     .details = "JUMPS R1 returns from a routine that has left R1 alone.",
     .forms = {{{&X_OR_PC}, "go to x", .expansion = "JSRS R0,x"}},
     .example = {"LIS R3,5\nJSR R1,DOUBLE\n...\nDOUBLE: SL R3,1\nJUMPS R1 ; return\n",
                 .result = "R3 = 10"},
     .see_also = "JSR JUMP LOADS"},
    {.name = "JSR", .summary = "Jump to subroutine: calls a routine in this module.",
     .details = "By convention dst is R1. A routine that makes a call must therefore save its own "
                "R1 first.",
     .forms = {{{&LINK, &NEAR_LABEL}, "dst = PC, and go to label", .encoding = "Fd 30 cc cc"},
               {{&LINK, &X_OR_PC, &DISP}, "dst = PC, and go to x + disp",
                .encoding = "Fd 3x cc cc"}},
     .changes = "dst",
     .on_sparrowhawk = SHORTENED ", and may change R1 if dst is R0 or the same as x.",
     .example = {"LIS R3,5\nJSR R1,DOUBLE\n...\nDOUBLE: SL R3,1\nJUMPS R1 ; return\n",
                 .result = "R3 = 10"},
     .see_also = "JSRS JUMPS R1"},
    {.name = "JSRS",
     .summary = "Jump to subroutine short: calls the routine whose address is in a register.",
     .details = "This is how to call the monitor, or another module. x is read before dst is set, "
                "so both can be R1.",
     .forms = {{{&LINK, &X_OR_PC}, "dst = PC, and go to x", .encoding = "Fd Bx"}},
     .changes = "dst",
     .example = {"LIS R3,'*'\n" CALLING(PUTCHAR), .display = "*"}, .see_also = "JSR LIL R1"},

    /* ---- Control and coprocessor registers ---- */
    {.name = "CPUGET", .summary = "Reads one of the CPU's control registers.",
     .details = PRIVILEGED,
     .forms = {{{&DST_OR_RETURN, &CONTROL}, "dst = control register reg", .encoding = "1d 1r"}},
     .changes = "dst",
     .example = {"LIS R3,7\nCPUSET R3,TSV\nCPUGET R4,TSV\n", .result = "R4 = 7"},
     .see_also = "CPUSET PSW CYC RTT"},
    {.name = "CPUSET", .summary = "Sets one of the CPU's control registers.", .details = PRIVILEGED,
     .forms = {{{&GIVEN, &CONTROL}, "control register reg = src", .encoding = "1d 0r"}},
     .flags = &BY_THE_PSW,
     .example = {"LIS R3,4\nCPUSET R3,PSW\n", .result = "Z = 1, C = 0"}, .see_also = "CPUGET PSW"},
    {.name = "RTT", .summary = "Returns from a trap or an interrupt.",
     .details = "It puts the privilege level back, but no flag or register. " PRIVILEGED,
     .forms = {{.effect = "LEVEL = PRIOR, PRIOR = 0, and go to TPC",
                .expansion = "CPUGET R0,TPC"}},
     .example = {"LEA R3,THERE\nCPUSET R3,TPC\nRTT\nCLR R3 ; skipped\nTHERE:\n",
                 .result = "R3 = THERE"},
     .see_also = "TPC PSW"},
    {.name = "COGET", .summary = "Reads a register of the floating-point coprocessor.",
     .details = "Any register but COSTAT traps until the coprocessor has been turned on.",
     .forms = {{{&DST_OR_R0, &COPROCESSOR}, "dst = coprocessor register reg",
                .encoding = "1d 3r"}},
     .changes = "dst", .flags = &BY_THE_COPROCESSOR, .on_sparrowhawk = NO_COPROCESSOR,
     .example = {ROUND_TRIP, .result = "R4 = #40400000"}, .see_also = "COSET float.h FTOI"},
    {.name = "COSET",
     .summary = "Sets a register of the floating-point coprocessor, which may start an operation.",
     .details = "Any register but COSTAT traps until the coprocessor has been turned on.",
     .forms = {{{&GIVEN, &COPROCESSOR}, "coprocessor register reg = src", .encoding = "1d 2r"}},
     .on_sparrowhawk = NO_COPROCESSOR,
     .example = {ROUND_TRIP, .result = "R4 = #40400000"}, .see_also = "COGET float.h"},

    /* ---- Other macros ---- */
    {.name = "ALIGN", .summary = "Skips bytes, so that what follows is at a multiple of a size.",
     .details = "Put ALIGN 4 above words, and ALIGN 2 between a string and an instruction. It goes "
                "above the label. Linking keeps an alignment only up to 4.",
     .forms = {{{&SIZE}, .effect = "move the location counter up to a multiple of size"}},
     .example = {"LOAD R3,LIMIT\n...\nASCII \"hi\",0\nALIGN 4\nLIMIT: W 10\n",
                 .result = "R3 = 10, LIMIT % 4 = 0"},
     .see_also = "W unaligned-word"},
    {.name = "EXINSTALL", .header = "exceptions.h",
     .summary = "Makes a label the handler of an exception, as `try` does.",
     .details = "A throw removes the handler, and goes to it with R2 as it is here. If nothing is "
                "thrown, remove it with EXREMOVE.",
     .forms = {{{&EXCEPTION, &FIELD, &HANDLER},
                .effect = "fill in the record at R2 + field, and point the exception to it"}},
     .changes = "R1, R3",
     .example = {GUARDING "LIS R4,1\nLIW R5,#7000000\nLOADS R5,R5 ; a bus trap\n"
                 "EXREMOVE EXBUSTR,GUARD\n...\nCAUGHT: LIS R4,2\n", .result = "R4 = 2"},
     .see_also = "EXREMOVE EXBUSTR EXSIZE"},
    {.name = "EXREMOVE", .header = "exceptions.h",
     .summary = "Undoes an EXINSTALL whose exception was not thrown.",
     .forms = {{{&EXCEPTION, &FIELD}, .effect = "give the exception back its previous handler"}},
     .changes = "R1, R3",
     .example = {GUARDING "EXREMOVE EXBUSTR,GUARD\nCAUGHT:\n", .result = "M[EXBUSTR] = 0"},
     .see_also = "EXINSTALL"},
    {.name = "CALL", .header = "monitor.h",
     .summary = "Calls a monitor routine, in a program that uses hawk.macs.",
     .details = "With hawk.h there is no CALL: use JSR, or LIL and JSRS.",
     .forms = {{{&ROUTINE}, .effect = "load R1 from the routine's pointer word, and call it"}},
     .changes = "R1, and whatever the routine changes", .flags = &BY_THE_ROUTINE,
     .example = {OLDEST_ERA "LIS R3,'*'\nCALL DSPCH\n", .display = "*"},
     .see_also = "JSR JSRS"},
};
// clang-format on

const HelpTable help_on_control = {rows, COUNT_OF(rows)};
