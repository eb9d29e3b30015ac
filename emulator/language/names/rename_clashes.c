/* A new name is judged twice.  First come the clashes that can be seen and explained.  Then each
 * module that reads an edited file is assembled, as it is and as it would be.  The two must have
 * as many errors, store the same bytes, and give each mention the same definition and value.
 *
 * That finds what no rule would, such as a macro that puts its argument in a string.  The modules
 * then link as before, since a name that the linker sees has to be new to all of them. */
#include "language/names/renaming.h"

#include "base/paths.h"
#include "language/names/trial.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- The name itself ---- */

static char *refuse_spelling(const char *name) {
    bool is_legal = *name && !isdigit((unsigned char)*name);
    for (const char *at = name; *at; at++)
        is_legal &= is_name_character(*at);

    if (!is_legal)
        return format_text("\"%s\" is not a name. A name has only letters, digits and _, and does "
                           "not start with a digit.",
                           name);
    if (strncmp(name, "__", 2) == 0)
        return copy_text(
            "Names that start with two underscores are kept for the standard headers.");
    return NULL;
}

/* ---- Formals ---- */

/* A formal is replaced even in a string or a number. */
static bool has_word_before_comment(const SmalLine *line, const char *word) {
    for (size_t at = 0; at < line->comment.start; at++) {
        SmalExtent extent = {at, at};
        while (extent.end < line->comment.start && is_name_character(line->text[extent.end]))
            extent.end++;
        if (extent_spells(line, extent, word))
            return true;
        at = extent.end;
    }
    return false;
}

static char *refuse_word_in_macro(const RenamePlan *plan, const NamePlace *formal) {
    const ParsedLines *lines = &inquiry_view(plan->view->inquiry, formal->path)->lines;
    uint32_t first = formal->range.start.line, last = end_of_macro(lines, first);
    for (uint32_t number = first; number <= last; number++) {
        const SmalLine *line = line_numbered(lines, number);
        bool is_taken = number == first ? has_formal(line, plan->new_name)
                                        : has_word_before_comment(line, plan->new_name);
        if (is_taken)
            return format_text("The macro already has %s, at %s.", plan->new_name,
                               place_words(formal->path, number).text);
    }
    return NULL;
}

static char *refuse_capture_by_formal(const RenamePlan *plan, const NamePlace *place) {
    const ParsedLines *lines = &inquiry_view(plan->view->inquiry, place->path)->lines;
    for (uint32_t number = enclosing_macro_line(lines, place->range.start.line); number;
         number = enclosing_macro_line(lines, number)) {
        if (has_formal(line_numbered(lines, number), plan->new_name))
            return format_text("The macro at %s uses %s, and has a formal named %s.",
                               place_words(place->path, number).text, plan->old_name,
                               plan->new_name);
    }
    return NULL;
}

static char *refuse_in_macros(const RenamePlan *plan) {
    char *refusal = NULL;
    for (size_t i = 0; i < plan->places.count && !refusal; i++) {
        const NamePlace *place = &plan->places.items[i];
        if (plan->kind == SMAL_ENTITY_FORMAL && place->is_definition)
            refusal = refuse_word_in_macro(plan, place);
        if (!refusal)
            refusal = refuse_capture_by_formal(plan, place);
    }
    return refusal;
}

/* ---- Symbols and macros ---- */

static bool defines_field(const RenamePlan *plan, Occurrence definition) {
    return definition.mention->line != SMAL_NONE &&
           kind_of_definition(plan->view, definition) == NAME_FIELD;
}

static uint32_t runs_before(Occurrence definition) {
    return index_of_module(definition.module)->lines[definition.mention->line].first_run;
}

/* Two routines may each have a field of one name, but one routine may not have two. */
static bool may_share_name(const RenamePlan *plan, Occurrence other) {
    if (plan->is_linked || entity_of(other)->is_exported || !defines_field(plan, other))
        return false;

    for (size_t i = 0; i < plan->reach.occurrences.count; i++) {
        Occurrence each = plan->reach.occurrences.items[i];
        if (each.module != other.module || each.mention->role != SMAL_MENTION_DEFINITION)
            continue;
        if (!defines_field(plan, each) || runs_before(each) == runs_before(other))
            return false;
    }
    return true;
}

static bool has_occurrence_in(const RenamePlan *plan, const WorkspaceModule *module) {
    for (size_t i = 0; i < plan->reach.occurrences.count; i++) {
        if (plan->reach.occurrences.items[i].module == module)
            return true;
    }
    return false;
}

