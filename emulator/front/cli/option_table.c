#include "front/cli/option_table.h"

#include "front/cli/options.h"
#include "front/cli/warning_switches.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    FOR_PANEL = 1 << SUBCOMMAND_PANEL,
    FOR_RUN = 1 << SUBCOMMAND_RUN,
    FOR_DEBUG = 1 << SUBCOMMAND_DEBUG,
    FOR_RUNNING = FOR_PANEL | FOR_RUN | FOR_DEBUG,
    FOR_TEST = 1 << SUBCOMMAND_TEST,
    FOR_DIS = 1 << SUBCOMMAND_DIS,
    FOR_STYLE = 1 << SUBCOMMAND_STYLE,
    FOR_FMT = 1 << SUBCOMMAND_FMT,
    FOR_LSP = 1 << SUBCOMMAND_LSP,
    FOR_HELP = 1 << SUBCOMMAND_HELP,
    FOR_MACHINES = FOR_RUNNING | FOR_TEST,
    FOR_PROGRAMS = FOR_MACHINES | FOR_DIS
};

static bool parse_count(const char *text, uint64_t *number) {
    if (!read_number(&text, 1000, number))
        return false;
    return *text == '\0';
}

/* ---- The machine and the program ---- */

static const char *set_display(void *settings, const char *value) {
    Options *options = settings;
    MachineConfig *machine = &options->setup.machine;
    options->has_display = true;
    return read_display_size(value, MAX_DISPLAY_CELLS, &machine->rows, &machine->columns);
}

static const char *set_ram(void *settings, const char *value) {
    Setup *setup = &((Options *)settings)->setup;
    const char *failure = read_ram_size(value, &setup->machine.ram_size);
    setup->program.ram_size = setup->machine.ram_size;
    return failure;
}

static const char *add_use_folder(void *settings, const char *value) {
    Options *options = settings;
    APPEND(options->use_folders, options->setup.program.use_folder_count, value);
    options->setup.program.use_folders = options->use_folders;
    return NULL;
}

static const char *set_warning(void *settings, const char *value) {
    Options *options = settings;
    return take_warning_switch(&options->setup.program.warnings, "hawk", value);
}

/* ---- Input and output ---- */

/* Returns NULL, or why the file cannot be read. */
static const char *note_input(Options *options, const char *path) {
    if (!is_standard_stream(path)) {
        APPEND(options->inputs, options->input_count, path);
        return NULL;
    }
    if (options->uses_input)
        return "another option takes standard input";

    options->uses_input = true;
    APPEND(options->inputs, options->input_count, "/dev/stdin");
    return NULL;
}

static void add_keys(Options *options, const char *keys, size_t count) {
    options->keys = must_have(realloc(options->keys, options->setup.key_count + count + 1));
    memcpy(options->keys + options->setup.key_count, keys, count);
    options->setup.keys = options->keys;
    options->setup.key_count += count;
}

static const char *set_typed_keys(void *settings, const char *value) {
    char *keys = copy_text(value);
    size_t count;
    bool is_bad = unescape(keys, &count);
    add_keys(settings, keys, count);
    free(keys);

    if (is_bad)
        return "unknown escape after a backslash; write \\\\ for a backslash itself";
    return NULL;
}

static int read_key(void *stream) {
    int key = fgetc(stream);
    return key == EOF ? END_OF_INPUT : key;
}

/* In any other file, a CR or a control-Z is a key that was put there to be typed. */
static bool is_saved_on_windows(const char *bytes, size_t size) {
    if (smal_utf16_form(bytes, size) || (size >= 3 && memcmp(bytes, "\xEF\xBB\xBF", 3) == 0))
        return true;

    size_t lines = 0, windows_lines = 0;
    for (size_t i = 0; i < size; i++) {
        lines += bytes[i] == '\n';
        windows_lines += bytes[i] == '\n' && i > 0 && bytes[i - 1] == '\r';
    }
    return lines > 0 && windows_lines == lines;
}

