/* What a user points at: places in the code, and the registers and words that can be watched. */
#ifndef DEBUGGER_LOCATION_H
#define DEBUGGER_LOCATION_H

#include "debugger/expression.h"
#include "program/lookup.h"

/* A place in the user's terms, which keep their meaning when the program is edited and rebuilt:
 *
 *     {.file = "main.a", .line = 12}               that line, or the next with code; in a macro,
 *                                                  that line of each expansion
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

/* What the user should know of how a line was found. */
typedef struct {
    uint32_t macro_line; /* 0 unless it is in a macro's body */
    Phrase macro_file, macro_name, macro_text;
    Phrase caveat; /* empty, or what could not be found out */
} LineRemark;

bool location_find_with_remark(const Debugger *debugger, const Location *location, uint32_t module,
                               Addresses *addresses, LineRemark *remark, Phrase *error);

/* The file that a bare line number is in: that of the innermost routine that is the user's own, or
 * else that of MAIN.  Returns false if the program has no lines. */
bool location_present_file(const Debugger *debugger, uint32_t *file);

/* These are the parts of location_find.  The first finds a source by the last parts of its path. */
bool location_find_file(const Lookup *lookup, const char *name, uint32_t *file, Phrase *error);
uint32_t module_of_file(const Lookup *lookup, uint32_t file);

/* NULL if no line of the user's own code is known. */
const SmalSpan *first_line_of_users(const SmalDebugTable *table);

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
    uint32_t writer;                 /* the instruction's address */
    bool had_no_value, has_no_value; /* of an expression, which may divide by zero */
} Change;

/* Whether a step has just written the target, though perhaps with the value that it had. */
bool step_writes(const Machine *machine, const Step *step, Target target, Change *change);

#endif
