/* Parsing and --help, both from the rows of option_table.c. */
#include "front/cli/options.h"

#include "front/cli/errors.h"
#include "front/cli/help.h"
#include "front/cli/option_table.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const struct {
    const char *name, *operands, *purpose;
} subcommands[SUBCOMMAND_COUNT] = {
    [SUBCOMMAND_PANEL] = {"hawk", "[OPTIONS] PROGRAM...",
                          "open the front panel, halted at address 0"},
    [SUBCOMMAND_RUN] = {"hawk run", "[OPTIONS] PROGRAM...", "run at once"},
    [SUBCOMMAND_DEBUG] = {"hawk debug", "[-x SCRIPT] [OPTIONS] PROGRAM...",
                          "debug at a prompt, or by a script"},
    [SUBCOMMAND_TEST] = {"hawk test", "[OPTIONS] SPEC SUBMISSION...",
                         "run a spec's cases on each submission"},
    [SUBCOMMAND_DIS] = {"hawk dis", "[--all] PROGRAM...", "print the program as source text"},
    [SUBCOMMAND_STYLE] = {"hawk style", "[--no-rule NAME,...] PROGRAM...",
                          "point out what makes the sources hard to read"},
    [SUBCOMMAND_FMT] = {"hawk fmt", "[--check | --write] FILE...",
                        "print sources with their columns aligned"},
    [SUBCOMMAND_LSP] = {"hawk lsp", "[-U DIR]", "be an editor's language server"},
    [SUBCOMMAND_DAP] = {"hawk dap", "", "be an editor's debug adapter"},
    [SUBCOMMAND_HELP] = {"hawk help", "[NAME...]",
                         "explain an instruction, directive, routine, check or warning"},
};

const char *subcommand_word(Subcommand subcommand) {
    return subcommands[subcommand].name + strlen("hawk ");
}

static Subcommand find_subcommand(const char *word) {
    for (Subcommand each = SUBCOMMAND_RUN; each < SUBCOMMAND_COUNT; each++)
        if (strcmp(subcommand_word(each), word) == 0)
            return each;
    return SUBCOMMAND_PANEL;
}

/* An editor runs it, and tells it what to work on. */
static bool is_server(Subcommand subcommand) {
    return subcommand == SUBCOMMAND_LSP || subcommand == SUBCOMMAND_DAP;
}

/* ---- Help and errors ---- */

enum { HELP_COLUMN = 24 };

static void print_option_help(FILE *stream, const Option *option) {
    int width = fprintf(stream, "  %s%s", option_dashes(option), option->name);
    if (option_value_is_optional(option))
        width += fprintf(stream, "%s", option->value);
    else if (option->value)
        width += fprintf(stream, " %s", option->value);

    fprintf(stream, "%*s%s\n", HELP_COLUMN - width, "", option->help);
}

void print_usage(FILE *stream, Subcommand subcommand) {
    bool is_for_all = subcommand == SUBCOMMAND_PANEL;

    const char *lead = "usage:";
    for (Subcommand each = 0; each < SUBCOMMAND_COUNT; each++) {
        if (is_for_all || each == subcommand) {
            const char *operands = subcommands[each].operands;
            fprintf(stream, "%-6s %s%s%s\n           %s\n", lead, subcommands[each].name,
                    operands[0] ? " " : "", operands, subcommands[each].purpose);
            lead = "";
        }
    }
    if (subcommand == SUBCOMMAND_FMT)
        fputs("\nFILE is a source, a header, a directory of them, or - for standard input.\n",
              stream);
    else if (subcommand != SUBCOMMAND_HELP && !is_server(subcommand))
        fputs("\nPROGRAM is any mix of .a sources, object files and directories.\n", stream);
    fputc('\n', stream);

    for (size_t i = 0; i < hawk_option_count; i++)
        if (is_for_all || option_suits(&hawk_options[i], subcommand))
            print_option_help(stream, &hawk_options[i]);
    fputs("  --help, --version\n", stream);
}

static void print_misuse(const CommandLine *line, Subcommand subcommand) {
    const char *name = subcommands[subcommand].name;
    const Option *option = line->option;

    switch (line->status) {
    case COMMAND_LINE_BAD_VALUE:
        print_error_in("hawk", "%s%s %s: %s", option_dashes(option), option->name, line->value,
                       line->problem);
        break;
    case COMMAND_LINE_WRONG_SUBCOMMAND:
        print_error_in("hawk", "%s%s is not an option of this command; see %s --help",
                       option_dashes(option), option->name, name);
        break;
    case COMMAND_LINE_MISSING_VALUE:
        print_error_in("hawk", "%s needs a value; see %s --help", offending_option(line), name);
        break;
    default:
        print_error_in("hawk", "unknown option %s; see %s --help", offending_option(line), name);
    }
}

