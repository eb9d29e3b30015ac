/* What can be read from a program's code without running it: where its routines start, which
 * instructions belong to each, and which words those reach, by which names.
 *
 *     const Routine *routine = routine_running(map, frame->entry, pc);
 *     for (size_t i = 0; i < routine->reach_count; i++)
 *         if (routine->reaches[i].target.kind == KNOWN_STACK) ... */
#ifndef DEBUGGER_RECORDS_CODE_MAP_H
#define DEBUGGER_RECORDS_CODE_MAP_H

#include "debugger/location.h"
#include "debugger/records/records.h"

/* A routine gives this register, and those above it, back as it found them. */
enum { FIRST_KEPT_REGISTER = 8 };

typedef enum {
    KNOWN_NOTHING,
    KNOWN_NUMBER,   /* it is `offset`, which may be an address */
    KNOWN_STACK,    /* R2 as it was on entry, plus `offset` */
    KNOWN_BLOCK,    /* what the call of MALLOC at `origin` gave, plus `offset` */
    KNOWN_ON_ENTRY, /* what register number `origin` held on entry */
    KNOWN_RELOADED  /* a word of the record, such as the return address */
} KnownKind;

/* What a register holds whenever an instruction is reached. */
typedef struct {
    KnownKind kind;
    uint32_t origin, offset;
    bool is_indexed;               /* something unknown has been added */
    const SmalNamedOperand *named; /* the first name that went into it */
    uint32_t named_offset;         /* what `offset` was just after that */
} Known;

/* An instruction that loads or stores a word, or works out its address. */
typedef struct {
    Known target;
    Known stored;
    const SmalNamedOperand *named; /* the instruction's own displacement, whatever its base */
    bool takes_address;
    bool has_lost_stack; /* it goes through an R2 that is unknown; the target counts from that */
} Reach;

typedef struct {
    uint32_t site;
    Known target, first_argument;
} CallSite;

/* What holds whenever an instruction is reached. */
typedef struct {
    uint16_t untouched; /* a bit for each register that is still as on entry */
    bool knows_stack;
    uint32_t moved; /* R2, since entry */
} InstructionFacts;

typedef struct {
    uint32_t entry;
    Addresses instructions;
    InstructionFacts *facts; /* for each of those */
    Addresses tail_calls;    /* other routines that it jumps to */
    Reach *reaches;
    CallSite *calls;
    size_t reach_count, call_count;
    uint32_t pushed; /* the furthest that it moves R2 */

    /* frame_fields.c fills these in when they are first wanted. */
    bool has_fields;
    Field *fields;
    size_t field_count;
    uint32_t size;
} Routine;

typedef struct {
    const Machine *machine;
    const Lookup *lookup;
    const SmalNamedOperand **operands; /* by place */
    size_t operand_count;
    Addresses starts; /* of routines, in order */
    uint32_t malloc_entry, exit_entry;
    Routine **routines; /* all the user's, and any others that have been asked for */
    size_t routine_count;
} CodeMap;

/* ---- code_map.c ---- */

CodeMap *code_map_create(const Machine *machine, const Lookup *lookup);
void code_map_destroy(CodeMap *map);

/* The routine that is at `pc` in a call of `entry`.  After a tail call that is another one. */
Routine *routine_running(CodeMap *map, uint32_t entry, uint32_t pc);

bool is_routine_start(const CodeMap *map, uint32_t address);

/* The operand at a place, if it has a name and that value; or NULL. */
const SmalNamedOperand *operand_named_at(const CodeMap *map, uint32_t place, uint32_t value);

/* The address of one of the monitor's labels, or 0. */
uint32_t monitor_label(const Lookup *lookup, const char *name);

/* ---- tracing.c ---- */

Routine *trace_routine(const CodeMap *map, uint32_t entry);

/* NULL if the routine has no instruction there. */
const InstructionFacts *facts_at(const Routine *routine, uint32_t address);
void routine_free(Routine *routine);

/* ---- knowledge.c ---- */

typedef struct {
    Known r[DISCARD_REGISTER + 1];
} KnownRegisters;

KnownRegisters known_on_entry(void);

/* Keeps only what `other` agrees with.  Returns whether anything was lost. */
bool known_merge(KnownRegisters *known, const KnownRegisters *other);

/* Changes the registers as the instruction would, or as the routine that it calls may. */
void known_step(const CodeMap *map, KnownRegisters *known, const Instruction *instruction);

/* Where a load, a store or a computed jump goes, before any word is read there. */
Known known_address(const CodeMap *map, const KnownRegisters *known,
                    const Instruction *instruction);

/* Where a jump or a call goes. */
Known known_destination(const CodeMap *map, const KnownRegisters *known,
                        const Instruction *instruction);

/* Returns false for an instruction that reaches nothing. */
bool known_reach(const CodeMap *map, const KnownRegisters *known, const Instruction *instruction,
                 Reach *reach);

static inline bool is_exactly(Known known, KnownKind kind) {
    return known.kind == kind && !known.is_indexed;
}

static inline bool instruction_calls(const Instruction *instruction) {
    return instruction->effect == EFFECT_CALL || instruction->effect == EFFECT_CALL_REGISTER;
}

/* ---- frame_fields.c and block_fields.c ---- */

void find_frame_fields(const CodeMap *map, Routine *routine);

/* These fill in the fields of a record that has its base and size. */
void find_common_fields(const CodeMap *map, Record *record);
void find_heap_fields(const CodeMap *map, Record *record, uint32_t allocation_site);

/* The same from what has run, given the instruction that wrote each of the first words, or 0. */
void find_stored_fields(const CodeMap *map, Record *record, const uint32_t *writers, size_t count);

/* By offset, and of two at one offset the named one first. */
void sort_fields(Field *fields, size_t count);

#endif
