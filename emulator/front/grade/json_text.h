/* JSON by way of jansson, which refuses text that is not UTF-8, as a user's may not be. */
#ifndef FRONT_GRADE_JSON_TEXT_H
#define FRONT_GRADE_JSON_TEXT_H

#include "base/terminal_text.h"

#include <jansson.h>
#include <stdlib.h>

static inline json_t *json_text(const char *text) {
    char *inert = inert_copy(text);
    json_t *string = must_have(json_string(inert));
    free(inert);
    return string;
}

/* Prints the value, and releases it. */
static inline void print_json(FILE *stream, json_t *value) {
    json_dumpf(must_have(value), stream, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    fputc('\n', stream);
    json_decref(value);
}

#endif
