/* What MOTION_EXPLAIN learns from the past of a run that failed or would not end.
 *
 *     const Diagnosis *diagnosis = &debugger->diagnosis;
 *     for (size_t i = 0; i < diagnosis->trail_count; i++)
 *         ... diagnosis->trails[i].lines[0] is the last line that touched the bad value ...
 *     if (diagnosis->loop.kind != LOOP_NONE) ...
 *
 * It is plain data, with no pointer to free, and is good while the debugger's stop has an
 * explanation.  report/diagnosis/ puts it into words. */
#ifndef DEBUGGER_DIAGNOSIS_DIAGNOSIS_H
#define DEBUGGER_DIAGNOSIS_DIAGNOSIS_H

#include "checks/findings.h"
#include "program/monitor.h"

/* ---- Calls of the monitor ---- */

enum { STACK_POINTER = 2, FIRST_MONITOR_ARGUMENT = 3, MONITOR_ARGUMENT_COUNT = 3 };

typedef struct {
    MonitorRoutineId routine;
    uint32_t site;                              /* the user's call */
    uint32_t arguments[MONITOR_ARGUMENT_COUNT]; /* R3 to R5 on entry */
} MonitorCall;

static inline uint32_t monitor_argument(const MonitorCall *call, const MonitorValue *given) {
    return call->arguments[given->number - FIRST_MONITOR_ARGUMENT];
}

/* ---- Trails: the lines that made a value ---- */

/* What the program took a value for. */
typedef enum { USE_UNKNOWN, USE_NUMBER, USE_ADDRESS, USE_JUMP } ValueUse;

/* What a line did for the value. */
typedef enum {
    DEED_SETS, /* to a constant or a label's address */
    DEED_COPIES,
    DEED_COMPUTES,
    DEED_LOADS,
    DEED_STORES,
    DEED_PASSES,       /* a call, with the value as an argument */
    DEED_GETS_BACK,    /* a call, whose routine left the value in a register */
    DEED_LINKS,        /* a call, which made the value as its return address */
    DEED_CALLS_MONITOR /* whose routine made the value */
} Deed;

/* A line that the trail meets several times is given once, as it was the last time it ran. */
typedef struct {
    Deed deed;
    uint32_t address;
    uint64_t time; /* just after it */
    uint64_t repeats;
    uint64_t first_time; /* of the earliest of those; 0 if there is only one */

    uint32_t value;
    ValueUse use;
    uint8_t register_number; /* that took the value, or that was stored; 0 for a word or the PC */
    uint8_t source_register; /* that was copied, or that pointed to the word; or 0 */
    uint32_t word_address;   /* that was loaded or stored */
    uint32_t operands[2];    /* of arithmetic */
    uint8_t operand_count;
    bool turns_to_pointer; /* it had a senseless address, which is followed from here */
    uint32_t callee;
    MonitorCall monitor_call;
} TrailLine;

/* Where a trail ends. */
typedef enum {
    SOURCE_LINE,      /* at `origin`, which made the value out of nothing that is followed */
    SOURCE_ASSEMBLED, /* `origin` loaded a word that was still as the assembler made it */
    SOURCE_UNSTORED,  /* `origin` loaded a word that nothing had stored */
    SOURCE_UNSET,     /* no line had written `source_register` */
    SOURCE_STARTUP,   /* the monitor had put it in that register before MAIN */
    SOURCE_COMMAND,   /* the debugger's `set` or `call` */
    SOURCE_TOO_OLD,   /* the trail is cut short: it goes back beyond the diagnosis's reach */
    SOURCE_LOST       /* or because it was cancelled, or passes through a trap */
} TrailSource;

/* A slip of the pen at a trail's origin. */
typedef enum {
    SLIP_NONE,
    SLIP_LOAD_FOR_ADDRESS, /* LOAD, where LEA or LIL was meant */
    SLIP_ADDRESS_FOR_LOAD, /* the other way round */
    SLIP_PERHAPS_LOAD      /* the first, unless the word was meant and went to the wrong place */
} Slip;

/* Why a trail was followed. */
typedef enum {
    SUBJECT_POINTER,  /* a load or store trapped */
    SUBJECT_TARGET,   /* of a jump */
    SUBJECT_ARGUMENT, /* of the monitor routine that is under way */
    SUBJECT_HEAP_TAG, /* the word that MALLOC found damaged */
    SUBJECT_ADDEND,   /* the first trail met a sum, and either part might be at fault */
    SUBJECT_COSTAT,   /* the floating-point unit was off */
    SUBJECT_TESTED,   /* by a loop */
    SUBJECT_FINDING   /* the pointer that a check found at fault */
} TrailSubject;

/* The last test of whether the value was too large or too small, if it was just at the limit,
 * where BLT and BLE differ; or if it was negative, where BLT and BLTU do. */
