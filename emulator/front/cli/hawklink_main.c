/* hawklink: links object files, with the standard monitor, into a load file. */
#include "base/allocation.h"
#include "front/cli/command_line.h"
#include "front/cli/warning_switches.h"
#include "machine/loader.h"
#include "posix/files.h"
#include "program/debug_files.h"
#include "program/linking.h"
#include "report/diagnostics.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define COMMAND "hawklink"
#define NAME_HINT "-o needs the name of a file"

static const char help[] =
    "Usage: hawklink [-m] [-d] [-o NAME] FILE...\n"
    "Links SMAL object files with the Hawk monitor, making a load file for hawk.\n"
    "A FILE may also be a hand-written control file, such as a library of USE lines.\n"
    "\n"
    "  -o NAME         write NAME.o and its debug table NAME.dbg (default: link)\n"
    "  -d              also write the map NAME.d: every symbol, in order of value\n"
    "  -m              leave out the standard monitor\n"
    "  --sparrowhawk   link its monitor, even if no FILE was made with sparrowhawk.h\n"
    "  -Wno-NAME       turn off the warning NAME, which each warning shows in brackets\n"
    "  -Werror         take warnings as errors\n"
    "  -w              turn off all warnings\n"
    "  --help          print this help\n"
    "  --version       print the version\n"
    "\n"
    "The exit status is 0, or 1 after an error, which leaves no output.\n";

/* In the order of writing: the image comes last, as it is what make looks at. */
enum { OUTPUT_TABLE, OUTPUT_MAP, OUTPUT_IMAGE, OUTPUT_COUNT };

typedef struct {
    char **files;
    size_t file_count;
    const char *name;
    bool no_monitor, sparrowhawk, want_map;
    WarningSwitches warnings;
    char *outputs[OUTPUT_COUNT]; /* null if not wanted */
    SourceFiles sources;
} LinkJob;

/* ---- The command line ---- */

static const char *set_name(void *settings, const char *value) {
    LinkJob *job = settings;
    if (*base_name(value) == '\0')
        return NAME_HINT;

    job->name = value;
    return NULL;
}

static const char *set_warning(void *settings, const char *value) {
    LinkJob *job = settings;
    return take_warning_switch(&job->warnings, COMMAND, value);
}

static const Option option_table[] = {
    {.name = "o", .value = "NAME", .set = set_name},
    {.name = "d", .flag = offsetof(LinkJob, want_map)},
    {.name = "m", .flag = offsetof(LinkJob, no_monitor)},
    {.name = "sparrowhawk", .flag = offsetof(LinkJob, sparrowhawk)},
    {.name = "W", .value = "OPTION", .set = set_warning},
    {.name = "w", .flag = offsetof(LinkJob, warnings.all_off)},
};

/* The original is said to take -help, with one dash. */
static const CommandSyntax syntax = {
    .options = option_table, .option_count = COUNT_OF(option_table), .allows_one_dash = true};

static void print_misuse(const CommandLine *line) {
    if (line->status == COMMAND_LINE_OK)
        print_error_in(stderr, COMMAND, "no files to link");
    else if (line->status == COMMAND_LINE_UNKNOWN_OPTION)
        print_error_in(stderr, COMMAND, "unknown option %s", offending_option(line));
    else if (line->option->set == set_name)
        print_error_in(stderr, COMMAND, NAME_HINT);
    else if (line->status == COMMAND_LINE_MISSING_VALUE)
        print_error_in(stderr, COMMAND, WARNING_SWITCH_HINT ", but no -W");
    else
        print_error_in(stderr, COMMAND, "%s, but no -W%s", line->problem, line->value);

    int usage_length = (int)strcspn(help, "\n");
    fprintf(stderr, "%.*s\n", usage_length, help);
}

/* Deals with a command line that asks for no link, and returns whether it was in order. */
static bool answer(const CommandLine *line) {
    if (line->status == COMMAND_LINE_HELP) {
        fputs(help, stdout);
    } else if (line->status == COMMAND_LINE_VERSION) {
        puts(COMMAND " " HAWK_VERSION);
    } else {
        print_misuse(line);
        return false;
    }

    fflush(stdout);
    return !ferror(stdout);
}

/* ---- Linking ---- */

static void name_outputs(LinkJob *job) {
    char *image = format_text("%s%s", job->name, has_suffix(job->name, ".o") ? "" : ".o");
    job->outputs[OUTPUT_IMAGE] = image;
    job->outputs[OUTPUT_TABLE] = debug_file_path(image);
    job->outputs[OUTPUT_MAP] = job->want_map ? with_suffix(image, ".d") : NULL;
}

static bool is_input(const LinkJob *job, const char *path) {
    for (size_t i = 0; i < job->file_count; i++)
        if (is_same_file(job->files[i], path))
            return true;
    return source_files_include(&job->sources, path);
}

