/* How each instruction passes provenance on.  This is part of step.c, and is compiled into the
 * observed loop once for each effect. */
#ifndef CHECKS_PROVENANCE_STEP_H
#define CHECKS_PROVENANCE_STEP_H

#include "checks/parts.h"
#include "machine/engine/effects.h"

/* A number below this, added to 0, is taken for a field's offset and not for an address. */
enum { MAX_FIELD_OFFSET = 0x200 };

enum { MAX_MAKER_TO_TEST = 8 }; /* bytes */

/* Of an operand that is used as a whole number. */
ALWAYS_INLINE Provenance provenance_of_number(Checker *checker, const Step *step, unsigned number) {
    Provenance provenance = checker->provenances[number];
    if (UNLIKELY(kind_of(provenance) == KIND_ODD_LOAD)) {
        check_odd_word_use(checker, step, provenance);
        checker->provenances[number] = FROM_ANYTHING;
        return FROM_ANYTHING;
    }
    return provenance;
}

ALWAYS_INLINE Provenance provenance_of_sum(Provenance one, Provenance other, uint32_t sum) {
    if (!is_mere_number(one))
        return is_mere_number(other) ? one : FROM_TWO_BLOCKS;
    if (!is_mere_number(other))
        return other;

    bool has_zero = one == FROM_ZERO || other == FROM_ZERO;
    return has_zero && sum < MAX_FIELD_OFFSET ? FROM_ZERO : FROM_ANYTHING;
}

/* A small result is a distance, even if what was taken away was not known for a pointer. */
ALWAYS_INLINE Provenance provenance_of_difference(Provenance left, Provenance right,
                                                  uint32_t difference) {
    bool is_within_rom = kind_of(right) == KIND_DATA && kind_of(left) != KIND_BLOCK;
    if (!is_mere_number(right) && !is_within_rom)
        return left == right ? FROM_ANYTHING : FROM_TWO_BLOCKS;
    if (is_mere_number(left) || is_within_rom || (int32_t)difference < ROM_SIZE / 2)
        return difference == 0 ? FROM_ZERO : FROM_ANYTHING;
    return left;
}

ALWAYS_INLINE Provenance provenance_of_constant(Checker *checker, const Step *step,
                                                uint32_t value) {
    if (UNLIKELY(value - checker->commons_low < checker->commons_reach))
        return provenance_of_address(checker, step->instruction->address, value);
    if (value < ' ' || value >= ROM_SIZE)
        return value == 0 ? FROM_ZERO : FROM_ANYTHING;

    Provenance *known = &checker->constant_provenances[step->instruction->address / 2];
    if (UNLIKELY(*known == FROM_ZERO || kind_of(*known) == KIND_BLOCK))
        *known = provenance_of_small_constant(checker, step->instruction->address, value);
    return *known;
}

ALWAYS_INLINE Provenance provenance_of_load(Checker *checker, const Step *step) {
    if (UNLIKELY(step->address >= checker->machine->memory.size))
        return FROM_TEXT;

    Provenance stored = checker->word_provenances[step->address / 4];
    if (step->address % 4 == 0 || stored == FROM_BYTE_WORK)
        return stored;
    if (checker->reported_time == checker->time || checker->undefined_use_time == checker->time)
        return FROM_ANYTHING;

    const Instruction *load = step->instruction;
    unsigned base = load->operands.b;
    PointerSource source = {base, checker->setters[base], step->address - load->operands.value,
                            checker->time};
    checker->odd_load = (OddLoad){load->address, step->address, checker->provenances[base], source};
    return provenance_of_site(KIND_ODD_LOAD, load->address);
}

ALWAYS_INLINE bool needs_comparison_check(Provenance provenance) {
    return !is_mere_number(provenance) || provenance == FROM_BYTE_WORK;
}

/* A register that needs that check is compared with `other`. */
ALWAYS_INLINE void compare_with_number(Checker *checker, const Step *step, unsigned number,
                                       uint32_t other, bool may_be_character) {
    if (other >= MONITOR_END)
        return;

    /* Any pointer may be tested for NULL, but not one that has only just been made. */
    ProvenanceKind kind = kind_of(checker->provenances[number]);
    if (other == 0) {
        if (step->instruction->address - checker->setters[number] <= MAX_MAKER_TO_TEST &&
            kind == KIND_BLOCK)
            check_tested_address(checker, step, number);
        return;
    }

    bool may_be_text = kind == KIND_ODD_LOAD || (checker->provenances[number] == FROM_BYTE_WORK &&
                                                 checker->machine->state.r[number] > UINT8_MAX);
    if (kind == KIND_BLOCK || kind == KIND_DATA)
        check_compared_pointer(checker, step, number, other);
    if (kind == KIND_BLOCK)
        check_compared_address(checker, step, number, other);
    else if (may_be_text && may_be_character)
        check_word_for_character(checker, step, number, other);
}

ALWAYS_INLINE bool is_character(Provenance provenance) {
    return provenance == FROM_TEXT || provenance == FROM_QUOTES;
}

/* Whether a comparison uses the whole of a word depends on the branch, so its flags take that on.
 */
ALWAYS_INLINE Provenance provenance_of_comparison(Checker *checker, const Step *step, unsigned left,
                                                  unsigned right) {
    const uint32_t *registers = checker->machine->state.r;
    Provenance first = checker->provenances[left], second = checker->provenances[right];
    if (UNLIKELY(needs_comparison_check(first)))
        compare_with_number(checker, step, left, registers[right], is_character(second));
    else if (UNLIKELY(needs_comparison_check(second)))
        compare_with_number(checker, step, right, registers[left], is_character(first));

    return kind_of(second) == KIND_ODD_LOAD ? second : first;
}

