/* What the tools know about the monitor, the Hawk code in programs/system: where it ends, and the
 * contract of each routine.
 *
 *     const MonitorRoutine *routine = &monitor_routines[monitor_routine_named("PUTAT")];
 *     for (const MonitorValue *value = routine->given; value->name; value++)
 *         printf("R%u: %s\n", value->number, value->name);
 *
 * Every routine is called through R1, with R2 at the first free word of the stack.  It keeps R2,
 * and any other register that is neither a result nor `undefined`.  The monitor's code, its
 * comments and docs/monitor.md are all tested against these contracts. */
#ifndef PROGRAM_MONITOR_H
#define PROGRAM_MONITOR_H

#include <stdbool.h>
#include <stdint.h>

/* The monitor has the addresses below this one, and a program's first module begins here. */
enum { MONITOR_END = 0x1000 };

typedef enum {
    ROUTINE_UNKNOWN, /* any other place in the monitor; its row has only a name, "the monitor" */
    ROUTINE_PUTAT,
    ROUTINE_PUTCHAR,
    ROUTINE_PUTSTR,
    ROUTINE_PUTS,
    ROUTINE_PUTDEC,
    ROUTINE_PUTDECU,
    ROUTINE_PUTHEX,
    ROUTINE_GETCHAR,
    ROUTINE_GETS,
    ROUTINE_TIMES,
    ROUTINE_DIVIDEU,
    ROUTINE_RAND,
    ROUTINE_FTOI,
    ROUTINE_MALLOC,
    ROUTINE_FREE,
    ROUTINE_EXIT,
    ROUTINE_STRLEN,
    ROUTINE_STRCMP,
    ROUTINE_STRCPY,
    ROUTINE_STRNCPY,
    ROUTINE_STRCAT,
    ROUTINE_STRNCAT,
    ROUTINE_DSPINI,
    ROUTINE_DSPHX,
    ROUTINE_TIMES_R4_R5,
    ROUTINE_DIVIDE,
    ROUTINE_READBYTE,
    ROUTINE_WRITEBYTE,
    ROUTINE_WRITESTR,
    ROUTINE_WRITEDEC,
    ROUTINE_ERRORBYTE,
    ROUTINE_ERRORSTR,
    ROUTINE_ERRORDEC,
    ROUTINE_SETRESULT,
    MONITOR_ROUTINE_COUNT
} MonitorRoutineId;

typedef enum {
    MONITOR_SIGNED,
    MONITOR_UNSIGNED,
    MONITOR_COUNT, /* a length, a row or a column */
    MONITOR_WIDTH, /* of a printed number */
    MONITOR_FLOAT,
    MONITOR_CHARACTER,
    MONITOR_STRING, /* the address of bytes that end with a zero */
    MONITOR_BUFFER, /* the address of RAM that the routine writes a string into */
    MONITOR_BLOCK   /* an address from MALLOC */
} MonitorValueKind;

static inline bool is_monitor_address(MonitorValueKind kind) {
    return kind == MONITOR_STRING || kind == MONITOR_BUFFER || kind == MONITOR_BLOCK;
}

/* An argument or a result.  A list of them ends with one that has no name. */
typedef struct {
    uint8_t number; /* of its register */
    MonitorValueKind kind;
    const char *name;
} MonitorValue;

/* In a set of registers bit n stands for Rn, and R0's bit for the condition codes. */
enum { MONITOR_FLAGS = 1 };

/* When a routine writes its `stack_bytes`. */
typedef enum {
    STACK_ALWAYS,
    STACK_PER_DIGIT,  /* that many for each digit that it prints */
    STACK_FOR_CONTROL /* only if it prints a control character */
} MonitorStackRule;

/* The further bytes of stack that a routine which `prints` may need, if the display scrolls. */
enum { MONITOR_SCROLL_BYTES = 12 };

typedef struct {
    const char *name;       /* its label in the monitor's source */
    const char *aliases[3]; /* other exported names of the same address; null after the last */
    const char *header;     /* the standard header that declares it */
    const char *summary;
    MonitorValue given[4], returns[3];

    uint16_t undefined;         /* afterwards, on the monitor of any year */
    uint16_t undefined_control; /* besides, if it is given a control character */
    uint16_t spared;            /* those of `undefined` that ours happens to keep */

    uint8_t stack_bytes; /* from R2 up */
    MonitorStackRule stack_rule;
    bool prints;
    bool never_returns;
} MonitorRoutine;

extern const MonitorRoutine monitor_routines[MONITOR_ROUTINE_COUNT];

/* Takes a name or an alias, and gives ROUTINE_UNKNOWN for anything else.  monitor.h gives TIMES,
 * TIMESU, DIVIDEU and PUTS their older meanings; here they have today's. */
MonitorRoutineId monitor_routine_named(const char *name);

/* The set of the registers in a list of arguments or results. */
unsigned monitor_registers_of(const MonitorValue *values);

#endif
