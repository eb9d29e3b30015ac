/* Branches on flags that were set by something that the programmer cannot have meant.  A compare
 * may well come several loads before its branch, and flags may be passed to or from a routine.  So
 * only these are faults:
 *
 *   - the flags come from moving R2, which tells nothing;
 *   - they come from before the routine was entered, and the branch comes just after a load
 *     that has a form which sets them;
 *   - the branch comes soon after such a load, whose value nothing uses, and no compare set
 *     them;
 *   - it comes straight after one, and can never be taken (dead_branches.c);
 *   - the branch follows a call whose result nothing reads, and the flags disagree with that. */
#include "checks/parts.h"

#include "checks/header_comments.h"

enum { MAX_LOAD_TO_BRANCH = 3, MAX_PREPARATIONS = 2 }; /* instructions */

const char *form_that_sets_flags(const Instruction *instruction) {
    if (instruction->effect == EFFECT_LOAD)
        return instruction->mnemonic == MNEMONIC_LOADS ? "LOADSCC" : "LOADCC";
    if (instruction->mnemonic == MNEMONIC_MOVE)
        return "MOVECC";
    return NULL;
}

/* The routine's comment says so.  Every call may ask this, so the answer is kept. */
static bool is_given_flags(const Checker *checker) {
    uint32_t entry = checker->call->frame.entry;
    if (entry >= checker->machine->memory.size)
        return false;

    CodeMarks *marks = &checker->code_marks[entry / 2];
    if (!(*marks & HAS_READ_COMMENT) && header_comment_of(checker->lookup, entry).speaks_of_flags)
        *marks |= SPEAKS_OF_FLAGS;
    *marks |= HAS_READ_COMMENT;
    return *marks & SPEAKS_OF_FLAGS;
}

/* Stores between a load and its branch are passed over, and so are a few lines that get ready for
 * what follows. */
static bool find_load_before(const Checker *checker, uint32_t address, Instruction *load) {
    unsigned others = 0;
    bool prepares;
    do {
        if (address == checker->call->frame.entry)
            return false;
        *load = instruction_before(checker, address);
        address = load->address;
        prepares = load->effect == EFFECT_CONSTANT || load->mnemonic == MNEMONIC_LEA;
        others += prepares;
    } while (load->effect == EFFECT_STORE || (prepares && others <= MAX_PREPARATIONS));

    /* After those, a copy or a restoring load is more likely one of them. */
    if (others > 0 && (load->effect != EFFECT_LOAD ||
                       load->writes & (checker->call->saved | 1U << 1) || is_given_flags(checker)))
        return false;

    /* The branch may have been reached some other way. */
    return form_that_sets_flags(load) && checker->setters[load->written] == load->address;
}

/* The finding's cause is a branch. */
void note_load_without_flags(const Checker *checker, Finding *finding) {
    Instruction branch = machine_instruction_at(checker->machine, finding->cause.address), load;
    if (is_branch(&branch) && find_load_before(checker, branch.address, &load))
        add_note(checker, finding,
                 remark(load.address, "%s does not set the flags, as %s does",
                        instruction_info[load.mnemonic].name, form_that_sets_flags(&load)));
}

Remark blame_load_without_flags(const Instruction *load) {
    return remark(load->address,
                  "%s does not set the flags, so the branch after it does not test this value; to "
                  "test it against 0 use %s, or add TESTR R%u, and against anything else add a CMP",
                  instruction_info[load->mnemonic].name, form_that_sets_flags(load), load->written);
}

static bool is_text(uint32_t word) {
    return is_printable(word & 0xFF) && is_printable(word >> 8 & 0xFF) &&
           is_printable(word >> 16 & 0xFF);
}

