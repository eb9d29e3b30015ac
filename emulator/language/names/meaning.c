/* A name's meaning comes from the first of these that has one:
 *
 *  1. The index's mentions of that very text.  A macro's body or a header may have many, and then
 *     one that was assembled and defined speaks for them all.
 *  2. The formals of the macro definitions round it.
 *  3. The index's entity of that name.
 *  4. A line of the same file that would define it, if it were assembled. */
#include "language/names/meaning.h"

#include "language/names/header_comments.h"

#include <stdlib.h>
#include <string.h>

TextRange range_of_extent(uint32_t line, SmalExtent extent) {
    return text_range_on_line(line, (uint32_t)extent.start + 1, (uint32_t)extent_size(extent));
}

static SmalExtent extent_of_mention(const SmalMention *mention) {
    return (SmalExtent){mention->range.column - 1,
                        mention->range.column - 1 + mention->range.length};
}

/* ---- The definition in force ---- */

uint32_t index_line_from(const SmalIndex *index, uint32_t file, uint32_t line) {
    uint32_t after_last = index->line_count;
    for (uint32_t i = 0; i < index->line_count; i++) {
        const SmalAssembledLine *assembled = &index->lines[i];
        if (assembled->file != file || outermost_line(index, i) != assembled)
            continue;
        if (assembled->number >= line)
            return i;
        if (file != SMAL_MAIN_FILE)
            after_last = i + 1;
    }
    return after_last;
}

Occurrence definition_before(const WorkspaceModule *module, uint32_t entity, uint32_t index_line) {
    const SmalIndex *index = index_of_module(module);
    return occurrence_in(module, smal_index_definition_at(index, entity, index_line));
}

static bool is_defined_again(const SmalIndex *index, const SmalEntity *entity) {
    if (entity->definition == SMAL_NONE)
        return false;

    for (uint32_t i = entity->first_mention; i < entity->definition; i = index->mentions[i].next) {
        if (index->mentions[i].role == SMAL_MENTION_DEFINITION && !index->mentions[i].gives_way)
            return true;
    }
    return false;
}

static Occurrence definition_near(const WorkspaceModule *module, uint32_t entity, uint32_t file,
                                  uint32_t line) {
    const SmalIndex *index = index_of_module(module);
    if (!is_defined_again(index, &index->entities[entity]))
        return occurrence_in(module, index->entities[entity].definition);
    return definition_before(module, entity, index_line_from(index, file, line));
}

Occurrence definition_in_force(Occurrence occurrence) {
    const SmalMention *mention = occurrence.mention;
    if (mention->role == SMAL_MENTION_EXPORT)
        return occurrence_in(occurrence.module, entity_of(occurrence)->definition);
    if (mention->role == SMAL_MENTION_UNASSEMBLED)
        return definition_near(occurrence.module, mention->entity, mention->range.file,
                               mention->range.line);
    return occurrence_in(occurrence.module, mention->definition);
}

/* ---- By the index's mentions ---- */

static bool holds_offset(SmalExtent extent, size_t offset) {
    return offset >= extent.start && offset < extent.end;
}

static int merit_of(Occurrence occurrence, SmalLineToken token) {
    const SmalMention *mention = occurrence.mention;
    bool is_symbol = entity_of(occurrence)->kind == SMAL_ENTITY_SYMBOL;
    int merit = 1;
    if (is_symbol != (token.kind == SMAL_TOKEN_OPERATION))
        merit += 1;
    if (mention->role != SMAL_MENTION_UNASSEMBLED)
        merit += 2;
    if (!mention->is_pasted)
        merit += 4;
    if (mention->definition != SMAL_NONE)
        merit += 8;
    return merit;
}

/* Of two that are as good, it is the one that was assembled first. */
static Occurrence best_mention(FileView *view, uint32_t line, SmalLineToken token, size_t offset) {
    NearMentions mentions = mentions_near(view, line, token.extent);
    const Occurrence *best = NULL;
    int best_merit = 0;

    for (size_t i = 0; i < mentions.count; i++) {
        Occurrence each = *mentions.items[i];
        SmalExtent extent = extent_of_mention(each.mention);
        bool is_file = entity_of(each)->kind == SMAL_ENTITY_FILE;
        bool is_here = holds_offset(extent, offset) ||
                       (is_file && holds_offset(token.extent, extent.start)); /* on its quote */
        if (!is_here)
            continue;

        int merit = merit_of(each, token);
        if (!best || merit > best_merit || (merit == best_merit && mentions.items[i] < best)) {
            best = mentions.items[i];
            best_merit = merit;
        }
    }
    return best ? *best : (Occurrence){0};
}

/* ---- By the text ---- */

