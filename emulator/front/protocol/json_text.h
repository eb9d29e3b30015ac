/* Building, reading and printing JSON, with jansson.
 *
 *     json_t *object = json_object();
 *     set_json_member(object, "name", json_text(name));
 *     print_json(stdout, object);
 *
 * jansson refuses text that is not UTF-8, as a user's may not be.  So give json_pack a user's text
 * as "o" with json_text or json_exact_text, and never as "s". */
#ifndef FRONT_PROTOCOL_JSON_TEXT_H
#define FRONT_PROTOCOL_JSON_TEXT_H

#include "base/terminal_text.h"

#include <jansson.h>
#include <stdlib.h>

/* Text to be shown: control characters, and bytes that are not UTF-8, become `?`. */
json_t *json_text(const char *text);

/* Text to be used, such as a path or an edit: only the bytes that are not UTF-8 become `?`. */
json_t *json_exact_text(const char *text, size_t size);

/* The object or array takes over the value. */
void set_json_member(json_t *object, const char *name, json_t *value);
void append_json(json_t *array, json_t *value);

/* These read a member of anything, even NULL, and give the fallback if it has none of that type. */
const char *json_text_member(const json_t *object, const char *name, const char *fallback);
json_int_t json_integer_member(const json_t *object, const char *name, json_int_t fallback);
bool json_boolean_member(const json_t *object, const char *name, bool fallback);

/* Prints the value, and releases it. */
void print_json(FILE *stream, json_t *value);

#endif
