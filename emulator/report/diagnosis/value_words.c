#include "report/diagnosis/value_words.h"

#include "base/numbers.h"
#include "debugger/diagnosis/looks.h"

Phrase say_number(const Debugger *debugger, uint32_t value) {
    ValueLooks looks = looks_of(debugger->session, debugger->lookup, value);
    if (!looks_like_address(looks) && looks.kind != LOOKS_TEXT && magnitude_of(value) < ROM_SIZE)
        return phrase_of("%d", (int32_t)value);
    return phrase_of("#%0*X", value >> 24 == 0 ? 6 : 8, value);
}

static Phrase say_text(const char *text) {
    static const char *const control_names[] = {"HT", "LF", "VT", "FF", "CR"};
    Phrase words = phrase_of("the text `");
    for (; *text != '\0'; text++) {
        if (*text < ' ')
            words = phrase_of("%s<%s>", words.text, control_names[*text - '\t']);
        else
            words = phrase_of("%s%c", words.text, *text);
    }
    return phrase_of("%s`", words.text);
}

static Phrase say_labelled(const SmalSymbol *label, uint32_t address) {
    if (address == label->value.offset)
        return phrase_of("the address of %s", label->name);
    return phrase_of("the address of %s plus %u", label->name, address - label->value.offset);
}

Phrase say_looks(const Debugger *debugger, uint32_t value) {
    ValueLooks looks = looks_of(debugger->session, debugger->lookup, value);
    switch (looks.kind) {
    case LOOKS_SMALL:
        return phrase_of("a small number");
    case LOOKS_CHARACTER:
        return phrase_of("the character '%s'", looks.text);
    case LOOKS_TEXT:
        return say_text(looks.text);
    case LOOKS_FLOAT:
        return phrase_of("the floating-point number %g", (double)looks.number);
    case LOOKS_NAN:
        return phrase_of("a floating-point NaN, such as 0 / 0 gives");
    case LOOKS_LABELLED:
        return say_labelled(looks.label, value);
    case LOOKS_STACK:
        return phrase_of("an address on the stack");
    case LOOKS_HEAP:
        return phrase_of("an address in the heap");
    case LOOKS_RAM:
        return phrase_of("an address in RAM");
    case LOOKS_PAST_RAM:
        return phrase_of("an address just past the end of RAM");
    case LOOKS_DISPLAY:
        return phrase_of("an address in the display");
    default:
        return (Phrase){""};
    }
}

Phrase say_value(const Debugger *debugger, uint32_t value) {
    LooksKind kind = looks_of(debugger->session, debugger->lookup, value).kind;
    if (kind == LOOKS_LIKE_NOTHING || kind == LOOKS_SMALL || kind == LOOKS_CHARACTER)
        return say_number(debugger, value);
    return phrase_of("%s (%s)", say_number(debugger, value).text, say_looks(debugger, value).text);
}

Phrase say_word(const Debugger *debugger, uint32_t address) {
    LooksKind kind = looks_of(debugger->session, debugger->lookup, address).kind;
    if (kind == LOOKS_LABELLED || (address != 0 && label_at(debugger->lookup, address)))
        return name_variable(debugger->lookup, address);
    if (kind == LOOKS_STACK)
        return phrase_of("the stack at #%06X", address);
    if (kind == LOOKS_HEAP)
        return phrase_of("the heap at #%06X", address);
    if (address == 0)
        return phrase_of("address 0");
    return phrase_of("address #%06X", address);
}

Phrase say_holder(const Debugger *debugger, unsigned register_number, uint32_t word_address) {
    if (register_number != 0)
        return phrase_of("R%u", register_number);

    LooksKind kind = looks_of(debugger->session, debugger->lookup, word_address).kind;
    bool is_region = kind == LOOKS_STACK || kind == LOOKS_HEAP;
    return phrase_of("the word %s %s", is_region ? "of" : "at",
                     say_word(debugger, word_address).text);
}
