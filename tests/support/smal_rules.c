#include "tests/support/smal_rules.h"

#include "smal/line.h"

#include <string.h>

#define REQUIRE(condition, promise)                                                                \
    do {                                                                                           \
        if (!(condition))                                                                          \
            return promise;                                                                        \
    } while (0)

/* ---- Lines */

static bool is_within(SmalExtent inner, SmalExtent outer) {
    return outer.start <= inner.start && inner.start <= inner.end && inner.end <= outer.end;
}

static bool is_blank(const SmalLine *line, size_t start, size_t end) {
    for (size_t at = start; at < end; at++)
        if (line->text[at] == '\0' || !strchr(" \t\f\xC2\xA0", line->text[at]))
            return false;
    return true;
}

static const char *broken_part_rule(const SmalLine *line) {
    const SmalExtent parts[] = {line->weak, line->labels, line->statement, line->comment};
    size_t end = 0;
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++) {
        if (parts[i].start == parts[i].end)
            continue;
        REQUIRE(is_within(parts[i], (SmalExtent){end, line->size}), "the parts are in order");
        REQUIRE(is_blank(line, end, parts[i].start), "only blanks are between parts");
        end = parts[i].end;
    }
    REQUIRE(is_blank(line, end, line->size), "only blanks follow the parts");

    REQUIRE(is_within(line->target, line->statement) &&
                is_within(line->operation, line->statement) &&
                is_within(line->operands, line->statement),
            "the statement holds its parts");

    end = line->operands.start;
    for (SmalExtent operand = {0}; smal_line_next_operand(line, &operand); end = operand.end)
        REQUIRE(is_within(operand, (SmalExtent){end, line->operands.end}), "operands are in order");
    REQUIRE(end == line->operands.end, "the last operand ends the operands");
    return NULL;
}

static const char *broken_token_rule(const SmalLine *line) {
    size_t end = 0;
    for (SmalLineToken token = {0}; smal_line_next_token(line, &token); end = token.extent.end) {
        REQUIRE(is_within(token.extent, (SmalExtent){end, line->size}), "tokens are in order");
        REQUIRE(token.extent.end > token.extent.start, "no token is empty");
        REQUIRE(is_blank(line, end, token.extent.start), "only blanks are between tokens");
        REQUIRE(line->is_flawed || !token.is_flawed, "a flawed token flaws its line");
    }
    REQUIRE(is_blank(line, end, line->size), "only blanks follow the tokens");
    return NULL;
}

const char *broken_line_rule(const char *text, size_t size) {
    const char *broken = NULL;
    SmalLine line = {0};
    for (size_t at = 0; at < size && !broken; at += line.size + 1) {
        line = smal_line_parse_next(&line, text + at, size - at);
        broken = broken_part_rule(&line);
        if (!broken)
            broken = broken_token_rule(&line);
    }
    return broken;
}

/* ---- The index */

/* Returns NULL unless the range is all on a line of a file. */
static const char *text_at(const SmalIndex *index, SmalRange range) {
    if (range.file >= index->file_count || range.column == 0 || range.length == 0)
        return NULL;

    const SmalIndexedFile *file = &index->files[range.file];
    const char *at = file->text, *end = at + file->size;
    for (uint32_t line = 1; at < end; line++) {
        const char *line_feed = memchr(at, '\n', (size_t)(end - at));
        if (line == range.line && range.column - 1 + range.length <= (size_t)(line_feed - at))
            return at + range.column - 1;
        at = line_feed + 1;
    }
    return NULL;
}

