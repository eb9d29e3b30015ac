/* Breakpoints and watchpoints.  They stop motion in both directions.
 *
 *     BreakpointRequest request = {.location = {.file = "main.a", .line = 12}, .condition = "R3"};
 *     const Breakpoint *breakpoint = debugger_add_breakpoint(debugger, &request, &error);
 *
 * Each keeps its request, and so is found again in a program that has been edited and rebuilt. */
#ifndef DEBUGGER_BREAKPOINTS_H
#define DEBUGGER_BREAKPOINTS_H

#include "debugger/location.h"

typedef struct {
    Location location;       /* of a breakpoint */
    const char *watched;     /* if not null, this is a watchpoint on that target */
    const char *condition;   /* may be null */
    const char *description; /* the user's own words for it, if the front end wants them kept */
    bool is_temporary;       /* it is deleted when it is hit */
} BreakpointRequest;

typedef struct {
    unsigned number;
    BreakpointRequest request; /* with strings of its own */
    char *module;              /* where the PC was then, as that decides what a local label means */
    uint64_t hits;

    /* What the request means in the present program. */
    bool is_found;
    bool is_newly_lost; /* at the latest build; whoever tells the user clears it */
    Addresses addresses;
    Target target;
    Expression *condition;
} Breakpoint;

/* Which of them has stopped a motion. */
typedef struct {
    unsigned number; /* 0 for none, and for the panel's */
    bool is_watch;
    Change change;             /* that a watchpoint saw */
    bool has_faulty_condition; /* it could not be worked out, and so was taken to hold */
    Phrase condition_error;
} Hit;

typedef struct {
    Breakpoint *items; /* in order of number */
    size_t count;
    unsigned last_number;
    uint32_t panel_address; /* the front panel's one breakpoint, which has no number; 0 for none */
} Breakpoints;

/* There must be a machine.  Returns NULL, with the cause in `error`.  The result lasts until the
 * next is added or deleted. */
const Breakpoint *debugger_add_breakpoint(Debugger *debugger, const BreakpointRequest *request,
                                          Phrase *error);

/* Returns whether there was one of that number. */
bool debugger_delete_breakpoint(Debugger *debugger, unsigned number);

/* With 0, that is all of them. */
void debugger_delete_breakpoints_after(Debugger *debugger, unsigned number);

void debugger_set_panel_breakpoint(Debugger *debugger, uint32_t address);

/* The request's description, or else the nearest thing to one that it has. */
const char *breakpoint_description(const Breakpoint *breakpoint);

bool breakpoints_include(const Breakpoints *breakpoints, uint32_t address);

#endif
