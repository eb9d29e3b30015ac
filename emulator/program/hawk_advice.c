#include "program/hawk_advice.h"

/* monitor.h is last because it has the older forms of names that the others define. */
static const char *const suggested_headers[] = {"hawk.h",       "stdio.h", "stdlib.h", "string.h",
                                                "exceptions.h", "float.h", "ascii.h",  "stream.h",
                                                "monitor.h",    NULL};

/* For those who come from another machine, or from the Hawk of 2004. */
static const SmalHint hints[] = {
    {" RET RETURN RTS ", true, "a routine returns with JUMPS R1"},
    {" CALL JAL BL ", true, "call with JSR R1,NAME, or with LIL R1,NAME and JSRS R1,R1"},
    {" PUSH POP ", true, "use STORE and LOAD with the stack pointer, R2"},
    {" MUL MULT DIV ", true, "call TIMES or DIVIDEU, from stdlib.h"},
    {" XOR ", true, "use EQU and then NOT"},
    {" SUBI INC DEC ", true, "use ADDSI or ADDI, which also take negative constants"},
    {" HALT HLT STOP ", true, "return from MAIN, or jump to address 0 with LIL PC,0"},
    {" DSPAT DSPCH DSPST DSPHX DSPDEC DSPDECU KBGETC KBGETS DIVIDE ", false,
     "this name of 2004 needs an EXT line, or USE \"hawk.macs\" and USE \"monitor.h\""},
    {0}};

const SmalAdvice hawk_advice = {.suggested_headers = suggested_headers,
                                .hints = hints,
                                .on_index_in_parentheses = "an index comes first, as in R2,4",
                                .mistaken_for_assignment = "EQU"};