static bool find_formal(const FileView *view, const char *name, Meaning *meaning) {
    uint32_t number = meaning->line_number;
    if (meaning->extent.start <= macro_name_of(meaning->line).start ||
        !operation_is_one_of(meaning->line, "MACRO"))
        number = enclosing_macro_line(&view->lines, number);

    for (; number; number = enclosing_macro_line(&view->lines, number)) {
        const SmalLine *heading = line_numbered(&view->lines, number);
        WrittenFormal formal = {0};
        while (next_formal(heading, &formal)) {
            if (!extent_spells(heading, formal.name, name))
                continue;

            meaning->kind = SMAL_ENTITY_FORMAL;
            meaning->text_line = number;
            meaning->text_extent = formal.name;
            return true;
        }
    }
    return false;
}

static SmalExtent name_defined_by(const SmalLine *line, SmalEntityKind kind) {
    if (kind == SMAL_ENTITY_MACRO)
        return macro_name_of(line);
    if (extent_size(line->labels) == 0)
        return line->target;

    SmalLineToken label = {.extent.end = line->labels.start};
    smal_line_next_token(line, &label);
    return label.extent;
}

/* The nearest above, or else the first below.  Only so many lines are searched each way, which
 * keeps the time for all a file's names linear. */
static void find_defining_line(const FileView *view, const char *name, Meaning *meaning) {
    enum { DEFINITION_REACH = 1000 };
    uint32_t first = 1, last = meaning->line_number + DEFINITION_REACH;
    if (meaning->line_number > DEFINITION_REACH)
        first = meaning->line_number - DEFINITION_REACH;

    for (uint32_t number = first; number <= last && number <= view->lines.count; number++) {
        if (number > meaning->line_number && meaning->text_line)
            return;

        const SmalLine *line = line_numbered(&view->lines, number);
        SmalExtent defined = name_defined_by(line, meaning->kind);
        if (extent_spells(line, defined, name)) {
            meaning->text_line = number;
            meaning->text_extent = defined;
        }
    }
}

static void find_entity(const FileView *view, const char *name, Meaning *meaning) {
    const SmalIndex *index = index_of_module(meaning->module);
    uint32_t entity = module_entity(meaning->module, meaning->kind, name);
    if (entity != SMAL_NONE)
        meaning->definition = definition_near(
            meaning->module, entity, smal_index_file(index, view->path), meaning->line_number);
}

static void find_by_name(const FileView *view, SmalLineToken token, Meaning *meaning) {
    char *name = copy_extent(meaning->line, token.extent);
    bool is_operation = token.kind == SMAL_TOKEN_OPERATION;
    bool is_macro_name = token.extent.end == macro_name_of(meaning->line).end;
    meaning->kind = is_operation || is_macro_name ? SMAL_ENTITY_MACRO : SMAL_ENTITY_SYMBOL;

    HelpTopic topic;
    if (!find_formal(view, name, meaning)) {
        find_entity(view, name, meaning);
        if (!meaning->definition.mention && is_operation &&
            find_exact_help(name, HELP_DIRECTIVE, &topic))
            meaning->kind = SMAL_ENTITY_DIRECTIVE;
        else if (!meaning->definition.mention)
            find_defining_line(view, name, meaning);
    }
    free(name);
}

/* ---- The meaning ---- */

static bool find_meaning(FileView *view, uint32_t number, SmalLineToken token, size_t offset,
                         Meaning *meaning) {
    *meaning = (Meaning){number, line_numbered(&view->lines, number), .extent = token.extent};
    Occurrence written = best_mention(view, number, token, offset);
    if (written.mention) {
        meaning->extent = extent_of_mention(written.mention);
        meaning->kind = entity_of(written)->kind;
        meaning->module = written.module;
        meaning->written = written;
        meaning->definition = definition_in_force(written);
        return true;
    }

    WorkspaceModules readers = view_readers(view);
    bool is_word = is_name_token(meaning->line, token) || token.kind == SMAL_TOKEN_OPERATION;
    if (readers.count == 0 || !is_word)
        return false;

    meaning->module = readers.items[0];
    find_by_name(view, token, meaning);
    return true;
}

bool meaning_of_token(FileView *view, uint32_t line, SmalLineToken token, Meaning *meaning) {
    return find_meaning(view, line, token, token.extent.start, meaning);
}

bool meaning_at(FileView *view, TextPosition position, Meaning *meaning) {
    const SmalLine *line = line_numbered(&view->lines, position.line);
    size_t offset = (size_t)position.column - 1;
    SmalLineToken token;
    if (!line || position.column == 0 || !token_at(line, offset, &token))
        return false;

    if (offset == token.extent.end)
        offset--;
    return find_meaning(view, position.line, token, offset, meaning);
}

