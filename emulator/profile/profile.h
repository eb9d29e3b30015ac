/* Where a run's steps and cycles go.
 *
 *     Profile *profile = profile_create(session);
 *     ... run the session ...
 *     profile_settle(profile);
 *     ... read its routines, sites and edges ...
 *
 * A routine starts at each address that is called, trapped to or exported.  To reach another's
 * start without a call is to make a tail call. */
#ifndef PROFILE_PROFILE_H
#define PROFILE_PROFILE_H

#include "base/numbering.h"
#include "history/session.h"
#include "program/places.h"

typedef struct {
    uint64_t steps, cycles;
} Cost;

typedef struct {
    uint32_t entry;
    bool is_vector;
    bool is_active;
    uint64_t calls;
    Cost own, inclusive;
} ProfiledRoutine;

/* One instruction, as run by one routine. */
typedef struct {
    uint32_t routine, address;
    Cost cost;
    uint64_t jumps; /* the steps that did not go on to the next instruction */

    /* The rest is private. */
    uint32_t latest_edge; /* the one that it last took, plus 1; or 0 */
    uint32_t quick_for;   /* `routine`, but for the first site, which stands for any not yet seen */
} ProfiledInstruction;

/* The calls from one site to one routine.  A call of a routine that is active already costs nothing
 * here, so the edges into a routine add up to its inclusive cost. */
typedef struct {
    uint32_t site, callee;
    uint64_t calls;
    Cost cost;
} CallEdge;

typedef struct {
    Cost total;
    ProfiledRoutine *routines; /* the first is the one that runs at power-on */
    ProfiledInstruction *sites;
    CallEdge *edges;
    size_t routine_count, site_count, edge_count;

    /* The rest is private. */
    Session *session;
    Machine *machine;
    Numbering routine_numbers, site_numbers, edge_numbers;
    bool *entries;          /* for each address in memory */
    uint32_t *latest_sites; /* likewise: the byte offset in `sites` of the last to run there */
    struct Activation *stack, *innermost, *stack_end;
    uint64_t time, forgotten; /* these and `cyc` are the machine's, when it was last seen */
    uint32_t cyc;
    uint32_t totalled_cyc; /* `cyc`, when `total` and `time` were last brought up to date */
} Profile;

/* Observes the session, which must be at power-on, and must outlive the profile. */
Profile *profile_create(Session *session);
void profile_free(Profile *profile);

/* Brings the routines' costs up to date, with those of the calls that have not returned. */
void profile_settle(Profile *profile);

bool profile_is_entry(const Profile *profile, uint32_t address);

Phrase name_profiled(const Lookup *lookup, const ProfiledRoutine *routine);

static inline void add_cost(Cost *sum, Cost cost) {
    sum->steps += cost.steps;
    sum->cycles += cost.cycles;
}

#endif
