/* Parsing and --help, both from the rows of option_table.c. */
#include "front/cli/options.h"

#include "checks/findings.h"
#include "front/cli/option_table.h"
#include "report/diagnostics.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name, *operands, *purpose;
} commands[COMMAND_COUNT] = {
    [COMMAND_PANEL] = {"", "[OPTIONS] PROGRAM...", "open the front panel, halted at address 0"},
    [COMMAND_RUN] = {"run ", "[OPTIONS] PROGRAM...", "run at once"},
    [COMMAND_DEBUG] = {"debug ", "[-x SCRIPT] [OPTIONS] PROGRAM...",
                       "debug at a prompt, or by a script"},
    [COMMAND_TEST] = {"test ", "[OPTIONS] SPEC SUBMISSION...",
                      "run a spec's cases on each submission"},
    [COMMAND_DIS] = {"dis ", "PROGRAM...", "print the program as source text"},
};

/* What getopt returns, besides the letters. */
enum { HELP = 256, VERSION, FIRST_LONG };

static bool is_short(const Option *option) {
    return option->name[1] == '\0';
}

static int argument_need(const Option *option) {
    return !option->argument            ? no_argument
           : option->argument[0] == '[' ? optional_argument
                                        : required_argument;
}

static const char *dashes(const Option *option) {
    return is_short(option) ? "-" : "--";
}

static void print_help(FILE *stream, Command command) {
    const char *lead = "usage:";
    for (Command each = 0; each < COMMAND_COUNT; each++) {
        if (command != COMMAND_PANEL && each != command)
            continue;
        fprintf(stream, "%-6s hawk %s%s\n           %s\n", lead, commands[each].name,
                commands[each].operands, commands[each].purpose);
        lead = "";
    }
    fputs("\nPROGRAM is any mix of .a sources, object files and directories.\n\n", stream);
    for (const Option *option = option_table; option < option_table + option_count; option++) {
        if (command != COMMAND_PANEL && !(option->commands >> command & 1))
            continue;
        int width = fprintf(stream, "  %s%s%s%s", dashes(option), option->name,
                            argument_need(option) == optional_argument ? "" : " ",
                            option->argument ? option->argument : "");
        fprintf(stream, "%*s%s\n", 24 - width, "", option->help);
    }
    fputs("  --help, --version\n", stream);
}

static void describe_to_getopt(struct option *long_options, char *short_options) {
    *short_options++ = ':';
    for (size_t i = 0; i < option_count; i++) {
        if (!is_short(&option_table[i])) {
            *long_options++ = (struct option){option_table[i].name, argument_need(&option_table[i]),
                                              NULL, FIRST_LONG + (int)i};
            continue;
        }
        *short_options++ = option_table[i].name[0];
        if (option_table[i].argument)
            *short_options++ = ':';
    }
    *long_options++ = (struct option){"help", no_argument, NULL, HELP};
    *long_options = (struct option){"version", no_argument, NULL, VERSION};
}

static const Option *find_option(int code) {
    for (size_t i = 0; i < option_count; i++)
        if (code == (is_short(&option_table[i]) ? option_table[i].name[0] : FIRST_LONG + (int)i))
            return &option_table[i];
    return NULL;
}

static bool apply(Options *options, const Option *option, const char *argument) {
    if (!(option->commands >> options->command & 1)) {
        print_error_in(stderr, "hawk", "%s%s is not an option of this command; see hawk %s--help",
                       dashes(option), option->name, commands[options->command].name);
        return false;
    }
    if (!option->set)
        *(bool *)((char *)options + option->flag) = true;
    const char *failure = option->set ? option->set(options, argument) : NULL;
    if (failure)
        print_error_in(stderr, "hawk", "%s%s %s: %s", dashes(option), option->name, argument,
                       failure);
    return !failure;
}

/* Deals with whatever getopt found that is not in the table, and returns the exit status. */
static int answer(Command command, int code, const char *word) {
    if (code == HELP || (code == '?' && optopt == '?')) {
        print_help(code == HELP ? stdout : stderr, command);
        return STATUS_OK;
    }
    if (code == VERSION) {
        puts("hawk " HAWK_VERSION);
        return STATUS_OK;
    }
    char letter[] = {'-', (char)optopt, '\0'};
    print_error_in(stderr, "hawk",
                   code == ':' ? "%s needs a value; see hawk %s--help"
                               : "unknown option %s; see hawk %s--help",
                   optopt && optopt < HELP ? letter : word, commands[command].name);
    return STATUS_ERROR;
}

static bool apply_all(Options *options, int argc, char **argv, int *status) {
    struct option *long_options = allocate(option_count + 3, sizeof *long_options);
    char *short_options = allocate(2 * option_count + 2, 1);
    describe_to_getopt(long_options, short_options);
    bool goes_on = true;
    for (int code;
         goes_on && (code = getopt_long(argc, argv, short_options, long_options, NULL)) != -1;) {
        const Option *option = find_option(code);
        if (!option)
            *status = answer(options->command, code, argv[optind - 1]);
        goes_on = option && apply(options, option, optarg);
    }
    free(long_options);
    free(short_options);
    return goes_on;
}

static Command find_command(const char *word) {
    size_t length = strlen(word);
    for (Command command = COMMAND_RUN; command < COMMAND_COUNT; command++)
        if (strncmp(commands[command].name, word, length) == 0 &&
            commands[command].name[length] == ' ')
            return command;
    return COMMAND_PANEL;
}

bool options_parse(Options *options, int argc, char **argv, int *status) {
    *options = (Options){.command = argc > 1 ? find_command(argv[1]) : COMMAND_PANEL,
                         .setup.program.ram_size = STANDARD_RAM_SIZE,
                         .setup.machine.ram_size = STANDARD_RAM_SIZE,
                         .setup.machine.rows = 24,
                         .setup.machine.columns = 80,
                         .format = find_report_format("text"),
                         .setup.checks = USUAL_CHECKS,
                         .setup.max_steps = FOREVER};
    argc -= options->command != COMMAND_PANEL;
    argv += options->command != COMMAND_PANEL;
    *status = STATUS_ERROR;
    if (!apply_all(options, argc, argv, status))
        return false;
    options->setup.program.sparrowhawk = options->setup.machine.sparrowhawk;
    options->setup.program.main_is_optional =
        options->command != COMMAND_PANEL && options->command != COMMAND_RUN;
    options->streams.errors = stderr;
    options->setup.streams = &options->streams;
    options->setup.trace = options->traces ? stderr : NULL;
    options->setup.is_profiled =
        options->prints_profile || options->callgrind_path || options->coverage_path;
    options->setup.coverage = options->coverage_path ? &options->coverage : NULL;
    options->setup.program.paths = (const char *const *)argv + optind;
    options->setup.program.path_count = (size_t)(argc - optind);
    const char *output = options->streams.output_path;
    if (options->prints_json && output && strcmp(output, "-") == 0) {
        print_error_in(stderr, "hawk", "--json and --out - cannot share standard output");
        return false;
    }
    if (optind == argc && options->command != COMMAND_PANEL) {
        print_error_in(stderr, "hawk", "no program was named; see hawk %s--help",
                       commands[options->command].name);
        return false;
    }
    return true;
}

void options_free(Options *options) {
    free(options->use_folders);
    free(options->inputs);
    free(options->keys);
    coverage_free(&options->coverage);
    free(options->setup.program.warnings.disabled);
}
