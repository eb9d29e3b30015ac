#include "cli/options.h"

#include "debug/findings.h"
#include "host/escapes.h"
#include "host/files.h"
#include "host/memory.h"
#include "host/numbers.h"
#include "program/diagnostics.h"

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

enum {
    FOR_PANEL = 1 << COMMAND_PANEL,
    FOR_RUN = 1 << COMMAND_RUN,
    FOR_DEBUG = 1 << COMMAND_DEBUG,
    FOR_RUNNING = FOR_PANEL | FOR_RUN | FOR_DEBUG,
    FOR_TEST = 1 << COMMAND_TEST,
    FOR_MACHINES = FOR_RUNNING | FOR_TEST,
    FOR_ALL = (1 << COMMAND_COUNT) - 1
};

/* Returns NULL, or what is wrong with the argument. */
typedef const char *Setter(Options *options, const char *argument);

static bool parse_count(const char *text, uint64_t *number) {
    return read_number(&text, 1000, number) && *text == '\0';
}

static const char *set_display(Options *options, const char *argument) {
    MachineConfig *machine = &options->setup.machine;
    options->has_display = true;
    return read_display_size(argument, MAX_DISPLAY_CELLS, &machine->rows, &machine->columns);
}

static const char *set_ram(Options *options, const char *argument) {
    uint64_t size;
    if (!read_number(&argument, 1024, &size) ||
        (*argument && strcmp(argument, "B") != 0 && strcmp(argument, "iB") != 0))
        return "expected a size in bytes, such as 65536, 128k or 4M";
    if (size > MAX_RAM_SIZE)
        return "the limit is 256 MiB";
    if (size == 0 || size % 4 != 0)
        return "the size must be a multiple of 4 bytes, and not 0";
    options->setup.machine.ram_size = options->setup.program.ram_size = (uint32_t)size;
    return NULL;
}

static void add_keys(Options *options, const char *keys, size_t count) {
    options->keys = must_have(realloc(options->keys, options->setup.key_count + count + 1));
    memcpy(options->keys + options->setup.key_count, keys, count);
    options->setup.keys = options->keys;
    options->setup.key_count += count;
}

static const char *set_typed_keys(Options *options, const char *argument) {
    char *keys = copy_text(argument);
    size_t count;
    bool is_bad = unescape(keys, &count);
    add_keys(options, keys, count);
    free(keys);
    return is_bad ? "unknown escape after a backslash; write \\\\ for a backslash itself" : NULL;
}

/* Returns NULL, or why the file cannot be read. */
static const char *note_input(Options *options, const char *path) {
    bool is_standard = strcmp(path, "-") == 0, is_taken = options->uses_input;
    options->uses_input |= is_standard;
    APPEND(options->inputs, options->input_count, is_standard ? "/dev/stdin" : path);
    return is_standard && is_taken ? "another option takes standard input" : NULL;
}

static const char *set_stream_input(Options *options, const char *argument) {
    options->streams.input_path = argument;
    return note_input(options, argument);
}

static const char *set_stream_output(Options *options, const char *argument) {
    options->streams.output_path = argument;
    return NULL;
}

static const char *set_key_file(Options *options, const char *argument) {
    const char *failure = note_input(options, argument);
    if (strcmp(argument, "-") == 0) {
        options->setup.key_source = stdin;
        return failure;
    }
    char *keys;
    size_t count;
    failure = read_file(argument, &keys, &count);
    if (!failure)
        add_keys(options, keys, count);
    free(keys);
    return failure;
}

static const char *set_max_steps(Options *options, const char *argument) {
    return parse_count(argument, &options->setup.max_steps)
               ? NULL
               : "expected a number, such as 5000 or 10M";
}

static const char *set_speed(Options *options, const char *argument) {
    bool is_right = parse_count(argument, &options->setup.speed) && options->setup.speed > 0;
    return is_right ? NULL : "expected instructions a second, such as 50, 300k or 2M";
}

/* Changes the set for each name in a list, which may start with "no-". */
static const char *change_checks(Options *options, const char *list, bool turns_on) {
    for (size_t length; list && *list; list += length + (list[length] == ',')) {
        bool is_negated = strncmp(list, "no-", 3) == 0;
        list += is_negated ? 3 : 0;
        length = strcspn(list, ",");
        unsigned check = check_named(list, length);
        if (!check)
            return "there is no such check; the names are in brackets after each finding";
        options->setup.checks =
            turns_on != is_negated ? options->setup.checks | check : options->setup.checks & ~check;
    }
    return NULL;
}

static const char *set_check(Options *options, const char *argument) {
    options->setup.is_checked = true;
    return change_checks(options, argument, true);
}

static const char *set_no_check(Options *options, const char *argument) {
    return change_checks(options, argument, false);
}

static const char *set_jobs(Options *options, const char *argument) {
    uint64_t jobs;
    if (!parse_count(argument, &jobs) || jobs == 0 || jobs > 1024)
        return "expected a number from 1 to 1024";
    options->jobs = (unsigned)jobs;
    return NULL;
}

static const char *set_format(Options *options, const char *argument) {
    options->format = find_report_format(argument);
    return options->format ? NULL : "expected " REPORT_FORMAT_NAMES;
}

static const char *set_script(Options *options, const char *argument) {
    const char *earlier = options->script;
    options->script = argument;
    APPEND(options->inputs, options->input_count, argument);
    return earlier ? "there can be only one script" : NULL;
}

static const char *set_redraw(Options *options, const char *argument) {
    uint64_t cycles;
    if (!parse_count(argument, &cycles) || cycles == 0 || cycles > UINT32_MAX)
        return "expected a number of cycles, 1 or more";
    options->redraw_cycles = (uint32_t)cycles;
    return NULL;
}

