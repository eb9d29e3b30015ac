/* Which operand of some arithmetic spoilt its result.
 *
 * A wild address is nearly always a pointer plus an index.  If one operand is a good pointer, the
 * other is at fault, unless the pointer leads into ROM or has been walked along in small steps.  If
 * neither is, the one that should have been is at fault; when that cannot be told, they are *tied*,
 * and both are followed.  For a number that is out of range, the larger operand is followed. */
#include "base/numbers.h"
#include "debugger/diagnosis/looks.h"
#include "debugger/diagnosis/tracker.h"

enum { LARGEST_STRIDE = 1024 };

static void add_operand(Suspects *suspects, const PastStep *step, unsigned number, uint32_t value) {
    bool is_listed = suspects->count > 0 && suspects->items[0].register_number == number;
    if (step->reads >> number & 1 && !is_listed && suspects->count < COUNT_OF(suspects->items))
        suspects->items[suspects->count++] =
            (Quarry){(uint8_t)number, 0, value, UINT32_MAX, USE_UNKNOWN};
}

static bool reads_destination(unsigned effect) {
    switch (effect) {
    case EFFECT_LEA:
    case EFFECT_LEACC:
    case EFFECT_ADD:
    case EFFECT_SUB:
    case EFFECT_MOVESL:
    case EFFECT_EXTB:
    case EFFECT_EXTH:
        return false;
    default:
        return true;
    }
}

Suspects operands_of(const PastStep *step) {
    Suspects operands = {0};
    if (step->effect == EFFECT_SUB && step->operands.a == step->operands.b)
        return operands; /* a way to make 0 */

    if (reads_destination(step->effect))
        add_operand(&operands, step, step->operands.d, step->d);
    add_operand(&operands, step, step->operands.a, step->a);
    add_operand(&operands, step, step->operands.b, step->b);
    return operands;
}

/* Puts one first, and says what the program took it for. */
static Suspects choose(Suspects operands, size_t index, ValueUse use) {
    Suspects ranked = {{operands.items[index], operands.items[1 - index]}, .count = operands.count};
    ranked.items[0].use = use;
    return ranked;
}

static size_t index_of_larger(const Suspects *operands) {
    return magnitude_of(operands->items[1].value) > magnitude_of(operands->items[0].value);
}

/* ---- Addresses ---- */

static ValueLooks looks_of_operand(const Tracker *tracker, const Quarry *operand) {
    return looks_of(tracker->session, tracker->lookup, operand->value);
}

static Suspects rank_pointer_and_index(const Tracker *tracker, Suspects operands, size_t pointer) {
    uint32_t address = operands.items[pointer].value, index = operands.items[1 - pointer].value;
    ValueLooks looks = looks_of_operand(tracker, &operands.items[pointer]);
    bool is_base = looks.kind == LOOKS_LABELLED && address >= ROM_SIZE;

    /* A check sees a pointer leave its block long before it leaves RAM, and so does a load
     * that finds no address in a table. */
    bool is_start = looks.kind == LOOKS_HEAP || label_at(tracker->lookup, address);
    const Trail *trail = tracker->trail;
    bool has_missed_table =
        (trail->line_count > 1 && trail->lines[trail->line_count - 2].turns_to_pointer) ||
        machine_instruction_at(tracker->session->machine, trail->user).effect == EFFECT_LOAD_PC;
    if ((trail->subject == SUBJECT_FINDING || has_missed_table) && is_start && index != 0)
        return choose(operands, 1 - pointer, USE_NUMBER);

    uint32_t sum = tracker->quarry.value;
    bool stays_in_ram =
        address >= ROM_SIZE && sum >= ROM_SIZE && sum < tracker->session->machine->memory.size;
    if (!stays_in_ram && (is_base || magnitude_of(index) > LARGEST_STRIDE))
        return choose(operands, 1 - pointer, USE_NUMBER);
    return choose(operands, pointer, tracker->quarry.use);
}

/* Of two addresses that are added, the one with the higher claim is taken to be the pointer. */
static int claim_to_be_array(const Tracker *tracker, const Quarry *operand) {
    switch (looks_of_operand(tracker, operand).kind) {
    case LOOKS_HEAP:
    case LOOKS_DISPLAY:
        return 3;
    case LOOKS_STACK:
        return 2;
    case LOOKS_LABELLED:
        return operand->value >= ROM_SIZE ? 2 : 1;
    default:
        return 0;
    }
}