typedef struct {
    bool is_known;
    uint32_t compare, branch;
    uint32_t value;
    bool was_taken, was_negative;
} LimitTest;

enum { MAX_TRAIL_LINES = 24 };

/* These are followed as two more registers.  Handlers park a register in TSV. */
enum { TRAP_SAVE = DISCARD_REGISTER + 1, COPROCESSOR_STATUS };

typedef struct {
    TrailSubject subject;
    uint32_t user; /* the instruction that used the value */
    uint32_t value;
    ValueUse use;
    uint8_t register_number; /* that held it, or 0 if the word at `word_address` did */
    uint32_t word_address;

    TrailLine lines[MAX_TRAIL_LINES]; /* latest first */
    size_t line_count;
    bool has_gap; /* there were too many, and some before the last are left out */

    TrailSource source;
    uint8_t source_register;
    TrailLine origin; /* the earliest step on it, if it has any line */
    Slip slip;
    LimitTest limit_test;
} Trail;

static inline bool trail_is_cut_short(const Trail *trail) {
    return trail->has_gap || trail->source == SOURCE_TOO_OLD || trail->source == SOURCE_LOST;
}

/* ---- Loops ---- */

enum { MAX_LOOP_EXITS = 3, MAX_TESTED_VALUES = 2 };

typedef struct {
    Trail trail; /* of its value at the last test */
    bool varies;
    uint32_t earlier; /* the last other value that was tested, if it varies */
} TestedValue;

/* A branch that always went one way, and whose other way leads out. */
typedef struct {
    uint32_t branch;
    bool is_always_taken;

    bool has_test;
    uint32_t test;         /* the last instruction before it to set the flags */
    bool test_is_monitors; /* and then `test` is the user's call */
    uint64_t test_count;   /* how often that ran in the loop */
    TestedValue values[MAX_TESTED_VALUES];
    size_t value_count;
} LoopExit;

typedef enum {
    LOOP_NONE,
    LOOP_BRANCHES,
    LOOP_JUMPS_BACK, /* through a register or a word, as a return that has lost its way does */
    LOOP_RECURSES
} LoopKind;

typedef struct {
    LoopKind kind;
    uint32_t first,
        last;         /* the lowest and highest instructions that it ran; not of LOOP_JUMPS_BACK */
    uint32_t closing; /* the jump back, or the recursive call */
    uint32_t entry;   /* where that goes */
    uint64_t rounds;
    uint64_t since;    /* the time from which it was watched */
    bool began_sooner; /* so there were more rounds */

    /* Unless this many is 0, the last rounds all went back by this jump, or one above it. */
    uint64_t shortcut_rounds;
    uint32_t shortcut;

    LoopExit exits[MAX_LOOP_EXITS]; /* in order of address */
    size_t exit_count;
    bool may_have_other_exits;
} Loop;

/* ---- The whole ---- */

enum { MAX_TRAILS = 2, MAX_ANCESTORS = 128, LONG_MONITOR_CALL = 50000 /* steps */ };

typedef struct {
    uint64_t time, futures; /* of the session, when it was made */
    uint64_t reach;         /* how many steps back it would look */
    bool was_cancelled;

    /* From when the user's own code was last running: the failing step, or the call that led to it.
     * It is FOREVER for a run that has not failed. */
    uint64_t failing_time;
    uint32_t failing_address;

    /* That step jumped to a fixed address, at which no instruction of the user's starts. */
    bool has_jumped_astray;
    uint32_t stray_target;
    bool has_run_on; /* it was a call or no jump, and no instruction of the user's follows it */

    MonitorCall monitor_call; /* under way at the end, unless its routine is ROUTINE_UNKNOWN */
    uint64_t monitor_steps;   /* that it had taken */

    Trail trails[MAX_TRAILS];
    size_t trail_count;
    uint32_t
        ancestors[MAX_ANCESTORS]; /* instructions that went into their values, by any operand */
    size_t ancestor_count;

    Loop loop;
    bool has_sought_loop;

    /* Of the first finding's pointer, if the checks were on and it leads beyond the finding's own
     * lines; otherwise it has no line. */
    Trail finding_trail;

    uint64_t unchecked_from; /* the replay with the checks on gave up then; 0 if it did not */
} Diagnosis;

/* The routine under way has itself used up so many steps that it may be what is not ending. */
static inline bool monitor_call_is_long(const Diagnosis *diagnosis) {
    return diagnosis->monitor_steps >= LONG_MONITOR_CALL;
}

/* Whether a finding helped to bring the failure about, as far as the diagnosis shows. */
typedef enum { BEARING_NONE, BEARING_POSSIBLE, BEARING_CAUSE } Bearing;

/* Whether a trail has a line that the finding does not name, besides one that just sets it. */
bool adds_to_finding(const Trail *trail, const Lookup *lookup, const Finding *finding);

Bearing bearing_of(const Diagnosis *diagnosis, const Lookup *lookup, const Finding *finding);

#endif
