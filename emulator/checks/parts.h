/* What each part of the checker does for the others.  shadow.h has the terms. */
#ifndef CHECKS_PARTS_H
#define CHECKS_PARTS_H

#include "base/numbers.h"
#include "checks/flow/reading_code.h"
#include "checks/shadow.h"

/* step.c: the checker as an Observer. */
bool check_step(void *context, const Step *step);
unsigned run_checked(void *context, uint64_t limit);

/* checker.c */

/* Makes the shadow that of a machine at power-on, where the session must be. */
void start_shadow(Checker *checker);
Observer checker_observer(Checker *checker);

/* Returns NULL if that check is off or has found this already, or if it is an echo.  The finding's
 * time and backtrace are those of `step`; the caller adds its messages. */
Finding *new_finding(Checker *checker, const Step *step, Check check, uint32_t identity);

/* The same for a load or store.  No other check then looks at the step, or at what it loaded. */
Finding *new_value_finding(Checker *checker, const Step *step, Check check, uint32_t identity);

/* For a fault that sends the program astray, whether it is new or met again. */
Finding *new_misleading_finding(Checker *checker, const Step *step, Check check, uint32_t identity);

bool has_finding(const Checker *checker, Check check, uint32_t identity);
const Finding *finding_at(const Checker *checker, Check check, uint32_t site); /* or NULL */
void give_notice(Checker *checker, NoticeKind kind, uint32_t address, const char *message);
void give_warning(Checker *checker, Check check, Remark warning); /* once for each line */
void follow_lost_step(Checker *checker, const Step *step);
Remark remark(uint32_t address, const char *format, ...) PRINTF_LIKE(2);
void lose_control(Checker *checker, const Step *step);
void follow_trap(Checker *checker, const Step *step);
void follow_arrival(Checker *checker, const Step *step, CodeMarks marks);

/* echoes.c */
bool has_found_fault(const Checker *checker);
bool has_finding_at(const Checker *checker, uint32_t site); /* an earlier one, of any check */
bool was_found_in(const Finding *finding, CodeLoop loop);   /* or in a routine that it called */
void go_astray(Checker *checker); /* by the finding that was last made, or met again */
void note_faulty_use(Checker *checker, const Step *step); /* of a value that has had a finding */
void note_faulty_branch(Checker *checker, const Step *step);

/* Whether a fault at the site may only follow from an earlier one.  new_finding asks this for the
 * checks that look at values. */
bool is_echo(Checker *checker, uint32_t site, Check check);
void give_notice_of_echo(Checker *checker, uint32_t site, Check check);
void give_notice_of_passed_lines(Checker *checker); /* at the program's end */

/* edits.c; the first is an Observer's `after_change` */
void follow_new_course(void *context, bool is_edit);
void follow_edits(Checker *checker);

/* notes.c */
bool is_users_line(const Checker *checker, uint32_t site);
Phrase describe_access(const Checker *checker, const Step *step); /* "stores", "has GETS store" */

/* Notes need the finding's cause to be there.  They add nothing at a line that it already has. */
void add_note(const Checker *checker, Finding *finding, Remark note);

/* The call, which is of the monitor, must still be under way. */
void note_choice_of_routine(const Checker *checker, Finding *finding, uint32_t call_site);

/* value_notes.c */
void note_line_passed_by(const Checker *checker, Finding *finding, uint32_t site);
void note_reversed_move(const Checker *checker, Finding *finding, const Instruction *move);
void note_return_after(const Checker *checker, Finding *finding, Origin origin);
void note_unset_field_of_block(const Checker *checker, Finding *finding, Origin origin);
void note_unset_field_of_record(const Checker *checker, Finding *finding);

/* The line at that address wants the register, and one just above it may have set another. */
void note_unused_value(Checker *checker, Finding *finding, uint32_t address, unsigned wanted);

/* pointer_notes.c */
PointerSource source_in_register(const Checker *checker, const Step *step, unsigned number);
PointerSource source_of_pointer(const Checker *checker, const Step *step);
void note_pointer(const Checker *checker, Finding *finding, PointerSource source);
void note_loop(const Checker *checker, Finding *finding, CodeLoop loop);

/* Those round the line that change what it reads. */
void note_loops(const Checker *checker, Finding *finding, const Instruction *maker);
void note_wrong_counter(const Checker *checker, Finding *finding, CodeLoop loop);
void note_stepping(const Checker *checker, Finding *finding);

