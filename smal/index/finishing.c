/* What can be worked out only when the assembly is over.
 *
 * The unassembled mentions are found by going through the programmer's files with the line syntax,
 * beside a list of the mentions that is sorted by place.  Any name that none of them covers was
 * never looked up.  The same list shows which mentions share their text. */
#include "smal/index/indexer.h"

#include "smal/line.h"

#include <stdlib.h>

typedef struct {
    SmalRange range;
    uint32_t mention;
} PlacedMention;

typedef struct {
    const PlacedMention *next, *end;
} MentionsByPlace;

/* ---- Mentions by place ---- */

static int compare_numbers(uint32_t a, uint32_t b) {
    return (a > b) - (a < b);
}

static int compare_lines(SmalRange a, SmalRange b) {
    if (a.file != b.file)
        return compare_numbers(a.file, b.file);
    return compare_numbers(a.line, b.line);
}

static int compare_places(const void *one, const void *other) {
    SmalRange a = ((const PlacedMention *)one)->range, b = ((const PlacedMention *)other)->range;
    if (compare_lines(a, b) != 0)
        return compare_lines(a, b);
    return compare_numbers(a.column, b.column);
}

static bool ends_before(SmalRange a, SmalRange b) {
    if (compare_lines(a, b) != 0)
        return compare_lines(a, b) < 0;
    return a.column + a.length <= b.column;
}

/* The list lasts until the scratch buffer is used again. */
static MentionsByPlace sort_mentions(Assembler *as, const Indexer *indexer) {
    uint32_t count = RECORD_COUNT(indexer->memory->mentions, SmalMention);
    as->scratch.size = 0;
    buffer_reserve(&as->arena, &as->scratch, count * sizeof(PlacedMention));

    PlacedMention *list = RECORDS(as->scratch, PlacedMention);
    for (uint32_t i = 0; i < count; i++)
        list[i] = (PlacedMention){mention_at(indexer, i)->range, i};
    qsort(list, count, sizeof *list, compare_places);
    return (MentionsByPlace){list, list + count};
}

/* Ranges must be asked about in order. */
static bool is_covered(MentionsByPlace *list, SmalRange range) {
    while (list->next < list->end && ends_before(list->next->range, range))
        list->next++;
    return list->next < list->end && !ends_before(range, list->next->range);
}

/* Takes the next mention, and all that overlap it or one another. */
static MentionsByPlace take_overlapping(MentionsByPlace *list) {
    const PlacedMention *first = list->next;
    SmalRange furthest = first->range;
    for (; list->next < list->end && !ends_before(furthest, list->next->range); list->next++) {
        SmalRange range = list->next->range;
        if (range.column + range.length > furthest.column + furthest.length)
            furthest = range;
    }
    return (MentionsByPlace){first, list->next};
}

static void mark_shared_text(Assembler *as, const Indexer *indexer) {
    MentionsByPlace list = sort_mentions(as, indexer);
    while (list.next < list.end) {
        MentionsByPlace group = take_overlapping(&list);
        uint32_t entity = mention_at(indexer, group.next->mention)->entity;

        bool is_shared = false;
        for (const PlacedMention *each = group.next; each < group.end; each++)
            is_shared |= mention_at(indexer, each->mention)->entity != entity;
        for (const PlacedMention *each = group.next; each < group.end; each++)
            mention_at(indexer, each->mention)->is_shared = is_shared;
    }
}

/* ---- Unassembled mentions ---- */

static void add_unassembled(Indexer *indexer, uint32_t entity, SmalRange range) {
    if (entity == SMAL_NONE)
        return;

    SmalMention mention = {.entity = entity,
                           .role = SMAL_MENTION_UNASSEMBLED,
                           .range = range,
                           .line = SMAL_NONE,
                           .definition = SMAL_NONE};
    indexer_append(indexer, &indexer->memory->mentions, &mention, sizeof mention);
}

/* An operand may name a macro, and an unknown operation may be a label that lacks its colon. */
static void guess_meaning(Indexer *indexer, Span name, SmalLineTokenKind kind, SmalRange range) {
    uint32_t macro = indexer_find_entity(indexer, SMAL_ENTITY_MACRO, name);
    uint32_t directive = indexer_find_entity(indexer, SMAL_ENTITY_DIRECTIVE, name);
    bool is_operation = macro != SMAL_NONE || directive != SMAL_NONE;

    if (kind != SMAL_TOKEN_OPERATION || !is_operation)
        add_unassembled(indexer, indexer_find_entity(indexer, SMAL_ENTITY_SYMBOL, name), range);
    if (kind != SMAL_TOKEN_LABEL)
        add_unassembled(indexer, macro, range);
}

static void search_line(Indexer *indexer, MentionsByPlace *list, const SmalLine *line,
                        SmalRange range) {
    SmalLineToken token = {0};
    while (indexer->room > 0 && smal_line_next_token(line, &token)) {
        if (token.kind != SMAL_TOKEN_LABEL && token.kind != SMAL_TOKEN_OPERATION &&
            token.kind != SMAL_TOKEN_NAME)
            continue;

        Span name = {line->text + token.extent.start, line->text + token.extent.end};
        range.column = (uint32_t)token.extent.start + 1;
        range.length = (uint32_t)span_size(name);
        if (!is_covered(list, range))
            guess_meaning(indexer, name, token.kind, range);
    }
}

