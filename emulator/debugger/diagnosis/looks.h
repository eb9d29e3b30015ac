/* What a word seems to be, for someone who must tell where a bad value came from.
 *
 *     ValueLooks looks = looks_of(session, lookup, value);
 *     if (looks.kind == LOOKS_LABELLED) ... looks.label->name ... */
#ifndef DEBUGGER_DIAGNOSIS_LOOKS_H
#define DEBUGGER_DIAGNOSIS_LOOKS_H

#include "debugger/diagnosis/diagnosis.h"

typedef enum {
    LOOKS_LIKE_NOTHING,
    LOOKS_SMALL,
    LOOKS_CHARACTER,
    LOOKS_TEXT,
    LOOKS_FLOAT,
    LOOKS_NAN,

    /* Addresses */
    LOOKS_LABELLED, /* in the user's code, data or common blocks */
    LOOKS_STACK,
    LOOKS_HEAP,
    LOOKS_RAM, /* any other part */
    LOOKS_PAST_RAM,
    LOOKS_DISPLAY
} LooksKind;

typedef struct {
    LooksKind kind;
    const SmalSymbol *label; /* the nearest at or before it */
    char text[5];
    float number;
} ValueLooks;

ValueLooks looks_of(const Session *session, const Lookup *lookup, uint32_t value);

/* Whether the user's ASCII, B or H made the byte at an address of ROM. */
bool is_assembled_text(const Lookup *lookup, uint32_t address);

static inline bool looks_like_address(ValueLooks looks) {
    return looks.kind >= LOOKS_LABELLED;
}

#endif
