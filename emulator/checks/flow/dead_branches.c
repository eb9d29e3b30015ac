/* A branch that can never be taken, straight after a load that sets no flags:
 *
 *             BEQ     EMPTY
 *             LOADS   R5,R4       LOADSCC was meant
 *             BEQ     LAST
 *
 * The earlier branch has settled the flag, and it is the only way to the load.  A branch that is
 * always taken is no fault, as it may stand for a BR. */
#include "checks/parts.h"

enum { MAX_BRANCH_TO_LOAD = 8, CONDITION_BITS = 7 };

static bool is_opposite(const Instruction *one, const Instruction *other) {
    return is_branch(one) && one->effect != other->effect &&
           (one->bits & CONDITION_BITS) == (other->bits & CONDITION_BITS);
}

uint32_t branch_that_settles(const Checker *checker, uint32_t address, const Instruction *branch) {
    for (int i = 0; i < MAX_BRANCH_TO_LOAD && address < ROM_SIZE; i++) {
        Instruction before = only_way_to(checker, address);
        bool is_taken = before.operands.next != address;
        if (!is_taken && label_at(checker->lookup, address))
            break;
        if (is_taken ? is_opposite(&before, branch) : before.effect == branch->effect)
            return before.address;
        if (is_taken || before.traits & (SETS_FLAGS | JUMPS | NEEDS_CARE))
            break;
        address = before.address;
    }
    return NOWHERE;
}

static void mark_load(Checker *checker, const Instruction *load, void *unused) {
    (void)unused;
    uint32_t next = load->operands.next;
    if (load->effect != EFFECT_LOAD || next >= ROM_SIZE || checker->namers[next / 2] != NOT_NAMED ||
        label_at(checker->lookup, next))
        return;

    Instruction branch = machine_instruction_at(checker->machine, next);
    if (is_branch(&branch) && branch_that_settles(checker, load->address, &branch) != NOWHERE)
        checker->code_marks[next / 2] |= FOLLOWS_UNUSED_LOAD;
}

void mark_dead_branches(Checker *checker) {
    visit_instructions(checker, NULL, mark_load);
}
