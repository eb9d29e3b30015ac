/* Going backwards, a step that wrote a wanted register or word is an ancestor, and what it read is
 * wanted in its place.  The pointers of loads and stores are not followed, and nor is R2, as nearly
 * every line would then be an ancestor. */
#include "debugger/diagnosis/ancestry.h"

static size_t index_of_word(const Ancestry *ancestry, uint32_t address) {
    size_t index = 0;
    while (index < ancestry->word_count && ancestry->words[index] != address / 4)
        index++;
    return index;
}

static void want_word(Ancestry *ancestry, uint32_t address) {
    bool is_new = index_of_word(ancestry, address) == ancestry->word_count;
    if (address >= ROM_SIZE && is_new && ancestry->word_count < MAX_ANCESTRY_WORDS)
        ancestry->words[ancestry->word_count++] = address / 4;
}

static void want_registers(Ancestry *ancestry, unsigned set) {
    ancestry->registers |= set & UINT16_MAX & ~(1U | 1U << STACK_POINTER);
}

void ancestry_add(Ancestry *ancestry, const Trail *trail) {
    if (trail->register_number == 0)
        want_word(ancestry, trail->word_address);
    want_registers(ancestry, 1U << trail->register_number);
}

static void note_ancestor(Diagnosis *diagnosis, const PastStep *step) {
    if (step->owner != OWNER_USER || diagnosis->ancestor_count == MAX_ANCESTORS)
        return;

    for (size_t i = diagnosis->ancestor_count; i-- > 0;) {
        if (diagnosis->ancestors[i] == step->address)
            return;
    }
    diagnosis->ancestors[diagnosis->ancestor_count++] = step->address;
}

static void take_store(Ancestry *ancestry, const PastStep *step) {
    size_t index = index_of_word(ancestry, step->word_address);
    if (index == ancestry->word_count)
        return;

    ancestry->words[index] = ancestry->words[--ancestry->word_count];
    want_registers(ancestry, 1U << step->operands.d);
    note_ancestor(ancestry->diagnosis, step);
}

static void take_register_write(Ancestry *ancestry, const PastStep *step) {
    ancestry->registers &= ~(1U << step->written);
    if (step->access == ACCESS_LOAD)
        want_word(ancestry, step->word_address);
    else if (!past_step_calls(step))
        want_registers(ancestry, step->reads);
    note_ancestor(ancestry->diagnosis, step);
}

bool ancestry_take(Ancestry *ancestry, const PastStep *step) {
    ancestry->registers &= ~(unsigned)step->edited_registers;
    if (step->has_run && step->access == ACCESS_STORE)
        take_store(ancestry, step);
    else if (step->has_run && ancestry->registers >> step->written & 1)
        take_register_write(ancestry, step);
    return ancestry->registers != 0 || ancestry->word_count > 0;
}