char *name_of_meaning(const Meaning *meaning) {
    if (meaning->written.mention)
        return copy_text(entity_of(meaning->written)->name);
    return copy_extent(meaning->line, meaning->extent);
}

Occurrences occurrences_of_text(FileView *view, const Meaning *meaning) {
    Occurrences found = {0};
    if (!meaning->written.mention)
        return found;

    const SmalEntity *entity = entity_of(meaning->written);
    Occurrences mentions = mentions_on_line(view, meaning->line_number);
    for (size_t i = 0; i < mentions.count; i++) {
        Occurrence each = mentions.items[i];
        if (each.mention->range.column == meaning->written.mention->range.column &&
            each.mention->role != SMAL_MENTION_UNASSEMBLED &&
            entity_of(each)->kind == entity->kind &&
            strcmp(entity_of(each)->name, entity->name) == 0)
            APPEND(found.items, found.count, each);
    }

    if (found.count == 0)
        APPEND(found.items, found.count, meaning->written);
    return found;
}

/* ---- Imports ---- */

/* The name that a definition imports, or null.  monitor.h gives some imports other names. */
static const char *imported_name(Occurrence definition) {
    const SmalMention *mention = definition.mention;
    if (!mention || entity_of(definition)->kind != SMAL_ENTITY_SYMBOL)
        return NULL;
    if (mention->symbol_kind == SMAL_SYMBOL_IMPORT)
        return entity_of(definition)->name;

    const SmalIndex *index = index_of_module(definition.module);
    uint32_t external = mention->value.base - SMAL_FIRST_EXTERNAL;
    bool is_alias = mention->symbol_kind == SMAL_SYMBOL_CONSTANT && mention->has_value &&
                    external < index->external_count && mention->value.offset == 0;
    if (is_alias && is_system_path(path_of_occurrence(definition)))
        return index->externals[external];
    return NULL;
}

static Occurrence supplier_among(WorkspaceModules modules, const char *name) {
    for (size_t i = 0; i < modules.count; i++) {
        const WorkspaceModule *module = modules.items[i];
        if (text_set_has(&module->exports, name) || text_set_has(&module->commons, name))
            return last_definition(module, SMAL_ENTITY_SYMBOL, name);
    }
    return (Occurrence){0};
}

Occurrence origin_of(const FileView *view, Occurrence definition) {
    const char *name = imported_name(definition);
    if (!name)
        return definition;

    Workspace *workspace = view->inquiry->workspace;
    WorkspacePrograms programs = workspace_programs_of(workspace, view->path);
    Occurrence origin = {0};
    for (size_t i = 0; i < programs.count && !origin.mention; i++) {
        if (program_has_module(programs.items[i], definition.module))
            origin = supplier_among(programs.items[i]->modules, name);
    }

    if (!origin.mention && !definition.module->assembly.is_for_other_machine)
        origin = supplier_among(workspace_system_modules(workspace), name);
    return origin.mention ? origin : definition;
}

/* ---- Help ---- */

static bool is_named_exactly(const HelpTopic *topic, const char *name) {
    for (const char *const *alias = topic->aliases; *alias; alias++) {
        if (strcmp(*alias, name) == 0)
            return true;
    }
    return strcmp(topic->name, name) == 0;
}

bool find_exact_help(const char *name, HelpKind kind, HelpTopic *topic) {
    size_t count = help_topic_count();
    for (size_t i = 0; i < count; i++) {
        *topic = help_topic(i);
        if (topic->kind > kind)
            break;
        if (topic->kind == kind && is_named_exactly(topic, name))
            return true;
    }
    return false;
}

static MonitorRoutineId routine_of_origin(Occurrence origin) {
    if (!is_system_path(path_of_occurrence(origin)))
        return ROUTINE_UNKNOWN;
    return monitor_routine_named(entity_of(origin)->name);
}

bool help_on_definition(const FileView *view, Occurrence definition, HelpTopic *topic) {
    if (!definition.mention || !is_for_hawk(definition.module))
        return false;

    Occurrence origin = origin_of(view, definition);
    const SmalEntity *entity = entity_of(origin);
    if (!is_hawk_file(path_of_occurrence(origin)))
        return false;
    if (entity->kind != SMAL_ENTITY_SYMBOL)
        return entity->kind == SMAL_ENTITY_MACRO &&
               find_exact_help(entity->name, HELP_INSTRUCTION, topic);

    MonitorRoutineId routine = routine_of_origin(origin);
    if (routine != ROUTINE_UNKNOWN)
        return find_exact_help(monitor_routines[routine].name, HELP_ROUTINE, topic);
    return find_exact_help(entity->name, HELP_SYMBOL, topic);
}

