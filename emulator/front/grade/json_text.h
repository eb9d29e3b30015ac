/* Building and printing JSON, with jansson.
 *
 *     json_t *object = json_object();
 *     set_json_member(object, "name", json_text(name));
 *     print_json(stdout, object);
 */
#ifndef FRONT_GRADE_JSON_TEXT_H
#define FRONT_GRADE_JSON_TEXT_H

#include "base/terminal_text.h"

#include <jansson.h>
#include <stdlib.h>

/* jansson refuses text that is not UTF-8, as a user's may not be.  This takes any. */
static inline json_t *json_text(const char *text) {
    char *inert = inert_copy(text);
    json_t *string = must_have(json_string(inert));
    free(inert);
    return string;
}

/* The object takes over the value.  jansson fails here only if memory has run out. */
static inline void set_json_member(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) != 0)
        must_have(NULL);
}

/* Prints the value, and releases it. */
static inline void print_json(FILE *stream, json_t *value) {
    json_dumpf(must_have(value), stream, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    fputc('\n', stream);
    json_decref(value);
}

#endif