static const char *output_that_is_input(const LinkJob *job) {
    for (size_t i = OUTPUT_COUNT; i-- > 0;)
        if (job->outputs[i] && is_input(job, job->outputs[i]))
            return job->outputs[i];
    return NULL;
}

static bool read_inputs(LinkJob *job, SmalLinkInput *inputs) {
    bool all_read = true;
    for (size_t i = 0; i < job->file_count; i++) {
        SmalLinkInput *input = &inputs[i];
        input->path = job->files[i];
        const char *failure =
            source_files_read(&job->sources, input->path, &input->text, &input->size);
        if (failure)
            print_error_in(stderr, input->path, "cannot read this file: %s", failure);
        all_read = all_read && !failure;
    }
    return all_read;
}

/* A control file may have any name, so a source can only be guessed at, after a failure. */
static void point_out_sources(const LinkJob *job) {
    for (size_t i = 0; i < job->file_count; i++)
        if (has_suffix(job->files[i], ".a"))
            print_note_in(stderr, job->files[i],
                          "if this is a source, assemble it with smal and link the .o file");
}

static bool link_files(LinkJob *job, SmalLinkResult *result) {
    SmalLinkInput *inputs = allocate(job->file_count, sizeof *inputs);
    LinkRequest request = {.inputs = inputs,
                           .input_count = job->file_count,
                           .warnings = job->warnings,
                           .ram_size = STANDARD_RAM_SIZE,
                           .no_monitor = job->no_monitor,
                           .sparrowhawk = job->sparrowhawk,
                           .want_map = job->want_map,
                           .ram_advice = "hawk --ram SIZE links the objects for a larger machine"};
    bool all_read = read_inputs(job, inputs);
    bool linked = all_read && link_for_hawk(&request, &job->sources, stderr, result);
    if (all_read && !linked)
        point_out_sources(job);
    free(inputs);
    return linked;
}

static bool write_outputs(const LinkJob *job, const SmalLinkResult *result) {
    SmalText texts[OUTPUT_COUNT] = {[OUTPUT_MAP] = result->map, [OUTPUT_IMAGE] = result->image};
    SmalText *table = &texts[OUTPUT_TABLE];
    table->text = debug_file_text(job->outputs[OUTPUT_IMAGE], &result->table, result->image.text,
                                  result->image.size, &table->size);
    const char *failure = NULL;
    for (size_t i = 0; i < OUTPUT_COUNT && !failure; i++) {
        const char *path = job->outputs[i];
        failure = path ? replace_file(path, texts[i].text, texts[i].size) : NULL;
        if (failure)
            print_error_in(stderr, path, "cannot write this file: %s", failure);
    }
    free(table->text);
    return !failure;
}

/* A link that fails may not have got as far as a USE of the image's name. */
static bool may_be_used_by_input(const LinkJob *job) {
    char *ending = format_text("%s\"", base_name(job->outputs[OUTPUT_IMAGE]));
    bool is_named = false;
    for (size_t i = 0; i < job->sources.count; i++) {
        const char *text = job->sources.files[i].text;
        for (const char *at = text; (at = strstr(at, ending)); at++)
            is_named = is_named || (at > text && (at[-1] == '"' || at[-1] == '/'));
    }
    free(ending);
    return is_named;
}

/* Otherwise make would take an old image for a good one. */
static void remove_outputs(const LinkJob *job) {
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        struct stat status;
        const char *path = job->outputs[i];
        if (path && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            unlink(path);
    }
}

static bool run(LinkJob *job) {
    SmalLinkResult result = {0};
    bool linked = !output_that_is_input(job) && link_files(job, &result);
    const char *endangered = output_that_is_input(job); /* a USE may have added inputs */
    bool succeeded = linked && !endangered && write_outputs(job, &result);
    if (endangered)
        print_error_in(stderr, endangered,
                       "this input would be overwritten; give the output another name with -o");
    else if (!succeeded && !may_be_used_by_input(job))
        remove_outputs(job);
    smal_link_result_free(&result);
    return succeeded;
}

int main(int argc, char **argv) {
    LinkJob job = {.name = "link"};
    CommandLine line = parse_command_line(&syntax, &job, argc, argv);

    bool succeeded;
    if (line.status == COMMAND_LINE_OK && line.operand_count > 0) {
        job.files = line.operands;
        job.file_count = line.operand_count;
        name_outputs(&job);
        succeeded = run(&job);
    } else {
        succeeded = answer(&line);
    }

    for (size_t i = 0; i < OUTPUT_COUNT; i++)
        free(job.outputs[i]);
    free(job.warnings.disabled);
    source_files_free(&job.sources);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
