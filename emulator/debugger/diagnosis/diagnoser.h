/* Works out a diagnosis, a little at a time.
 *
 *     Diagnoser *diagnoser = diagnoser_create(session, lookup, request, &diagnosis);
 *     while (!diagnoser_advance(diagnoser, &budget))
 *         ... give it more budget ...
 *     diagnoser_destroy(diagnoser); */
#ifndef DEBUGGER_DIAGNOSIS_DIAGNOSER_H
#define DEBUGGER_DIAGNOSIS_DIAGNOSER_H

#include "debugger/diagnosis/diagnosis.h"

typedef struct Diagnoser Diagnoser;

/* What to account for.  It looks back at most `reach` steps for each. */
typedef struct {
    bool run_went_wrong;    /* the session has failed, or is taken for one that will not end */
    const Finding *finding; /* whose pointer is wanted, or NULL; it must outlive the diagnoser */
    uint64_t reach;
} DiagnosisRequest;

Diagnoser *diagnoser_create(Session *session, const Lookup *lookup, DiagnosisRequest request,
                            Diagnosis *diagnosis);
void diagnoser_destroy(Diagnoser *diagnoser);

/* Takes the steps that it replays off the budget.  Returns true once the session is back at the
 * time where it began; until then, the session must not be touched. */
bool diagnoser_advance(Diagnoser *diagnoser, uint64_t *budget);

/* Makes diagnoser_advance go straight back to that time, and keep what it has. */
void diagnoser_cancel(Diagnoser *diagnoser);

#endif
