/* What a user points at: places in the code, and the registers and words that can be watched. */
#ifndef DEBUGGER_LOCATION_H
#define DEBUGGER_LOCATION_H

#include "debugger/expression.h"
#include "program/lookup.h"

/* A place in the user's terms, which keep their meaning when the program is edited and rebuilt:
 *
 *     {.file = "main.a", .line = 12}               that line, or the next with code
 *     {.expression = "LOOP + 4"}
 *     {.file = "main.a", .expression = "LOOP"}     that module's own LOOP
 *     {.address = 0x1004} */
typedef struct {
    const char *file;
    uint64_t line;
    const char *expression;
    uint32_t address;
} Location;

/* The owner frees `items`. */
typedef struct {
    uint32_t *items;
    size_t count;
} Addresses;

/* Finds one address or more: a line of a header may be in several modules, and a local label that
 * `module` lacks stands for every other module's.  Returns false, with the cause in `error`. */
bool location_find(const Debugger *debugger, const Location *location, uint32_t module,
                   Addresses *addresses, Phrase *error);

/* These are its parts.  The first finds a source by the last parts of its path. */
bool location_find_file(const Lookup *lookup, const char *name, uint32_t *file, Phrase *error);
uint32_t module_of_file(const Lookup *lookup, uint32_t file);

bool addresses_include(const Addresses *addresses, uint32_t address);

/* Returns false, with the cause, for an odd address or one outside memory. */
bool check_code_address(const Machine *machine, uint32_t address, Phrase *error);

/* A register from R1 to R15, or a word. */
typedef struct {
    unsigned register_number; /* 0 for a word of memory */
    uint32_t address;
} Target;

/* The expression is a register, M[ADDRESS] or ADDRESS. */
bool target_find(const Debugger *debugger, const Expression *expression, Target *target,
                 Phrase *error);
uint32_t target_value(const Machine *machine, Target target);
Phrase name_target(const Lookup *lookup, Target target); /* "R3" or "M[COUNT]" */

typedef struct {
    Target target;
    uint32_t old_value, new_value;
    uint32_t writer; /* the instruction's address */
} Change;

/* Whether a step has just written the target, though perhaps with the value that it had. */
bool step_writes(const Machine *machine, const Step *step, Target target, Change *change);

#endif
