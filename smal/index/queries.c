/* The questions that most users of a finished index ask. */
#include "smal/index.h"

#include <string.h>

uint32_t smal_index_file(const SmalIndex *index, const char *path) {
    for (uint32_t i = 0; i < index->file_count; i++)
        if (strcmp(index->files[i].path, path) == 0)
            return i;
    return SMAL_NONE;
}

uint32_t smal_index_entity(const SmalIndex *index, SmalEntityKind kind, const char *name) {
    for (uint32_t i = 0; i < index->entity_count; i++)
        if (index->entities[i].kind == kind && strcmp(index->entities[i].name, name) == 0)
            return i;
    return SMAL_NONE;
}

uint32_t smal_index_mention_at(const SmalIndex *index, uint32_t file, uint32_t line,
                               uint32_t column, uint32_t from) {
    for (uint32_t i = from; i < index->mention_count; i++) {
        SmalRange range = index->mentions[i].range;
        bool is_on_line = range.file == file && range.line == line;
        if (is_on_line && column >= range.column && column < range.column + range.length)
            return i;
    }
    return SMAL_NONE;
}

uint32_t smal_index_definition_at(const SmalIndex *index, uint32_t entity, uint32_t line) {
    uint32_t in_force = index->entities[entity].definition;
    for (uint32_t i = index->entities[entity].first_mention; i != SMAL_NONE;
         i = index->mentions[i].next) {
        const SmalMention *mention = &index->mentions[i];
        if (mention->role == SMAL_MENTION_DEFINITION && !mention->gives_way && mention->line < line)
            in_force = i;
    }
    return in_force;
}

uint32_t smal_index_line_at(const SmalIndex *index, SmalValue address) {
    for (uint32_t i = index->run_count; i-- > 0;) {
        const SmalRun *run = &index->runs[i];
        if (run->start.base == address.base && address.offset - run->start.offset < run->size)
            return run->line;
    }
    return SMAL_NONE;
}

uint32_t smal_index_rename_obstacle(const SmalIndex *index, uint32_t entity) {
    for (uint32_t i = index->entities[entity].first_mention; i != SMAL_NONE;
         i = index->mentions[i].next) {
        const SmalMention *mention = &index->mentions[i];
        if (mention->is_pasted || mention->is_shared ||
            index->files[mention->range.file].is_standard)
            return i;
    }
    return SMAL_NONE;
}
