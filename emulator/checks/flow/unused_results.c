/* Work whose result nothing reads, on any path.  It shows that a line is missing, or names the
 * wrong register.  A spare load or constant is common in correct programs, so only these count:
 *
 *   - a compare whose flags no branch tests;
 *   - a call of a monitor routine that does nothing but give a result;
 *   - arithmetic, but for a pointer's last step;
 *   - a total that a loop keeps, and that only the loop itself reads;
 *   - a MOVE that overwrites an argument or a result before anything has read that.
 *
 * Such work does no harm of itself, so the check is optional.  Another finding will say more, so
 * it looks only when the program has ended without one.  A program that reads CYC is passed over,
 * as it may be timing the work. */
#include "checks/parts.h"

#include "checks/header_comments.h"

#include <stdlib.h>

enum { MAX_BRANCH_BYTES = 80 };

/* What the callers of the routine that an instruction is in can make of its registers. */
typedef struct {
    bool is_known, has_several_results;
    uint8_t results; /* the set of R3 to R7 that some caller reads, or that its comment promises */
} Callers;

typedef struct {
    const Step *step;
    Callers *callers; /* for every halfword of ROM */
} UnusedSearch;

/* ---- What callers read ---- */

static void share_with_body(const Checker *checker, Callers *callers, uint32_t entry) {
    Paths paths = {.addresses = {entry}, .count = 1};
    uint8_t results = callers[entry / 2].results;

    for (size_t i = 0; i < paths.count; i++) {
        uint32_t address = paths.addresses[i];
        if (address >= ROM_SIZE || !is_code(checker, address))
            continue;

        callers[address / 2].is_known = true;
        callers[address / 2].results |= results;
        callers[address / 2].has_several_results |= callers[entry / 2].has_several_results;

        Instruction instruction = machine_instruction_at(checker->machine, address);
        add_ways_on(&paths, &instruction);
    }
}

static void learn_from_call(Checker *checker, const Instruction *call, void *context) {
    Callers *callers = context;
    if (!is_call(call))
        return;

    uint32_t entry = routine_called_by(checker, call);
    if (entry >= ROM_SIZE || !(checker->code_marks[entry / 2] & IS_ROUTINE))
        return;

    unsigned read = scratch_read_from(checker, call->operands.next) & ~(1U << 3);

    Callers *known = &callers[entry / 2];
    if (known->is_known && !(read & ~known->results))
        return;

    HeaderComment comment = header_comment_of(checker->lookup, entry);
    known->results |= (uint8_t)((read | comment.others) & SCRATCH_REGISTERS);
    known->has_several_results |= (read & ~comment.given) != 0;
    share_with_body(checker, callers, entry);
}

static unsigned results_at(const UnusedSearch *search, uint32_t address) {
    if (address >= ROM_SIZE || !search->callers[address / 2].is_known)
        return ANY_RESULTS;

    /* A routine with several results may have one more, which this program has no use for. */
    if (search->callers[address / 2].has_several_results)
        return ANY_RESULTS;
    return (ANY_RESULTS & ~SCRATCH_REGISTERS) | search->callers[address / 2].results | 1U << 3;
}

/* ---- Reports ---- */

/* Where the straight run of code after an instruction ends its value, if it does. */
static void note_end_of_value(const Checker *checker, Finding *finding, const Instruction *maker,
                              unsigned number) {
    Instruction next = *maker;
    do {
        next = machine_instruction_at(checker->machine, next.operands.next);
    } while (next.written != number && !(next.traits & JUMPS) && is_code(checker, next.address));

    uint32_t exit = nearest_return(checker, maker->operands.next).address;
    bool is_overwritten = next.written == number && next.address != maker->address;
    if (is_overwritten)
        add_note(checker, finding, remark(next.address, "this overwrites R%u", number));
    if ((!is_overwritten || number > LAST_SCRATCH) && number != 3 && exit != NOWHERE)
        add_note(checker, finding,
                 remark(exit, "if it is the result, it must be in R3 at this return"));
}

static Finding *new_unused(Checker *checker, const UnusedSearch *search, uint32_t site) {
    Finding *finding = new_finding(checker, search->step, CHECK_UNUSED_RESULT, site);
    if (!finding)
        return NULL;

    /* The calls at the program's end have no bearing on it. */
    finding->backtrace.pc = site;
    finding->backtrace.frame_count = 0;
    finding->backtrace.forgotten = 0;
    return finding;
}

/* The nearest label that no instruction names, or NOWHERE. */
static uint32_t label_without_branch(const Checker *checker, uint32_t site) {
    for (uint32_t distance = 2; distance < MAX_BRANCH_BYTES; distance += 2) {
        if (is_waiting_for_branch(checker, site + distance))
            return site + distance;
        if (is_waiting_for_branch(checker, site - distance))
            return site - distance;
    }
    return NOWHERE;
}

