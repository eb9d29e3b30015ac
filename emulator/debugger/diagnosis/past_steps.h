/* Reads the steps of a run backwards, a little at a time.
 *
 *     PastReader *reader = past_reader_create(session, lookup);
 *     past_reader_begin(reader, latest, earliest);
 *     while (!past_reader_read(reader, &budget, visit, context))
 *         ... give it more budget ...
 *
 * It moves the session, and leaves it somewhere in the past. */
#ifndef DEBUGGER_DIAGNOSIS_PAST_STEPS_H
#define DEBUGGER_DIAGNOSIS_PAST_STEPS_H

#include "debugger/diagnosis/diagnosis.h"

/* Whose bytes are at an address. */
typedef enum { OWNER_USER, OWNER_SYSTEM, OWNER_NONE /* they are not code */ } CodeOwner;

CodeOwner code_owner(const Session *session, const Lookup *lookup, uint32_t address);
bool is_users_code_at(const Session *session, const Lookup *lookup, uint32_t address);

typedef struct {
    uint64_t time; /* just after it */
    uint32_t address, next_pc;
    Operands operands;
    uint32_t d, a, b; /* what those registers held before it */
    uint32_t result;  /* what it wrote, loaded or stored */
    uint32_t word_address, old_word;
    uint32_t depth, depth_after; /* of calls */
    uint32_t arguments[MONITOR_ARGUMENT_COUNT];
    uint32_t ended_site, ended_entry; /* of the outermost call that it ended */
    uint16_t reads;
    uint16_t edited_registers; /* by a command, just after it */
    uint8_t written, effect, traits, access, owner;
    bool has_run;     /* and was not trapped or interrupted */
    bool has_trapped; /* a jump out of memory does both */
    bool is_edited;   /* a command changed something just after it */
    bool is_live;     /* its routine had still not returned at the latest time */
} PastStep;

static inline bool past_step_calls(const PastStep *step) {
    return step->has_run && (step->effect == EFFECT_CALL || step->effect == EFFECT_CALL_REGISTER);
}

static inline bool effect_jumps_by_value(unsigned effect) {
    return effect == EFFECT_JUMP_REGISTER || effect == EFFECT_CALL_REGISTER ||
           effect == EFFECT_LOAD_PC;
}

typedef struct PastReader PastReader;

/* Returns whether it wants the step before. */
typedef bool PastVisitor(void *context, const PastStep *step);

PastReader *past_reader_create(Session *session, const Lookup *lookup);
void past_reader_destroy(PastReader *reader);

void past_reader_begin(PastReader *reader, uint64_t latest, uint64_t earliest);

/* Takes the steps that it replays off the budget.  Returns true when there are no more to visit, or
 * the visitor has had enough. */
bool past_reader_read(PastReader *reader, uint64_t *budget, PastVisitor *visit, void *context);

#endif
