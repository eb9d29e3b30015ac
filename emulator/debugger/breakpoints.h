/* Breakpoints and watchpoints.  They stop motion in both directions.
 *
 *     BreakpointRequest request = {.location = {.file = "main.a", .line = 12}, .condition = "R3"};
 *     const Breakpoint *breakpoint = debugger_add_breakpoint(debugger, &request, &error);
 *
 * Each keeps its request, and so is found again in a program that has been edited and rebuilt. */
#ifndef DEBUGGER_BREAKPOINTS_H
#define DEBUGGER_BREAKPOINTS_H

#include "debugger/breakpoints/breakpoint_index.h"
#include "debugger/location.h"

/* Which hits stop, of those at which the condition holds.  A zeroed one lets them all. */
typedef struct {
    uint64_t passed_at_first, passed_between; /* FOREVER for all the rest */
} HitRule;

/* Reads "5", ">= 5", "> 4", "== 5" or "% 5".  Returns false, with the cause in `error`. */
bool read_hit_rule(const char *text, HitRule *rule, Phrase *error);

typedef struct {
    Location location; /* of a breakpoint */

    /* If not null, this is a watchpoint.  It is on a target if this is R1 to R15, M[ADDRESS], a
     * constant, or a sum or the like that is now the address of a word that can be stored in.
     * Otherwise it is on the expression's value. */
    const char *watched;

    const char *condition;   /* may be null */
    const char *description; /* the user's own words for the place, if they are to be kept */
    HitRule hit_rule;

    /* If not null, it never stops.  Going forwards, it gives this text to the debugger's `logger`
     * instead, with the value of each {EXPRESSION} filled in. */
    const char *log_message;

    bool is_for_reads; /* of a watched word */
    bool is_temporary; /* it is deleted when it is hit */
    bool reads_fields; /* in the condition, as expression_evaluate_in_frame does */
} BreakpointRequest;

typedef enum { BREAK_AT_PLACE, BREAK_ON_WRITE, BREAK_ON_READ, BREAK_ON_VALUE } BreakpointKind;

typedef struct {
    bool exists;
    uint32_t number;
} WatchedValue;

typedef struct {
    unsigned number;
    BreakpointKind kind;
    BreakpointRequest request; /* with strings of its own */
    char *module;              /* where the PC was then, as that decides what a local label means */
    uint64_t hits;             /* those that were ignored count too */
    uint64_t hits_to_ignore;   /* the next that many, in either direction */
    bool is_disabled;

    /* What the request means in the present program. */
    bool is_found;
    bool is_newly_lost; /* at the latest build; whoever tells the user clears it */
    Addresses addresses;
    LineRemark remark;
    Target target;
    Expression *condition;
    Expression *expression; /* for BREAK_ON_VALUE */
    WatchedValue value;     /* of that, before the step that is being taken */
} Breakpoint;

/* Which of them has stopped a motion. */
typedef struct {
    unsigned number; /* 0 for none, and for the panel's */
    BreakpointKind kind;
    Change change;             /* that a watchpoint saw */
    bool has_faulty_condition; /* it could not be worked out, and so was taken to hold */
    Phrase condition_error;
} Hit;

typedef struct {
    Breakpoint *items; /* in order of number */
    size_t count;
    unsigned last_number;
    uint32_t panel_address; /* the front panel's one breakpoint, which has no number; 0 for none */

    /* The rest is private. */
    Breakpoint *storage; /* which `items` is somewhere in */
    size_t capacity;
    size_t ignoring_count;     /* of those that have hits to ignore */
    BreakpointIndex at_places; /* with the disabled ones */

    /* The enabled watchpoints, while there is a machine. */
    BreakpointIndex on_words;
    BreakpointNumbers on_all_steps; /* those on a register or a value */
    size_t watching_count;
    size_t unmarked_count; /* of those that no mark on a word can stand for */
} Breakpoints;

/* There must be a machine.  Returns NULL, with the cause in `error`.  The result lasts until the
 * next is added or deleted. */
const Breakpoint *debugger_add_breakpoint(Debugger *debugger, const BreakpointRequest *request,
                                          Phrase *error);

/* Before the first start, takes on one that another debugger had, to be found again as after a
 * rebuild.  Its number must be above any here.  Its hits, and those to ignore, are not kept. */
void debugger_inherit_breakpoint(Debugger *debugger, const Breakpoint *earlier);

/* NULL if there is none of that number. */
const Breakpoint *breakpoint_numbered(const Breakpoints *breakpoints, unsigned number);

/* These three return whether there was one of that number. */
bool debugger_delete_breakpoint(Debugger *debugger, unsigned number);
bool debugger_enable_breakpoint(Debugger *debugger, unsigned number, bool is_enabled);
bool debugger_ignore_breakpoint(Debugger *debugger, unsigned number, uint64_t hits);

/* A null condition removes any that it has.  Returns false, with the cause, and changes nothing, if
 * there is no such breakpoint or the condition is not an expression.  With no program, the
 * condition is read when the next one starts. */
bool debugger_set_condition(Debugger *debugger, unsigned number, const char *condition,
                            Phrase *error);

/* With 0, that is all of them. */
void debugger_delete_breakpoints_after(Debugger *debugger, unsigned number);

void debugger_set_panel_breakpoint(Debugger *debugger, uint32_t address);

/* The request's description, or else the nearest thing to one that it has, and any condition. */
Phrase breakpoint_description(const Breakpoint *breakpoint);

/* Whether one that is enabled is there. */
bool breakpoints_include(const Breakpoints *breakpoints, uint32_t address);

#endif