ALWAYS_INLINE bool may_be_float_mixup(const Checker *checker, const Instruction *coset) {
    unsigned number = coset->operands.d;
    if (coset->operands.value < FIRST_ACCUMULATOR || number == 0 || number == DISCARD_REGISTER)
        return false;

    ProvenanceKind kind = kind_of(checker->provenances[number]);
    if (kind == KIND_BLOCK || kind == KIND_DATA)
        return true;

    bool is_float = checker->provenances[number] == FROM_FPU;
    if (converts_integer(coset))
        return is_float;

    /* As a float, an address in RAM would be as tiny as a small integer. */
    uint32_t value = checker->machine->state.r[number];
    return !is_float && (is_small_integer(value) || value == 1 || combines_with_one(coset, value) ||
                         value - ROM_SIZE < checker->machine->memory.size - ROM_SIZE);
}

ALWAYS_INLINE Provenance provenance_of_result(Checker *checker, const Step *step, Effect effect) {
    const Operands *in = &step->instruction->operands;
    uint32_t result = checker->machine->state.r[in->d];

    switch (effect) {
    case EFFECT_CONSTANT:
    case EFFECT_ORIS:
        return provenance_of_constant(checker, step, result);
    case EFFECT_LEA:
    case EFFECT_LEACC:
        if (in->d == DISCARD_REGISTER &&
            UNLIKELY(needs_comparison_check(checker->provenances[in->b])))
            compare_with_number(checker, step, in->b, 0 - in->value, true);
        if (in->value == 0 || in->d == DISCARD_REGISTER)
            return checker->provenances[in->b];
        return provenance_of_number(checker, step, in->b);
    case EFFECT_PLUS:
        return provenance_of_sum(provenance_of_number(checker, step, in->d),
                                 provenance_of_number(checker, step, in->b), result);
    case EFFECT_ADD:
        return provenance_of_sum(provenance_of_number(checker, step, in->a),
                                 provenance_of_number(checker, step, in->b), result);
    case EFFECT_ADDSL: /* what is shifted is an index */
        if (in->a == 0)
            return FROM_ANYTHING;
        provenance_of_number(checker, step, in->a);
        if (UNLIKELY(!is_mere_number(checker->provenances[in->d])) &&
            check_shifted_address(checker, step))
            return FROM_ANYTHING;
        return checker->provenances[in->a] == FROM_ZERO
                   ? FROM_ZERO
                   : provenance_of_sum(FROM_ANYTHING, checker->provenances[in->a], result);
    case EFFECT_SUB:
        if (in->a == in->b)
            return FROM_ZERO;
        if (in->d == DISCARD_REGISTER)
            return provenance_of_comparison(checker, step, in->a, in->b);
        return provenance_of_difference(provenance_of_number(checker, step, in->a),
                                        provenance_of_number(checker, step, in->b), result);
    case EFFECT_LOAD:
    case EFFECT_LOADCC:
    case EFFECT_LOADL:
        return provenance_of_load(checker, step);
    case EFFECT_EXTB:
        return FROM_TEXT;
    case EFFECT_TRUNC:
        return checker->provenances[in->d] == FROM_TEXT ? FROM_TEXT : FROM_ANYTHING;
    case EFFECT_COGET:
        return in->value >= FIRST_ACCUMULATOR ? FROM_FPU : FROM_ANYTHING;
    case EFFECT_STUFFB: /* it takes the low byte, and not the one that was addressed */
        provenance_of_number(checker, step, in->a);
        if (UNLIKELY(value_before(checker, step, in->a) - 1 < LAST_IDLE_CODE) &&
            !is_system_code(checker, step->instruction->address))
            checker->idle_byte =
                (IdleByte){step->instruction->address, value_before(checker, step, in->b),
                           checker->setters[in->a]};
        return FROM_BYTE_WORK;
    case EFFECT_STUFFH:
    case EFFECT_AND:
    case EFFECT_OR:
    case EFFECT_EQU:
        return FROM_BYTE_WORK;
    default:
        return FROM_ANYTHING;
    }
}

/* Call it after the checks of the step, which look at the provenances from before. */
ALWAYS_INLINE void follow_provenance(Checker *checker, const Step *step, Effect effect,
                                     unsigned traits) {
    const Instruction *instruction = step->instruction;
    if ((traits & BRANCHES) == BRANCHES) {
        if (UNLIKELY(checker->flags_provenance != FROM_ANYTHING))
            check_flags_tested(checker, step);
        return;
    }
    if (effect == EFFECT_COSET) {
        provenance_of_number(checker, step, instruction->operands.d);
        if (UNLIKELY(may_be_float_mixup(checker, instruction)))
            check_fpu_operand(checker, step);
        return;
    }
    if (effect == EFFECT_CPUSET)
        checker->flags_provenance = FROM_ANYTHING;
    if (effect == EFFECT_STORE || effect == EFFECT_JUMP || can_return(effect))
        return;

    Provenance result = provenance_of_result(checker, step, effect);
    unsigned destination = instruction->operands.d;
    if (traits & (NEEDS_CARE | JUMPS) && instruction->written == 0)
        destination = DISCARD_REGISTER;
    checker->provenances[destination] = result;
    checker->setters[destination] = instruction->address;

    if (traits & SETS_FLAGS) {
        bool may_be_odd = effect == EFFECT_LOADCC || effect == EFFECT_LEACC || effect == EFFECT_SUB;
        bool is_odd = may_be_odd && kind_of(result) == KIND_ODD_LOAD;
        checker->flags_provenance = is_odd ? result : FROM_ANYTHING;
    }
}

#endif