static Finding *new_load_finding(Checker *checker, const Step *step, const Instruction *load) {
    /* The value goes on untested, this time and every later one. */
    if (is_check_on(checker, CHECK_STALE_FLAGS)) {
        mark_as_reported(checker, load->written);
        checker->code_marks[load->operands.next / 2] |= FOLLOWS_UNUSED_LOAD;
    }

    /* On another way there, the branch has tested what the monitor left. */
    if (finding_at(checker, CHECK_CLOBBERED, load->operands.next))
        return NULL;

    Finding *finding = new_finding(checker, step, CHECK_STALE_FLAGS, load->address);
    if (!finding)
        return NULL;

    finding->cause = blame_load_without_flags(load);
    if (load->mnemonic != MNEMONIC_LOADS)
        return finding;

    if (is_text(checker->machine->state.r[load->written]))
        finding->notes[2] = remark(load->operands.next,
                                   "R%u holds a word of text; to test one character, put an EXTB "
                                   "before this, which also sets the flags",
                                   load->written);
    else if (goes_along_bytes(checker, load))
        finding->notes[2] =
            remark(only_step_of(checker, loop_round(checker, load->address), load->operands.b),
                   "R%u goes along bytes, so to test one of those, put an EXTB "
                   "after the load, which also sets the flags",
                   load->operands.b);
    return finding;
}

static void report_after_load(Checker *checker, const Step *step, const Instruction *load) {
    Finding *finding = new_load_finding(checker, step, load);
    if (is_check_on(checker, CHECK_STALE_FLAGS))
        note_faulty_branch(checker, step);
    if (!finding)
        return;

    uint32_t branch = step->instruction->address;
    if (checker->flags_provenance == FROM_CALLER) {
        finding->notes[0] = remark(branch, "this tests flags that were set before %s was entered",
                                   name_routine(checker).text);
    } else {
        finding->notes[0] = remark(branch, "this is the branch");
        finding->notes[1] = remark(detail_of(checker->flags_provenance),
                                   "it tests the flags from this change to R2");
    }
}

static void report_stack_flags(Checker *checker, const Step *step) {
    /* The line above may have had the finding, for not setting the flags. */
    uint32_t branch = step->instruction->address;
    uint32_t above = instruction_before(checker, branch).address;
    uint32_t identity = has_finding(checker, CHECK_STALE_FLAGS, above) ? above : branch;
    Finding *finding = new_finding(checker, step, CHECK_STALE_FLAGS, identity);
    if (is_check_on(checker, CHECK_STALE_FLAGS))
        note_faulty_branch(checker, step);
    if (!finding)
        return;

    finding->cause = remark(branch, "this tests the flags that were set by a change to R2; put the "
                                    "TESTR or CMP that you mean just before the branch");
    finding->notes[0] = remark(detail_of(checker->flags_provenance), "this is what set them");
}

static bool tests_only_carry(const Instruction *branch) {
    return branch->effect == EFFECT_BCS || branch->effect == EFFECT_BCR;
}

/* Four bytes can be compared at once, to see whether any of them needs a closer look. */
static bool may_test_bytes_together(const Checker *checker, const Instruction *branch) {
    if (branch->effect != EFFECT_BEQ && branch->effect != EFFECT_BNE)
        return false;

    const OddLoad *load = &checker->odd_load;
    return load->site != detail_of(checker->flags_provenance) ||
           !checker->words[load->address / 4].is_declared_word;
}

/* The branch that would test a load's value if it had set the flags, or NOWHERE. */
static uint32_t branch_after(const Checker *checker, const Instruction *load) {
    Instruction next = *load;
    for (int i = 0; i < MAX_LOAD_TO_BRANCH; i++) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        if (is_branch(&next) && !tests_only_carry(&next))
            return next.address;
        if (may_jump(&next) || next.traits & SETS_FLAGS)
            break;
    }
    return NOWHERE;
}

bool is_load_only_for_branch(const Checker *checker, const Instruction *load) {
    if (load->effect != EFFECT_LOAD || branch_after(checker, load) == NOWHERE)
        return false;

    uint32_t setter = flag_setter_before(checker, load->address);
    if (setter == NOWHERE || machine_instruction_at(checker->machine, setter).written == 0)
        return false;
    return makes_unused_value(checker, load, ANY_RESULTS);
}

