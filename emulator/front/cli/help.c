#include "front/cli/help.h"

#include "front/cli/errors.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

/* ---- A program that is called "help" ---- */

static bool has_source(const char *folder) {
    Host host = standard_host();
    TextList names = {0};
    host_list_folder(&host, folder, &names);

    bool is_found = false;
    for (size_t i = 0; i < names.count; i++)
        is_found |= is_source_name(names.items[i]);
    text_list_free(&names);
    return is_found;
}

bool could_be_program(const char *path) {
    if (is_folder(path))
        return has_source(path);

    struct stat status;
    if (stat(path, &status) != 0)
        return false;
    return status.st_size > 0;
}

bool help_is_a_program(const char *next_word) {
    if (!could_be_program("help"))
        return false;
    if (!next_word)
        return true;

    if (next_word[0] == '-')
        return strcmp(next_word, "--list") != 0 && !help_has_topic(next_word);
    return could_be_program(next_word);
}

/* ---- One name ---- */

/* SUBCOMMAND_COUNT if there is none. */
static Subcommand subcommand_named(const char *name) {
    for (Subcommand each = SUBCOMMAND_RUN; each < SUBCOMMAND_COUNT; each++) {
        if (strcasecmp(subcommand_word(each), name) == 0)
            return each;
    }
    return strcasecmp(name, "hawk") == 0 ? SUBCOMMAND_PANEL : SUBCOMMAND_COUNT;
}

static void refuse(const char *name) {
    HelpGuesses guesses = help_guess(name);
    for (Subcommand each = SUBCOMMAND_RUN; each < SUBCOMMAND_COUNT; each++)
        help_consider(&guesses, subcommand_word(each));
    consider_commands(&guesses);

    char *message = help_failure_text(&guesses);
    fflush(stdout);
    print_error_in("hawk", "%s", message);
    free(message);
}

/* The meaning that is spelt just as it was typed comes first: "test" is a subcommand before it is
 * an instruction.  The debugger has a `help` of its own, so its commands are only a last resort. */
static bool explain(const char *name) {
    Subcommand subcommand = subcommand_named(name);
    bool is_subcommand = subcommand != SUBCOMMAND_COUNT;

    if (!help_has_topic(name)) {
        if (!is_subcommand)
            return print_command_help(stdout, name);
        print_usage(stdout, subcommand);
    } else if (!is_subcommand) {
        print_help_topics(stdout, name);
    } else if (strcmp(name, subcommand_word(subcommand)) == 0) {
        print_usage(stdout, subcommand);
        putchar('\n');
        print_help_topics(stdout, name);
    } else {
        print_help_topics(stdout, name);
        putchar('\n');
        print_usage(stdout, subcommand);
    }
    return true;
}

int explain_names(const char *const *names, size_t count) {
    int status = STATUS_OK;
    bool was_explained = false;

    for (size_t i = 0; i < count; i++) {
        if (was_explained)
            putchar('\n');

        was_explained = explain(names[i]);
        if (!was_explained) {
            refuse(names[i]);
            status = STATUS_ERROR;
        }
    }
    return status;
}

/* ---- All the names ---- */

static void print_overview(void) {
    print_usage(stdout, SUBCOMMAND_HELP);
    puts("\nNAME is one of these, in either case, or a symbol that a header defines.\n");

    fputs("The subcommands:\n ", stdout);
    for (Subcommand each = SUBCOMMAND_RUN; each < SUBCOMMAND_COUNT; each++)
        printf(" %s", subcommand_word(each));
    putchar('\n');
    print_help_index(stdout);
}

static void list_once(TextList *listed, const char *name) {
    if (!text_list_has(listed, name))
        puts(name);
    text_list_add(listed, name);
}

static void list_names(void) {
    TextList listed = {0};
    for (Subcommand each = SUBCOMMAND_RUN; each < SUBCOMMAND_COUNT; each++)
        list_once(&listed, subcommand_word(each));

    for (size_t i = 0; i < help_topic_count(); i++) {
        HelpTopic topic = help_topic(i);
        list_once(&listed, topic.name);
        for (const char *const *alias = topic.aliases; *alias; alias++)
            list_once(&listed, *alias);
    }
    text_list_free(&listed);
}

int help_command(const Options *options) {
    const ProgramOptions *operands = &options->setup.program;
    if (options->lists_names)
        list_names();
    else if (operands->path_count == 0)
        print_overview();
    return explain_names(operands->paths, operands->path_count);
}
