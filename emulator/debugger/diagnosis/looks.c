/* The guesses are tried from the surest to the least sure. */
#include "debugger/diagnosis/looks.h"

#include "base/numbers.h"
#include "machine/devices.h"

#include <stdlib.h>
#include <string.h>

enum { NEARBY = 1024 };          /* bytes */
enum { USUAL_NAN = 0x7FC00000 }; /* with either sign */

/* At least three characters, and then perhaps the zero that ends them. */
static bool read_text(uint32_t value, char text[5]) {
    size_t length = 0;
    for (; value != 0; value >>= 8) {
        uint32_t code = value & 0xFF;
        if (!is_printable(code) && (code < '\t' || code > '\r'))
            return false;
        text[length++] = (char)code;
    }
    if (length != 3)
        return length == 4;

    /* Many a number of some millions is three printable bytes, so these must look like a word. */
    size_t small = 0, capitals = 0;
    for (size_t i = 0; i < length; i++) {
        small += text[i] >= 'a' && text[i] <= 'z';
        capitals += text[i] >= 'A' && text[i] <= 'Z';
    }
    return small >= 2 || small + capitals == 3;
}

/* Nearly any word is some float, so it must be one of a size that people use. */
static bool read_float(uint32_t value, float *number) {
    memcpy(number, &value, sizeof *number);
    float size = *number < 0 ? -*number : *number;
    return size >= 1e-4F && size <= 1e7F;
}

static LooksKind part_of_ram(const Session *session, const Lookup *lookup, uint32_t address) {
    const Machine *machine = session->machine;
    const SmalSymbol *heap_low = lookup_symbol(lookup, "HEAPLOW", NO_MODULE);
    if (!heap_low || !is_system_symbol(lookup, heap_low) ||
        heap_low->value.offset >= machine->memory.size)
        return LOOKS_RAM;

    uint32_t heap = machine->memory.words[heap_low->value.offset / 4];
    if (address > heap && heap >= ROM_SIZE)
        return LOOKS_HEAP;

    /* R2 itself may be what has gone wrong. */
    uint32_t top = machine->state.r[2];
    if ((top < ROM_SIZE || top > machine->memory.size) &&
        machine->calls.top > machine->calls.frames)
        top = machine->calls.frames[0].stack;
    return address < top + NEARBY ? LOOKS_STACK : LOOKS_RAM;
}

static ValueLooks looks_as_address(const Session *session, const Lookup *lookup, uint32_t value) {
    const Machine *machine = session->machine;
    uint32_t cells = machine->config.rows * machine->config.columns;
    if (value - DISPLAY_TEXT_ADDRESS < cells + NEARBY)
        return (ValueLooks){.kind = LOOKS_DISPLAY};
    if (value - machine->memory.size < NEARBY)
        return (ValueLooks){.kind = LOOKS_PAST_RAM};
    if (value >= machine->memory.size)
        return (ValueLooks){.kind = LOOKS_LIKE_NOTHING};

    const SmalSymbol *label = lookup_label(lookup, value);
    if (label)
        return (ValueLooks){.kind = LOOKS_LABELLED, .label = label};
    if (value >= ROM_SIZE)
        return (ValueLooks){.kind = part_of_ram(session, lookup, value)};
    return (ValueLooks){.kind = LOOKS_LIKE_NOTHING};
}

bool is_assembled_text(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = lookup_span(lookup, address);
    return address < ROM_SIZE && span && span->kind == SMAL_SPAN_DATA &&
           !is_system_address(lookup, address);
}

ValueLooks looks_of(const Session *session, const Lookup *lookup, uint32_t value) {
    if (is_printable(value))
        return (ValueLooks){.kind = LOOKS_CHARACTER, .text = {(char)value}};
    if (magnitude_of(value) < MONITOR_END)
        return (ValueLooks){.kind = LOOKS_SMALL};

    ValueLooks looks = looks_as_address(session, lookup, value);
    if (looks_like_address(looks))
        return looks;

    if (read_text(value, looks.text))
        looks.kind = LOOKS_TEXT;
    else if (read_float(value, &looks.number))
        looks.kind = LOOKS_FLOAT;
    else if ((value & INT32_MAX) == USUAL_NAN)
        looks.kind = LOOKS_NAN;
    return looks;
}
