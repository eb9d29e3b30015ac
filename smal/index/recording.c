/* Records mentions, lines, runs and expansions as the assembler meets them.  A line is recorded
 * when something first needs it, which is always before it stores anything or moves `.`. */
#include "smal/index/indexer.h"

/* ---- Lines ---- */

static bool is_in_standard_macro(const InputFrame *frame) {
    return frame->macro && frame->is_standard;
}

/* Returns SMAL_NONE if the recording has stopped. */
static uint32_t current_line(Assembler *as) {
    InputFrame *frame = as->frame;
    if (!indexer_has_room(as, 0))
        return SMAL_NONE;
    if (!indexer_add_file(as, frame->here.file))
        return SMAL_NONE;
    if (is_in_standard_macro(frame) || frame->indexing.line_serial == frame->serial)
        return frame->indexing.line;

    Indexer *indexer = as->indexer;
    SmalAssembledLine line = {.file = frame->here.file->index_position,
                              .number = frame->here.line,
                              .expansion = frame->parent ? frame->indexing.expansion : SMAL_NONE,
                              .operation = SMAL_NONE,
                              .location = as->location,
                              .first_run = RECORD_COUNT(indexer->memory->runs, SmalRun)};
    frame->indexing.line = indexer_append(indexer, &indexer->memory->lines, &line, sizeof line);
    frame->indexing.line_serial = frame->serial;
    return frame->indexing.line;
}

void as_index_store(Assembler *as, unsigned size) {
    uint32_t line = current_line(as);
    if (line == SMAL_NONE)
        return;

    Indexer *indexer = as->indexer;
    Buffer *runs = &indexer->memory->runs;
    if (runs->size > 0) {
        SmalRun *last = &RECORDS(*runs, SmalRun)[RECORD_COUNT(*runs, SmalRun) - 1];
        SmalValue end = {last->start.offset + last->size, last->start.base};
        if (last->line == line && same_value(end, as->location)) {
            last->size += size;
            return;
        }
    }

    SmalRun run = {as->location, size, line};
    uint32_t position = indexer_append(indexer, runs, &run, sizeof run);
    SmalAssembledLine *owner = assembled_line_at(indexer, line);
    owner->run_count = position + 1 - owner->first_run;
}

/* ---- Mentions ---- */

static size_t end_of_piece(const TextOrigin *origins, size_t start, size_t size) {
    size_t end = start + 1;
    while (end < size && origins[end] != NO_ORIGIN && origins[end] == origins[end - 1] + 1)
        end++;
    return end;
}

/* Adds a copy of `mention` for each piece of the span that was written somewhere, and returns the
 * last, or SMAL_NONE. */
static uint32_t add_pieces(Assembler *as, SmalMention mention, Span span) {
    const TextOrigin *origins = indexer_origins(as, span);
    if (!origins)
        return SMAL_NONE;

    Indexer *indexer = as->indexer;
    size_t size = span_size(span);
    mention.is_pasted = !indexer_is_whole_word(indexer, origins, size);
    mention.next = SMAL_NONE;

    uint32_t last = SMAL_NONE;
    for (size_t start = 0; start < size && indexer_has_room(as, 0);) {
        if (origins[start] == NO_ORIGIN) {
            start++;
            continue;
        }
        size_t end = end_of_piece(origins, start, size);
        mention.range = indexer_range(indexer, origins[start], origins[end - 1]);
        last = indexer_append(indexer, &indexer->memory->mentions, &mention, sizeof mention);
        start = end;
    }
    return last;
}

static uint32_t operand_holding(const InputFrame *frame, Span span) {
    if (is_in_standard_macro(frame) || span.start < frame->operation.end)
        return 0;
    return frame->commas + 1;
}

/* The same, for a mention in the line being assembled.  If it is a definition that takes effect,
 * its last piece becomes the definition in force. */
static uint32_t add_mention(Assembler *as, SmalMention mention, Span span) {
    Indexer *indexer = as->index_so_far;
    mention.line = current_line(as);
    mention.operand = operand_holding(as->frame, span);

    uint32_t first = RECORD_COUNT(indexer->memory->mentions, SmalMention);
    uint32_t last = add_pieces(as, mention, span);
    if (last == SMAL_NONE || mention.role != SMAL_MENTION_DEFINITION || mention.gives_way)
        return last;

    for (uint32_t piece = first; piece <= last; piece++)
        mention_at(indexer, piece)->definition = last;
    entity_at(indexer, mention.entity)->definition = last;
    return last;
}

static SmalMention mention_of(Indexer *indexer, uint32_t entity, SmalMentionRole role) {
    uint32_t definition = entity_at(indexer, entity)->definition;
    return (SmalMention){.entity = entity, .role = role, .definition = definition};
}

static SmalMention mention_of_name(Indexer *indexer, SmalEntityKind kind, const Name *name,
                                   SmalMentionRole role) {
    return mention_of(indexer, indexer_entity(indexer, kind, name_key_span(&name->key)), role);
}

static bool is_left_out(const Assembler *as, const Name *name) {
    return as->frame->is_standard && is_private(name);
}

/* ---- Symbols ---- */

static SmalMention mention_of_symbol(Indexer *indexer, const Name *name, SmalMentionRole role) {
    SmalMention mention = mention_of_name(indexer, SMAL_ENTITY_SYMBOL, name, role);
    mention.has_value = name->has_value;
    mention.value = name->value;
    return mention;
}