static char *refusal_for_taken_name(const RenamePlan *plan, Occurrence other) {
    const char *path = path_of_occurrence(other);
    if (is_system_path(path))
        return format_text("%s is already defined by %s.", plan->new_name, base_name(path));

    bool is_definition = other.mention->role == SMAL_MENTION_DEFINITION;
    return format_text("%s is already %s at %s.", plan->new_name,
                       is_definition ? "defined" : "used",
                       place_words(path, other.mention->range.line).text);
}

static char *refuse_namesake(const RenamePlan *plan, const WorkspaceModule *module,
                             const SmalEntity *namesake) {
    const SmalIndex *index = index_of_module(module);
    if (!has_occurrence_in(plan, module) && !(plan->is_linked && is_linked_entity(index, namesake)))
        return NULL;
    if (namesake->definition == SMAL_NONE && namesake->first_mention != SMAL_NONE)
        return refusal_for_taken_name(plan, occurrence_in(module, namesake->first_mention));

    for (uint32_t i = namesake->first_mention; i != SMAL_NONE; i = index->mentions[i].next) {
        Occurrence other = occurrence_in(module, i);
        if (other.mention->role == SMAL_MENTION_DEFINITION && !may_share_name(plan, other))
            return refusal_for_taken_name(plan, other);
    }
    return NULL;
}

static char *refuse_in_module(const RenamePlan *plan, const WorkspaceModule *module) {
    const SmalIndex *index = index_of_module(module);
    if (plan->kind == SMAL_ENTITY_MACRO &&
        smal_index_entity(index, SMAL_ENTITY_DIRECTIVE, plan->new_name) != SMAL_NONE)
        return format_text("%s is a directive.", plan->new_name);

    uint32_t namesake = smal_index_entity(index, plan->kind, plan->new_name);
    char *refusal = NULL;
    if (namesake != SMAL_NONE)
        refusal = refuse_namesake(plan, module, &index->entities[namesake]);

    NamePlace place;
    if (!refusal && has_occurrence_in(plan, module) &&
        find_unassembled_name(plan, module, plan->new_name, &place))
        refusal = format_text("%s is already used at %s.", plan->new_name,
                              place_words(place.path, place.range.start.line).text);
    return refusal;
}

char *refuse_new_name(const RenamePlan *plan) {
    char *refusal = refuse_spelling(plan->new_name);
    if (!refusal)
        refusal = refuse_in_macros(plan);
    if (refusal || plan->kind == SMAL_ENTITY_FORMAL)
        return refusal;

    for (size_t i = 0; i < plan->reach.module_count && !refusal; i++)
        refusal = refuse_in_module(plan, plan->reach.modules[i]);
    if (!refusal && plan->is_linked && is_name_of_system(plan, plan->new_name))
        refusal = format_text("%s is a name of the monitor.", plan->new_name);
    return refusal;
}

/* ---- The texts as they would be ---- */

typedef struct {
    TrialText *items;
    size_t count;
} EditedTexts;

/* Takes the places of one file from `*next` on. */
static TrialText edited_text(const RenamePlan *plan, size_t *next) {
    Workspace *workspace = plan->view->inquiry->workspace;
    const char *path = plan->places.items[*next].path;
    WorkspaceText old = workspace_text(workspace, path);
    const char *copied = old.text;

    Capture edited;
    FILE *stream = capture_start(&edited);
    for (; *next < plan->places.count && strcmp(plan->places.items[*next].path, path) == 0;
         (*next)++) {
        TextRange range = plan->places.items[*next].range;
        const char *line = workspace_line(workspace, path, range.start.line).text;
        fwrite(copied, 1, (size_t)(line + range.start.column - 1 - copied), stream);
        fputs(plan->new_name, stream);
        copied = line + range.end.column - 1;
    }
    fwrite(copied, 1, (size_t)(old.text + old.size - copied), stream);

    char *text = capture_finish(&edited);
    return (TrialText){path, text, edited.size};
}

/* ---- Comparing two assemblies ---- */

typedef struct {
    const RenamePlan *plan;
    TrialAssembly before, after;
} TrialPair;

static bool are_same_value(const TrialPair *pair, SmalValue before, SmalValue after) {
    const char *old = external_of_value(&pair->before.result.index, before);
    const char *new = external_of_value(&pair->after.result.index, after);
    if (before.offset != after.offset)
        return false;
    if (!old || !new)
        return before.base == after.base;

    if (pair->plan->is_linked && strcmp(old, pair->plan->old_name) == 0 &&
        strcmp(new, pair->plan->new_name) == 0)
        return true;
    return strcmp(old, new) == 0;
}

