/* Tells when a trail begins with LOAD written for LEA or LIL, or the other way round.  The evidence
 * is what the program went on to take the value for, and what is at the label.  A wrong reason is
 * worse than none, so each rule asks that the other instruction would have made sense. */
#include "base/numbers.h"
#include "checks/source_text.h"
#include "debugger/diagnosis/looks.h"
#include "debugger/diagnosis/tracker.h"

#include "smal/line.h"

enum { LARGEST_FIELD_OFFSET = 256 };

static bool is_routine(const Session *session, const Lookup *lookup, uint32_t address) {
    const char *name = label_at(lookup, address);
    if (name && is_system_address(lookup, address))
        return monitor_routine_named(name) != ROUTINE_UNKNOWN;
    return name && is_users_code_at(session, lookup, address);
}

/* A number may equal a label's address by chance, so the line must name something. */
static bool names_symbol_at(const Lookup *lookup, uint32_t instruction, uint32_t address) {
    const SmalSpan *span = line_at(lookup, instruction);
    size_t length;
    const char *text = span ? text_of_span(lookup, span, &length) : NULL;
    if (!text)
        return label_at(lookup, address) != NULL;

    SmalLine line = smal_line_parse(text, length);
    SmalLineToken token = {0};
    while (smal_line_next_token(&line, &token)) {
        if (token.kind != SMAL_TOKEN_NAME)
            continue;

        int size = (int)(token.extent.end - token.extent.start);
        Phrase name = phrase_of("%.*s", size, text + token.extent.start);
        const SmalSymbol *symbol = lookup_symbol(lookup, name.text, span->module);
        if (!symbol)
            continue;
        if (symbol->kind != SMAL_SYMBOL_CONSTANT &&
            address - symbol->value.offset < LARGEST_FIELD_OFFSET)
            return true;
        if (symbol->value.offset == address && address >= ROM_SIZE)
            return true;
    }
    return false;
}

static bool heads_table(const Lookup *lookup, uint32_t address) {
    const SmalSpan *next = lookup_span(lookup, address + 4);
    return next && next->kind == SMAL_SPAN_WORDS && !label_at(lookup, address + 4);
}

/* The first string of a table of them was itself read as the table. */
static bool takes_entry_for_table(const Lookup *lookup, const Trail *trail) {
    const TrailLine *load = &trail->origin;
    if (!heads_table(lookup, load->word_address))
        return false;

    for (const TrailLine *line = trail->lines; line < trail->lines + trail->line_count; line++) {
        if (line->turns_to_pointer && line->word_address == load->value)
            return true;
    }
    return false;
}

static Slip slip_of_load(const Session *session, const Lookup *lookup, const Trail *trail) {
    const TrailLine *load = &trail->origin;
    if (load->source_register != 0 || !lookup_label(lookup, load->word_address))
        return SLIP_NONE;

    if (load->use == USE_JUMP && is_routine(session, lookup, load->word_address))
        return SLIP_LOAD_FOR_ADDRESS;
    if (load->use != USE_ADDRESS)
        return SLIP_NONE;
    if (looks_like_address(looks_of(session, lookup, load->value)))
        return takes_entry_for_table(lookup, trail) ? SLIP_PERHAPS_LOAD : SLIP_NONE;

    if (is_system_address(lookup, load->word_address))
        return SLIP_NONE;

    /* Nobody wants a string's first word, but a number may be a null pointer, or have strayed. */
    const SmalSpan *span = lookup_span(lookup, load->word_address);
    bool is_text = span && span->kind == SMAL_SPAN_DATA;
    return is_text ? SLIP_LOAD_FOR_ADDRESS : SLIP_PERHAPS_LOAD;
}

/* A table's address that is kept in a variable is a pointer, and a later load is missing. */
static bool is_kept(const Trail *trail) {
    for (size_t i = 0; i < trail->line_count; i++) {
        if (trail->lines[i].deed == DEED_STORES)
            return true;
    }
    return false;
}

static Slip slip_of_address(const Session *session, const Lookup *lookup, const Trail *trail) {
    const TrailLine *line = &trail->origin;
    uint32_t address = line->value;
    if (line->source_register != 0)
        return line->use == USE_NUMBER ? SLIP_ADDRESS_FOR_LOAD : SLIP_NONE;
    if (address < MONITOR_END || !lookup_label(lookup, address) ||
        is_guard_macro_at(lookup, line->address) ||
        !names_symbol_at(lookup, line->address, address))
        return SLIP_NONE;

    const SmalSpan *span = lookup_span(lookup, address);
    bool is_word = span && span->kind == SMAL_SPAN_WORDS;

    /* An array's address is more likely left over from other work. */
    const SmalSymbol *label = lookup_label(lookup, address);
    bool is_array =
        label->kind == SMAL_SYMBOL_COMMON && label->size > 4 && address == label->value.offset;
    if (line->use == USE_NUMBER && is_word && heads_table(lookup, address) && is_kept(trail))
        return SLIP_NONE;
    if (line->use == USE_NUMBER)
        return is_word || (address >= ROM_SIZE && !is_array) ? SLIP_ADDRESS_FOR_LOAD : SLIP_NONE;

    /* A word that holds just what was wanted. */
    uint32_t word = image_word(&session->program->image, address);
    if (!is_word || trail->value - address >= LARGEST_FIELD_OFFSET)
        return SLIP_NONE;
    if (line->use == USE_JUMP && is_routine(session, lookup, word))
        return SLIP_ADDRESS_FOR_LOAD;
    if (line->use == USE_ADDRESS && word >= ROM_SIZE &&
        looks_like_address(looks_of(session, lookup, word)))
        return SLIP_ADDRESS_FOR_LOAD;
    return SLIP_NONE;
}

Slip find_slip(const Session *session, const Lookup *lookup, const Trail *trail) {
    if (trail->line_count == 0)
        return SLIP_NONE;

    bool is_first_value = trail->source == SOURCE_ASSEMBLED || trail->source == SOURCE_UNSTORED;
    if (is_first_value && trail->origin.deed == DEED_LOADS)
        return slip_of_load(session, lookup, trail);
    if (trail->source == SOURCE_LINE && trail->origin.deed == DEED_SETS)
        return slip_of_address(session, lookup, trail);
    return SLIP_NONE;
}

/* An index is scaled, or is counted up from a constant in a register. */
bool is_trail_of_index(const Trail *trail, uint64_t sum_time) {
    if (trail->line_count == 0 || trail->origin.time >= sum_time)
        return false;
    if (trail->origin.use != USE_ADDRESS && trail->origin.use != USE_JUMP)
        return true;

    for (size_t i = 0; i < trail->line_count; i++) {
        if (trail->lines[i].deed == DEED_LOADS && trail->lines[i].time < sum_time)
            return false;
    }
    return trail->origin.deed == DEED_SETS && magnitude_of(trail->origin.value) < MONITOR_END;
}