void as_index_symbol(Assembler *as, const Name *name, Span span, SmalMentionRole role) {
    /* The rule of a kind is evaluated from a copy, which is in no line. */
    if (as->subject || is_left_out(as, name))
        return;
    add_mention(as, mention_of_symbol(as->indexer, name, role), span);
}

void as_index_definition(Assembler *as, const Name *name, Span span, SmalSymbolKind kind,
                         bool takes_effect) {
    if (is_left_out(as, name))
        return;

    SmalMention mention = mention_of_symbol(as->indexer, name, SMAL_MENTION_DEFINITION);
    mention.symbol_kind = kind;
    mention.gives_way = !takes_effect;
    add_mention(as, mention, span);
}

/* ---- Operations and what they expand to ---- */

void as_index_operation(Assembler *as, const Name *name, const Macro *form) {
    Indexer *indexer = as->indexer;
    bool is_directive = !form && name->directive;
    if (is_left_out(as, name) || (is_directive && as->frame->is_standard))
        return;

    SmalEntityKind kind = is_directive ? SMAL_ENTITY_DIRECTIVE : SMAL_ENTITY_MACRO;
    SmalMention mention = mention_of_name(indexer, kind, name, SMAL_MENTION_USE);
    if (form && form->pass == as->pass)
        mention.definition = form->mention;

    uint32_t position = add_mention(as, mention, as->frame->operation);
    if (position != SMAL_NONE && !is_in_standard_macro(as->frame))
        assembled_line_at(indexer, as->frame->indexing.line)->operation = position;
}

static void add_argument(Assembler *as, const Macro *macro, size_t number) {
    const MacroArgument *given = &RECORDS(as->frame->child->arguments, MacroArgument)[number];
    const TextOrigin *origins = indexer_origins(as, given->source);
    if (!origins)
        return;

    SmalArgument argument = {.formal = SMAL_NONE, .range.file = SMAL_NONE};
    size_t size = span_size(given->source);
    if (size > 0)
        argument.range = indexer_range(as->indexer, origins[0], origins[size - 1]);
    if (macro->pass == as->pass)
        argument.formal = macro->formals[number].entity;
    argument.has_value = given->has_value;
    argument.value = given->value;
    indexer_append(as->indexer, &as->indexer->memory->arguments, &argument, sizeof argument);
}

static void add_expansion(Assembler *as, SmalExpansion expansion) {
    expansion.line = current_line(as);
    if (expansion.line == SMAL_NONE)
        return;

    Buffer *expansions = &as->indexer->memory->expansions;
    as->frame->child->indexing.expansion =
        indexer_append(as->indexer, expansions, &expansion, sizeof expansion);
}

void as_index_call(Assembler *as) {
    Indexer *indexer = as->indexer;
    InputFrame *child = as->frame->child;
    const Macro *macro = child->macro;

    /* The child will take the origins of its arguments from this line's. */
    if (!indexer_origins(as, as->frame->line))
        return;
    if (macro->is_standard) {
        child->indexing.line = current_line(as);
        return;
    }

    SmalExpansion expansion = {
        .entity = indexer_entity(indexer, SMAL_ENTITY_MACRO, name_key_span(&macro->name->key)),
        .first_argument = RECORD_COUNT(indexer->memory->arguments, SmalArgument),
        .argument_count = (uint32_t)macro->formal_count};
    for (size_t i = 0; i < macro->formal_count; i++)
        add_argument(as, macro, i);
    add_expansion(as, expansion);
}

void as_index_use(Assembler *as, Span name, InputFile *file) {
    Indexer *indexer = as->indexer;
    if (span_size(name) == 0)
        return;
    if (file) {
        if (!indexer_add_file(as, file))
            return;
    }

    uint32_t entity = indexer_entity(indexer, SMAL_ENTITY_FILE, file ? span_of(file->path) : name);
    add_mention(as, mention_of(indexer, entity, SMAL_MENTION_USE), name);
    if (file) {
        entity_at(indexer, entity)->file = file->index_position;
        add_expansion(as, (SmalExpansion){.entity = entity});
    }
}

/* ---- The macro being defined ---- */

void as_index_macro(Assembler *as, Span span) {
    Indexer *indexer = as->indexer;
    Macro *heading = &as->draft.heading;
    indexer->macro_line = current_line(as);
    if (!heading->name || is_left_out(as, heading->name))
        return;

    SmalMention mention =
        mention_of_name(indexer, SMAL_ENTITY_MACRO, heading->name, SMAL_MENTION_DEFINITION);
    mention.gives_way = as->draft.gives_way;
    heading->mention = add_mention(as, mention, span);
}

void as_index_formal(Assembler *as, Formal *formal, Span span) {
    const Macro *heading = &as->draft.heading;
    if (heading->is_standard && heading->mention == SMAL_NONE)
        return;

    const TextOrigin *origins = indexer_origins(as, span);
    if (!origins)
        return;

    formal->entity = indexer_formal_entity(as->indexer, formal->name, origins[0]);
    add_mention(as, mention_of(as->indexer, formal->entity, SMAL_MENTION_DEFINITION), span);
}

void as_index_formal_use(Assembler *as, uint32_t formal_number, Span span) {
    if (as->frame->is_standard)
        return;

    const Formal *formal = &RECORDS(as->draft.formals, Formal)[formal_number - 1];
    SmalMention mention = mention_of(as->indexer, formal->entity, SMAL_MENTION_USE);
    mention.line = as->indexer->macro_line;
    add_pieces(as, mention, span);
}
