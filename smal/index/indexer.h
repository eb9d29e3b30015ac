/* The index while it is being made, shared by the files of this folder.
 *
 *     origins.c     where each byte of the current line was written
 *     recording.c   mentions, lines and expansions, as the assembler meets them
 *     finishing.c   what can be worked out only at the end
 *     indexer.c     its memory, and its entities
 *
 * Each pass records afresh, so that there is an index even if the first never ends. */
#ifndef SMAL_INDEX_INDEXER_H
#define SMAL_INDEX_INDEXER_H

#include "smal/index/indexing.h"

/* What the result keeps.  Each buffer holds the SmalIndex's array of the same name. */
struct SmalIndexMemory {
    Arena arena;
    Buffer files, entities, mentions, lines, runs, expansions, arguments, externals;
};

struct Indexer {
    struct SmalIndexMemory *memory;
    NameTable names;     /* the entities of each name */
    Buffer source_lines; /* see origins.c */
    TextOrigin next_origin;
    size_t room; /* the bytes that this pass may still use */

    SmalIndexState state;
    uint32_t stop_line;
    uint32_t macro_line; /* the MACRO line of the definition being read */
};

#define RECORDS(buffer, Type) ((Type *)(buffer).data)
#define RECORD_COUNT(buffer, Type) ((uint32_t)((buffer).size / sizeof(Type)))

/* ---- indexer.c ---- */

/* If there is no room for `size` more bytes, this stops the recording.  Ask before each step.  A
 * step may then add a few small records without asking again. */
bool indexer_has_room(Assembler *as, size_t size);
void indexer_spend(Indexer *indexer, size_t size);
void indexer_stop(Assembler *as, SmalIndexState state);

/* Returns the record's position. */
uint32_t indexer_append(Indexer *indexer, Buffer *array, const void *record, size_t size);

/* The first returns SMAL_NONE where the others add an entity. */
uint32_t indexer_find_entity(const Indexer *indexer, SmalEntityKind kind, Span name);
uint32_t indexer_entity(Indexer *indexer, SmalEntityKind kind, Span name);
uint32_t indexer_formal_entity(Indexer *indexer, const Name *name, TextOrigin origin);

static inline SmalEntity *entity_at(const Indexer *indexer, uint32_t position) {
    return &RECORDS(indexer->memory->entities, SmalEntity)[position];
}

static inline SmalMention *mention_at(const Indexer *indexer, uint32_t position) {
    return &RECORDS(indexer->memory->mentions, SmalMention)[position];
}

static inline SmalAssembledLine *assembled_line_at(const Indexer *indexer, uint32_t position) {
    return &RECORDS(indexer->memory->lines, SmalAssembledLine)[position];
}

/* ---- origins.c ---- */

#define NO_ORIGIN UINT32_MAX

/* These two return false, or null, if the recording has stopped for lack of room. */
bool indexer_add_file(Assembler *as, InputFile *file);
const TextOrigin *indexer_origins(Assembler *as, Span span); /* one for each byte */

/* From one byte to another, inclusive.  Its file is SMAL_NONE unless they are on one line. */
SmalRange indexer_range(const Indexer *indexer, TextOrigin first, TextOrigin last);

/* Whether the bytes are all of one word of the source, in order. */
bool indexer_is_whole_word(const Indexer *indexer, const TextOrigin *origins, size_t size);

#endif