static void add_saved_keys(Options *options, const char *bytes, size_t size) {
    if (!is_saved_on_windows(bytes, size)) {
        add_keys(options, bytes, size);
        return;
    }

    /* A line end added to the last line would be a key that nobody typed. */
    size_t count;
    char *keys = must_have(smal_normalise_as_ended(bytes, size, &count));
    add_keys(options, keys, count);
    free(keys);
}

static const char *set_key_file(void *settings, const char *value) {
    Options *options = settings;
    const char *failure = note_input(options, value);
    if (is_standard_stream(value)) {
        options->setup.key_source = (ByteSource){read_key, stdin};
        return failure;
    }

    char *bytes;
    size_t size;
    failure = read_file(value, &bytes, &size);
    if (!failure)
        add_saved_keys(options, bytes, size);
    free(bytes);
    return failure;
}

static const char *set_stream_input(void *settings, const char *value) {
    Options *options = settings;
    options->streams.input_path = value;
    return note_input(options, value);
}

static const char *set_stream_output(void *settings, const char *value) {
    Options *options = settings;
    options->streams.output_path = value;
    return NULL;
}

static const char *set_script(void *settings, const char *value) {
    Options *options = settings;
    if (options->script)
        return "there can be only one script";

    options->script = value;
    APPEND(options->inputs, options->input_count, value);
    return NULL;
}

/* ---- Running ---- */

static const char *set_max_steps(void *settings, const char *value) {
    Options *options = settings;
    if (!parse_count(value, &options->setup.max_steps))
        return "expected a number, such as 5000 or 10M";
    return NULL;
}

static const char *set_speed(void *settings, const char *value) {
    Options *options = settings;
    uint64_t speed;
    if (!parse_count(value, &speed) || speed == 0)
        return "expected instructions a second, such as 50, 300k or 2M";

    options->speed = speed;
    return NULL;
}

static const char *set_redraw(void *settings, const char *value) {
    Options *options = settings;
    uint64_t cycles;
    if (!parse_count(value, &cycles) || cycles == 0 || cycles > UINT32_MAX)
        return "expected a number of cycles, 1 or more";

    options->redraw_cycles = (uint32_t)cycles;
    return NULL;
}

/* list = [ "no-" ] name { "," [ "no-" ] name }
 * Turns each check that is named on or off; "no-" asks for the opposite. */
static const char *change_checks(Options *options, const char *list, bool turns_on) {
    while (*list) {
        bool is_wanted = turns_on;
        if (strncmp(list, "no-", 3) == 0) {
            is_wanted = !turns_on;
            list += 3;
        }

        size_t length = strcspn(list, ",");
        CheckSet check = check_named(list, length);
        if (!check)
            return "there is no such check; the names are in brackets after each finding";
        if (is_wanted)
            options->setup.checks |= check;
        else
            options->setup.checks &= ~check;

        list += length;
        if (*list == ',')
            list++;
    }
    return NULL;
}

static const char *set_check(void *settings, const char *value) {
    Options *options = settings;
    options->setup.is_checked = true;
    if (!value)
        return NULL;
    return change_checks(options, value, true);
}

static const char *set_no_check(void *settings, const char *value) {
    return change_checks(settings, value, false);
}

/* ---- Reports ---- */

static const char *name_report(const char **path, const char *value) {
    if (*value == '\0' || is_standard_stream(value))
        return "expected the name of a file";

    *path = value;
    return NULL;
}

static const char *set_callgrind(void *settings, const char *value) {
    Options *options = settings;
    return name_report(&options->callgrind_path, value);
}

static const char *set_coverage(void *settings, const char *value) {
    Options *options = settings;
    return name_report(&options->coverage_path, value);
}

static const char *set_jobs(void *settings, const char *value) {
    Options *options = settings;
    uint64_t jobs;
    if (!parse_count(value, &jobs) || jobs == 0 || jobs > 1024)
        return "expected a number from 1 to 1024";

    options->jobs = (unsigned)jobs;
    return NULL;
}

static const char *set_format(void *settings, const char *value) {
    Options *options = settings;
    options->format = find_report_format(value);
    if (!options->format)
        return "expected " REPORT_FORMAT_NAMES;
    return NULL;
}

