/* Help on the standard headers, and on the symbols that they define. */
#include "language/help/tables.h"

// clang-format off
#define SYMBOL(name_, header_, value_, summary_)                                                   \
    .name = #name_, .header = (header_), .value = (value_), .summary = (summary_)

#define REGISTER(number, summary_, ...)                                                            \
    {SYMBOL(R##number, "hawk.h", #number, summary_), __VA_ARGS__}
#define SCRATCH(number)                                                                            \
    REGISTER(number, "A register for arguments, results and scratch work.",                        \
             .details = "Arguments and results go in R3 and up. Any call may change R3 to R7.",    \
             .see_also = "R8 clobbered")
#define PRESERVED(number, alias)                                                                   \
    REGISTER(number, "A register that keeps its value across calls.", .aliases = {alias},          \
             .details = "A routine that uses any of R8 to R15 must save it first, and restore it " \
                        "before it returns.",                                                      \
             .see_also = "R3 saved-register")

#define CONTROL(name_, number, summary_)                                                           \
    SYMBOL(name_, "hawk.h", #number, summary_), .see_also = "CPUGET CPUSET"
#define ADJUSTMENT(name_, number, summary_)                                                        \
    SYMBOL(name_, "hawk.h", #number, summary_), .see_also = "ADJUST"
#define POWER(amount, number)                                                                      \
    {ADJUSTMENT(PLUS##amount, number, "Makes ADJUST add " #amount ", and keep the flags."),        \
     .example = {"CLR R3\nADJUST R3,PLUS" #amount "\n", .result = "R3 = " #amount}}

#define FLOAT(name_, value_, summary_)                                                             \
    SYMBOL(name_, "float.h", value_, summary_), .see_also = "COSET COGET float.h"
#define FPU_ON "LIL R1,FPENAB+FPSEL\nCOSET R1,COSTAT ; turn the FPU on\n"
#define WITH_SIX FPU_ON "LIS R3,6\nCOSET R3,FPINT+FPA0 ; a0 = 6.0\n"
#define AS_INTEGER "COGET R3,FPA0\n" CALLING(FTOI)
#define OPERATION(name_, number, summary_, answer)                                                 \
    {FLOAT(name_, #number, "Added to an accumulator's name in COSET, " summary_),                  \
     .example = {WITH_SIX "LIW R4,#40800000 ; 4.0\nCOSET R4," #name_ "+FPA0\n" AS_INTEGER,         \
                 .result = "R3 = " #answer}}

#define HOOK(name_, trap)                                                                          \
    {SYMBOL(name_, "exceptions.h", NULL, "The exception that the monitor throws after " trap "."), \
     .see_also = "EXINSTALL"}
#define HANDLER_FIELD(name_, offset, summary_)                                                     \
    {SYMBOL(name_, "exceptions.h", #offset, summary_), .see_also = "EXINSTALL",                    \
     .details = "To throw, put the record's EXOLD back in the exception, load R2 from its EXAR, "  \
                "and jump to its EXHAND."}

#define MEASURING .example = {"LIL R3,TERMINFO\nLOAD R4,R3,TERMROWS\nLOAD R5,R3,TERMCOLS\n"        \
                              "; on a display of 24 rows and 80 columns\n",                        \
                              .result = "R4 = 24, R5 = 80"}
#define POINTER_WORD(routine)                                                                      \
    {SYMBOL(P##routine, "monitor.h", NULL,                                                         \
            "After hawk.macs, a word that holds the address of " #routine "."),                    \
     .see_also = "CALL " #routine}
#define CHARACTER(name_, code, meaning)                                                            \
    {SYMBOL(name_, "ascii.h", #code, "A control character: " meaning ".")}

static const HelpTopic symbols[] = {
    /* ---- hawk.h ---- */
    REGISTER(0, "The register that holds nothing.",
             .details = "It reads as zero, and a result that is sent to it is lost. As an address, "
                        "or as the destination of LOAD, LOADS or LIL, it means PC instead.",
             .see_also = "PC"),
    REGISTER(1, "The register in which a call leaves the return address.",
             .details = "A routine that makes a call must save it first, as with STORES R1,R2.",
             .see_also = "JSR JSRS return-address"),
    REGISTER(2, "The stack pointer: the address of the first free word of the stack.",
             .details = "A routine keeps its variables from there up, in its activation record. It "
                        "adds the record's size to R2 before a call, and takes it off afterwards.",
             .see_also = "stack-pointer record-overlap"),
    SCRATCH(3), SCRATCH(4), SCRATCH(5), SCRATCH(6), SCRATCH(7),
    PRESERVED(8, NULL), PRESERVED(9, NULL), PRESERVED(10, "RA"), PRESERVED(11, "RB"),
    PRESERVED(12, "RC"), PRESERVED(13, "RD"), PRESERVED(14, "RE"), PRESERVED(15, "RF"),
    {SYMBOL(PC, "hawk.h", "0", "The program counter: the address of the next instruction."),
     .details = "It is another name for R0, for the places where R0 has this meaning.",
     .example = {"LIS R3,1\nLIL PC,THERE\nCLR R3 ; skipped\nTHERE:\n", .result = "R3 = 1"},
     .see_also = "R0"},

    {CONTROL(PSW, 0, "The processor status word: the control register that holds the flags."),
     .details = "Bit 3 is N (negative), bit 2 is Z (zero), bit 1 is V (signed overflow) and bit 0 "
                "is C (carry). The top four bits are LEVEL, the privilege level, and the next four "
                "are PRIOR, which is LEVEL as it was before the last trap."},
    {CONTROL(TPC, 1, "The control register that holds the address of the instruction that "
                     "trapped.")},
    {CONTROL(TMA, 2, "The control register that holds the memory address that caused a trap.")},
    {CONTROL(TSV, 3, "The control register in which a trap handler can save a word.")},
    {CONTROL(CYC, 8, "The control register that counts memory cycles.")},
    {SYMBOL(COSTAT, "hawk.h", "0", "The register that turns a coprocessor on, and selects it."),
     .example = {"USE \"float.h\"\n" FPU_ON "COGET R3,COSTAT\n", .result = "R3 = #102"},
     .see_also = "COSET float.h"},

    {ADJUSTMENT(BCD, 2, "Makes ADJUST take 6 from each hex digit that gave no carry."),
     .example = {"LIW R3,#66666666+#19 ; 19, plus 6 in each digit\nLIS R4,#23\n"
                 "ADD R3,R3,R4\nADJUST R3,BCD\n", .result = "R3 = #42"}},
    {ADJUSTMENT(EX3, 3, "Makes ADJUST add 3 to each hex digit that gave a carry, and take 3 from "
                        "the others."),
     .example = {"LIW R3,#3333334C ; 19, in excess-3\nLIW R4,#33333356 ; 23\nADD R3,R3,R4\n"
                 "ADJUST R3,EX3\n", .result = "R3 = #33333375"}},
    {ADJUSTMENT(CMSB, 4, "Makes ADJUST add C to the most significant bit."),
     .example = {"LIS R3,3\nSRU R3,1\nADJUST R3,CMSB ; a rotation to the right\n",
                 .result = "R3 = #80000001"}},
    {ADJUSTMENT(SSQ, 5, "Makes ADJUST add 1 if N and V are set, so that SR rounds toward zero."),
     .example = {"LIS R3,-7\nSR R3,1\nADJUST R3,SSQ\n", .result = "R3 = -3"}},
    POWER(1, 8), POWER(2, 9), POWER(4, 10), POWER(8, 11),
    POWER(16, 12), POWER(32, 13), POWER(64, 14), POWER(128, 15),

    /* ---- stdio.h, stdlib.h and stream.h ---- */
    {SYMBOL(TERMINFO, "stdio.h", NULL, "The address of two words that give the display's size."),
     .aliases = {"TERMSIZE"}, MEASURING},
    {SYMBOL(TERMROWS, "stdio.h", "0", "The offset from TERMINFO of the number of rows."),
     MEASURING},
    {SYMBOL(TERMCOLS, "stdio.h", "4", "The offset from TERMINFO of the number of columns."),
     MEASURING},
    {SYMBOL(NULL, "stdlib.h", "0", "The pointer that points to nothing."), .see_also = "MALLOC"},
    {SYMBOL(EOF, "stream.h", "-1", "What READBYTE gives at the end of the input."),
     .see_also = "READBYTE"},

    /* ---- float.h ---- */
    {FLOAT(FPENAB, "#0002", "The bit of COSTAT that enables the floating-point unit.")},
    {FLOAT(FPSEL, "#0100", "The value in COSTAT that selects the floating-point unit.")},
    {FLOAT(FPLONG, "#1000", "The bit of COSTAT that makes numbers 64 bits long, and not 32.")},
    {FLOAT(FPLOW, "1", "The coprocessor register for the low word of a 64-bit number."),
     .details = "Set it before a COSET, and read it after a COGET."},
    {FLOAT(FPA0, "2", "The first of the floating-point unit's two accumulators.")},
    {FLOAT(FPA1, "3", "The second of the floating-point unit's two accumulators.")},
    {FLOAT(FPINT, "2", "Added to an accumulator's name in COSET, sets it from an integer."),
     .example = {WITH_SIX "COGET R3,FPA0\n", .result = "R3 = #40C00000"}},
    OPERATION(FPSQRT, 4, "sets it to the number's square root.", 2),
    OPERATION(FPADD, 6, "adds the number to it.", 10),
    OPERATION(FPSUB, 8, "subtracts the number from it.", 2),
    OPERATION(FPMUL, 10, "multiplies it by the number.", 24),
    OPERATION(FPDIV, 12, "divides it by the number.", 1),
    {FLOAT(FPNEG, "2", "Added to an accumulator's name in COGET, gives its negative."),
     .example = {WITH_SIX "COGET R3,FPNEG+FPA0\n" CALLING(FTOI), .result = "R3 = -6"}},
    {FLOAT(FPABS, "4", "Added to an accumulator's name in COGET, gives its magnitude."),
     .example = {FPU_ON "LIS R3,-6\nCOSET R3,FPINT+FPA0\nCOGET R3,FPABS+FPA0\n" CALLING(FTOI),
                 .result = "R3 = 6"}},

    /* ---- exceptions.h ---- */
    HOOK(EXBUSTR, "a bus trap"), HOOK(EXINSTR, "an instruction trap"),
    HOOK(EXEPRIV, "a privilege trap"), HOOK(EXECOPR, "a coprocessor trap"),
    HANDLER_FIELD(EXHAND, 0, "The offset, in a handler's record, of the handler's address."),
    HANDLER_FIELD(EXAR, 4, "The offset, in a handler's record, of the handler's R2."),
    HANDLER_FIELD(EXOLD, 8, "The offset, in a handler's record, of the exception's old value."),
    HANDLER_FIELD(EXSIZE, 12, "The size in bytes of a handler's record."),

    /* ---- hawk.macs and monitor.h ---- */
    {SYMBOL(DISPBASE, "hawk.macs", "#FF000000", "The address of the display.")},
    {SYMBOL(DISPROWS, "hawk.macs", "0", "The offset from DISPBASE of the number of rows.")},
    {SYMBOL(DISPCOLS, "hawk.macs", "4", "The offset from DISPBASE of the number of columns.")},
    {SYMBOL(DISPTEXT, "hawk.macs", "#100", "The offset from DISPBASE of the first character.")},
    POINTER_WORD(DSPINI), POINTER_WORD(DSPAT), POINTER_WORD(DSPCH), POINTER_WORD(DSPST),
    POINTER_WORD(DSPHX), POINTER_WORD(DSPDEC), POINTER_WORD(DSPDECU), POINTER_WORD(KBGETC),
    POINTER_WORD(KBGETS), POINTER_WORD(TIMES), POINTER_WORD(DIVIDE), POINTER_WORD(EXIT),

    /* ---- ascii.h ---- */
    CHARACTER(NUL, 0, "null, which ends a string"), CHARACTER(SOH, 1, "start of heading"),
    CHARACTER(STX, 2, "start of text"), CHARACTER(ETX, 3, "end of text"),
    CHARACTER(EOT, 4, "end of transmission"), CHARACTER(ENQ, 5, "enquiry"),
    CHARACTER(ACK, 6, "acknowledge"), CHARACTER(BEL, 7, "bell"),
    CHARACTER(BS, 8, "backspace, which moves the cursor back one cell"),
    CHARACTER(HT, 9, "tab, which prints blanks up to a column that is a multiple of 8"),
    CHARACTER(LF, 10, "line feed, which starts a new row. It is also the Enter key"),
    CHARACTER(VT, 11, "vertical tab, which moves the cursor straight down"),
    CHARACTER(FF, 12, "form feed, which clears the display"),
    CHARACTER(CR, 13, "carriage return, which moves the cursor to the start of its row"),
    CHARACTER(SO, 14, "shift out"), CHARACTER(SI, 15, "shift in"),
    CHARACTER(DLE, 16, "data link escape"), CHARACTER(DC1, 17, "device control 1"),
    CHARACTER(DC2, 18, "device control 2"), CHARACTER(DC3, 19, "device control 3"),
    CHARACTER(DC4, 20, "device control 4"), CHARACTER(NAK, 21, "negative acknowledge"),
    CHARACTER(SYN, 22, "synchronous idle"), CHARACTER(ETB, 23, "end of transmission block"),
    CHARACTER(CAN, 24, "cancel"), CHARACTER(EM, 25, "end of medium"),
    CHARACTER(SUB, 26, "substitute"), CHARACTER(ESC, 27, "escape"),
    CHARACTER(FS, 28, "file separator"), CHARACTER(GS, 29, "group separator"),
    CHARACTER(RS, 30, "record separator"), CHARACTER(US, 31, "unit separator"),
    CHARACTER(DEL, 127, "delete"),
};

static const HelpTopic headers[] = {
    {.name = "hawk.h",
     .summary = "The Hawk's registers and instructions. Use it before the others."},
    {.name = "stdio.h", .summary = "The monitor's routines for the display and the keyboard."},
    {.name = "stdlib.h",
     .summary = "The monitor's routines for arithmetic, the heap and stopping."},
    {.name = "string.h", .summary = "The monitor's routines for strings that end with a zero."},
    {.name = "stream.h", .summary = "Routines that read and write the files of --in and --out."},
    {.name = "exceptions.h", .summary = "Macros and names for handling exceptions and traps."},
    {.name = "float.h", .summary = "Names for the floating-point unit, for COSET and COGET."},
    {.name = "ascii.h", .summary = "Names for the control characters."},
    {.name = "sparrowhawk.h",
     .summary = "Takes the place of hawk.h, and builds each long instruction from short ones.",
     .see_also = "hawk.h"},
    {.name = "hawk.macs", .summary = "hawk.h under its oldest name, with names for the display.",
     .see_also = "hawk.h"},
    {.name = "monitor.h", .summary = "The monitor's routines, as programs knew them until 2018.",
     .details = "It also declares many of those in stdio.h and stdlib.h, under their older names "
                "if it follows hawk.macs. PUTS, TIMES, TIMESU and DIVIDEU have older meanings "
                "here."},
};
// clang-format on

const HelpTable help_on_symbols = {symbols, COUNT_OF(symbols)};
const HelpTable help_on_headers = {headers, COUNT_OF(headers)};
