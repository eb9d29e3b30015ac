/* Help on the run-time checks and the warnings.  Each example makes the mistake, and is then
 * mended.  The checks' names are in checks/findings.h. */
#include "language/help/tables.h"

#define MAIN "INT MAIN\nMAIN: "
#define EIGHT_BYTES "LIS R3,8\n" CALLING(MALLOC)

// clang-format off
/* The two programs differ only in their middles. */
#define MISTAKE(before, wrong, right, after)                                                       \
    .example = {before wrong after, .mended = before right after}

const HelpTopic help_on_checks[CHECK_COUNT] = {
    [CHECK_SAVED_REGISTER] = {
        .summary = "A routine returns with one of R8 to R15 changed.",
        .details = "Its caller may be keeping a value there. Save the register in the activation "
                   "record and restore it, or use one of R3 to R7.",
        MISTAKE("JSR R1,WORK\n...\nWORK: ", "LIS R8,1\n", "STORES R8,R2\nLIS R8,1\nLOADS R8,R2\n",
                "JUMPS R1\n"),
        .see_also = "R8"},
    [CHECK_STACK_POINTER] = {
        .summary = "A routine returns with R2 changed.",
        .details = "Its caller then looks for its own variables in the wrong place. Take off R2 "
                   "just what was added, on every path.",
        MISTAKE("JSR R1,WORK\n...\nWORK: ADDSI R2,8\n", "ADDSI R2,-4\n", "ADDSI R2,-8\n",
                "JUMPS R1\n"),
        .see_also = "R2"},
    [CHECK_RETURN_ADDRESS] = {
        .summary = "A routine's return goes somewhere other than to its caller.",
        .details = "A call has overwritten R1, or a store has overwritten the saved copy. Save R1 "
                   "in the activation record, and move R2 past the record during calls.",
        .example = {MAIN "LIS R3,'*'\n" CALLING(PUTCHAR) "JUMPS R1\n",
                    .mended = MAIN "STORES R1,R2\nADDSI R2,4\nLIS R3,'*'\n" CALLING(PUTCHAR)
                              "ADDSI R2,-4\nLOADS PC,R2\n"},
        .see_also = "R1 JSR"},
    [CHECK_CLOBBERED] = {
        .summary = "A register or flag is relied on after a monitor routine that may change it.",
        .details = "Keep the value in one of R8 to R15, or in the activation record.",
        .example = {"LIS R5,3\nLIS R3,'*'\n" CALLING(PUTCHAR) "TESTR R5\nBEQ DONE\nDONE:\n",
                    .mended = "LIS R8,3\nLIS R3,'*'\n" CALLING(PUTCHAR)
                              "TESTR R8\nBEQ DONE\nDONE:\n"},
        .see_also = "R3 R8"},
    [CHECK_UNWRITTEN] = {
        .summary = "A value that was never set decides a branch, an address or output.",
        .details = "Registers, the stack and blocks from MALLOC hold whatever was left there. Give "
                   "each variable a value first.",
        MISTAKE("", "", "STORE R0,R2,8\n", "LOADCC R3,R2,8\nBEQ DONE\nDONE:\n")},
    [CHECK_UNALIGNED] = {
        .summary = "A whole word is used at an address that is not a multiple of 4.",
        .details = "The Hawk ignores the two low bits of an address, so it uses another word than "
                   "the one meant. Offsets count bytes, so they go up in fours.",
        MISTAKE("", "STORE R0,R2,6\n", "STORE R0,R2,8\n", ""), .see_also = "ALIGN EXTB"},
    [CHECK_ROM_STORE] = {
        .summary = "The program stores into ROM, which is a bus trap.",
        .details = "Everything among the code is in ROM. Put a variable in a COMMON block, or in "
                   "the activation record.",
        .example = {"STORE R0,COUNT\n...\nALIGN 4\nCOUNT: W 0\n",
                    .mended = "COMMON COUNT,4\nLIL R3,COUNT\nSTORES R0,R3\n"},
        .see_also = "COMMON"},
    [CHECK_NULL_POINTER] = {
        .summary = "A load, store or call goes through 0, or 0 plus an offset.",
        .details = "Set the pointer first, or test it before using it.",
        MISTAKE("CLR R3\n", "LOAD R4,R3,8\n", "TESTR R3\nBEQ NONE\nLOAD R4,R3,8\nNONE:\n", ""),
        .see_also = "NULL"},
    [CHECK_RUNS_ON] = {
        .summary = "The program runs on into data, off its module's end, or into the next routine.",
        .details = "Nothing stops it at a label or at END. Finish each routine with a return.",
        MISTAKE(MAIN "LIS R3,1\n", "", "JUMPS R1\n", "TEXT: ASCII \"hi\",0\n"),
        .see_also = "JUMPS"},
    [CHECK_STACK_OVERFLOW] = {
        .summary = "The stack meets the heap, or the end of RAM.",
        .details = "Look for a recursion that has no way to stop. If it is only deep, give the "
                   "machine more with --ram.",
        MISTAKE("LIS R3,5\nJSR R1,DOWN\n...\nDOWN: STORES R1,R2\nADDSI R3,-1\n", "", "BEQ DONE\n",
                "ADDSI R2,4\nJSR R1,DOWN\nADDSI R2,-4\nDONE: LOADS PC,R2\n")},
    [CHECK_STACK_UNDERFLOW] = {
        .summary = "R2 sinks below the start of the stack, into the COMMON blocks.",
        .details = "The Hawk's stack grows upward: add to R2 to make room, and subtract "
                   "afterwards.",
        MISTAKE("", "ADDSI R2,-8\nADDSI R2,8\n", "ADDSI R2,8\nADDSI R2,-8\n", ""),
        .see_also = "R2"},
    [CHECK_USE_AFTER_FREE] = {
        .summary = "A block is used after it has been given to FREE.",
        .details = "Take what you need from a block, such as its link to the next, before "
                   "freeing it.",
        MISTAKE(EIGHT_BYTES "MOVE R8,R3\nSTORES R0,R8\n", CALLING(FREE) "LOADS R9,R8\n",
                "LOADS R9,R8\n" CALLING(FREE), ""),
        .see_also = "FREE"},
    [CHECK_BAD_FREE] = {
        .summary = "A block is freed twice, or did not come from MALLOC.",
        .details = "Give FREE just the address that MALLOC gave, and only once.",
        MISTAKE(EIGHT_BYTES "MOVE R8,R3\n" CALLING(FREE), "MOVE R3,R8\n" CALLING(FREE), "", ""),
        .see_also = "FREE"},
    [CHECK_HEAP_OVERFLOW] = {
        .summary = "A pointer that came from MALLOC is used outside its block.",
        .details = "MALLOC counts bytes, and a block of 8 has words only at the offsets 0 and 4.",
        MISTAKE(EIGHT_BYTES, "STORE R0,R3,8\n", "STORE R0,R3,4\n", ""), .see_also = "MALLOC"},
    [CHECK_ENDLESS_LOOP] = {
        .summary = "A loop comes back to just the same state, so it can never end.",
        .details = "Something in the loop must change what its branch tests. This finding stops "
                   "the run.",
        MISTAKE("LIS R3,5\nLOOP: ", "TESTR R3\n", "ADDSI R3,-1\n", "BNE LOOP\n")},
    [CHECK_LEAK] = {
        .summary = "Blocks from MALLOC are still allocated when the program ends.",
        .details = "Give each to FREE when you have finished with it.",
        MISTAKE(EIGHT_BYTES, "", CALLING(FREE), ""), .see_also = "FREE"},
    [CHECK_RECORD_OVERLAP] = {
        .summary = "A field of an activation record is overwritten by something else, and then "
                   "read.",
        .details = "Usually the record's size is too small, so the next routine's record begins on "
                   "top of the field. The size must be at least the last field's offset plus 4.",
        .example = {"STORE R0,R2,4\nADDSI R2,4\nJSR R1,WORK\nADDSI R2,-4\nLOAD R3,R2,4\n...\n"
                    "WORK: STORES R1,R2\nLOADS PC,R2\n",
                    .mended = "STORE R0,R2,4\nADDSI R2,8\nJSR R1,WORK\nADDSI R2,-8\nLOAD R3,R2,4\n"
                              "...\nWORK: STORES R1,R2\nLOADS PC,R2\n"},
        .see_also = "R2"},
    [CHECK_COMMON_OVERFLOW] = {
        .summary = "A pointer that came from one COMMON block is used outside it.",
        .details = "The block's size is in bytes, so three words need 12.",
        MISTAKE("", "COMMON TABLE,8\n", "COMMON TABLE,12\n", "LIL R3,TABLE\nSTORE R0,R3,8\n"),
        .see_also = "COMMON"},
    [CHECK_MISSING_CALL] = {
        .summary = "A call is only half written, or does not go through R1.",
        .details = "LIL R1,name only loads the routine's address, and JSRS R1,R1 must follow it.",
        MISTAKE("LIS R3,'*'\nLIL R1,PUTCHAR\n", "", "JSRS R1,R1\n", ""), .see_also = "JSRS"},
    [CHECK_BAD_ARGUMENT] = {
        .summary = "A monitor routine is given the wrong sort of thing, or in the wrong register.",
        .details = "The help on each routine says what it takes.",
        MISTAKE("LIS R3,'*'\n", CALLING(PUTS), CALLING(PUTCHAR), ""), .see_also = "stdio.h"},
    [CHECK_STALE_FLAGS] = {
        .summary = "A branch tests flags that were not set for it.",
        .details = "LOAD, LOADS, MOVE and LIS keep the flags as they were, and moving R2 with "
                   "ADDSI or ADDI changes them. Test the value just before the branch.",
        MISTAKE("", "LOAD R3,COUNT\n", "LOADCC R3,COUNT\n",
                "BEQ DONE\nDONE:\n...\nALIGN 4\nCOUNT: W 0\n"),
        .see_also = "TESTR LOADCC"},
    [CHECK_TABLE_OVERFLOW] = {
        .summary = "A word is loaded from just outside a table of constants, and then used.",
        .details = "A table of two words has them at the offsets 0 and 4. Look at the branch that "
                   "ends the loop.",
        MISTAKE("LEA R3,TABLE\n", "LOADCC R4,R3,8\n", "LOADCC R4,R3,4\n",
                "BEQ DONE\nDONE:\n...\nALIGN 4\nTABLE: W 5,6\n"),
        .see_also = "W"},
    [CHECK_FLOAT_MIXUP] = {
        .summary = "An integer is used as a floating-point number, or such a number as an integer.",
        .details = "Nothing converts by itself. FPINT makes a float from an integer, and FTOI "
                   "makes an integer from a float.",
        MISTAKE("USE \"float.h\"\nLIL R3,FPENAB+FPSEL\nCOSET R3,COSTAT\nLIS R3,7\n", "COSET R3,FPA0\n",
                "COSET R3,FPINT+FPA0\n", ""),
        .see_also = "COSET FTOI"},
    [CHECK_LOST_WORK] = {
        .summary = "A line's work comes to nothing, and something else is used in its place.",
        .details = "Look for operands that are the wrong way round, or for a missing line: a "
                   "routine's result belongs in R3, and STUFFB changes only a register.",
        MISTAKE("COMMON WORD,4\nLIL R3,WORD\nLIS R5,'A'\nLOADS R4,R3\nSTUFFB R4,R5,R3\n", "",
                "STORES R4,R3\n", "LOADS R4,R3\n"),
        .see_also = "MOVE STUFFB"},
    [CHECK_DIGIT_MIXUP] = {
        .summary = "A digit's character is taken for its value, or the number 0 for '0'.",
        .details = "The character '7' is the number 55. Subtract '0' from a character to get its "
                   "value, and add '0' to a value to get its character.",
        MISTAKE("LIS R3,7\n", "ADDI R3,R3,0\n", "ADDI R3,R3,'0'\n", CALLING(PUTCHAR)),
        .see_also = "PUTCHAR PUTDEC"},
    [CHECK_WRONG_STRIDE] = {
        .summary = "A loop steps through a table by less than the size of an entry.",
        .details = "A pointer counts in bytes. If each entry has two words, the next one is 8 bytes "
                   "further on.",
        MISTAKE("COMMON PAIRS,16\nY = 4\nLIL R3,PAIRS\nLIS R4,2\nMORE: STORE R4,R3,Y\n", "ADDSI R3,4\n",
                "ADDSI R3,8\n", "ADDSI R4,-1\nBGT MORE\n"),
        .see_also = "unaligned"},
    [CHECK_REGISTER_MIXUP] = {
        .summary = "A constant's name stands where the instruction takes a register.",
        .details = "Registers are numbered, so a constant of 4 is taken for R4. CMPI, ADDI and LIS "
                   "are the forms that take a number.",
        MISTAKE("LIMIT = 4\nLIS R3,LIMIT\n", "CMP R3,LIMIT\n", "CMPI R3,LIMIT\n", ""),
        .see_also = "CMPI ADDI"},
    [CHECK_COMMENT_MISMATCH] = {
        .summary = "A branch does not do what its comment says.",
        .details = "Either may be the one that is wrong, so this is only a warning. BLT and BLE "
                   "differ when the two values are equal, and so do BGT and BGE.",
        MISTAKE("LIS R3,1\nMORE: ADDSI R3,1\nCMPI R3,5\n", "BLT MORE ; } while (++n <= 5)\n",
                "BLE MORE ; } while (++n <= 5)\n", ""),
        .see_also = "BLT BLE"},
    [CHECK_SIGN_MIXUP] = {
        .summary = "An unsigned branch is used to test whether a number is negative.",
        .details = "BLTU and BGEU are for numbers that have no sign, such as addresses. After a "
                   "test against 0 they go the same way whatever the number is.",
        MISTAKE("LIS R3,-5\nTESTR R3\n", "BGEU DONE\n", "BGE DONE\n", "NEG R3,R3\nDONE:\n"),
        .see_also = "BLT BLTU"},
    [CHECK_WRONG_BASE] = {
        .summary = "A field of a structure is taken from R2, as if it were in the activation record.",
        .details = "R2 leads only to the routine's own variables. A structure's field is an offset "
                   "from the register that points to the structure.",
        MISTAKE("NEXT = 4\n" EIGHT_BYTES "STORE R0,R3,NEXT\n", "STORE R3,R2,NEXT\n",
                "STORE R3,R3,NEXT\n", ""),
        .see_also = "R2"},
    [CHECK_ADDRESS_MIXUP] = {
        .summary = "An address is taken for the value that is there or for an index, or the reverse.",
        .details = "LIL gives the address of a COMMON block, and a load must follow to get its "
                   "value. ADDSL takes the index first, and the array's address second.",
        MISTAKE("COMMON COUNT,4\nLIL R3,COUNT\n", "", "LOADS R3,R3\n",
                "CMPI R3,10\nBLT DONE\nDONE:\n"),
        .see_also = "LOADS ADDSL"},
    [CHECK_UNUSED_RESULT] = {
        .summary = "Nothing reads what a compare, a sum or a call has worked out.",
        .details = "A line that should use it is missing, or names the wrong register. This is "
                   "looked for when a program ends with no other finding.",
        MISTAKE("LIS R3,1\nLIS R5,2\n", "ADD R4,R3,R5\n", "ADD R3,R3,R5\n",
                "LIS R4,1\n" CALLING(PUTDEC)),
        .see_also = "CMP"},
};