static const char *add_use_folder(Options *options, const char *argument) {
    APPEND(options->use_folders, options->setup.program.use_folder_count, argument);
    options->setup.program.use_folders = options->use_folders;
    return NULL;
}

static const char *set_warning(Options *options, const char *argument) {
    return take_warning_switch(&options->setup.program.warnings, "hawk", argument)
               ? NULL
               : WARNING_SWITCH_HINT;
}

typedef struct {
    const char *name; /* one letter for a short option */
    const char *argument;
    unsigned commands;
    Setter *set;
    size_t flag; /* without a setter, the offset of the bool to set */
    const char *help;
} Option;

#define FLAG(field) NULL, offsetof(Options, field)

static const Option table[] = {
    {"x", "SCRIPT", FOR_DEBUG, set_script, 0, "run the commands in SCRIPT, and exit"},
    {"j", "N", FOR_TEST, set_jobs, 0, "grade N submissions at once"},
    {"format", "NAME", FOR_TEST, set_format, 0, REPORT_FORMAT_NAMES},
    {"update", NULL, FOR_TEST, FLAG(setup.updates_screens),
     "record the expected screens from a model solution"},
    {"headless", NULL, FOR_RUN | FOR_DEBUG, FLAG(headless),
     "use no terminal, and print the final display"},
    {"display", "ROWSxCOLS", FOR_MACHINES, set_display, 0, "the size of the display"},
    {"type", "TEXT", FOR_RUNNING, set_typed_keys, 0, "keys to type, with C's escapes"},
    {"keys", "FILE", FOR_RUNNING, set_key_file, 0, "keys to type; - is standard input"},
    {"in", "FILE", FOR_RUNNING, set_stream_input, 0,
     "the stream device's input; - is standard input"},
    {"out", "FILE", FOR_RUNNING, set_stream_output, 0, "its output; - is standard output"},
    {"max-steps", "N", FOR_MACHINES, set_max_steps, 0, "stop after N instructions"},
    {"registers", NULL, FOR_RUNNING, FLAG(shows_registers), "print the registers at the end"},
    {"json", NULL, FOR_RUN, FLAG(prints_json), "print the outcome as one JSON object"},
    {"check", "[=NAME,...]", FOR_MACHINES, set_check, 0,
     "run-time checks, and any optional ones named"},
    {"no-check", "NAME,...", FOR_MACHINES, set_no_check, 0, "leave out those checks"},
    {"trace", NULL, FOR_RUN | FOR_DEBUG, FLAG(traces),
     "print each instruction and what it changed"},
    {"speed", "N", FOR_RUNNING, set_speed, 0, "at most N instructions a second"},
    {"ram", "SIZE", FOR_ALL, set_ram, 0, "bytes of RAM, such as 128k (default 64k)"},
    {"sparrowhawk", NULL, FOR_ALL, FLAG(setup.machine.sparrowhawk),
     "a CPU with no long instructions and no FPU"},
    {"no-fpu", NULL, FOR_MACHINES, FLAG(setup.machine.no_fpu), "a CPU with no floating-point unit"},
    {"no-monitor", NULL, FOR_ALL, FLAG(setup.program.no_monitor), "link without the monitor"},
    {"U", "DIR", FOR_ALL, add_use_folder, 0, "also look in DIR for USE files"},
    {"W", "SWITCH", FOR_ALL, set_warning, 0,
     "-Wno-NAME turns a warning off; -Werror makes all errors"},
    {"w", NULL, FOR_ALL, FLAG(setup.program.warnings.all_off), "turn off all warnings"},
    {"Z", "N", FOR_RUNNING, set_redraw, 0, "redraw the panel at most once in N cycles"},
};

enum { FIRST_LONG = 256, HELP = FIRST_LONG + COUNT_OF(table), VERSION };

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
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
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
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (!is_short(&table[i])) {
            *long_options++ =
                (struct option){table[i].name, argument_need(&table[i]), NULL, FIRST_LONG + (int)i};
            continue;
        }
        *short_options++ = table[i].name[0];
        if (table[i].argument)
            *short_options++ = ':';
    }
    *long_options++ = (struct option){"help", no_argument, NULL, HELP};
    *long_options = (struct option){"version", no_argument, NULL, VERSION};
}

static const Option *find_option(int code) {
    for (size_t i = 0; i < COUNT_OF(table); i++)
        if (code == (is_short(&table[i]) ? table[i].name[0] : FIRST_LONG + (int)i))
            return &table[i];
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
                   optopt && optopt < FIRST_LONG ? letter : word, commands[command].name);
    return STATUS_ERROR;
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
    struct option long_options[COUNT_OF(table) + 3] = {0};
    char short_options[2 * COUNT_OF(table) + 2] = "";
    describe_to_getopt(long_options, short_options);
    *status = STATUS_ERROR;
    for (int code; (code = getopt_long(argc, argv, short_options, long_options, NULL)) != -1;) {
        const Option *option = find_option(code);
        if (!option)
            *status = answer(options->command, code, argv[optind - 1]);
        if (!option || !apply(options, option, optarg))
            return false;
    }
    options->setup.program.sparrowhawk = options->setup.machine.sparrowhawk;
    options->setup.program.main_is_optional =
        options->command != COMMAND_PANEL && options->command != COMMAND_RUN;
    options->streams.errors = stderr;
    options->setup.streams = &options->streams;
    options->setup.trace = options->traces ? stderr : NULL;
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
    free(options->setup.program.warnings.disabled);
}