static bool store_the_same(const TrialPair *pair) {
    if (pair->before.item_count != pair->after.item_count)
        return false;

    for (size_t i = 0; i < pair->before.item_count; i++) {
        const StoredItem *old = &pair->before.items[i], *new = &pair->after.items[i];
        if (old->size != new->size || !are_same_value(pair, old->address, new->address) ||
            !are_same_value(pair, old->value, new->value))
            return false;
    }
    return true;
}

/* A formal gains a mention if a comment has its new name, and a standard header's names may no
 * longer have to give way.  Neither matters. */
static uint32_t next_compared(const SmalIndex *index, uint32_t from) {
    for (; from < index->mention_count; from++) {
        const SmalMention *mention = &index->mentions[from];
        if (mention->role != SMAL_MENTION_UNASSEMBLED &&
            index->entities[mention->entity].kind != SMAL_ENTITY_FORMAL &&
            !index->files[mention->range.file].is_standard)
            break;
    }
    return from;
}

static SmalRange defining_range(const SmalIndex *index, const SmalMention *mention) {
    if (mention->definition == SMAL_NONE)
        return (SmalRange){0};
    return index->mentions[mention->definition].range;
}

static bool mean_the_same(const TrialPair *pair, const SmalMention *old, const SmalMention *new) {
    SmalRange one = defining_range(&pair->before.result.index, old);
    SmalRange other = defining_range(&pair->after.result.index, new);
    if (old->role != new->role || old->range.line != new->range.line)
        return false;

    /* An INT above the assignments sees whatever the first pass left. */
    if (old->role == SMAL_MENTION_EXPORT)
        return true;
    if (one.file != other.file || one.line != other.line || old->has_value != new->has_value)
        return false;
    return !old->has_value || are_same_value(pair, old->value, new->value);
}

static char *refuse_changed_meaning(const TrialPair *pair) {
    const SmalIndex *before = &pair->before.result.index, *after = &pair->after.result.index;
    uint32_t i = next_compared(before, 0), j = next_compared(after, 0);
    for (; i < before->mention_count;
         i = next_compared(before, i + 1), j = next_compared(after, j + 1)) {
        const SmalMention *old = &before->mentions[i];
        if (j >= after->mention_count || !mean_the_same(pair, old, &after->mentions[j]))
            return format_text(
                "With the name %s, the meaning of %s at %s would change.", pair->plan->new_name,
                before->entities[old->entity].name,
                place_words(before->files[old->range.file].path, old->range.line).text);
    }
    return NULL;
}

static char *refuse_new_error(const TrialPair *pair) {
    for (size_t i = 0; i < pair->after.error_count; i++) {
        const TrialError *error = &pair->after.errors[i];
        if (!trial_has_error_at(&pair->before, error->path, error->line))
            return format_text("With the name %s there would be an error at %s: %s.",
                               pair->plan->new_name, place_words(error->path, error->line).text,
                               error->message);
    }
    return NULL;
}

static char *refuse_changed_module(const RenamePlan *plan, const WorkspaceModule *module,
                                   EditedTexts texts) {
    Workspace *workspace = plan->view->inquiry->workspace;
    TrialPair pair = {plan, trial_assemble(workspace, module, NULL, 0),
                      trial_assemble(workspace, module, texts.items, texts.count)};

    char *refusal = refuse_new_error(&pair);
    if (!refusal)
        refusal = refuse_changed_meaning(&pair);
    if (!refusal &&
        (!store_the_same(&pair) || pair.after.result.error_count > pair.before.result.error_count))
        refusal = format_text("With the name %s, %s would not assemble to the same bytes. A macro "
                              "may be using the name as text.",
                              plan->new_name, base_name(module->path));

    trial_free(&pair.before);
    trial_free(&pair.after);
    return refusal;
}

char *refuse_changed_program(const RenamePlan *plan) {
    EditedTexts texts = {0};
    for (size_t next = 0; next < plan->places.count;)
        APPEND(texts.items, texts.count, edited_text(plan, &next));

    char *refusal = NULL;
    for (size_t i = 0; i < plan->reach.module_count && !refusal; i++) {
        if (plan_touches(plan, plan->reach.modules[i]))
            refusal = refuse_changed_module(plan, plan->reach.modules[i], texts);
    }

    for (size_t i = 0; i < texts.count; i++)
        free((char *)texts.items[i].text);
    free(texts.items);
    return refusal;
}
