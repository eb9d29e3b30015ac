/* Memory by name: the activation record of each call that is under way, the common blocks, and the
 * blocks of the heap.  Each of these is a *record*, and has *fields*.
 *
 *     Record record = record_of_frame(debugger, level);
 *     for (size_t i = 0; i < record.field_count; i++) {
 *         FieldWord word = field_word(debugger, &record, &record.fields[i], 0);
 *         ... record.fields[i].name, word.value, word.pointee, word.writing ...
 *     }
 *     record_free(&record);
 *
 * Whether a word has been written, and which line allocated a block, are learnt by replaying the
 * run on a spare machine, latest part first.  Until that search has gone far enough the answer is
 * WRITING_UNKNOWN.  It never moves the debugger's own machine, and what it learns is kept, so after
 * a step forwards it has only that step to replay.
 *
 *     while (!record_is_settled(debugger, &record) && !records_search(debugger, budget))
 *         ... show progress, or give up ...
 *
 * All of this needs a debugger that has been started.  A record lasts until the machine next moves
 * or is changed.  Names are the user's text, so print them safely. */
#ifndef DEBUGGER_RECORDS_RECORDS_H
#define DEBUGGER_RECORDS_RECORDS_H

#include "debugger/diagnosis/looks.h"
#include "debugger/registers.h"
#include "program/constants.h"

typedef struct Debugger Debugger;

/* ---- Records and their fields ---- */

typedef enum {
    FIELD_VARIABLE,
    FIELD_RETURN_ADDRESS, /* the routine stores there the R1 that it was called with */
    FIELD_SAVED_REGISTER  /* likewise for one of R8 to R15 */
} FieldRole;

/* It reaches to the next field, or to the end of the record, so an array is one field. */
typedef struct {
    const char *name; /* null if the program has none for it */
    int32_t offset;   /* from the record's base; negative for an argument in the caller's record */
    uint32_t size;    /* in bytes */
    FieldRole role;
    unsigned saved_register;
} Field;

typedef enum { RECORD_FRAME, RECORD_COMMON, RECORD_HEAP } RecordKind;

/* Why a record's fields have no names. */
typedef enum {
    NAMES_KNOWN,
    NAMES_NO_TABLE, /* the code has no debug table */
    NAMES_OLD_TABLE /* its table was stored by a release that did not keep them */
} RecordNames;

typedef struct {
    RecordKind kind;
    Phrase name; /* of the routine or the common block; empty for a block of the heap */
    uint32_t base, size;
    Field *fields; /* in order of offset */
    size_t field_count;
    RecordNames names;

    /* Of a frame */
    size_t level;    /* as in history/backtrace.h */
    uint32_t pc;     /* where its routine is: the PC, or its call of the level below */
    uint32_t stack;  /* R2 there, which is `base` until the routine pushes its record */
    uint64_t depth;  /* of calls */
    bool has_jumped; /* the routine that was called has jumped to this one, as a tail call does */
    bool is_system;  /* the routine is the monitor's or the library's */
    bool has_record; /* false for code that no call entered, which has no base and no fields */

    /* Of a block of the heap */
    bool is_free;
} Record;

/* The levels are from 0, the innermost, to one less than this. */
size_t frame_count(const Debugger *debugger);

uint64_t frame_depth(const Debugger *debugger, size_t level); /* of calls */

/* The PC and R2, as the routine at a level last had them. */
uint32_t frame_pc(const Debugger *debugger, size_t level);
uint32_t frame_stack(const Debugger *debugger, size_t level);

Record record_of_frame(Debugger *debugger, size_t level);
void record_free(Record *record);

typedef struct {
    Record *items; /* in order of address */
    size_t count;
    Phrase problem; /* if not empty, why some or all are missing */
} Records;

/* A block may have more names once it is settled, so ask again after searching. */
Records common_records(Debugger *debugger); /* the user's own */
Records heap_records(Debugger *debugger);   /* free blocks too, which have no fields */
void records_free(Records *records);

