/* A file that the user brings to the page is decoded as the assembler would decode it. */
#include "front/web/core/bridge.h"

#include <stdlib.h>

REQUEST(normalisedText) {
    size_t size = 0;
    char *saved = argument_bytes("bytes", &size);
    char *text = smal_normalise_as_ended(saved, size, &size);
    if (!text)
        abort();

    answer_bytes("bytes", text, size);
    free(text);
    free(saved);
}
