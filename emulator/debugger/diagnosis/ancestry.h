/* All the user's instructions that went into a bad value.  A trail follows one operand of each, and
 * is for reading; this follows every operand, and is for telling which findings fed the value.
 *
 *     Ancestry ancestry = {.diagnosis = diagnosis};
 *     ancestry_add(&ancestry, &trail);
 *     while (... there is an earlier step ... && ancestry_take(&ancestry, step))
 *         continue; */
#ifndef DEBUGGER_DIAGNOSIS_ANCESTRY_H
#define DEBUGGER_DIAGNOSIS_ANCESTRY_H

#include "debugger/diagnosis/past_steps.h"

enum { MAX_ANCESTRY_WORDS = 32 };

/* The registers and words whose values, at the time that it has reached, go into the bad one. */
typedef struct {
    Diagnosis *diagnosis;
    unsigned registers;
    uint32_t words[MAX_ANCESTRY_WORDS];
    size_t word_count;
} Ancestry;

/* Starts from the value that a trail starts from. */
void ancestry_add(Ancestry *ancestry, const Trail *trail);

/* Adds to the diagnosis's `ancestors`.  Returns whether it wants the step before. */
bool ancestry_take(Ancestry *ancestry, const PastStep *step);

#endif
