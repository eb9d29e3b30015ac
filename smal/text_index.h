/* Finds a string's place in an array of them, however long that is.  A zeroed index is an empty
 * one.  It keeps no copies, so each string must last as long as it does.
 *
 *     if (smal_text_index_find(&index, name, strlen(name)) == SMAL_NO_TEXT) {
 *         names[count++] = strdup(name);
 *         smal_text_index_add(&index, names[count - 1]);
 *     } */
#ifndef SMAL_TEXT_INDEX_H
#define SMAL_TEXT_INDEX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define SMAL_NO_TEXT UINT32_MAX

typedef struct {
    struct SmalTextTable *table;
} SmalTextIndex;

/* How many strings were added before this one, or SMAL_NO_TEXT. */
uint32_t smal_text_index_find(const SmalTextIndex *index, const char *text, size_t length);

/* The string must not be there yet.  Returns false when memory runs out. */
bool smal_text_index_add(SmalTextIndex *index, const char *text);

void smal_text_index_free(SmalTextIndex *index);

#endif
