/* Finds the bad value behind a failure, and follows it home, in one reading of the past.
 *
 *     SymptomStudy study = new_symptom_study(session, lookup, &diagnosis);
 *     ... visit the steps with follow_symptom ...
 *     finish_symptom(&study, source); */
#ifndef DEBUGGER_DIAGNOSIS_SYMPTOM_H
#define DEBUGGER_DIAGNOSIS_SYMPTOM_H

#include "debugger/diagnosis/ancestry.h"
#include "debugger/diagnosis/tracker.h"

typedef struct {
    const Session *session;
    const Lookup *lookup;
    Diagnosis *diagnosis;
    Failure failure;
    uint32_t costat;
    uint64_t end; /* the time to read back from */

    bool has_reached_user;         /* the last step of the user's own code has been read */
    bool has_passed_data;          /* that was run as if it were code */
    bool is_return;                /* that step loaded the PC from its record */
    Quarry last_loads[MAX_TRAILS]; /* the monitor's, from RAM, latest first */
    size_t last_load_count;
    uint64_t sum_time; /* of the tie that began a second trail, or 0 */
    Tracker trackers[MAX_TRAILS];
    Ancestry ancestry;
} SymptomStudy;

/* The session must be in the present. */
SymptomStudy new_symptom_study(const Session *session, const Lookup *lookup, Diagnosis *diagnosis);

PastVisitor follow_symptom;
void finish_symptom(SymptomStudy *study, TrailSource source);

#endif
