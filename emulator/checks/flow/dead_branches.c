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

static bool is_never_taken(const Checker *checker, const Instruction *load,
                           const Instruction *branch) {
    uint32_t address = load->address;
    for (int i = 0; i < MAX_BRANCH_TO_LOAD; i++) {
        Instruction before = instruction_before(checker, address);
        uint32_t namer = checker->namers[address / 2];

        if (namer != NOT_NAMED || label_at(checker->lookup, address)) {
            bool can_fall_in = is_call(&before) || !(before.traits & JUMPS);
            if (can_fall_in || namer == NOT_NAMED || namer == OFTEN_NAMED)
                return false;

            Instruction way_in = machine_instruction_at(checker->machine, namer);
            return is_opposite(&way_in, branch);
        }

        if (before.effect == branch->effect)
            return true;
        if (before.traits & (SETS_FLAGS | JUMPS | NEEDS_CARE))
            return false;
        address = before.address;
    }
    return false;
}

static void mark_load(Checker *checker, const Instruction *load, void *unused) {
    (void)unused;
    uint32_t next = load->operands.next;
    if (load->effect != EFFECT_LOAD || next >= ROM_SIZE || checker->namers[next / 2] != NOT_NAMED ||
        label_at(checker->lookup, next))
        return;

    Instruction branch = machine_instruction_at(checker->machine, next);
    if (is_branch(&branch) && is_never_taken(checker, load, &branch))
        checker->code_marks[next / 2] |= FOLLOWS_UNUSED_LOAD;
}

void mark_dead_branches(Checker *checker) {
    visit_instructions(checker, NULL, mark_load);
}