/* A spare compare does no harm, so there must also be a sign of the branch that it was for. */
static void check_compare(Checker *checker, const UnusedSearch *search,
                          const Instruction *compare) {
    if (!are_flags_unread_from(checker, compare->operands.next))
        return;

    uint32_t label = label_without_branch(checker, compare->address);
    if (label == NOWHERE)
        return;

    Finding *finding = new_unused(checker, search, compare->address);
    if (!finding)
        return;

    finding->cause = remark(compare->address, "no branch tests the flags that this sets; put the "
                                              "branch straight after it");
    finding->notes[0] = remark(label, "no branch comes to %s", label_at(checker->lookup, label));
}

static bool only_gives_results(MonitorRoutineId id) {
    return id == ROUTINE_TIMES || id == ROUTINE_TIMES_R4_R5 || id == ROUTINE_DIVIDEU ||
           id == ROUTINE_DIVIDE || id == ROUTINE_FTOI || id == ROUTINE_STRLEN ||
           id == ROUTINE_STRCMP;
}

static void check_monitor_call(Checker *checker, const UnusedSearch *search,
                               const Instruction *call) {
    MonitorRoutineId id = monitor_routine_at(checker, routine_called_by(checker, call));
    if (routine_called_by(checker, call) == NOWHERE || !only_gives_results(id))
        return;

    const MonitorRoutine *routine = &monitor_routines[id];
    for (const MonitorValue *result = routine->returns; result->name; result++) {
        if (!is_unread_from(checker, call->operands.next, result->number, ANY_RESULTS))
            return;
    }

    Finding *finding = new_unused(checker, search, call->address);
    if (!finding)
        return;

    finding->cause = remark(call->address, "nothing reads the %s that %s gives here, in R3",
                            routine->returns[0].name, routine->name);
    note_end_of_value(checker, finding, call, 3);
}

static void check_move(Checker *checker, const UnusedSearch *search, const Instruction *move) {
    unsigned to = move->written, from = move->operands.b;
    if (to > LAST_SCRATCH || from <= LAST_SCRATCH ||
        !makes_unused_value(checker, move, ANY_RESULTS) ||
        !holds_argument_or_result(checker, move->address, to))
        return;

    Finding *finding = new_unused(checker, search, move->address);
    if (finding)
        finding->cause = remark(move->address,
                                "nothing reads the R%u that this sets; the destination comes "
                                "first, so was MOVE R%u,R%u meant?",
                                to, from, to);
}

static void check_arithmetic(Checker *checker, const UnusedSearch *search,
                             const Instruction *work) {
    if (!feeds_only_itself(checker, work, results_at(search, work->address)))
        return;

    if (work->effect == EFFECT_COGET) {
        /* Anywhere but before a return, it may be there to trap, or for its flags. */
        Instruction next = machine_instruction_at(checker->machine, work->operands.next);
        if (!is_return(&next))
            return;
    } else if (work->traits & SETS_FLAGS && !are_flags_unread_from(checker, work->operands.next)) {
        return;
    }

    Finding *finding = new_unused(checker, search, work->address);
    if (!finding)
        return;

    finding->cause = remark(work->address,
                            "nothing reads the R%u that this works out; a line that uses it is "
                            "missing, or a register is wrong",
                            work->written);
    note_end_of_value(checker, finding, work, work->written);
}

static void check_instruction(Checker *checker, const Instruction *instruction, void *context) {
    const UnusedSearch *search = context;
    Effect effect = instruction->effect;
    bool is_compare = instruction->written == 0 && (effect == EFFECT_SUB || effect == EFFECT_LEACC);
    if (checker->findings->count > 0 || !is_written_by_itself(checker, instruction))
        return;

    if (is_compare)
        check_compare(checker, search, instruction);
    else if (is_call(instruction))
        check_monitor_call(checker, search, instruction);
    else if (instruction->mnemonic == MNEMONIC_MOVE)
        check_move(checker, search, instruction);
    else if (is_arithmetic(checker, instruction))
        check_arithmetic(checker, search, instruction);
}

void check_unused_results(Checker *checker, const Step *step) {
    if (!is_check_on(checker, CHECK_UNUSED_RESULT) || checker->findings->count > 0 ||
        checker->machine->state.cyc_reads > 0)
        return;

    UnusedSearch search = {step, allocate(ROM_SIZE / 2, sizeof(Callers))};
    visit_instructions(checker, search.callers, learn_from_call);
    visit_instructions(checker, &search, check_instruction);
    free(search.callers);
}
