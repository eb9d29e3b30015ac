/* Help on the monitor's routines: what their contracts in program/monitor.c do not say. */
#include "language/help/tables.h"

#define OLDEST_NAME "in a program that uses hawk.macs and monitor.h"
#define OLDER_MEANING "In a program that uses monitor.h, the name means "
#define NEVER_CUT "The width is the least number of columns; a longer number is never cut."

#define TEXT(label, text) #label ": ASCII \"" text "\",0\n"
#define INTO_BUFFER(routine, text) "LIL R3,BUFFER\nLEA R4," #text "\n" CALLING(routine)
#define AFTER_AB "COMMON BUFFER,8\n" INTO_BUFFER(STRCPY, AB)
#define ALLOCATING "LIS R3,8\n" CALLING(MALLOC) "TESTR R3\nBEQ FULL\n"

// clang-format off
const HelpTopic help_on_routines[MONITOR_ROUTINE_COUNT] = {
    [ROUTINE_PUTAT] = {
        .details = "A column past the end of a row is on the next row. A position past the end of "
                   "the display aborts the program.",
        .alias_note = OLDEST_NAME,
        .example = {"LIS R3,4 ; column\nLIS R4,0 ; row\n" CALLING(PUTAT) "LIS R3,'*'\n"
                    CALLING(PUTCHAR), .display = "    *"},
        .see_also = "PUTCHAR TERMINFO"},
    [ROUTINE_PUTCHAR] = {
        .details = "Other control characters do nothing.", .alias_note = OLDEST_NAME,
        .example = {"LIS R3,'*'\n" CALLING(PUTCHAR), .display = "*"},
        .see_also = "PUTSTR PUTAT ascii.h"},
    [ROUTINE_PUTSTR] = {
        .details = "It does not start a new line. The result is the address of the string's zero.",
        .alias_note = OLDEST_NAME,
        .example = {"LEA R3,HELLO\n" CALLING(PUTSTR) "...\n" TEXT(HELLO, "Hello"),
                    .result = "R3 = HELLO + 5", .display = "Hello"},
        .see_also = "PUTS ASCII"},
    [ROUTINE_PUTS] = {
        .details = OLDER_MEANING "PUTSTR, which starts no new line.",
        .example = {"LEA R3,HELLO\n" CALLING(PUTS) "...\n" TEXT(HELLO, "Hello"),
                    .display = "Hello"},
        .see_also = "PUTSTR ASCII"},
    [ROUTINE_PUTDEC] = {
        .details = NEVER_CUT, .alias_note = OLDEST_NAME,
        .example = {"LIS R3,-42\nLIS R4,5 ; width\n" CALLING(PUTDEC), .display = "  -42"},
        .see_also = "PUTDECU PUTHEX"},
    [ROUTINE_PUTDECU] = {
        .details = NEVER_CUT, .alias_note = OLDEST_NAME,
        .example = {"LIS R3,-1\nLIS R4,1 ; width\n" CALLING(PUTDECU), .display = "4294967295"},
        .see_also = "PUTDEC PUTHEX"},
    [ROUTINE_PUTHEX] = {
        .details = NEVER_CUT,
        .example = {"LIS R3,42\nLIS R4,4 ; width\n" CALLING(PUTHEX), .display = "002A"},
        .see_also = "PUTDEC"},
    [ROUTINE_GETCHAR] = {
        .details = "The Enter key is LF, which is 10.", .alias_note = OLDEST_NAME,
        .example = {CALLING(GETCHAR), .keys = "y", .result = "R3 = 'y'"}, .see_also = "GETS"},
    [ROUTINE_GETS] = {
        .details = "Enter ends the line, and is not stored. BS takes back a character. A line that "
                   "is too long for the buffer overwrites whatever follows it.",
        .alias_note = OLDEST_NAME,
        .example = {"COMMON LINE,80\nLIL R3,LINE\n" CALLING(GETS) "LIL R3,LINE\n" CALLING(PUTSTR),
                    .keys = "ha\n", .display = "haha"},
        .see_also = "GETCHAR"},
    [ROUTINE_TIMES] = {
        .details = "Those are the same for signed and unsigned numbers. " OLDER_MEANING
                   "TIMES_R4_R5, which multiplies R4 by R5.",
        .example = {"LIS R3,6\nLIS R4,-7\n" CALLING(TIMES), .result = "R3 = -42"},
        .see_also = "DIVIDEU SL TIMES_R4_R5"},
    [ROUTINE_DIVIDEU] = {
        .details = "There is no signed division. A divisor of 0 gives #FFFFFFFF, with the dividend "
                   "as the remainder. " OLDER_MEANING "DIVIDE, which divides R3 by R5.",
        .example = {"LIS R3,47\nLIS R4,10\n" CALLING(DIVIDEU), .result = "R3 = 4, R4 = 7"},
        .see_also = "TIMES SRU DIVIDE"},
    [ROUTINE_RAND] = {
        .details = "Every run gets the same numbers, unless it stores another seed in the block "
                   "that COMMON RANDNEXT,4 names.",
        .example = {CALLING(RAND), .result = "R3 = 24107"}},
    [ROUTINE_FTOI] = {
        .details = "So -2.75 gives -3. A magnitude below 1 gives 0, and one too large gives "
                   "#80000000.",
        .example = {"LIW R3,#40300000 ; 2.75\n" CALLING(FTOI), .result = "R3 = 2"},
        .see_also = "float.h"},
    [ROUTINE_MALLOC] = {
        .details = "The block is at a multiple of 4. NULL, which is 0, means that the heap is "
                   "full.",
        .example = {ALLOCATING "LIS R4,7\nSTORE R4,R3,4 ; its second word\nFULL:\n",
                    .result = "M[R3 + 4] = 7"},
        .see_also = "FREE heap-overflow"},
    [ROUTINE_FREE] = {
        .details = "Unlike C's, it does not accept NULL. Freeing a block twice aborts the program.",
        .example = {.lines = ALLOCATING CALLING(FREE) "FULL:\n"},
        .see_also = "MALLOC use-after-free"},
    [ROUTINE_EXIT] = {
        .details = "It is at address 0, so LIL PC,EXIT does as well. Returning from MAIN also ends "
                   "the program.",
        .example = {"LIS R3,1\n" CALLING(EXIT) "LIS R3,2 ; never reached\n", .result = "R3 = 1"}},
    [ROUTINE_STRLEN] = {
        .example = {"LEA R3,HELLO\n" CALLING(STRLEN) "...\n" TEXT(HELLO, "Hello"),
                    .result = "R3 = 5"}},
    [ROUTINE_STRCMP] = {
        .details = "Otherwise the result is negative if the first comes before the second, and "
                   "positive if after. Test it with TESTR, as the flags mean nothing.",
        .example = {"LEA R3,CAT\nLEA R4,COW\n" CALLING(STRCMP) "...\n" TEXT(CAT, "cat")
                    TEXT(COW, "cow"), .result = "R3 = 'a' - 'o'"}},
    [ROUTINE_STRCPY] = {
        .details = "The buffer needs room for the zero too.",
        .example = {AFTER_AB CALLING(PUTSTR) "...\n" TEXT(AB, "ab"), .display = "ab"},
        .see_also = "STRNCPY STRCAT"},
    [ROUTINE_STRNCPY] = {
        .details = "Unlike C's, it never pads with zeros.",
        .example = {"COMMON BUFFER,8 ; all zeros at first\nLIS R5,3\n" INTO_BUFFER(STRNCPY, HELLO)
                    CALLING(PUTSTR) "...\n" TEXT(HELLO, "Hello"), .display = "Hel"},
        .see_also = "STRCPY"},
    [ROUTINE_STRCAT] = {
        .details = "The buffer must hold a string already, and have room for both.",
        .example = {AFTER_AB "LEA R4,AB\n" CALLING(STRCAT) CALLING(PUTSTR) "...\n" TEXT(AB, "ab"),
                    .display = "abab"},
        .see_also = "STRNCAT STRCPY"},
    [ROUTINE_STRNCAT] = {
        .details = "The limit is on the bytes that are added.",
        .example = {AFTER_AB "LEA R4,AB\nLIS R5,1\n" CALLING(STRNCAT) CALLING(PUTSTR) "...\n"
                    TEXT(AB, "ab"), .display = "aba"},
        .see_also = "STRCAT"},
    [ROUTINE_DSPINI] = {
        .details = "It erases nothing. Newer programs need not call it.",
        .example = {CALLING(DSPINI) "; on a display of 24 rows and 80 columns\n",
                    .result = "R3 = 80, R4 = 24"},
        .see_also = "TERMINFO"},
    [ROUTINE_DSPHX] = {
        .details = "monitor.h declares it only after hawk.macs.",
        .example = {OLDEST_ERA "LIS R3,42\n" CALLING(DSPHX), .display = "0000002A"},
        .see_also = "PUTHEX"},
    [ROUTINE_TIMES_R4_R5] = {
        .details = "This is its label in the monitor. A program that uses monitor.h calls it TIMES "
                   "or TIMESU.",
        .example = {"LIS R4,6\nLIS R5,7\n" CALLING(TIMES), .result = "R3 = 42"},
        .see_also = "TIMES"},
    [ROUTINE_DIVIDE] = {
        .details = "monitor.h calls it DIVIDE after hawk.macs, and DIVIDEU after hawk.h.",
        .example = {OLDEST_ERA "LIS R3,47\nLIS R5,10\n" CALLING(DIVIDE),
                    .result = "R3 = 4, R4 = 7"},
        .see_also = "DIVIDEU"},
    [ROUTINE_READBYTE] = {
        .details = "The input is the file that --in names. EOF is -1.",
        .example = {CALLING(READBYTE) "MOVE R4,R3\n" CALLING(READBYTE), .input = "a",
                    .result = "R4 = 'a', R3 = -1"},
        .see_also = "WRITEBYTE"},
    [ROUTINE_WRITEBYTE] = {
        .details = "The output is the file that --out names.",
        .example = {"LIS R3,'*'\n" CALLING(WRITEBYTE), .output = "*"},
        .see_also = "WRITESTR WRITEDEC READBYTE"},
    [ROUTINE_WRITESTR] = {
        .example = {"LEA R3,HELLO\n" CALLING(WRITESTR) "...\n" TEXT(HELLO, "Hello"),
                    .output = "Hello"},
        .see_also = "WRITEBYTE"},
    [ROUTINE_WRITEDEC] = {
        .example = {"LIS R3,-42\n" CALLING(WRITEDEC), .output = "-42"}, .see_also = "WRITEBYTE"},
    [ROUTINE_ERRORBYTE] = {
        .example = {"LIS R3,'!'\n" CALLING(ERRORBYTE), .output = "!"},
        .see_also = "ERRORSTR ERRORDEC"},
    [ROUTINE_ERRORSTR] = {
        .example = {"LEA R3,OOPS\n" CALLING(ERRORSTR) "...\n" TEXT(OOPS, "no input"),
                    .output = "no input"},
        .see_also = "SETRESULT"},
    [ROUTINE_ERRORDEC] = {
        .example = {"LIS R3,-42\n" CALLING(ERRORDEC), .output = "-42"}, .see_also = "ERRORSTR"},
    [ROUTINE_SETRESULT] = {
        .details = "After a failure `hawk run` has status 5, and leaves the file that --out names "
                   "as it was.",
        .example = {.lines = "LIS R3,1 ; failure\n" CALLING(SETRESULT)}, .see_also = "ERRORSTR"},
};
// clang-format on