/* Flags that are suspect in themselves have their finding at the branch. */
void check_unused_load(Checker *checker, const Step *step) {
    const Instruction *load = step->instruction;
    if (load->effect != EFFECT_LOAD || checker->flags_provenance != FROM_ANYTHING)
        return;

    /* A device may be read for the sake of reading it. */
    if (step->address >= checker->machine->memory.size)
        return;

    Finding *finding = new_load_finding(checker, step, load);
    if (is_check_on(checker, CHECK_STALE_FLAGS))
        go_astray(checker);
    if (!finding)
        return;

    uint32_t branch = load->operands.next;
    if (!is_load_only_for_branch(checker, load)) {
        finding->notes[0] = remark(branch, "so this can never branch, as an earlier branch has "
                                           "tested the same flags");
        return;
    }

    branch = branch_after(checker, load);
    finding->notes[0] = remark(branch, "this is the branch");
    finding->notes[1] = remark(flag_setter_before(checker, branch), "it tests the flags from here");
}

bool may_test_for_result(const Checker *checker, const Instruction *call) {
    Instruction branch = machine_instruction_at(checker->machine, call->operands.next);
    if (branch.effect != EFFECT_BEQ && branch.effect != EFFECT_BNE)
        return false;

    uint32_t entry = routine_called_by(checker, call);
    return entry != NOWHERE && !is_system_code(checker, entry) &&
           is_unread_from(checker, branch.address, 3, 0) &&
           !header_comment_of(checker->lookup, entry).speaks_of_flags;
}

/* Whether nothing but R3's constant was made for the caller, between the last branch and the
 * return. */
static bool returns_only_constant(const Checker *checker, uint32_t setter, uint32_t exit) {
    Instruction next = machine_instruction_at(checker->machine, setter);
    if (next.effect != EFFECT_CONSTANT)
        return false;

    while (next.address < exit && !may_jump(&next) && !(next.traits & SETS_FLAGS))
        next = machine_instruction_at(checker->machine, next.operands.next);
    return next.address == exit;
}

/* The step has led to a branch that follows a call. */
void check_untested_result(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    uint32_t setter = checker->setters[3];
    if (!has_returned_to(checker, step->instruction, state->pc) ||
        !returns_only_constant(checker, setter, step->instruction->address))
        return;

    bool says_zero = machine_psw(state) & PSW_Z;
    if (says_zero == (state->r[3] == 0))
        return;

    Finding *finding = new_finding(checker, step, CHECK_STALE_FLAGS, state->pc);
    if (!finding)
        return;

    finding->cause = remark(state->pc, "this does not test the result in R3, as a return sets no "
                                       "flags; put TESTR R3 before the branch");
    finding->notes[0] = remark(setter, "this gives the result, and leaves the flags as they were");
}

void check_flags_tested(Checker *checker, const Step *step) {
    const Instruction *branch = step->instruction;
    Provenance provenance = checker->flags_provenance;
    if (checker->tainted & 1U << FLAGS)
        return;

    /* After a load, C says that some byte of the word is 0, which is a fair thing to ask. */
    if (kind_of(provenance) == KIND_ODD_LOAD) {
        if (!tests_only_carry(branch) && !may_test_bytes_together(checker, branch))
            check_odd_word_use(checker, step, provenance);
        return;
    }
    if (!is_users_line(checker, branch->address))
        return;

    Instruction load;
    bool is_from_stack = kind_of(provenance) == KIND_STACK_MOVE;
    bool may_mean_load = is_from_stack || !tests_only_carry(branch);
    if (may_mean_load && find_load_before(checker, branch->address, &load))
        report_after_load(checker, step, &load);
    else if (is_from_stack)
        report_stack_flags(checker, step);

    /* Flags that have been tested once are meant, or have had their finding. */
    checker->flags_provenance = FROM_ANYTHING;
}
