#include "base/text_list.h"

#include "base/allocation.h"

#include <stdlib.h>
#include <string.h>

void text_list_add(TextList *list, const char *text) {
    APPEND(list->items, list->count, copy_text(text));
}

bool text_list_has(const TextList *list, const char *text) {
    for (size_t i = 0; i < list->count; i++) {
        if (strcmp(list->items[i], text) == 0)
            return true;
    }
    return false;
}

static int compare_texts(const void *first, const void *second) {
    return strcmp(*(const char *const *)first, *(const char *const *)second);
}

void text_list_sort(TextList *list) {
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare_texts);
}

void text_list_truncate(TextList *list, size_t count) {
    while (list->count > count) {
        list->count--;
        free(list->items[list->count]);
    }
}

void text_list_free(TextList *list) {
    text_list_truncate(list, 0);
    free(list->items);
    *list = (TextList){0};
}