static const char *leave_out_rules(void *settings, const char *value) {
    Options *options = settings;
    options->rule_problem = style_read_rules(value, &options->rules_left_out);
    return options->rule_problem;
}

static const char *set_feedback(void *settings, const char *value) {
    Options *options = settings;
    if (*value == '\0' || is_standard_stream(value))
        return "expected the name of a folder";

    options->feedback_folder = value;
    return NULL;
}

static const char *set_case(void *settings, const char *value) {
    Options *options = settings;
    if (options->case_name)
        return "only one case can be named";

    options->case_name = value;
    return NULL;
}

static const char *set_student(void *settings, const char *value) {
    Options *options = settings;
    if (options->student)
        return "only one student can be named";

    options->student = value;
    return NULL;
}

/* ---- The table, in the order of --help ---- */

#define FLAG(field) NULL, offsetof(Options, field)

const Option hawk_options[] = {
    {"x", "SCRIPT", FOR_DEBUG, set_script, 0, "run the commands in SCRIPT, and exit"},
    {"j", "N", FOR_TEST, set_jobs, 0, "grade N submissions at once"},
    {"format", "NAME", FOR_TEST, set_format, 0, REPORT_FORMAT_NAMES},
    {"class", NULL, FOR_TEST, FLAG(is_class), "each SUBMISSION is a whole class's download"},
    {"feedback", "DIR", FOR_TEST, set_feedback, 0, "write a text file for each student in DIR"},
    {"student", "NAME", FOR_TEST, set_student, 0, "with --class, only the one of that name or id"},
    {"case", "NAME", FOR_TEST, set_case, 0, "run only that case"},
    {"debug", NULL, FOR_TEST, FLAG(debugs_case), "with --case, open the debugger where it failed"},
    {"update", NULL, FOR_TEST, FLAG(updates_screens),
     "record the expected screens and output from a model solution"},
    {"all", NULL, FOR_DIS, FLAG(decodes_data), "decode data as instructions too"},
    {"no-rule", "NAME,...", FOR_STYLE, leave_out_rules, 0, "leave out those rules of style"},
    {"check", NULL, FOR_FMT, FLAG(checks_layout), "for fmt: give status 1 if a file would change"},
    {"write", NULL, FOR_FMT, FLAG(writes_layout), "replace each file with its formatted text"},
    {"stdio", NULL, FOR_LSP, FLAG(names_stdio), "accepted from editors, and changes nothing"},
    {"list", NULL, FOR_HELP, FLAG(lists_names), "print each name that has help, one to a line"},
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
    {"ram", "SIZE", FOR_PROGRAMS, set_ram, 0, "bytes of RAM, such as 128k (default 64k)"},
    {"sparrowhawk", NULL, FOR_PROGRAMS, FLAG(setup.machine.sparrowhawk),
     "a CPU with no long instructions and no FPU"},
    {"no-fpu", NULL, FOR_MACHINES, FLAG(setup.machine.no_fpu), "a CPU with no floating-point unit"},
    {"no-monitor", NULL, FOR_PROGRAMS, FLAG(setup.program.no_monitor), "link without the monitor"},
    {"U", "DIR", FOR_PROGRAMS | FOR_STYLE | FOR_FMT | FOR_LSP, add_use_folder, 0,
     "also look in DIR for USE files"},
    {"W", "SWITCH", FOR_PROGRAMS, set_warning, 0, "for warnings: -Wno-NAME, -Woverlap or -Werror"},
    {"w", NULL, FOR_PROGRAMS, FLAG(setup.program.warnings.all_off), "turn off all warnings"},
    {"Z", "N", FOR_RUNNING, set_redraw, 0, "redraw the panel at most once in N cycles"},
};

const size_t hawk_option_count = COUNT_OF(hawk_options);

/* Scripts may use these. Version 1.0 takes them, as it has no --case, --debug or --feedback. */
const OptionAbbreviation hawk_abbreviations[] = {
    {"ca", "callgrind"}, {"d", "display"}, {"f", "format"}};

const size_t hawk_abbreviation_count = COUNT_OF(hawk_abbreviations);