static bool is_function_call(const Meaning *meaning) {
    SmalLineToken next = {.extent = meaning->extent};
    return meaning->kind == SMAL_ENTITY_SYMBOL && !meaning->written.mention &&
           smal_line_next_token(meaning->line, &next) &&
           extent_spells(meaning->line, next.extent, "(");
}

bool help_on_meaning(const FileView *view, const Meaning *meaning, HelpTopic *topic) {
    char *name = name_of_meaning(meaning);
    bool is_found;
    if (meaning->kind == SMAL_ENTITY_DIRECTIVE)
        is_found = find_exact_help(name, HELP_DIRECTIVE, topic);
    else if (is_function_call(meaning))
        is_found = find_exact_help(name, HELP_FUNCTION, topic);
    else if (meaning->kind == SMAL_ENTITY_FILE)
        is_found = is_system_path(name) && !meaning->module->assembly.is_for_other_machine &&
                   find_exact_help(name + strlen(SYSTEM_FOLDER), HELP_HEADER, topic);
    else if (meaning->kind == SMAL_ENTITY_MACRO && !meaning->definition.mention)
        is_found = is_system_path(view->path) && find_exact_help(name, HELP_INSTRUCTION, topic);
    else
        is_found = help_on_definition(view, meaning->definition, topic);

    free(name);
    return is_found;
}

/* ---- Kinds ---- */

static NameKind kind_in_outline(FileView *home, TextPosition start, NameKind otherwise) {
    const OutlineItem *item = outline_item_at(home, start);
    return item ? item->kind : otherwise;
}

static NameKind kind_of_symbol(FileView *view, Occurrence origin) {
    SmalSymbolKind kind = origin.mention->symbol_kind;
    if (entity_of(origin)->is_register)
        return NAME_REGISTER;
    if (kind == SMAL_SYMBOL_COMMON)
        return NAME_COMMON;
    if (routine_of_origin(origin) != ROUTINE_UNKNOWN)
        return NAME_ROUTINE;
    if (kind == SMAL_SYMBOL_IMPORT)
        return NAME_DATA;

    NameKind plain = kind == SMAL_SYMBOL_LABEL ? NAME_LABEL : NAME_CONSTANT;
    NamePlace place = place_of_occurrence(origin);
    if (plain == NAME_CONSTANT && is_system_path(place.path) && !is_system_path(view->path))
        return plain;
    return kind_in_outline(inquiry_view(view->inquiry, place.path), place.range.start, plain);
}

NameKind kind_of_definition(FileView *view, Occurrence definition) {
    SmalEntityKind kind = entity_of(definition)->kind;
    if (kind == SMAL_ENTITY_SYMBOL)
        return kind_of_symbol(view, origin_of(view, definition));
    if (kind == SMAL_ENTITY_FORMAL)
        return NAME_FORMAL;
    if (is_hawk_file(path_of_occurrence(definition)))
        return NAME_INSTRUCTION;
    return NAME_MACRO;
}

NameKind kind_of_meaning(FileView *view, const Meaning *meaning) {
    HelpTopic topic;
    if (meaning->kind == SMAL_ENTITY_DIRECTIVE)
        return NAME_DIRECTIVE;
    if (meaning->kind == SMAL_ENTITY_FILE)
        return NAME_FILE;
    if (meaning->kind == SMAL_ENTITY_FORMAL)
        return NAME_FORMAL;
    if (is_function_call(meaning) && help_on_meaning(view, meaning, &topic))
        return NAME_FUNCTION;
    if (meaning->definition.mention)
        return kind_of_definition(view, meaning->definition);

    if (meaning->kind == SMAL_ENTITY_MACRO && meaning->text_line)
        return NAME_MACRO;
    if (meaning->kind == SMAL_ENTITY_MACRO)
        return help_on_meaning(view, meaning, &topic) ? NAME_INSTRUCTION : NAME_UNKNOWN;
    if (!meaning->text_line)
        return NAME_UNKNOWN;

    bool is_label =
        meaning->text_extent.end < line_numbered(&view->lines, meaning->text_line)->labels.end;
    return kind_in_outline(view, range_of_extent(meaning->text_line, meaning->text_extent).start,
                           is_label ? NAME_LABEL : NAME_CONSTANT);
}

char *comment_on_occurrence(FileView *view, Occurrence definition) {
    NamePlace place = place_of_occurrence(definition);
    bool is_routine = kind_of_definition(view, definition) == NAME_ROUTINE;
    return comment_on_definition(&inquiry_view(view->inquiry, place.path)->lines,
                                 place.range.start.line, entity_of(definition)->name, is_routine);
}