/* data/overrun_notes.c; it notes the pointer too, which may be inside but for an offset */
void note_causes_of_overrun(const Checker *checker, Finding *finding, PointerSource source,
                            bool is_outside);

/* undefined/values.c */
void mark_as_reported(Checker *checker, unsigned number);
void follow_undefined(Checker *checker, const Step *step);
void load_shadow(Checker *checker, const Step *step, ShadowValue shadow);
void make_undefined(Checker *checker, unsigned number, Origin origin);

/* undefined/uses.c */
#define AS_ADDRESS "an address" /* a `use` */
void report_undefined(Checker *checker, const Step *step, Origin origin, const char *use);

/* flow/calls.c */
void start_calls(Checker *checker);
void follow_transfer(Checker *checker, const Step *step);
void match_call_depth(Checker *checker, uint64_t most_new); /* at most so many frames are new */
void follow_users_call(Checker *checker, unsigned given);   /* the set of registers */
MonitorRoutineId monitor_routine_at(const Checker *checker, uint32_t address);
const ShadowCall *users_call(const Checker *checker); /* the innermost that is not the monitor's */
Phrase name_routine(const Checker *checker);

/* flow/returns.c */
void check_return(Checker *checker, const Step *step);
uint32_t last_stack_move(const ShadowCall *call); /* it must have written R2 */
void explain_stack_pointer(const Checker *checker, Finding *finding, int32_t excess, uint32_t exit,
                           bool is_forecast);

/* The finding's cause is a line that lowers R2. */
void note_call_without_push(const Checker *checker, Finding *finding, uint32_t stack_before);

/* flow/stray_jumps.c */
void check_stray_jump(Checker *checker, const Step *step);
bool skips_inline_data(const Checker *checker, uint32_t target);

/* flow/throws.c */
bool falls_into_handler(const Checker *checker, const Instruction *instruction);
void check_falling_into_handler(Checker *checker, const Step *step);
bool holds_handler(const Checker *checker, uint32_t address); /* which may be NOWHERE */
bool throws_through(const Checker *checker, const Instruction *jump, uint32_t source);
void report_jump_to_guard(Checker *checker, const Step *step);
void check_throw(Checker *checker, const Step *step, uint32_t guard);

/* The calls above the present one, as far as `innermost`, have just been left by a throw. */
void spoil_unrestored_registers(Checker *checker, const ShadowCall *innermost);

/* flow/missing_calls.c */
void check_call(Checker *checker, const Step *step); /* before its frame is made */
void check_unused_link(Checker *checker, const Step *step);
void report_jump_for_call(Checker *checker, const Step *step);
Remark blame_jump_for_call(const Checker *checker, uint32_t jump);
bool check_jump_through_link(Checker *checker,
                             const Step *step); /* returns whether it is at fault */
void report_call_with_no_link(Checker *checker, const Step *step);

/* flow/flags.c */
const char *
form_that_sets_flags(const Instruction *instruction); /* NULL if it is no load or MOVE */
Remark blame_load_without_flags(const Instruction *load);
bool is_load_only_for_branch(const Checker *checker, const Instruction *load);
bool may_test_for_result(const Checker *checker, const Instruction *call);
void note_load_without_flags(const Checker *checker, Finding *finding);
void check_untested_result(Checker *checker, const Step *step);
void check_unused_load(Checker *checker, const Step *step);
void check_flags_tested(Checker *checker, const Step *step);

/* slips/inspection.c; the step has just led to the line */
void inspect_line(Checker *checker, const Step *step);

/* slips/characters.c; the step has just led to a line that is marked ADDS_DIGIT */
void check_added_digit(Checker *checker, const Step *step);

/* comments/commented_branches.c; the PC is at a line that is marked DIFFERS_FROM_COMMENT */
void check_commented_branch(Checker *checker);

/* flow/dead_branches.c */
void mark_dead_branches(Checker *checker);

/* The branch on the only way to the address that leaves this one no chance, or NOWHERE. */
uint32_t branch_that_settles(const Checker *checker, uint32_t address, const Instruction *branch);

/* flow/unused_results.c; at the program's end */
void check_unused_results(Checker *checker, const Step *step);

/* arguments/arguments.c */
bool has_unused_argument(const Checker *checker, const Instruction *call);
void check_arguments(Checker *checker, const Step *step);