/* ---- What a field holds ---- */

typedef enum {
    POINTEE_NONE,
    POINTEE_CODE,   /* a line of code; name_place tells which */
    POINTEE_DATA,   /* the program's data or a common block; name_variable tells which */
    POINTEE_STACK,  /* the record of the frame at `level` */
    POINTEE_HEAP,   /* the block at `base` */
    POINTEE_FREED,  /* the same, but it is free */
    POINTEE_DISPLAY /* `offset` counts cells */
} PointeeKind;

enum { MAX_POINTEE_TEXT = 40 };

/* What a value would point to, if it is a pointer.  Nothing says that it is one. */
typedef struct {
    PointeeKind kind;
    uint32_t base, offset; /* their sum is the value */
    size_t level;
    char text[MAX_POINTEE_TEXT + 1]; /* the string that is there, or empty */
    bool text_is_cut;
} Pointee;

Pointee pointee_of(Debugger *debugger, uint32_t value);

/* Fills in the text, if what is at an address looks like a string of at most that many bytes. */
bool read_string_at(const Debugger *debugger, uint32_t address, uint32_t most, Pointee *string);

typedef enum {
    WRITING_UNKNOWN,   /* the search has not gone back far enough */
    WRITING_NONE,      /* not since the call, the allocation or power-on: the value is left over */
    WRITING_DONE,      /* since then */
    WRITING_LOADED,    /* it still has the value that the program was loaded with */
    WRITING_BY_CALLER, /* just before the call, as an argument is */
    WRITING_BY_CALLEE  /* last by a routine that this one called, as part of its own record */
} Writing;

/* In place of an instruction's address: a command of the debugger wrote the word. */
#define WRITTEN_BY_USER UINT32_MAX

typedef struct {
    uint32_t address;
    uint32_t start, size; /* of the bytes that make the value */
    bool is_in_memory;    /* if not, the rest means nothing */
    uint32_t value;       /* only the field's own bytes, if it has fewer than four */
    Pointee pointee;
    Writing writing;
    uint32_t writer; /* the instruction, for WRITING_DONE and the two after WRITING_LOADED */
} FieldWord;

static inline uint32_t field_word_count(const Field *field) {
    return (field->size + 3) / 4;
}

FieldWord field_word(Debugger *debugger, const Record *record, const Field *field, uint32_t index);

/* The same as far as `value`, which is much quicker. */
FieldWord field_word_value(const Debugger *debugger, const Record *record, const Field *field,
                           uint32_t index);

/* The call of MALLOC that made a block of the heap. */
typedef struct {
    bool is_known;
    uint32_t site; /* in the user's code; CALLED_BY_USER for a command */
    uint32_t size; /* that was asked for */
} Allocation;

Allocation allocation_of(Debugger *debugger, uint32_t base);

/* ---- The search ---- */

/* Replays up to `budget` steps.  Returns true once it has seen the whole run up to the present. */
bool records_search(Debugger *debugger, uint64_t budget);

/* How many of the latest steps it has seen. */
uint64_t records_searched_steps(Debugger *debugger);

/* Whether more searching could tell nothing new about a record. */
bool record_is_settled(Debugger *debugger, const Record *record);

/* ---- The selected frame ----
 *
 * Names and registers in expressions are those of this frame.  Each motion selects the innermost.
 */

size_t selected_frame(const Debugger *debugger);

/* Returns false if there is no such level. */
bool select_frame(Debugger *debugger, size_t level);

/* R2, the PC and R8 to R15 are the frame's.  The others are the machine's, as nothing keeps them.
 */
uint32_t selected_register(const Debugger *debugger, RegisterId id);

/* The word in which an inner routine has saved that register of the frame's, or 0. */
uint32_t selected_register_slot(const Debugger *debugger, RegisterId id);

/* Where the frame is, or its first caller that is the user's own; NO_PLACE if there is none. */
uint32_t selected_user_place(const Debugger *debugger);

#endif
