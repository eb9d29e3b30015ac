/* Reads the text of an object or load file, an item at a time, without assembling it.
 *
 *     SmalObjectReader reader = smal_object_reader(text, size);
 *     SmalObjectItem item;
 *     while (smal_object_next(&reader, &item))
 *         if (item.kind == SMAL_ITEM_EXPORT)
 *             printf("%.*s\n", (int)item.name.size, item.name.text);
 *
 * A loader, which has its own idea of where things go, needs only smal_object_parse.  Lines end
 * with LF, as smal_normalise leaves them, or with the text.  Items point into the text. */
#ifndef SMAL_OBJECT_H
#define SMAL_OBJECT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As the programmer wrote it: X, where the object has RX. */
typedef struct {
    const char *text;
    size_t size; /* 0 if there is no name */
} SmalObjectName;

/* Absolute if it is neither relative nor external. */
typedef struct {
    uint32_t offset;
    bool is_relative;
    SmalObjectName external;
} SmalObjectValue;

typedef enum {
    SMAL_ITEM_OTHER,  /* a line that the assembler would not have written */
    SMAL_ITEM_BASE,   /* R=. */
    SMAL_ITEM_ORIGIN, /* .=value */
    SMAL_ITEM_DATA,
    SMAL_ITEM_START,
    SMAL_ITEM_EXPORT,
    SMAL_ITEM_COMMON /* a block of lines; the value is its size */
} SmalItemKind;

enum { SMAL_COMMON_LINE_COUNT = 10 };

typedef struct {
    SmalItemKind kind;
    const char *text;    /* where it starts */
    SmalObjectName name; /* of an export or a common block */
    SmalObjectValue value;
    size_t digit_count; /* of the value as it is written; the last 8 make its offset */
    unsigned size;      /* of data, in bytes */

    /* It is an export or a common block, or it uses an import.  An OTHER line may start as one. */
    bool has_symbol;

    /* Only smal_object_next gives these. */
    uint32_t line;
    SmalObjectValue location;
} SmalObjectItem;

/* Parses the item at the start of the text, and returns where the next one starts. */
const char *smal_object_parse(const char *text, const char *end, SmalObjectItem *item);

/* The size of the run of letters, digits and underscores at `text`, which must have an end. */
size_t smal_object_word_length(const char *text);

/* ---- A whole object, which is not yet linked ---- */

typedef struct {
    const char *at, *end;
    uint32_t line;
    SmalObjectValue location;
    uint32_t base;   /* from the first R, in objects that were joined into one file */
    uint32_t extent; /* the highest relative location so far */
} SmalObjectReader;

SmalObjectReader smal_object_reader(const char *text, size_t size);

/* Passes over empty lines, and returns false at the end.  A line with more digits than a word has
 * is OTHER here, since it is for the assembler to say whether they fit. */
bool smal_object_next(SmalObjectReader *reader, SmalObjectItem *item);

typedef struct {
    const char *defect;  /* why it cannot be used, as in "it is empty"; or null */
    bool needs_linking;  /* it has imports, exports, commons or USE lines */
    bool is_relocatable; /* it takes up room from R on */
} SmalObjectFacts;

/* Given the contents of an object or control file as they were saved. */
SmalObjectFacts smal_examine_object(const char *bytes, size_t size);

/* Only the defect, for one who has the file's normalised text as well as the saved bytes. */
const char *smal_object_defect(const char *text, size_t size, const char *saved, size_t saved_size);

#endif