/* arguments/strings.c */
enum { LAST_IDLE_CODE = 6 }; /* the codes up to this print nothing and do nothing */
void mark_open_texts(Checker *checker);
void check_end_of_text(Checker *checker, const Step *step);

/* data/block_names.c; it gives FROM_ANYTHING if the site does not show the address's block */
enum { MAX_OUTSIDE = 1024 }; /* how far from its block a named address may be */
Provenance block_named_at(Checker *checker, uint32_t site, uint32_t value);

/* data/blocks.c */
bool is_common(const Checker *checker, const SmalSymbol *symbol);
void start_blocks(Checker *checker);
Provenance provenance_of_address(Checker *checker, uint32_t site, uint32_t value);
void check_block_access(Checker *checker, const Step *step);

/* Like new_value_finding, but a block has only one. */
Finding *new_block_finding(Checker *checker, const Step *step, Check check, ShadowBlock *block,
                           uint32_t identity);

/* data/constants.c */
Provenance provenance_of_small_constant(const Checker *checker, uint32_t site, uint32_t value);
Provenance provenance_of_loaded_word(const Checker *checker, uint32_t address, uint32_t value);
bool is_users_data(const Checker *checker, uint32_t address);
bool is_pointer_into_its_data(const Checker *checker, Provenance provenance, uint32_t value);

/* data/tables.c */
void start_tables(Checker *checker);
uint32_t size_of_table(const Checker *checker, uint32_t label); /* up to the next label */

/* Of the table or COMMON block that the value is the start of; otherwise 0. */
uint32_t size_of_array(const Checker *checker, Provenance provenance, uint32_t value);
bool is_outside_data(const Checker *checker, uint32_t address);
void follow_rom_load(Checker *checker, const Step *step);
void report_table_overflow(Checker *checker, const Step *step, Origin origin, const char *use);

/* mixups/table_loads.c */
void start_table_loads(Checker *checker);
void check_value_for_address(Checker *checker, const Step *step);

/* mixups/addresses.c */
bool check_shifted_address(Checker *checker, const Step *step); /* returns whether it is at fault */
void check_jump_to_pointer(Checker *checker, const Step *step);
void check_tested_address(Checker *checker, const Step *step, unsigned number);
void check_compared_pointer(Checker *checker, const Step *step, unsigned number, uint32_t other);
void check_compared_address(Checker *checker, const Step *step, unsigned number, uint32_t other);

/* mixups/floats.c */
enum { FIRST_ACCUMULATOR = 2 }; /* among the coprocessor's registers */

/* Half of a COSET's number says what it does. */
enum { COPIES = 1, FIRST_TO_COMBINE = 4, ADDS = 4, SUBTRACTS = 5 };

static inline unsigned accumulator_of(const Instruction *instruction) {
    return instruction->operands.value % 2;
}

static inline bool converts_integer(const Instruction *coset) {
    return coset->operands.value / 2 == 2;
}

/* As floats, 1 and -1 may be meant for the smallest number and for one that is not a number. */
static inline bool is_small_integer(uint32_t value) {
    return magnitude_of(value) > 1 && magnitude_of(value) < 0x10000;
}

/* But nobody adds or multiplies by those. */
static inline bool combines_with_one(const Instruction *coset, uint32_t value) {
    return magnitude_of(value) == 1 && coset->operands.value / 2 >= FIRST_TO_COMBINE;
}

void check_fpu_operand(Checker *checker, const Step *step);
void check_float_arguments(Checker *checker, const Step *step);

/* undefined/spoiling.c */
unsigned registers_spoilt_by(Checker *checker, const Instruction *instruction);
void follow_spoiling(Checker *checker, const Step *step);
bool is_scratch_value(const Checker *checker, uint32_t setter);
Phrase name_spoiler(const Checker *checker, Origin origin);

/* mixups/wrong_base.c */
void start_lone_fields(Checker *checker);
void check_lone_field(Checker *checker, const Step *step);

/* data/records.c */
bool ends_guard_macro(const Checker *checker, const Instruction *instruction);
void note_field_access(Checker *checker, const Instruction *instruction);
void follow_record_store(Checker *checker, const Step *step);
void follow_argument_load(Checker *checker, const Step *step);

void check_record_load(Checker *checker, const Step *step); /* of a word that has been lost */

