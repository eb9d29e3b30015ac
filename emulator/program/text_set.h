/* Strings, each kept once and numbered in the order of their adding.  A zeroed set is an empty one.
 *
 *     uint32_t number = text_set_add(&set, name, strlen(name));
 *     puts(set.texts.items[number]); */
#ifndef PROGRAM_TEXT_SET_H
#define PROGRAM_TEXT_SET_H

#include "base/text_list.h"
#include "smal/text_index.h"

typedef struct {
    TextList texts;
    SmalTextIndex index;
} TextSet;

/* Adds a copy, unless it is there already.  Returns its number. */
uint32_t text_set_add(TextSet *set, const char *text, size_t length);

/* Its number, or SMAL_NO_TEXT. */
uint32_t text_set_find(const TextSet *set, const char *text, size_t length);
bool text_set_has(const TextSet *set, const char *text);

void text_set_free(TextSet *set);

#endif
