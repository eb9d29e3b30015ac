/* Breakpoints and watchpoints.  They remember the words that set them, so that they can be found
 * again in a program that has been edited and rebuilt. */
#ifndef DEBUGGER_BREAKPOINTS_H
#define DEBUGGER_BREAKPOINTS_H

#include "debugger/expression.h"
#include "machine/machine.h"

/* What a watchpoint or `last-write` looks at. */
typedef struct {
    unsigned register_number; /* 0 for a word of memory */
    uint32_t address;
} Target;

typedef struct {
    Target target;
    uint32_t old_value, new_value;
    uint32_t writer; /* the instruction's address */
} Change;

typedef struct {
    unsigned number;
    char *text;   /* what followed `break` or `watch` */
    char *module; /* where the PC was then, as that decides what a local label means */
    bool is_watch, is_temporary;
    bool is_found; /* false if its place is no longer in the program */
    uint32_t *addresses;
    size_t address_count;
    Target target;
    Expression *condition;
    uint64_t hits;
} Breakpoint;

/* Why the last run stopped, if one of them did it. */
typedef struct {
    unsigned number; /* 0 for none */
    bool is_watch;
    Change change;
} Hit;

typedef struct {
    Breakpoint *items;
    size_t count;
    unsigned last_number;
    uint32_t panel_address; /* the front panel's one breakpoint; 0 for none */
    Hit hit;
    Debugger *debugger;
} Breakpoints;

/* Reads `PLACE [if EXPR]` or `TARGET [if EXPR]` from the present command.  NULL after an error. */
const Breakpoint *breakpoint_add(Debugger *debugger, bool is_watch, bool is_temporary);
void breakpoint_delete(Debugger *debugger, size_t index);
void breakpoints_set_panel_address(Debugger *debugger, uint32_t address);
bool breakpoints_include(const Breakpoints *breakpoints, uint32_t address);

/* To a new session. */
void breakpoints_attach(Debugger *debugger, bool is_new_program);

/* Whether one at the PC holds now; if so it is in `hit`.  A watchpoint fills that in by itself,
 * and stops the session as an observer. */
bool breakpoints_test(Debugger *debugger);

/* Counts the hit, once the run has really stopped there. */
void breakpoints_count_hit(Debugger *debugger);

/* Whether a step wrote the target, though perhaps with the value that it had. */
bool step_writes(const Machine *machine, const Step *step, Target target, Change *change);

#endif