static const char *broken_mention_rule(const SmalIndex *index, const SmalMention *mention) {
    REQUIRE(mention->entity < index->entity_count, "a mention has an entity");
    const SmalEntity *entity = &index->entities[mention->entity];
    const char *text = text_at(index, mention->range);
    REQUIRE(text, "a mention is on a line of a file");

    if (!mention->is_pasted && entity->kind != SMAL_ENTITY_FILE)
        REQUIRE(strlen(entity->name) == mention->range.length &&
                    memcmp(entity->name, text, mention->range.length) == 0,
                "a mention that is not pasted spells its name");

    if (mention->role != SMAL_MENTION_UNASSEMBLED)
        REQUIRE(mention->line < index->line_count, "an assembled mention has a line");
    if (mention->has_value)
        REQUIRE(mention->value.base < SMAL_FIRST_EXTERNAL + index->external_count,
                "a base has a name");

    if (mention->definition != SMAL_NONE) {
        REQUIRE(mention->definition < index->mention_count, "a definition is a mention");
        const SmalMention *definition = &index->mentions[mention->definition];
        REQUIRE(definition->entity == mention->entity &&
                    definition->role == SMAL_MENTION_DEFINITION,
                "a definition defines the entity");
    }
    return NULL;
}

static const char *broken_chain_rule(const SmalIndex *index) {
    uint32_t count = 0;
    for (uint32_t entity = 0; entity < index->entity_count; entity++) {
        uint32_t at = index->entities[entity].first_mention;
        for (; at != SMAL_NONE; at = index->mentions[at].next) {
            REQUIRE(at < index->mention_count && index->mentions[at].next > at, "chains go on");
            REQUIRE(index->mentions[at].entity == entity, "a chain keeps to its entity");
            count++;
        }
    }
    REQUIRE(count == index->mention_count, "every mention is in a chain");
    return NULL;
}

static bool holds_runs(const SmalAssembledLine *line, uint32_t first, uint32_t count) {
    return line->first_run <= first && first + count <= line->first_run + line->run_count;
}

static const char *broken_assembled_line_rule(const SmalIndex *index, uint32_t position) {
    const SmalAssembledLine *line = &index->lines[position];
    REQUIRE(line->file < index->file_count && line->number > 0, "a line is in a file");
    REQUIRE(line->first_run + line->run_count <= index->run_count, "a line's runs exist");
    if (line->operation != SMAL_NONE)
        REQUIRE(index->mentions[line->operation].line == position, "an operation is on its line");
    if (line->expansion == SMAL_NONE)
        return NULL;

    REQUIRE(line->expansion < index->expansion_count, "a line's expansion exists");
    const SmalExpansion *expansion = &index->expansions[line->expansion];
    REQUIRE(expansion->line < position, "a call comes before its lines");
    REQUIRE(holds_runs(&index->lines[expansion->line], line->first_run, line->run_count),
            "a call has the runs of its lines");
    REQUIRE(expansion->first_argument + expansion->argument_count <= index->argument_count,
            "a call's arguments exist");
    return NULL;
}

static const char *broken_run_rule(const SmalResult *result) {
    const SmalIndex *index = &result->index;
    uint64_t in_runs = 0, in_spans = 0;
    for (uint32_t i = 0; i < index->run_count; i++) {
        const SmalRun *run = &index->runs[i];
        REQUIRE(run->line < index->line_count && holds_runs(&index->lines[run->line], i, 1),
                "a run is among its line's");
        in_runs += run->size;
    }

    for (size_t i = 0; i < result->table.span_count; i++)
        in_spans += result->table.spans[i].size;
    if (result->error_count == 0 && index->state == SMAL_INDEX_COMPLETE)
        REQUIRE(in_runs == in_spans, "the runs hold as many bytes as the debug table");
    return NULL;
}

const char *broken_index_rule(const SmalResult *result) {
    const SmalIndex *index = &result->index;
    for (uint32_t i = 0; i < index->argument_count; i++) {
        const SmalArgument *argument = &index->arguments[i];
        if (argument->range.file != SMAL_NONE)
            REQUIRE(text_at(index, argument->range), "an argument is on a line of a file");
        if (argument->formal != SMAL_NONE)
            REQUIRE(index->entities[argument->formal].kind == SMAL_ENTITY_FORMAL,
                    "an argument is for a formal");
    }

    const char *broken = broken_run_rule(result);
    for (uint32_t i = 0; i < index->mention_count && !broken; i++)
        broken = broken_mention_rule(index, &index->mentions[i]);
    for (uint32_t i = 0; i < index->line_count && !broken; i++)
        broken = broken_assembled_line_rule(index, i);
    if (!broken)
        broken = broken_chain_rule(index);
    return broken;
}
