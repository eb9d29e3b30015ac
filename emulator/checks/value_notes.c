/* Notes on a value that went astray: it was never stored, or was put where nothing reads it. */
#include "checks/parts.h"

#include "checks/header_comments.h"
#include "checks/source_text.h"

enum { LOOK_BACK = 10 }; /* instructions */

/* The set of registers that may be wanted after the site's routine returns. */
static unsigned results_at(Checker *checker, uint32_t site) {
    uint32_t entry = entry_above(checker, site);
    if (entry == NOWHERE)
        return USUAL_RESULTS;
    return 1U << 3 | KEPT_REGISTERS | extra_results_of(checker, entry) |
           header_comment_of(checker->lookup, entry).others;
}

void note_line_passed_by(const Checker *checker, Finding *finding, uint32_t site) {
    add_note(checker, finding, remark(site, "this would have set it, but did not run"));
    Instruction guard = machine_instruction_at(checker->machine, site);
    while (!may_jump(&guard))
        guard = only_way_to(checker, guard.address);
    if (!is_branch(&guard))
        return;

    add_note(checker, finding, remark(guard.address, "this branch decides whether it runs"));
    uint32_t test = flag_setter_before(checker, guard.address);
    if (test != NOWHERE)
        add_note(checker, finding, remark(test, "and this sets the flags that it tests"));
}

/* ---- A field of the record ---- */

static bool copies_unused_result(const Checker *checker, const Instruction *copy) {
    return copy->mnemonic == MNEMONIC_MOVE && copy->operands.b == 3 &&
           holds_argument_or_result(checker, copy->address, 3) &&
           makes_unused_value(checker, copy, USUAL_RESULTS);
}

/* The routine's first lines load that offset over an argument, where they should store it. */
static void note_load_of_argument(const Checker *checker, Finding *finding) {
    Instruction reader = machine_instruction_at(checker->machine, finding->cause.address);
    uint32_t entry = entry_above(checker, reader.address);
    if (entry == NOWHERE || !(reader.traits & USES_MEMORY) || reader.operands.b != 2)
        return;

    Instruction line = machine_instruction_at(checker->machine, entry);
    while (line.effect == EFFECT_STORE && line.address - entry < MAX_WALK)
        line = machine_instruction_at(checker->machine, line.operands.next);
    if (line.effect == EFFECT_LOAD && line.operands.b == 2 && line.writes & SCRATCH_REGISTERS &&
        line.operands.value == reader.operands.value)
        add_note(
            checker, finding,
            remark(line.address,
                   "this loads from the same offset, before anything is stored; was STORE meant?"));
}

void note_unset_field_of_record(const Checker *checker, Finding *finding) {
    uint32_t reader = finding->cause.address, field = checker->fields[reader / 2];
    if (field < FIRST_NAMED_FIELD) {
        note_load_of_argument(checker, finding);
        return;
    }

    uint32_t first = reader;
    Instruction copy = {0};
    for (uint32_t at = reader; !(checker->code_marks[at / 2] & IS_ROUTINE);) {
        Instruction instruction = instruction_before(checker, at);
        if (instruction.effect == EFFECT_ILLEGAL)
            break;

        at = instruction.address;
        if (checker->fields[at / 2] == field && instruction.effect != EFFECT_LOAD)
            return;
        if (checker->fields[at / 2] == field)
            first = at;
        if (copy.written == 0 && copies_unused_result(checker, &instruction))
            copy = instruction;
    }

    Phrase name = name_field(checker, reader);
    if (copy.written != 0 && copy.address < first)
        add_note(checker, finding,
                 remark(copy.address,
                        "this keeps a value in R%u, where nothing reads it; should it be stored in "
                        "%s?",
                        copy.written, name.text));
    else
        add_note(checker, finding,
                 remark(first,
                        "%s is first loaded here, and no line above stores it; was STORE "
                        "meant?",
                        name.text));
}

/* ---- A field of a new block ---- */

/* What the lines after a call of MALLOC do with the block.  Each site may be NOWHERE. */
typedef struct {
    bool may_store_field;
    uint32_t last_store;
    uint32_t hand_over; /* it stores the block's address outside the record, or returns that */
} Filling;

static Filling filling_after(const Checker *checker, uint32_t call, uint32_t offset) {
    Filling filling = {.last_store = NOWHERE, .hand_over = NOWHERE};
    unsigned pointers = 1U << 3;
    Instruction next = machine_instruction_at(checker->machine, call);
    while (pointers && next.address - call < MAX_WALK && is_code(checker, next.operands.next)) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        const Operands *in = &next.operands;
        bool stores = next.effect == EFFECT_STORE;
        bool hands_over = stores ? pointers >> in->d & 1 && in->b != 2 && !(pointers >> in->b & 1)
                                 : is_return(&next) && pointers >> 3 & 1;
        if (hands_over && filling.hand_over == NOWHERE)
            filling.hand_over = next.address;
        if (is_return(&next) || is_call(&next) ||
            checker->code_marks[next.address / 2] & IS_ROUTINE)
            break;

        if (stores && pointers >> in->b & 1) {
            filling.may_store_field |= in->value == offset;
            filling.last_store = next.address;
        }
        filling.may_store_field |= is_step(&next) && next.writes & pointers && in->value != 0;

        bool copies_it = next.reads & pointers && in->value == 0 &&
                         (next.effect == EFFECT_LEA || next.effect == EFFECT_LEACC);
        pointers = copies_it ? pointers | next.writes : pointers & ~(unsigned)next.writes;
    }
    return filling;
}

