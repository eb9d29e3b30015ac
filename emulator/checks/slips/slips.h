/* A *slip* is a mistake that shows in the code itself, such as a MOVE with its operands the wrong
 * way round.  Each of the user's lines is inspected for slips once, just before it first runs.  So
 * a line that never runs is never blamed, and a rule may look at the registers too.
 *
 * Correct programs are full of harmless spare work.  So every rule needs two facts: that some work
 * comes to nothing, and that something else is used in its place.  Once a fault has led the run
 * astray, its values prove nothing, and no more is inspected. */
#ifndef CHECKS_SLIPS_SLIPS_H
#define CHECKS_SLIPS_SLIPS_H

#include "checks/parts.h"

typedef struct {
    Checker *checker;
    const Step *step;        /* that has just led there */
    Instruction instruction; /* that is about to run */
    const uint32_t *registers;
} Inspection;

static inline bool is_misled(const Checker *checker) {
    return checker->echoes.is_astray || is_control_lost(checker);
}

/* inspection.c */

/* The program then works with the wrong values, so the run is astray.  It may give NULL. */
Finding *new_slip(const Inspection *inspection, Check check, uint32_t site);

/* The same, for a slip that breaks the activation record, so a bad return is no new finding. */
Finding *new_record_slip(const Inspection *inspection, Check check, uint32_t site);

/* The instructions of the innermost routine, as body_of_routine gives them. */
Paths present_routine(const Checker *checker);

/* The set of registers that may be wanted after the innermost routine returns. */
unsigned possible_results(const Checker *checker);

/* The same, and those that its caller may pass on in its turn. */
unsigned results_passed_on(const Checker *checker);

/* The possible results, less those that its comment only mentions, and that its caller overwrites.
 */
unsigned results_that_are_read(Checker *checker);

/* Whether the code from there on may test the flags as they are.  A return leads to the present
 * caller, and a routine that is called is taken not to. */
bool may_test_flags(const Checker *checker, uint32_t address);

/* operands.c */
bool takes_number(const Instruction *instruction);

/* Another line that takes the site's name for a number, or NOWHERE. */
uint32_t other_use_as_number(Checker *checker, uint32_t site, const char *name);
void inspect_last_operand(const Inspection *inspection);

/* moves.c */
void inspect_move(const Inspection *inspection);

/* stores.c */
void inspect_store(const Inspection *inspection);
void inspect_update(const Inspection *inspection);
void inspect_load(const Inspection *inspection);

/* stuffing.c */
void inspect_stuffing(const Inspection *inspection);

/* characters.c */
void inspect_digit(const Inspection *inspection);
void inspect_range_of_digits(const Inspection *inspection);
void inspect_limit_of_digit(const Inspection *inspection);
void inspect_total(const Inspection *inspection);
void inspect_extraction(const Inspection *inspection);
void inspect_added_digit(const Inspection *inspection);
void inspect_added_zero(const Inspection *inspection);

/* results.c */
void inspect_after_call(const Inspection *inspection);
void inspect_last_load(const Inspection *inspection);
void inspect_last_move(const Inspection *inspection);

/* flags/compares.c */
void inspect_compare(const Inspection *inspection);

/* flags/branches.c */
enum { MAX_STEP = 256 }; /* bytes, of a pointer that goes along an array */
bool tests_for_zero(const Instruction *branch);

/* The value, which the register holds or has just been moved on from, is in a block or a table. */
bool is_sound_pointer(const Inspection *inspection, unsigned number, uint32_t value);
void inspect_branch(const Inspection *inspection);

/* flags/signs.c */
void inspect_unsigned_branch(const Inspection *inspection);

/* ../comments/commented_branches.c */
void inspect_comment_of_branch(const Inspection *inspection);

/* loops.c */
void inspect_count(const Inspection *inspection);
void inspect_sum(const Inspection *inspection);
void inspect_branch_back(const Inspection *inspection);

/* counters.c */
void inspect_destination(const Inspection *inspection);
void inspect_outer_loop(const Inspection *inspection);

/* arms.c */
void inspect_end_of_arm(const Inspection *inspection);

/* tables.c */
void inspect_stride(const Inspection *inspection);
void inspect_word_load(const Inspection *inspection);

/* ends.c */
void inspect_end_test(const Inspection *inspection);

/* fpu/accumulators.c */
bool is_for_accumulator(const Instruction *instruction, unsigned accumulator);
void inspect_fpu_use(const Inspection *inspection);

/* fpu/unit_setup.c */
void inspect_setting(const Inspection *inspection);
void inspect_start_of_sum(const Inspection *inspection);

/* fields.c */
void inspect_constant(const Inspection *inspection);
void inspect_address_of_field(const Inspection *inspection);
void inspect_load_of_link(const Inspection *inspection);

/* offsets.c */
void inspect_field(const Inspection *inspection);

/* pushes.c */
Phrase name_of_size(const Checker *checker, uint32_t push); /* empty unless it is just a name */
void inspect_jump_to_entry(const Inspection *inspection);
void inspect_push(const Inspection *inspection);

#endif
