/* A short text that is passed by value, so that it need not be freed.
 *
 *     fputs(phrase_of("R%u", number).text, stream); */
#ifndef BASE_PHRASE_H
#define BASE_PHRASE_H

#include "base/allocation.h"

/* A longer text is cut short. */
typedef struct {
    char text[320];
} Phrase;

Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);

#endif
