/* Questions about the user's code as it is written.  A *straight run* of it ends at a jump. */
#ifndef CHECKS_FLOW_READING_CODE_H
#define CHECKS_FLOW_READING_CODE_H

#include "checks/shadow.h"

/* ---- reading_code.c ---- */

/* A walk along a straight run gives up after so many bytes, or a long one would take too long. */
enum { MAX_WALK = 128 };

/* From a branch's target to just past the branch; a zeroed one holds nothing. */
typedef struct {
    uint32_t start, end;
} CodeLoop;

static inline bool is_in_loop(CodeLoop loop, uint32_t address) {
    return address >= loop.start && address < loop.end;
}

/* A register, or unless that is NO_FIELD, a field of the record. */
typedef struct {
    unsigned number;
    uint32_t field;
} Counter;

bool is_call(const Instruction *instruction);
bool is_branch(const Instruction *instruction); /* on the flags */
bool may_jump(const Instruction *instruction);
bool is_step(const Instruction *instruction); /* it adds a constant to its own register */
bool counts_down_to_zero(const Instruction *count, const Instruction *branch); /* by ones */
bool stores_link(const Instruction *instruction);                              /* R1, through R2 */
bool is_return(const Instruction *instruction);
bool names_address(const Instruction *instruction); /* its value, as a target or a constant */
bool is_arithmetic(const Checker *checker, const Instruction *instruction);
bool follows_a_call(const Checker *checker, uint32_t address);
bool goes_by_pointer(const Checker *checker, uint32_t site);          /* and not through R2 */
bool looks_for_zero(const Checker *checker, const Instruction *load); /* among its bytes */
bool is_waiting_for_branch(const Checker *checker, uint32_t address); /* its label has no use */

/* It is the whole of its line.  A macro does the same wherever it is used, wanted or not. */
bool is_written_by_itself(const Checker *checker, const Instruction *instruction);

/* Whether a register has been left alone since the routine began, or since a call gave it. */
bool holds_argument_or_result(const Checker *checker, uint32_t address, unsigned number);

/* Where there is no code before the address, it gives an illegal instruction that jumps. */
Instruction instruction_before(const Checker *checker, uint32_t address);

/* The same, but at a label it gives the branch that is the only way there, if there is one. */
Instruction only_way_to(const Checker *checker, uint32_t address);

/* The first jump from there on, or else the last instruction that the walk comes to. */
Instruction end_of_run(const Checker *checker, uint32_t address);

CodeLoop loop_round(const Checker *checker, uint32_t site);
CodeLoop loop_outside(const Checker *checker, CodeLoop inner);
bool jumps_out(const Checker *checker, CodeLoop loop); /* so part of it may lie elsewhere */
bool sets_counter(const Checker *checker, const Instruction *instruction, Counter counter);
unsigned count_setters(const Checker *checker, CodeLoop loop, Counter counter);
bool goes_along_bytes(const Checker *checker, const Instruction *line); /* by its last operand */
unsigned count_writers(const Checker *checker, CodeLoop loop, unsigned number);

/* These give NOWHERE if the code does not show it. */
uint32_t constant_from(const Checker *checker, const Instruction *load);
uint32_t routine_called_by(const Checker *checker, const Instruction *call);
uint32_t routine_called_next(const Checker *checker, uint32_t address);    /* by its straight run */
uint32_t return_after_restoring(const Checker *checker, uint32_t address); /* and no more */
uint32_t only_step_of(const Checker *checker, CodeLoop loop, unsigned number); /* its one writer */
uint32_t only_exit_of(const Checker *checker, CodeLoop loop);
uint32_t writer_before(const Checker *checker, uint32_t address, unsigned number);
uint32_t flag_setter_before(const Checker *checker, uint32_t address);

/* ---- paths.c ---- */

enum { MAX_PATH_INSTRUCTIONS = 200 };

/* The instructions that some paths have reached. */
typedef struct {
    uint32_t addresses[MAX_PATH_INSTRUCTIONS];
    size_t count;
} Paths;

/* The first return on any path, or NOWHERE, and what is added to R2 on the way there. */
typedef struct {
    uint32_t address, stack_change;
} NearestReturn;

bool paths_reach(const Paths *paths, uint32_t address);
bool add_to_paths(Paths *paths, uint32_t address);              /* false if there is no room */
bool add_ways_on(Paths *paths, const Instruction *instruction); /* the same; it steps over a call */

/* It is empty if there are too many instructions to list, or they cannot all be found. */
Paths body_of_routine(const Checker *checker, uint32_t entry);

/* Whether the site is in the routine, or in one that its calls are seen to lead to. */
bool may_lead_to(const Checker *checker, uint32_t entry, uint32_t site);

bool has_call_between(const Checker *checker, uint32_t start, uint32_t end);
uint32_t entry_above(const Checker *checker, uint32_t site); /* NOWHERE if the code shows none */

bool adds_constant_to_stack(const Instruction *instruction); /* it must write R2 */
bool raises_stack(const Instruction *instruction);
NearestReturn nearest_return(const Checker *checker, uint32_t address);
bool is_sure_to_return(const Checker *checker, const Instruction *call);

/* ---- uses.c ---- */

/* Sets of the registers that a caller may read after a return. */
enum { USUAL_RESULTS = 0xFF18, ANY_RESULTS = 0xFFFF };

bool is_unread_from(const Checker *checker, uint32_t address, unsigned number, unsigned results);
bool are_flags_unread_from(const Checker *checker, uint32_t address);
unsigned scratch_read_from(const Checker *checker, uint32_t address); /* the set that may be */
bool makes_unused_value(const Checker *checker, const Instruction *maker, unsigned results);

/* Like makes_unused_value, but the maker itself may read the value, the next time round a loop. */
bool feeds_only_itself(const Checker *checker, const Instruction *maker, unsigned results);

/* The set of R4 to R7 that some other routine may read after calling this one. */
unsigned extra_results_of(Checker *checker, uint32_t entry);

#endif