/* Deals with a command line at which the parser stopped, and returns the exit status. */
static int answer(const CommandLine *line, Subcommand subcommand) {
    if (line->status == COMMAND_LINE_HELP) {
        print_usage(stdout, subcommand);
        return STATUS_OK;
    }
    if (line->status == COMMAND_LINE_VERSION) {
        puts("hawk " HAWK_VERSION);
        return STATUS_OK;
    }
    if (strcmp(line->letter, "-?") == 0) {
        print_usage(stderr, subcommand);
        return STATUS_OK;
    }

    print_misuse(line, subcommand);
    return STATUS_ERROR;
}

/* ---- Parsing ---- */

/* Fills in what follows from several options, or from the subcommand. */
static void complete_setup(Options *options, const CommandLine *line) {
    Setup *setup = &options->setup;
    setup->program.paths = (const char *const *)line->operands;
    setup->program.path_count = line->operand_count;
    setup->program.sparrowhawk = setup->machine.sparrowhawk;
    setup->program.main_is_optional =
        options->subcommand != SUBCOMMAND_PANEL && options->subcommand != SUBCOMMAND_RUN;
    setup->program.keeps_open_imports = options->subcommand == SUBCOMMAND_DIS;

    stream_files_connect(&options->streams, setup);

    setup->is_profiled =
        options->prints_profile || options->callgrind_path || options->coverage_path;
    if (options->coverage_path)
        setup->coverage = &options->coverage;
    if (options->traces)
        setup->tracer = tracer_on(stderr);
}

static bool check_combination(const Options *options) {
    if (options->prints_json && is_standard_stream(options->streams.output_path)) {
        print_error_in("hawk", "--json and --out - cannot share standard output");
        return false;
    }
    if (options->checks_layout && options->writes_layout) {
        print_error_in("hawk", "--check and --write cannot be used together");
        return false;
    }

    if (is_server(options->subcommand)) {
        const char *name = subcommands[options->subcommand].name;
        if (options->setup.program.path_count == 0)
            return true;
        print_error_in("hawk", "%s takes no files, as the editor names them; see %s --help", name,
                       name);
        return false;
    }

    bool needs_program =
        options->subcommand != SUBCOMMAND_PANEL && options->subcommand != SUBCOMMAND_HELP;
    if (needs_program && options->setup.program.path_count == 0) {
        print_error_in("hawk", "no %s was named; see %s --help",
                       options->subcommand == SUBCOMMAND_FMT ? "file" : "program",
                       subcommands[options->subcommand].name);
        return false;
    }
    return true;
}

/* `hawk style` opens the panel if a program has that name, and all that follows is the panel's. */
static bool names_a_program(Subcommand subcommand, const char *next_word) {
    if (subcommand == SUBCOMMAND_HELP)
        return help_is_a_program(next_word);
    if (is_server(subcommand) && !isatty(STDIN_FILENO))
        return false;
    if (subcommand != SUBCOMMAND_STYLE && subcommand != SUBCOMMAND_FMT && !is_server(subcommand))
        return false;
    if (!could_be_program(subcommand_word(subcommand)))
        return false;
    if (!next_word)
        return true;

    for (size_t i = 0; i < hawk_option_count; i++) {
        const Option *option = &hawk_options[i];
        Phrase spelling = phrase_of("%s%s", option_dashes(option), option->name);
        if (option_suits(option, subcommand) &&
            strncmp(next_word, spelling.text, strlen(spelling.text)) == 0)
            return false;
    }
    return next_word[0] == '-' && next_word[1] && strcmp(next_word, "--help") != 0;
}

bool options_parse(Options *options, int argc, char **argv, int *status) {
    *options = (Options){.subcommand = SUBCOMMAND_PANEL,
                         .setup = standard_setup(),
                         .format = find_report_format("text")};

    if (argc > 1)
        options->subcommand = find_subcommand(argv[1]);
    if (argc > 1 && names_a_program(options->subcommand, argv[2]))
        options->subcommand = SUBCOMMAND_PANEL;
    if (options->subcommand != SUBCOMMAND_PANEL) {
        argc--;
        argv++;
    }

    /* In `hawk help -Wprecedence` that is a name, and not an option. */
    bool starts_with_dash = argc > 1 && argv[1][0] == '-';
    if (options->subcommand == SUBCOMMAND_HELP && starts_with_dash && help_has_topic(argv[1])) {
        *status = explain_names((const char *const *)argv + 1, (size_t)argc - 1);
        return false;
    }

    CommandSyntax syntax = {.options = hawk_options,
                            .option_count = hawk_option_count,
                            .abbreviations = hawk_abbreviations,
                            .abbreviation_count = hawk_abbreviation_count,
                            .subcommand = options->subcommand};
    CommandLine line = parse_command_line(&syntax, options, argc, argv);
    if (line.status != COMMAND_LINE_OK) {
        *status = answer(&line, options->subcommand);
        return false;
    }

    complete_setup(options, &line);
    *status = STATUS_ERROR;
    return check_combination(options);
}

void options_free(Options *options) {
    free(options->use_folders);
    free(options->inputs);
    free(options->keys);
    free(options->rule_problem);
    coverage_free(&options->coverage);
    free(options->setup.program.warnings.disabled);
}