static Suspects rank_parts_of_address(const Tracker *tracker, const PastStep *step,
                                      Suspects operands) {
    ValueUse use = tracker->quarry.use;
    bool is_pointer[2] = {looks_like_address(looks_of_operand(tracker, &operands.items[0])),
                          looks_like_address(looks_of_operand(tracker, &operands.items[1]))};

    /* ADDSL scales an index and adds a pointer, and SUB takes an index from one. */
    if (step->effect == EFFECT_ADDSL || step->effect == EFFECT_SUB) {
        size_t pointer = step->effect == EFFECT_ADDSL;
        if (is_pointer[pointer])
            return rank_pointer_and_index(tracker, operands, pointer);
        return choose(operands, pointer, use);
    }

    if (is_pointer[0] != is_pointer[1])
        return rank_pointer_and_index(tracker, operands, is_pointer[1]);

    int claims[2] = {claim_to_be_array(tracker, &operands.items[0]),
                     claim_to_be_array(tracker, &operands.items[1])};
    if (is_pointer[0] && claims[0] != claims[1])
        return choose(operands, claims[1] < claims[0], USE_NUMBER);

    Suspects ranked = choose(operands, index_of_larger(&operands), use);
    ranked.items[1].use = use;
    ranked.is_tied = is_pointer[0] || magnitude_of(ranked.items[0].value) < ROM_SIZE;
    return ranked;
}

/* ---- Bytes and halfwords ---- */

static uint32_t mask_of_field(const PastStep *step) {
    if (step->effect == EFFECT_EXTB || step->effect == EFFECT_STUFFB)
        return 0xFFU << step->b % 4 * 8;
    return 0xFFFFU << (step->b & 2) * 8;
}

static Suspects suspect_of_stuffing(const Tracker *tracker, const PastStep *step) {
    Quarry quarry = tracker->quarry;
    if (quarry.mask & mask_of_field(step) && step->operands.a != 0)
        quarry = (Quarry){step->operands.a, 0, step->a, UINT32_MAX, USE_UNKNOWN};
    else
        quarry.value = step->d;
    return (Suspects){{quarry}, .count = 1};
}

/* ---- Any arithmetic ---- */

static bool keeps_use(unsigned effect) {
    return effect == EFFECT_LEA || effect == EFFECT_LEACC || effect == EFFECT_PLUS ||
           effect == EFFECT_ORIS;
}

Suspects rank_operands(const Tracker *tracker, const PastStep *step) {
    Suspects operands = operands_of(step);
    ValueUse use = tracker->quarry.use;
    if (step->effect == EFFECT_STUFFB || step->effect == EFFECT_STUFFH)
        return suspect_of_stuffing(tracker, step);
    if (step->effect == EFFECT_EXTB || step->effect == EFFECT_EXTH) {
        operands.items[0].mask = mask_of_field(step);
        return operands;
    }

    if (operands.count == 1 && keeps_use(step->effect))
        return choose(operands, 0, use);
    if (operands.count == 1)
        return choose(operands, 0, use == USE_NUMBER ? USE_NUMBER : USE_UNKNOWN);

    if (use == USE_ADDRESS || use == USE_JUMP)
        return rank_parts_of_address(tracker, step, operands);

    /* The difference of two addresses is a good number. */
    if (step->effect == EFFECT_SUB && magnitude_of(step->a) >= MONITOR_END &&
        magnitude_of(step->b) >= MONITOR_END)
        return choose(operands, 0, USE_UNKNOWN);

    /* An array plus an index is a good address, though it has since been taken for a number. */
    size_t larger = index_of_larger(&operands);
    if (operands.items[larger].value >= ROM_SIZE &&
        looks_like_address(looks_of_operand(tracker, &operands.items[larger])))
        return choose(operands, larger, USE_UNKNOWN);
    return choose(operands, larger, use);
}

Suspects rank_factors(const MonitorCall *call, ValueUse use_of_result) {
    ValueUse use = use_of_result == USE_NUMBER ? USE_NUMBER : USE_UNKNOWN;
    MonitorRoutineId id = call->routine;
    bool multiplies = id == ROUTINE_TIMES || id == ROUTINE_TIMES_R4_R5;
    bool divides = id == ROUTINE_DIVIDEU || id == ROUTINE_DIVIDE;
    Suspects factors = {0};
    if (!multiplies && !divides)
        return factors;

    for (const MonitorValue *given = monitor_routines[id].given; given->name; given++)
        factors.items[factors.count++] =
            (Quarry){given->number, 0, monitor_argument(call, given), UINT32_MAX, use};

    if (factors.items[1].value == 0)
        return choose(factors, 1, use);
    if (divides || factors.items[0].value == 0)
        return factors;
    return choose(factors, index_of_larger(&factors), use);
}
