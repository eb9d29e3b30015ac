#include "front/protocol/json_text.h"

#include <string.h>

json_t *json_text(const char *text) {
    char *inert = inert_copy(text);
    json_t *string = must_have(json_string(inert));
    free(inert);
    return string;
}

json_t *json_exact_text(const char *text, size_t size) {
    char *valid = allocate(size + 1, 1);
    memcpy(valid, text, size);

    size_t at = 0;
    while (at < size) {
        size_t length = utf8_length(valid + at, size - at);
        if (length == 0) {
            valid[at] = '?';
            length = 1;
        }
        at += length;
    }

    json_t *string = must_have(json_stringn(valid, size));
    free(valid);
    return string;
}

/* jansson fails in these two only if memory has run out. */

void set_json_member(json_t *object, const char *name, json_t *value) {
    if (json_object_set_new(object, name, value) != 0)
        exit_for_lack_of_memory();
}

void append_json(json_t *array, json_t *value) {
    if (json_array_append_new(array, value) != 0)
        exit_for_lack_of_memory();
}

const char *json_text_member(const json_t *object, const char *name, const char *fallback) {
    const json_t *member = json_object_get(object, name);
    return json_is_string(member) ? json_string_value(member) : fallback;
}

json_int_t json_integer_member(const json_t *object, const char *name, json_int_t fallback) {
    const json_t *member = json_object_get(object, name);
    return json_is_integer(member) ? json_integer_value(member) : fallback;
}

bool json_boolean_member(const json_t *object, const char *name, bool fallback) {
    const json_t *member = json_object_get(object, name);
    return json_is_boolean(member) ? json_is_true(member) : fallback;
}

void print_json(FILE *stream, json_t *value) {
    json_dumpf(must_have(value), stream, JSON_INDENT(2) | JSON_REAL_PRECISION(12));
    fputc('\n', stream);
    json_decref(value);
}
