/* A list of strings, which it owns.  A zeroed TextList is an empty one. */
#ifndef BASE_TEXT_LIST_H
#define BASE_TEXT_LIST_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char **items;
    size_t count;
} TextList;

/* Adds a copy. */
void text_list_add(TextList *list, const char *text);
bool text_list_has(const TextList *list, const char *text);

/* In the order of strcmp. */
void text_list_sort(TextList *list);

/* Keeps the first `count`. */
void text_list_truncate(TextList *list, size_t count);
void text_list_free(TextList *list);

#endif
