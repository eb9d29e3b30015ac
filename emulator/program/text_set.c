#include "program/text_set.h"

#include "base/allocation.h"

#include <string.h>

uint32_t text_set_find(const TextSet *set, const char *text, size_t length) {
    return smal_text_index_find(&set->index, text, length);
}

bool text_set_has(const TextSet *set, const char *text) {
    return text_set_find(set, text, strlen(text)) != SMAL_NO_TEXT;
}

uint32_t text_set_add(TextSet *set, const char *text, size_t length) {
    uint32_t number = text_set_find(set, text, length);
    if (number != SMAL_NO_TEXT)
        return number;

    char *copy = copy_prefix(text, length);
    APPEND(set->texts.items, set->texts.count, copy);
    if (!smal_text_index_add(&set->index, copy))
        exit_for_lack_of_memory();
    return (uint32_t)set->texts.count - 1;
}

void text_set_free(TextSet *set) {
    smal_text_index_free(&set->index);
    text_list_free(&set->texts);
}