static const HelpTopic warnings[] = {
    {.name = "sign-extension", .summary = "LIS is given 128 to 255, which it loads as negative.",
     .details = "It copies the top bit of its byte into the rest of the register, so 200 becomes "
                "-56.",
     MISTAKE("", "LIS R4,200\n", "LIL R4,200\n", ""), .see_also = "LIS LIL"},
    {.name = "number-as-register", .summary = "A number stands where a register belongs.",
     .details = "A register's name is only a number to the assembler, so 2 there means R2.",
     MISTAKE("", "CMP R5,2\n", "CMPI R5,2\n", ""), .see_also = "CMPI ADDI"},
    {.name = "register-as-number", .summary = "A register stands where a number belongs.",
     .details = "A register's name is only a number to the assembler, so R4 there means 4.",
     MISTAKE("", "ADDSI R3,R4\n", "ADD R3,R3,R4\n", ""), .see_also = "ADD MOVE"},
    {.name = "unaligned-word", .summary = "A word with a label is not at a multiple of 4.",
     .details = "Loading from that label would not give the word's value.",
     MISTAKE("H 1\n", "", "ALIGN 4\n", "COUNT: W 0\n"), .see_also = "ALIGN"},
    {.name = "precedence", .summary = "An expression seems to count on * coming before +.",
     .details = "SMAL works from left to right, so 2+3*4 is 20. Parentheses say which you mean.",
     MISTAKE("", "W 2+3*4\n", "W 2+(3*4)\n", "")},
    {.name = "backslash", .summary = "A string seems to hold one of C's escapes.",
     .details = "SMAL has none, so \\n is a backslash and an n. Write the character's code "
                "instead.",
     MISTAKE("", "ASCII \"hi\\n\",0\n", "ASCII \"hi\",10,0\n", ""), .see_also = "ASCII ascii.h"},
    {.name = "stray-endif", .summary = "An ENDIF has no IF.",
     MISTAKE("IF 1 = 1\nB 1\nENDIF\n", "ENDIF\n", "", ""), .see_also = "IF"},
    {.name = "overlap", .summary = "A byte is stored twice, so the first value is lost.",
     .details = "Going back to fill in a value is normal in SMAL, so this is off unless you give "
                "-Woverlap.",
     MISTAKE("FIRST: B 1,2\n", ". = FIRST+1\n", ". = FIRST+2\n", "B 9\n"), .see_also = "."},
    {.name = "common-size", .summary = "A module asks for more of a COMMON block than it gets.",
     .details = "The first module to name a block sets its size. Declare it in a header that all "
                "of them use.",
     .example = {"COMMON BUFFER,4\n", .other_module = "COMMON BUFFER,8\n",
                 .mended = "COMMON BUFFER,8\n"},
     .see_also = "COMMON"},
    {.name = "common-export", .summary = "One module's COMMON block is another's exported label.",
     .details = "To share a label, import it with EXT.",
     .example = {"COMMON LIMIT,4\n", .other_module = "INT LIMIT\nLIMIT: W 10\n",
                 .mended = "EXT LIMIT\n"},
     .see_also = "COMMON EXT"},
};
// clang-format on

const HelpTable help_on_warnings = {warnings, COUNT_OF(warnings)};
