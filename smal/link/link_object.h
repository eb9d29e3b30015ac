/* Reads the normalised text of an object file, an item at a time, without assembling it.
 *
 *     ObjectReader reader = smal_object_reader(text, size);
 *     for (ObjectItem item; smal_object_next(&reader, &item);) ... */
#ifndef SMAL_LINK_LINK_OBJECT_H
#define SMAL_LINK_LINK_OBJECT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *text;
    size_t length; /* 0 if there is no name */
} ObjectName;

/* Absolute if it is neither relative nor external. */
typedef struct {
    uint32_t offset;
    bool is_relative;
    ObjectName external;
} ObjectValue;

typedef enum {
    OBJECT_BASE,   /* R=. */
    OBJECT_ORIGIN, /* .=value */
    OBJECT_DATA,
    OBJECT_START,
    OBJECT_EXPORT,
    OBJECT_COMMON, /* the whole block of lines; the value is its size */
    OBJECT_OTHER   /* a line that the assembler would not have written */
} ObjectItemKind;

typedef struct {
    ObjectItemKind kind;
    const char *text; /* where it starts */
    uint32_t line;
    ObjectName name; /* of an export or a common block */
    ObjectValue value;
    unsigned digit_count; /* of the value as it is written */
    ObjectValue location; /* of data */
    unsigned size;        /* of data */
} ObjectItem;

typedef struct {
    const char *at, *end;
    uint32_t line;
    ObjectValue location;
    uint32_t base;   /* from the first R, in objects that were joined into one file */
    uint32_t extent; /* the highest relative location so far */
} ObjectReader;

/* The text must be followed by a zero byte. */
ObjectReader smal_object_reader(const char *text, size_t size);
bool smal_object_next(ObjectReader *reader, ObjectItem *item);

/* The length of the run of letters, digits and underscores at `text`. */
size_t smal_object_word_length(const char *text);

#endif
