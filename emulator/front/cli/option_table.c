#include "front/cli/option_table.h"

#include "base/escapes.h"
#include "base/numbers.h"
#include "checks/findings.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    FOR_PANEL = 1 << COMMAND_PANEL,
    FOR_RUN = 1 << COMMAND_RUN,
    FOR_DEBUG = 1 << COMMAND_DEBUG,
    FOR_RUNNING = FOR_PANEL | FOR_RUN | FOR_DEBUG,
    FOR_TEST = 1 << COMMAND_TEST,
    FOR_MACHINES = FOR_RUNNING | FOR_TEST,
    FOR_ALL = (1 << COMMAND_COUNT) - 1
};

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

static const char *name_report(const char **path, const char *argument) {
    *path = argument;
    return *argument && strcmp(argument, "-") != 0 ? NULL : "expected the name of a file";
}

static const char *set_callgrind(Options *options, const char *argument) {
    return name_report(&options->callgrind_path, argument);
}

static const char *set_coverage(Options *options, const char *argument) {
    return name_report(&options->coverage_path, argument);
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

#define FLAG(field) NULL, offsetof(Options, field)

const Option option_table[] = {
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
    {"profile", NULL, FOR_RUN | FOR_DEBUG, FLAG(prints_profile),
     "print steps and cycles by routine and by line"},
    {"callgrind", "FILE", FOR_RUN | FOR_DEBUG, set_callgrind, 0,
     "write the profile in callgrind's format"},
    {"coverage", "FILE", FOR_RUN | FOR_DEBUG | FOR_TEST, set_coverage, 0,
     "write which lines ran, in lcov's format"},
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

const size_t option_count = COUNT_OF(option_table);