Phrase name_field(const Checker *checker, uint32_t site);

/* NULL if that call has returned. */
ShadowCall *owner_of(const Checker *checker, const RecordWord *word);

/* data/record_advice.c */
void explain_lost_word(const Checker *checker, Finding *finding, const ShadowCall *owner,
                       uint32_t address);
Remark note_on_short_record(const Checker *checker, uint32_t address); /* it may have no message */

/* "NAME is defined here", for the constant in a site's last operand; it may have no message. */
Remark note_on_constant(const Checker *checker, uint32_t site, bool skips_subtracted);

/* data/wrong_words.c */
bool check_missed_field(Checker *checker, const Step *step); /* returns whether it is at fault */
bool is_left_by_earlier_call(const Checker *checker, const Step *step);
void check_buffer_in_record(Checker *checker, const Step *step);

/* Whether the site goes through a pointer, which may be following such a string. */
bool is_echo_of_overrun(Checker *checker, uint32_t site);

/* data/memory.c */
void mark_load_as_reported(Checker *checker, const Step *step);
void follow_left_over_load(Checker *checker, const Step *step);
void mark_as_spoilt(Checker *checker, uint32_t start, uint32_t end); /* by a fault that is known */
void start_memory(Checker *checker);
void follow_access(Checker *checker, const Step *step);

/* data/alignment.c */
void mark_odd_labels(Checker *checker);
bool is_for_bytes(const Checker *checker, const Step *step);
void check_alignment(Checker *checker, const Step *step);
void check_odd_word_use(Checker *checker, const Step *step, Provenance provenance);

/* mixups/byte_slips.c */
bool is_byte_slip(const Checker *checker, const Instruction *instruction);
void report_byte_slip(Checker *checker, const Step *step);
bool may_take_wrong_byte(const Checker *checker, const Instruction *instruction);
void check_word_for_character(Checker *checker, const Step *step, unsigned number, uint32_t other);
void check_byte_choice(Checker *checker, const Step *step);

/* data/null_pointers.c */
enum { NULL_REACH = 0x1000 }; /* below this, the user has no tables to index from 0 */
void check_null_load(Checker *checker, const Step *step);
void check_null_call(Checker *checker, const Step *step);
void note_refused_store(Checker *checker, const Step *step);
void report_refused_store(Checker *checker);

/* data/stack.c */
bool is_on_monitors_stack(const Checker *checker, uint32_t stack);
void report_stack_overflow(Checker *checker, const Step *step);
void check_stack_pointer(Checker *checker, const Step *step, bool is_set);

/* data/heap.c */
void follow_malloc(Checker *checker, const ShadowCall *call);
void follow_free(Checker *checker, const Step *step);
void check_heap_access(Checker *checker, const Step *step);
bool is_heap_routine(const Checker *checker, const Step *step);
void report_heap_overflow(Checker *checker, const Step *step, uint32_t start);
void report_use_after_free(Checker *checker, const Step *step, const ShadowBlock *block);
void check_leaks(Checker *checker, const Step *step);

/* flow/code_marks.c */
void start_code_marks(Checker *checker);
void visit_instructions(Checker *checker, void *context,
                        void (*visit)(Checker *checker, const Instruction *instruction,
                                      void *context));
bool has_code_between(const Checker *checker, uint32_t start, uint32_t end);
bool expects_link(const Checker *checker, uint32_t entry); /* in R1 */
bool only_reads_pc(const Checker *checker, const Instruction *call);

/* flow/running_on.c */
void note_jump_to_routine(Checker *checker, const Step *step);
const SmalSpan *span_after(const Checker *checker, const SmalSpan *span);

/* If so, the call that has just ended is still there, above the innermost. */
bool has_returned_to(const Checker *checker, const Instruction *jump, uint32_t pc);

/* The site is a call that has spoilt R3.  Returns whether there is such a note. */
bool note_fall_before(const Checker *checker, Finding *finding, uint32_t site);
void check_falling_in(Checker *checker, const Step *step);
bool is_code(const Checker *checker, uint32_t address);
void check_running_on(Checker *checker, const Step *step);

/* flow/loops.c */
void restart_loop_watch(Checker *checker);
void watch_access_for_cycle(Checker *checker, const Step *step);
void check_for_cycle(Checker *checker, const Step *step);

#endif
