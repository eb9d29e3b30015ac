/* Completing the word at the end of a line that is being typed. */
#include "console/commands.h"

#include "base/paths.h"

#include <string.h>

#define BLANKS " \t"
#define OPERATOR_CHARACTERS "()[],+-*/%&|^!~<>=:?"

/* Symbols come in order of name, so one that several modules have is offered once. */
static void offer(Completion *completion, const char *prefix, const char *word) {
    if (strncmp(word, prefix, strlen(prefix)) != 0)
        return;
    if (completion->count > 0 && strcmp(word, completion->words[completion->count - 1]) == 0)
        return;
    APPEND(completion->words, completion->count, word);
}

static void offer_commands(Completion *completion, const char *prefix) {
    for (size_t i = 0; i < command_count; i++) {
        if (commands[i].action)
            offer(completion, prefix, commands[i].name);
    }
}

/* They are too many to list before any letter is typed.  A word with a dot would count as a file.
 */
static void offer_help_topics(Completion *completion, const char *prefix) {
    for (size_t i = 0; *prefix && i < help_topic_count(); i++) {
        const char *name = help_topic(i).name;
        if (!strchr(name, '.'))
            offer(completion, prefix, name);
    }
}

static void offer_keywords(Completion *completion, const char *prefix, const Command *command) {
    for (size_t i = 0; i < COUNT_OF(command->keywords) && command->keywords[i]; i++)
        offer(completion, prefix, command->keywords[i]);
}

/* Names that start with _ are the headers' own. */
static void offer_symbols_and_files(Completion *completion, const char *prefix,
                                    const Lookup *lookup) {
    size_t count;
    const SmalSymbol *const *symbols = lookup_all_symbols(lookup, &count);
    for (size_t i = 0; i < count; i++) {
        if (symbols[i]->name[0] != '_' || prefix[0] == '_')
            offer(completion, prefix, symbols[i]->name);
    }

    const SmalDebugTable *table = lookup_table(lookup);
    for (size_t i = 0; i < table->file_count; i++)
        offer(completion, prefix, base_name(table->files[i]));
}

/* As much as all the words share; and after the only one, what should follow it. */
static char *addition_for(const Completion *completion, const char *prefix) {
    if (completion->count == 0)
        return copy_text("");

    const char *first = completion->words[0];
    size_t typed = strlen(prefix);
    if (completion->count == 1) {
        bool is_file = strchr(first, '.') != NULL;
        return format_text("%s%c", first + typed, is_file ? ':' : ' ');
    }

    size_t shared = strlen(first);
    for (size_t i = 1; i < completion->count; i++) {
        while (strncmp(first, completion->words[i], shared) != 0)
            shared--;
    }
    return copy_prefix(first + typed, shared - typed);
}

static const char *last_word(const char *line, const char *separators) {
    const char *start = line + strlen(line);
    while (start > line && !strchr(separators, start[-1]))
        start--;
    return start;
}

Completion console_complete(const Console *console, const char *line) {
    const char *name = line + strspn(line, BLANKS);
    size_t length = command_name_length(name);
    const Command *rival;
    const Command *command = match_command(name, length, &rival);

    Completion completion = {0};
    const char *prefix;
    if (name[length] == '\0' || (command && command->action == command_help)) {
        prefix = last_word(line, BLANKS);
        offer_commands(&completion, prefix);
        if (name[length] != '\0')
            offer_help_topics(&completion, prefix);
    } else {
        prefix = last_word(line, BLANKS OPERATOR_CHARACTERS);
        if (command)
            offer_keywords(&completion, prefix, command);
        if (completion.count == 0 && console->debugger->lookup)
            offer_symbols_and_files(&completion, prefix, console->debugger->lookup);
    }

    completion.addition = addition_for(&completion, prefix);
    return completion;
}
