/* The index's memory and the limit on it, and the one entity that belongs to a kind and a name. */
#include "smal/index/indexer.h"

#include "smal/messages/report.h"

#include <stdlib.h>

enum { DEFAULT_MAX_SIZE = 64 * MIB, LARGEST_MAX_SIZE = 1024 * MIB };

typedef struct {
    NameKey key;
    uint32_t entities[SMAL_ENTITY_FILE + 1]; /* each position plus 1, by kind */
} IndexedName;

/* ---- Memory ---- */

static Indexer *create_indexer(Assembler *as) {
    struct SmalIndexMemory *memory = calloc(1, sizeof *memory);
    if (!memory)
        as_out_of_memory(as);
    memory->arena = (Arena){.on_failure = as->arena.on_failure, .context = as};
    as->result->index.memory = memory;

    Indexer *indexer = arena_allocate(&as->arena, sizeof *indexer);
    indexer->memory = memory;
    return indexer;
}

static size_t max_size(const SmalOptions *options) {
    if (options->max_index_size == 0)
        return DEFAULT_MAX_SIZE;
    if (options->max_index_size > LARGEST_MAX_SIZE)
        return LARGEST_MAX_SIZE;
    return options->max_index_size;
}

void as_index_begin_pass(Assembler *as) {
    if (!as->options->want_index)
        return;
    if (!as->index_so_far)
        as->index_so_far = create_indexer(as);

    Indexer *indexer = as->index_so_far;
    struct SmalIndexMemory *memory = indexer->memory;
    memory->entities.size = memory->mentions.size = memory->lines.size = 0;
    memory->runs.size = memory->expansions.size = memory->arguments.size = 0;
    indexer->names = (NameTable){.arena = &memory->arena, .record_size = sizeof(IndexedName)};
    indexer->room = max_size(as->options);
    indexer->state = SMAL_INDEX_COMPLETE;

    as->indexer = indexer;
    indexer_add_file(as, as->main_file);
    indexer->stop_line = 0;
}

void indexer_stop(Assembler *as, SmalIndexState state) {
    Indexer *indexer = as->index_so_far;
    indexer->state = state;
    if (as->root && as->root->here.file == as->main_file)
        indexer->stop_line = as->root->here.line;
    as->indexer = NULL;
}

void as_index_give_up(Assembler *as) {
    if (as->indexer)
        indexer_stop(as, SMAL_INDEX_CUT_SHORT);
}

bool indexer_has_room(Assembler *as, size_t size) {
    if (as->indexer && as->indexer->room <= size)
        indexer_stop(as, SMAL_INDEX_FULL);
    return as->indexer != NULL;
}

void indexer_spend(Indexer *indexer, size_t size) {
    if (size > indexer->room)
        size = indexer->room;
    indexer->room -= size;
}

uint32_t indexer_append(Indexer *indexer, Buffer *array, const void *record, size_t size) {
    buffer_append(&indexer->memory->arena, array, record, size);
    indexer_spend(indexer, size);
    return (uint32_t)(array->size / size - 1);
}

void smal_index_free(SmalIndex *index) {
    for (uint32_t i = 0; i < index->file_count; i++)
        free(index->files[i].text);

    if (index->memory)
        arena_free(&index->memory->arena);
    free(index->memory);
    *index = (SmalIndex){0};
}

/* ---- Entities ---- */

static IndexedName *intern(Indexer *indexer, Span key) {
    size_t count_before = indexer->names.count;
    IndexedName *name = name_table_intern(&indexer->names, key, name_hash(key));
    if (indexer->names.count > count_before)
        indexer_spend(indexer, sizeof *name + span_size(key));
    return name;
}

static uint32_t entity_of(Indexer *indexer, IndexedName *name, SmalEntityKind kind,
                          const char *text) {
    if (name->entities[kind] == 0) {
        SmalEntity entity = {.kind = kind,
                             .name = text,
                             .first_mention = SMAL_NONE,
                             .definition = SMAL_NONE,
                             .file = SMAL_NONE};
        Buffer *entities = &indexer->memory->entities;
        name->entities[kind] = indexer_append(indexer, entities, &entity, sizeof entity) + 1;
    }
    return name->entities[kind] - 1;
}

uint32_t indexer_find_entity(const Indexer *indexer, SmalEntityKind kind, Span name) {
    const IndexedName *found = name_table_find(&indexer->names, name, name_hash(name));
    if (!found || found->entities[kind] == 0)
        return SMAL_NONE;
    return found->entities[kind] - 1;
}

uint32_t indexer_entity(Indexer *indexer, SmalEntityKind kind, Span name) {
    IndexedName *indexed = intern(indexer, name);
    return entity_of(indexer, indexed, kind, indexed->key.text);
}

/* A formal is known by its name and where it is written, so the macros that one macro defines
 * share theirs. */
uint32_t indexer_formal_entity(Indexer *indexer, const Name *name, TextOrigin origin) {
    const char *text = intern(indexer, name_key_span(&name->key))->key.text;

    char key[sizeof text + sizeof origin];
    memcpy(key, &text, sizeof text);
    memcpy(key + sizeof text, &origin, sizeof origin);
    IndexedName *indexed = intern(indexer, (Span){key, key + sizeof key});
    return entity_of(indexer, indexed, SMAL_ENTITY_FORMAL, text);
}
