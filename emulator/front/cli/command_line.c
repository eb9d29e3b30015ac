/* getopt_long is asked for options and operands in the order given, so that the word it is about
 * to read is always argv[optind].  That word is what messages quote, and where a long option with
 * one dash is given its second; not every system has getopt_long_only. */
#include "front/cli/command_line.h"

#include "base/allocation.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

/* What getopt returns, besides letters.  A long option is FIRST_LONG_CODE plus its row. */
enum { OPERAND_CODE = 1, HELP_CODE = 256, VERSION_CODE, FIRST_LONG_CODE };

typedef struct {
    char *letters;
    struct option *names;
} GetoptTables;

static bool is_short(const Option *option) {
    return option->name[1] == '\0';
}

const char *option_dashes(const Option *option) {
    return is_short(option) ? "-" : "--";
}

bool option_value_is_optional(const Option *option) {
    return option->value && option->value[0] == '[';
}

bool option_suits(const Option *option, unsigned subcommand) {
    return option->subcommands == 0 || (option->subcommands & 1U << subcommand);
}

const char *offending_option(const CommandLine *line) {
    if (line->letter[0])
        return line->letter;
    return line->word;
}

/* ---- The table, in getopt's terms ---- */

static int code_of(const CommandSyntax *syntax, size_t row) {
    const Option *option = &syntax->options[row];
    if (is_short(option))
        return option->name[0];
    return FIRST_LONG_CODE + (int)row;
}

static const Option *find_option(const CommandSyntax *syntax, int code) {
    for (size_t row = 0; row < syntax->option_count; row++)
        if (code_of(syntax, row) == code)
            return &syntax->options[row];
    return NULL;
}

static int need_for_value(const Option *option) {
    if (!option->value)
        return no_argument;
    if (option_value_is_optional(option))
        return optional_argument;
    return required_argument;
}

/* Subcommands may give one name different meanings, and getopt must be told of only one. */
static bool gives_way(const CommandSyntax *syntax, size_t row) {
    const Option *option = &syntax->options[row];
    if (option_suits(option, syntax->subcommand))
        return false;

    for (size_t other = 0; other < syntax->option_count; other++) {
        const Option *rival = &syntax->options[other];
        bool is_preferred = other < row || option_suits(rival, syntax->subcommand);
        if (is_preferred && strcmp(rival->name, option->name) == 0)
            return true;
    }
    return false;
}

static GetoptTables make_getopt_tables(const CommandSyntax *syntax) {
    size_t name_count = syntax->option_count + syntax->abbreviation_count;
    GetoptTables tables = {.letters = allocate(2 * syntax->option_count + 3, 1),
                           .names = allocate(name_count + 3, sizeof *tables.names)};
    char *letter = tables.letters;
    struct option *name = tables.names;

    *letter++ = '-'; /* keep the order */
    *letter++ = ':'; /* print nothing */
    *name++ = (struct option){"help", no_argument, NULL, HELP_CODE};
    *name++ = (struct option){"version", no_argument, NULL, VERSION_CODE};

    for (size_t row = 0; row < syntax->option_count; row++) {
        const Option *option = &syntax->options[row];
        if (is_short(option)) {
            *letter++ = option->name[0];
            if (option->value)
                *letter++ = ':';
        } else if (!gives_way(syntax, row)) {
            int code = code_of(syntax, row);
            *name++ = (struct option){option->name, need_for_value(option), NULL, code};
        }
    }

    for (size_t i = 0; i < syntax->abbreviation_count; i++) {
        const struct option *whole = tables.names;
        while (strcmp(whole->name, syntax->abbreviations[i].name) != 0)
            whole++;
        *name++ = (struct option){syntax->abbreviations[i].start, whole->has_arg, NULL, whole->val};
    }
    return tables;
}

/* ---- Parsing ---- */

/* Returns getopt's code for the next option or operand. */
static int read_next(const CommandSyntax *syntax, const GetoptTables *tables, int argc,
                     char **argv) {
    int index = optind;
    char *word = argv[index];
    bool lacks_dash =
        syntax->allows_one_dash && word[0] == '-' && !strchr(tables->letters, word[1]);
    if (!lacks_dash)
        return getopt_long(argc, argv, tables->letters, tables->names, NULL);

    char *with_two_dashes = format_text("-%s", word);
    argv[index] = with_two_dashes;
    int code = getopt_long(argc, argv, tables->letters, tables->names, NULL);

    /* A value after "=" must outlast the copy. */
    if (optarg && optind == index + 1)
        optarg = word + (optarg - with_two_dashes - 1);
    argv[index] = word;
    free(with_two_dashes);
    return code;
}

static void add_operand(const CommandSyntax *syntax, CommandLine *line, char *word) {
    line->word = word;
    if (syntax->has_one_operand && line->operand_count == 1)
        line->status = COMMAND_LINE_EXTRA_OPERAND;
    else
        line->operands[line->operand_count++] = word;
}

static CommandLineStatus apply_option(const CommandSyntax *syntax, void *settings,
                                      CommandLine *line) {
    const Option *option = line->option;
    if (!option_suits(option, syntax->subcommand))
        return COMMAND_LINE_WRONG_SUBCOMMAND;

    if (!option->set) {
        bool *flag = (bool *)((char *)settings + option->flag);
        *flag = true;
        return COMMAND_LINE_OK;
    }

    line->value = optarg;
    line->problem = option->set(settings, optarg);
    if (line->problem)
        return COMMAND_LINE_BAD_VALUE;
    return COMMAND_LINE_OK;
}

static void note_offending_letter(CommandLine *line) {
    if (optopt != 0 && optopt < HELP_CODE) {
        line->letter[0] = '-';
        line->letter[1] = (char)optopt;
    }
}

static CommandLineStatus take_option(const CommandSyntax *syntax, void *settings, CommandLine *line,
                                     int code) {
    line->option = NULL;
    switch (code) {
    case HELP_CODE:
        return COMMAND_LINE_HELP;
    case VERSION_CODE:
        return COMMAND_LINE_VERSION;
    case '?':
        note_offending_letter(line);
        return COMMAND_LINE_UNKNOWN_OPTION;
    case ':':
        note_offending_letter(line);
        line->option = find_option(syntax, optopt);
        return COMMAND_LINE_MISSING_VALUE;
    default:
        line->option = find_option(syntax, code);
        return apply_option(syntax, settings, line);
    }
}

CommandLine parse_command_line(const CommandSyntax *syntax, void *settings, int argc, char **argv) {
    CommandLine line = {.status = COMMAND_LINE_OK, .operands = argv + 1};
    GetoptTables tables = make_getopt_tables(syntax);

    /* POSIX ends the options at the first of a list of operands. */
    bool options_come_first = !syntax->has_one_operand && getenv("POSIXLY_CORRECT");

    while (optind < argc && line.status == COMMAND_LINE_OK) {
        char *word = argv[optind];
        int code = read_next(syntax, &tables, argc, argv);
        if (code == -1)
            break;

        if (code == OPERAND_CODE) {
            add_operand(syntax, &line, word);
            if (options_come_first)
                break;
        } else {
            line.word = word;
            line.status = take_option(syntax, settings, &line, code);
        }
    }

    /* Whatever is left, as after "--", is an operand. */
    for (int i = optind; i < argc && line.status == COMMAND_LINE_OK; i++)
        add_operand(syntax, &line, argv[i]);

    free(tables.letters);
    free(tables.names);
    return line;
}
