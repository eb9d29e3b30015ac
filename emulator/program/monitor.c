#include "program/monitor.h"

#include <string.h>

enum { R3 = 1 << 3, R4 = 1 << 4, R5 = 1 << 5, R6 = 1 << 6, R7 = 1 << 7 };

// clang-format off
const MonitorRoutine monitor_routines[MONITOR_ROUTINE_COUNT] = {
    [ROUTINE_UNKNOWN] = {.name = "the monitor"},
    [ROUTINE_PUTAT] = {
        .name = "PUTAT", .aliases = {"DSPAT"}, .header = "stdio.h",
        .summary = "Moves the cursor to a column and a row, both counted from 0.",
        .given = {{3, MONITOR_COUNT, "column"}, {4, MONITOR_COUNT, "row"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6 | R7,
        .stack_bytes = 4,
    },
    [ROUTINE_PUTCHAR] = {
        .name = "PUTCHAR", .aliases = {"DSPCH"}, .header = "stdio.h",
        .summary = "Prints a character, or obeys BS, HT, LF, VT, FF or CR.",
        .given = {{3, MONITOR_CHARACTER, "character"}},
        .undefined = MONITOR_FLAGS | R4 | R5, .undefined_control = R3,
        .stack_bytes = 8, .stack_rule = STACK_FOR_CONTROL, .prints = true,
    },
    [ROUTINE_PUTSTR] = {
        .name = "PUTSTR", .aliases = {"DSPST", "__OLD_PUTS"}, .header = "stdio.h",
        .summary = "Prints a string.",
        .given = {{3, MONITOR_STRING, "string"}},
        .returns = {{3, MONITOR_STRING, "end"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6 | R7,
        .stack_bytes = 8, .stack_rule = STACK_FOR_CONTROL, .prints = true,
    },
    [ROUTINE_PUTS] = {
        .name = "PUTS", .header = "stdio.h",
        .summary = "Prints a string, and starts a new line.",
        .given = {{3, MONITOR_STRING, "string"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6 | R7,
        .stack_bytes = 12, .prints = true,
    },
    [ROUTINE_PUTDEC] = {
        .name = "PUTDEC", .aliases = {"DSPDEC"}, .header = "stdio.h",
        .summary = "Prints a signed number in decimal, with blanks on the left.",
        .given = {{3, MONITOR_SIGNED, "number"}, {4, MONITOR_WIDTH, "width"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6,
        .stack_bytes = 12, .stack_rule = STACK_PER_DIGIT, .prints = true,
    },
    [ROUTINE_PUTDECU] = {
        .name = "PUTDECU", .aliases = {"DSPDECU"}, .header = "stdio.h",
        .summary = "Prints an unsigned number in decimal, with blanks on the left.",
        .given = {{3, MONITOR_UNSIGNED, "number"}, {4, MONITOR_WIDTH, "width"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6,
        .stack_bytes = 12, .stack_rule = STACK_PER_DIGIT, .prints = true,
    },
    [ROUTINE_PUTHEX] = {
        .name = "PUTHEX", .header = "stdio.h",
        .summary = "Prints a number in hexadecimal, with zeros on the left.",
        .given = {{3, MONITOR_UNSIGNED, "number"}, {4, MONITOR_WIDTH, "width"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6 | R7,
        .stack_bytes = 4, .prints = true,
    },
    [ROUTINE_GETCHAR] = {
        .name = "GETCHAR", .aliases = {"KBGETC"}, .header = "stdio.h",
        .summary = "Waits for a key, which it does not echo.",
        .returns = {{3, MONITOR_CHARACTER, "key"}},
        .undefined = MONITOR_FLAGS | R4,
    },
    [ROUTINE_GETS] = {
        .name = "GETS", .aliases = {"KBGETS"}, .header = "stdio.h",
        .summary = "Reads and echoes a line of any length, and ends it with a zero.",
        .given = {{3, MONITOR_BUFFER, "buffer"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6 | R7,
        .stack_bytes = 8, .stack_rule = STACK_FOR_CONTROL, .prints = true,
    },
    [ROUTINE_TIMES] = {
        .name = "TIMES", .aliases = {"TIMESU"}, .header = "stdlib.h",
        .summary = "Multiplies, and gives the low 32 bits.",
        .given = {{3, MONITOR_SIGNED, "multiplicand"}, {4, MONITOR_SIGNED, "multiplier"}},
        .returns = {{3, MONITOR_SIGNED, "product"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6, .spared = R6,
    },
    [ROUTINE_DIVIDEU] = {
        .name = "DIVIDEU", .header = "stdlib.h",
        .summary = "Divides unsigned numbers.",
        .given = {{3, MONITOR_UNSIGNED, "dividend"}, {4, MONITOR_UNSIGNED, "divisor"}},
        .returns = {{3, MONITOR_UNSIGNED, "quotient"}, {4, MONITOR_UNSIGNED, "remainder"}},
        .undefined = MONITOR_FLAGS | R5 | R6,
    },
    [ROUTINE_RAND] = {
        .name = "RAND", .header = "stdlib.h",
        .summary = "Gives a pseudo-random number from 0 to 32767.",
        .returns = {{3, MONITOR_UNSIGNED, "number"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6, .spared = R6,
        .stack_bytes = 4,
    },
    [ROUTINE_FTOI] = {
        .name = "FTOI", .header = "float.h",
        .summary = "Rounds a single-precision number down to an integer.",
        .given = {{3, MONITOR_FLOAT, "number"}},
        .returns = {{3, MONITOR_SIGNED, "integer"}},
        .undefined = MONITOR_FLAGS | R4 | R5,
    },
    [ROUTINE_MALLOC] = {
        .name = "MALLOC", .header = "stdlib.h",
        .summary = "Allocates a block, which it does not clear, or gives NULL.",
        .given = {{3, MONITOR_COUNT, "bytes"}},
        .returns = {{3, MONITOR_BLOCK, "block"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6 | R7,
    },
    [ROUTINE_FREE] = {
        .name = "FREE", .header = "stdlib.h",
        .summary = "Gives back a block that came from MALLOC.",
        .given = {{3, MONITOR_BLOCK, "block"}},
        .undefined = MONITOR_FLAGS | R3 | R4,
    },
    [ROUTINE_EXIT] = {
        .name = "EXIT", .header = "stdlib.h",
        .summary = "Ends the program.",
        .never_returns = true,
    },
    [ROUTINE_STRLEN] = {
        .name = "STRLEN", .header = "string.h",
        .summary = "Measures a string, not counting its zero.",
        .given = {{3, MONITOR_STRING, "string"}},
        .returns = {{3, MONITOR_COUNT, "length"}},
        .undefined = MONITOR_FLAGS | R4 | R5,
    },
    [ROUTINE_STRCMP] = {
        .name = "STRCMP", .header = "string.h",
        .summary = "Compares two strings, and gives 0 if they are equal.",
        .given = {{3, MONITOR_STRING, "first"}, {4, MONITOR_STRING, "second"}},
        .returns = {{3, MONITOR_SIGNED, "difference"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6,
    },
    [ROUTINE_STRCPY] = {
        .name = "STRCPY", .header = "string.h",
        .summary = "Copies a string.",
        .given = {{3, MONITOR_BUFFER, "to"}, {4, MONITOR_STRING, "from"}},
        .returns = {{3, MONITOR_BUFFER, "to"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6 | R7,
        .stack_bytes = 4,
    },
    [ROUTINE_STRNCPY] = {
        .name = "STRNCPY", .header = "string.h",
        .summary = "Copies a string up to a limit, where it adds no zero.",
        .given = {{3, MONITOR_BUFFER, "to"}, {4, MONITOR_STRING, "from"},
                  {5, MONITOR_COUNT, "limit"}},
        .returns = {{3, MONITOR_BUFFER, "to"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6 | R7,
        .stack_bytes = 4,
    },
    [ROUTINE_STRCAT] = {
        .name = "STRCAT", .header = "string.h",
        .summary = "Copies a string onto the end of another.",
        .given = {{3, MONITOR_BUFFER, "to"}, {4, MONITOR_STRING, "from"}},
        .returns = {{3, MONITOR_BUFFER, "to"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6 | R7,
        .stack_bytes = 4,
    },
    [ROUTINE_STRNCAT] = {
        .name = "STRNCAT", .header = "string.h",
        .summary = "Appends a string up to a limit, where it adds no zero.",
        .given = {{3, MONITOR_BUFFER, "to"}, {4, MONITOR_STRING, "from"},
                  {5, MONITOR_COUNT, "limit"}},
        .returns = {{3, MONITOR_BUFFER, "to"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6 | R7,
        .stack_bytes = 4,
    },
    [ROUTINE_DSPINI] = {
        .name = "DSPINI", .header = "monitor.h",
        .summary = "Puts the cursor at the top left, and gives the display's size.",
        .returns = {{3, MONITOR_COUNT, "columns"}, {4, MONITOR_COUNT, "rows"}},
        .undefined = MONITOR_FLAGS | R5 | R6 | R7, .spared = R6 | R7,
        .stack_bytes = 4,
    },
    [ROUTINE_DSPHX] = {
        .name = "DSPHX", .header = "monitor.h",
        .summary = "Prints a number as 8 hexadecimal digits.",
        .given = {{3, MONITOR_UNSIGNED, "number"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6 | R7,
        .stack_bytes = 4, .prints = true,
    },
    [ROUTINE_TIMES_R4_R5] = {
        .name = "TIMES_R4_R5", .aliases = {"__OLD_TIMES"}, .header = "monitor.h",
        .summary = "Multiplies, as TIMES did until 2018.",
        .given = {{4, MONITOR_SIGNED, "multiplicand"}, {5, MONITOR_SIGNED, "multiplier"}},
        .returns = {{3, MONITOR_SIGNED, "product"}},
        .undefined = MONITOR_FLAGS | R4 | R5 | R6, .spared = R6,
    },
    [ROUTINE_DIVIDE] = {
        .name = "DIVIDE", .aliases = {"__OLD_DIVIDE"}, .header = "monitor.h",
        .summary = "Divides unsigned numbers, as DIVIDEU did until 2018.",
        .given = {{3, MONITOR_UNSIGNED, "dividend"}, {5, MONITOR_UNSIGNED, "divisor"}},
        .returns = {{3, MONITOR_UNSIGNED, "quotient"}, {4, MONITOR_UNSIGNED, "remainder"}},
        .undefined = MONITOR_FLAGS | R5 | R6,
    },
    [ROUTINE_READBYTE] = {
        .name = "READBYTE", .header = "stream.h",
        .summary = "Reads the next byte of input, or gives EOF.",
        .returns = {{3, MONITOR_SIGNED, "byte"}},
        .undefined = MONITOR_FLAGS,
    },
    [ROUTINE_WRITEBYTE] = {
        .name = "WRITEBYTE", .header = "stream.h",
        .summary = "Writes a byte to the output.",
        .given = {{3, MONITOR_CHARACTER, "byte"}},
        .undefined = MONITOR_FLAGS | R4,
    },
    [ROUTINE_WRITESTR] = {
        .name = "WRITESTR", .header = "stream.h",
        .summary = "Writes a string to the output.",
        .given = {{3, MONITOR_STRING, "string"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5,
    },
    [ROUTINE_WRITEDEC] = {
        .name = "WRITEDEC", .header = "stream.h",
        .summary = "Writes a signed number to the output, in decimal.",
        .given = {{3, MONITOR_SIGNED, "number"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6 | R7,
    },
    [ROUTINE_ERRORBYTE] = {
        .name = "ERRORBYTE", .header = "stream.h",
        .summary = "Writes a byte to standard error.",
        .given = {{3, MONITOR_CHARACTER, "byte"}},
        .undefined = MONITOR_FLAGS | R4,
    },
    [ROUTINE_ERRORSTR] = {
        .name = "ERRORSTR", .header = "stream.h",
        .summary = "Writes a string to standard error.",
        .given = {{3, MONITOR_STRING, "string"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5,
    },
    [ROUTINE_ERRORDEC] = {
        .name = "ERRORDEC", .header = "stream.h",
        .summary = "Writes a signed number to standard error, in decimal.",
        .given = {{3, MONITOR_SIGNED, "number"}},
        .undefined = MONITOR_FLAGS | R3 | R4 | R5 | R6 | R7,
    },
    [ROUTINE_SETRESULT] = {
        .name = "SETRESULT", .header = "stream.h",
        .summary = "Sets the result; anything but 0 means that the program has failed.",
        .given = {{3, MONITOR_SIGNED, "result"}},
        .undefined = MONITOR_FLAGS | R4,
    },
};
// clang-format on

static bool answers_to(const MonitorRoutine *routine, const char *name) {
    for (const char *const *alias = routine->aliases; *alias; alias++)
        if (strcmp(*alias, name) == 0)
            return true;
    return strcmp(routine->name, name) == 0;
}

MonitorRoutineId monitor_routine_named(const char *name) {
    for (MonitorRoutineId id = ROUTINE_UNKNOWN + 1; id < MONITOR_ROUTINE_COUNT; id++)
        if (answers_to(&monitor_routines[id], name))
            return id;
    return ROUTINE_UNKNOWN;
}

unsigned monitor_registers_of(const MonitorValue *values) {
    unsigned set = 0;
    for (; values->name; values++)
        set |= 1U << values->number;
    return set;
}
