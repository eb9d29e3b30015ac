/* The option parser of smal, hawklink and hawk.  A command lists its options in a table:
 *
 *     static const Option options[] = {{.name = "d", .flag = offsetof(Job, wants_map)},
 *                                      {.name = "o", .value = "NAME", .set = set_name}};
 *     CommandSyntax syntax = {.options = options, .option_count = COUNT_OF(options)};
 *     CommandLine line = parse_command_line(&syntax, &job, argc, argv);
 *
 * Options are applied in order, and may be mixed with operands.  A long one may be abbreviated, and
 * every command has --help and --version.  The parser prints nothing: it stops at the first word
 * that needs an answer, and leaves the wording to the command. */
#ifndef FRONT_CLI_COMMAND_LINE_H
#define FRONT_CLI_COMMAND_LINE_H

#include <stdbool.h>
#include <stddef.h>

/* Returns NULL, or what is wrong with the value, which is null if it is optional and left out. */
typedef const char *OptionSetter(void *settings, const char *value);

typedef struct {
    const char *name;     /* one letter for a short option */
    const char *value;    /* as --help names it, in brackets if optional; null if there is none */
    unsigned subcommands; /* a bit for each that takes the option; 0 for all */
    OptionSetter *set;
    size_t flag; /* without a setter, the offset in the settings of the bool to set */
    const char *help;
} Option;

/* It means the option of that name, though others start the same way. */
typedef struct {
    const char *start, *name;
} OptionAbbreviation;

typedef struct {
    const Option *options;
    size_t option_count;
    const OptionAbbreviation *abbreviations;
    size_t abbreviation_count;
    unsigned subcommand;  /* the number of the one in use */
    bool has_one_operand; /* at most */
    bool allows_one_dash; /* before a long option, as in -help */
} CommandSyntax;

typedef enum {
    COMMAND_LINE_OK,
    COMMAND_LINE_HELP,
    COMMAND_LINE_VERSION,
    COMMAND_LINE_UNKNOWN_OPTION,
    COMMAND_LINE_MISSING_VALUE,
    COMMAND_LINE_BAD_VALUE,
    COMMAND_LINE_WRONG_SUBCOMMAND,
    COMMAND_LINE_EXTRA_OPERAND
} CommandLineStatus;

typedef struct {
    CommandLineStatus status;
    char **operands; /* gathered at the front of argv */
    size_t operand_count;

    /* Where parsing stopped, unless all was well. */
    const char *word;            /* the whole argument, such as "-Lx" */
    char letter[3];              /* the short option in it, such as "-x", or "" */
    const Option *option;        /* null if it is none of the table's */
    const char *value, *problem; /* of a bad value */
} CommandLine;

/* Uses getopt, and so is for one call in a process. */
CommandLine parse_command_line(const CommandSyntax *syntax, void *settings, int argc, char **argv);

/* The option at which parsing stopped, as the user wrote it, but without others in its word. */
const char *offending_option(const CommandLine *line);

const char *option_dashes(const Option *option);
bool option_value_is_optional(const Option *option);
bool option_suits(const Option *option, unsigned subcommand);

#endif
