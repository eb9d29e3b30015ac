/* Joins the tables into one list of topics, and finds names in it. */
#include "language/help/tables.h"

#include <string.h>
#include <strings.h>

/* ---- The list ---- */

typedef struct {
    HelpKind kind;
    const HelpTable *table;
} HelpPart;

static const HelpTable routine_table = {help_on_routines + 1, MONITOR_ROUTINE_COUNT - 1};
static const HelpTable check_table = {help_on_checks, CHECK_COUNT};
static const HelpTable style_rule_table = {help_on_style_rules, STYLE_RULE_COUNT};

static const HelpPart parts[] = {
    {HELP_INSTRUCTION, &help_on_moving_data},
    {HELP_INSTRUCTION, &help_on_arithmetic},
    {HELP_INSTRUCTION, &help_on_control},
    {HELP_DIRECTIVE, &help_on_directives},
    {HELP_FUNCTION, &help_on_functions},
    {HELP_ROUTINE, &routine_table},
    {HELP_SYMBOL, &help_on_symbols},
    {HELP_HEADER, &help_on_headers},
    {HELP_CHECK, &check_table},
    {HELP_WARNING, &help_on_warnings},
    {HELP_STYLE_RULE, &style_rule_table},
};

size_t help_topic_count(void) {
    size_t count = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        count += parts[i].table->count;
    return count;
}

static void add_contract(HelpTopic *topic, const MonitorRoutine *routine) {
    topic->routine = routine;
    topic->name = routine->name;
    topic->summary = routine->summary;
    topic->header = routine->header;

    /* Those that begin with underscores are the headers' own. */
    size_t count = 0;
    for (const char *const *alias = routine->aliases; *alias; alias++) {
        if (**alias != '_')
            topic->aliases[count++] = *alias;
    }
}

HelpTopic help_topic(size_t index) {
    const HelpPart *part = parts;
    while (index >= part->table->count) {
        index -= part->table->count;
        part++;
    }

    const HelpTopic *row = &part->table->rows[index];
    HelpTopic topic = *row;
    topic.kind = part->kind;

    if (topic.kind == HELP_INSTRUCTION && !topic.header)
        topic.header = "hawk.h";
    if (topic.kind == HELP_ROUTINE)
        add_contract(&topic, &monitor_routines[row - help_on_routines]);
    if (topic.kind == HELP_CHECK)
        topic.name = check_names[index];
    if (topic.kind == HELP_STYLE_RULE)
        topic.name = style_rule_names[index];
    return topic;
}

size_t help_form_count(const HelpTopic *topic) {
    size_t count = 0;
    while (count < MAX_HELP_FORMS && (topic->forms[count].effect || topic->forms[count].syntax))
        count++;
    return count;
}

/* ---- Finding a name ---- */

static bool is_spelt(const char *typed, const char *before, const char *name, const char *after) {
    return strcasecmp(typed, phrase_of("%s%s%s", before, name, after).text) == 0;
}

static bool answers_to(const HelpTopic *topic, const char *typed) {
    const char *name = topic->name;
    if (strcasecmp(name, typed) == 0)
        return true;

    for (const char *const *alias = topic->aliases; *alias; alias++) {
        if (strcasecmp(*alias, typed) == 0)
            return true;
    }

    switch (topic->kind) {
    case HELP_DIRECTIVE:
        return name[0] == '.' && name[1] && strcasecmp(name + 1, typed) == 0;
    case HELP_ROUTINE:
        return topic->routine == &monitor_routines[monitor_routine_named(typed)];
    case HELP_CHECK:
    case HELP_STYLE_RULE:
        return is_spelt(typed, "[", name, "]");
    case HELP_WARNING:
        return is_spelt(typed, "-W", name, "") || is_spelt(typed, "-Wno-", name, "") ||
               is_spelt(typed, "[-W", name, "]");
    default:
        return false;
    }
}

bool help_find(const char *name, size_t *at, HelpTopic *topic) {
    size_t count = help_topic_count();
    while (*at < count) {
        *topic = help_topic(*at);
        (*at)++;
        if (answers_to(topic, name))
            return true;
    }
    return false;
}

bool help_has_topic(const char *name) {
    size_t at = 0;
    HelpTopic topic;
    return help_find(name, &at, &topic);
}