static void search_file(Indexer *indexer, MentionsByPlace *list, uint32_t position) {
    const SmalIndexedFile *file = &RECORDS(indexer->memory->files, SmalIndexedFile)[position];
    if (file->is_standard)
        return;

    SmalLine line = {0};
    SmalRange range = {.file = position};
    for (size_t at = 0; at < file->size; at += line.size + 1) {
        line = smal_line_parse_next(&line, file->text + at, file->size - at);
        range.line++;
        search_line(indexer, list, &line, range);
    }
}

static void find_unassembled(Assembler *as, Indexer *indexer) {
    Buffer *mentions = &indexer->memory->mentions;
    size_t size_before = mentions->size;
    MentionsByPlace list = sort_mentions(as, indexer);
    for (uint32_t i = 0; i < RECORD_COUNT(indexer->memory->files, SmalIndexedFile); i++)
        search_file(indexer, &list, i);

    if (indexer->room == 0) {
        mentions->size = size_before;
        indexer->state = SMAL_INDEX_FULL;
    }
}

/* ---- Links between records ---- */

static void describe_names(const Assembler *as, Indexer *indexer) {
    for (const Name *name = as->names.first; name; name = name->key.next) {
        Span text = name_key_span(&name->key);
        if (name->directive)
            indexer_entity(indexer, SMAL_ENTITY_DIRECTIVE, text);

        uint32_t symbol = indexer_find_entity(indexer, SMAL_ENTITY_SYMBOL, text);
        if (symbol != SMAL_NONE) {
            entity_at(indexer, symbol)->is_exported = name->is_exported;
            entity_at(indexer, symbol)->is_register = name->is_register;
        }
    }
}

static void name_externals(const Assembler *as, Indexer *indexer) {
    for (uint32_t i = 0; i < external_count(as); i++) {
        const Name *name = external_of(as, SMAL_FIRST_EXTERNAL + i);
        const char *text = arena_copy(&indexer->memory->arena, name_key_span(&name->key));
        indexer_append(indexer, &indexer->memory->externals, &text, sizeof text);
    }
}

/* A name that is used above all its definitions has what the first pass left in it. */
static void link_mentions(const Indexer *indexer) {
    for (uint32_t i = RECORD_COUNT(indexer->memory->mentions, SmalMention); i-- > 0;) {
        SmalMention *mention = mention_at(indexer, i);
        SmalEntity *entity = entity_at(indexer, mention->entity);
        mention->next = entity->first_mention;
        entity->first_mention = i;
        if (mention->definition == SMAL_NONE)
            mention->definition = entity->definition;
    }
}

/* A line comes after the one that called it, so going backwards passes runs all the way out. */
static void give_runs_to_callers(const Indexer *indexer) {
    const SmalExpansion *expansions = RECORDS(indexer->memory->expansions, SmalExpansion);
    for (uint32_t i = RECORD_COUNT(indexer->memory->lines, SmalAssembledLine); i-- > 0;) {
        const SmalAssembledLine *line = assembled_line_at(indexer, i);
        if (line->expansion == SMAL_NONE)
            continue;

        SmalAssembledLine *caller = assembled_line_at(indexer, expansions[line->expansion].line);
        uint32_t count = line->first_run + line->run_count - caller->first_run;
        if (count > caller->run_count)
            caller->run_count = count;
    }
}

/* ---- The result ---- */

static SmalIndex index_of(const Indexer *indexer) {
    struct SmalIndexMemory *memory = indexer->memory;
    return (SmalIndex){.state = indexer->state,
                       .stop_line = indexer->stop_line,
                       .files = RECORDS(memory->files, SmalIndexedFile),
                       .file_count = RECORD_COUNT(memory->files, SmalIndexedFile),
                       .entities = RECORDS(memory->entities, SmalEntity),
                       .entity_count = RECORD_COUNT(memory->entities, SmalEntity),
                       .mentions = RECORDS(memory->mentions, SmalMention),
                       .mention_count = RECORD_COUNT(memory->mentions, SmalMention),
                       .lines = RECORDS(memory->lines, SmalAssembledLine),
                       .line_count = RECORD_COUNT(memory->lines, SmalAssembledLine),
                       .runs = RECORDS(memory->runs, SmalRun),
                       .run_count = RECORD_COUNT(memory->runs, SmalRun),
                       .expansions = RECORDS(memory->expansions, SmalExpansion),
                       .expansion_count = RECORD_COUNT(memory->expansions, SmalExpansion),
                       .arguments = RECORDS(memory->arguments, SmalArgument),
                       .argument_count = RECORD_COUNT(memory->arguments, SmalArgument),
                       .externals = RECORDS(memory->externals, const char *),
                       .external_count = RECORD_COUNT(memory->externals, const char *),
                       .memory = memory};
}

void as_finish_index(Assembler *as) {
    Indexer *indexer = as->index_so_far;
    if (!indexer)
        return;

    describe_names(as, indexer);
    if (indexer->state != SMAL_INDEX_FULL)
        find_unassembled(as, indexer);
    mark_shared_text(as, indexer);
    name_externals(as, indexer);
    link_mentions(indexer);
    give_runs_to_callers(indexer);

    as->result->index = index_of(indexer);
    for (InputFile *file = as->files; file; file = file->next)
        if (file->is_indexed)
            file->text = NULL;
}
