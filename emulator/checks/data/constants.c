/* The provenance of a constant that is a character, or an address of data in ROM.  A number may
 * equal either by chance, so its line must have the quotes or name the label.  The addresses of
 * COMMON blocks are left to blocks.c. */
#include "checks/parts.h"

#include "checks/source_text.h"

bool is_users_data(const Checker *checker, uint32_t address) {
    if (address < MONITOR_END || address >= ROM_SIZE)
        return false;

    const SmalSpan *span = lookup_span(checker->lookup, address);
    return span && span->kind != SMAL_SPAN_CODE && !is_system_address(checker->lookup, address);
}

bool is_pointer_into_its_data(const Checker *checker, Provenance provenance, uint32_t value) {
    if (kind_of(provenance) == KIND_BLOCK)
        return !strays_from_block(checker, provenance, value);
    return kind_of(provenance) == KIND_DATA && is_users_data(checker, value);
}

static Provenance provenance_of_data(const Checker *checker, uint32_t site, uint32_t value) {
    const SmalSymbol *label = lookup_label(checker->lookup, value);
    if (!label || !is_users_data(checker, label->value.offset))
        return FROM_ANYTHING;

    SmalLine line = parsed_line_at(checker->lookup, site);
    if (!has_operand_name(&line, label->name))
        return FROM_ANYTHING;
    return provenance_of_site(KIND_DATA, label->value.offset);
}

Provenance provenance_of_small_constant(const Checker *checker, uint32_t site, uint32_t value) {
    if (is_system_code(checker, site))
        return FROM_ANYTHING;
    if (is_users_data(checker, value))
        return provenance_of_data(checker, site, value);
    if (value > '~')
        return FROM_ANYTHING;

    SmalLine line = parsed_line_at(checker->lookup, site);
    return last_operand_is_quoted(&line, (char)value) ? FROM_QUOTES : FROM_ANYTHING;
}

Provenance provenance_of_loaded_word(const Checker *checker, uint32_t address, uint32_t value) {
    if (!checker->words[address / 4].is_declared_word || !is_users_data(checker, value))
        return FROM_ANYTHING;
    return provenance_of_data(checker, address, value);
}