void note_unset_field_of_block(const Checker *checker, Finding *finding, Origin origin) {
    uint32_t offset = 4U * origin.number;
    if (origin.number == FAR_INTO_BLOCK || !is_users_line(checker, origin.address))
        return;

    Filling filling = filling_after(checker, origin.address, offset);
    if (filling.may_store_field || filling.last_store == NOWHERE)
        return;

    Instruction load = machine_instruction_at(checker->machine, finding->cause.address);
    SmalLine line = parsed_line_at(checker->lookup, load.address);
    bool names_field = load.traits & USES_MEMORY && load.operands.length == 4 &&
                       load.operands.value == offset && last_operand_is_name(&line);
    Phrase field =
        names_field ? name_in_last_operand(&line, false) : phrase_of("offset %u", offset);

    add_note(checker, finding,
             remark(filling.last_store,
                    "the lines down to here fill in the new block, but none stores %s",
                    field.text));
    if (filling.hand_over != NOWHERE && filling.hand_over > filling.last_store)
        add_note(checker, finding,
                 remark(filling.hand_over, "and this passes the block on, still without it"));
}

/* ---- A register ---- */

/* One of its routine's first lines saves the register that it loads. */
static bool restores_register(const Checker *checker, const Instruction *load) {
    uint32_t entry = entry_above(checker, load->address);
    Instruction line = machine_instruction_at(checker->machine, entry);
    while (entry != NOWHERE && line.effect == EFFECT_STORE && line.address - entry < MAX_WALK) {
        if (line.operands.d == load->written && line.operands.value == load->operands.value)
            return load->effect == EFFECT_LOAD;
        line = machine_instruction_at(checker->machine, line.operands.next);
    }
    return false;
}

/* The straight run of code after the call that spoilt a register may return without setting it. */
void note_return_after(const Checker *checker, Finding *finding, Origin origin) {
    if (!is_users_line(checker, origin.address))
        return;

    Instruction next = machine_instruction_at(checker->machine, origin.address);
    for (int i = 0; i < LOOK_BACK; i++) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        bool may_be_result = origin.number == 3 && next.written > 3 &&
                             next.written <= LAST_SCRATCH &&
                             (next.effect == EFFECT_LOAD || next.mnemonic == MNEMONIC_MOVE) &&
                             return_after_restoring(checker, next.operands.next) != NOWHERE &&
                             !restores_register(checker, &next);
        if (may_be_result)
            add_note(checker, finding,
                     remark(next.address, "this sets R%u just before the return; was R3 meant?",
                            next.written));
        if (is_return(&next))
            add_note(checker, finding,
                     remark(next.address, "this then returns, and has not set R%u again",
                            origin.number));
        if (may_jump(&next) || (next.reads | next.writes) >> origin.number & 1)
            return;
    }
}

void note_reversed_move(const Checker *checker, Finding *finding, const Instruction *move) {
    unsigned from = move->operands.b, to = move->written;
    add_note(
        checker, finding,
        remark(move->address,
               "this copies R%u to R%u; the destination comes first, so was MOVE R%u,R%u meant?",
               from, to, from, to));
}

/* The copy is still undefined, or nothing reads it. */
static bool is_spent_copy(const Checker *checker, const Instruction *move, unsigned results) {
    return (is_tainted(checker, move->written) &&
            checker->setters[move->written] == move->address) ||
           makes_unused_value(checker, move, results);
}

void note_unused_value(Checker *checker, Finding *finding, uint32_t address, unsigned wanted) {
    unsigned results = results_at(checker, address);
    bool has_passed_call = false;
    for (int i = 0; i < LOOK_BACK && !(checker->code_marks[address / 2] & IS_ROUTINE); i++) {
        Instruction instruction = instruction_before(checker, address);
        address = instruction.address;
        if (instruction.traits & JUMPS && !is_call(&instruction))
            return;

        has_passed_call |= is_call(&instruction);
        if (instruction.mnemonic == MNEMONIC_MOVE && instruction.operands.b == wanted &&
            !has_passed_call && is_spent_copy(checker, &instruction, results) &&
            loop_round(checker, address).start != address) {
            note_reversed_move(checker, finding, &instruction);
            return;
        }

        /* The instruction may be there for its flags. */
        Instruction next = machine_instruction_at(checker->machine, instruction.operands.next);
        if (is_branch(&next) || instruction.written == wanted ||
            !makes_unused_value(checker, &instruction, results))
            continue;

        /* Put in the other register, it would not have outlasted the call. */
        if (has_passed_call && instruction.writes & KEPT_REGISTERS &&
            !(KEPT_REGISTERS >> wanted & 1))
            add_note(checker, finding,
                     remark(address,
                            "this keeps a value in R%u, which nothing here reads; is that the one "
                            "that you want?",
                            instruction.written));
        else
            add_note(checker, finding,
                     remark(address, "this sets R%u, which nothing here reads; was R%u meant?",
                            instruction.written, wanted));
        return;
    }
}
