/* hawklink: links object files, with the standard monitor, into a load file. */
#include "front/cli/command_line.h"
#include "front/cli/errors.h"
#include "front/cli/image_outputs.h"
#include "front/cli/warning_switches.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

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
    "  --image FORMAT[:BYTES]\n"
    "                  also write the bytes, for a ROM or a simulator; may repeat.  FORMAT is bin\n"
    "                  (NAME.bin), ihex (NAME.hex), memh (NAME.mem) or logisim (NAME.rom).  BYTES\n"
    "                  is the width of a word in the last two: 1, 2 or 4; 2be or 4be for high\n"
    "                  byte first\n"
    "  -Wno-NAME       turn off the warning NAME, which each warning shows in brackets\n"
    "  -Woverlap       warn of a byte that two modules store\n"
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
    ImageOutputs images;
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

static const char *add_image(void *settings, const char *value) {
    LinkJob *job = settings;
    return image_outputs_add(&job->images, value);
}

static const Option option_table[] = {
    {.name = "o", .value = "NAME", .set = set_name},
    {.name = "d", .flag = offsetof(LinkJob, want_map)},
    {.name = "m", .flag = offsetof(LinkJob, no_monitor)},
    {.name = "sparrowhawk", .flag = offsetof(LinkJob, sparrowhawk)},
    {.name = "image", .value = "FORMAT", .set = add_image},
    {.name = "W", .value = "OPTION", .set = set_warning},
    {.name = "w", .flag = offsetof(LinkJob, warnings.all_off)},
};

/* The original is said to take -help, with one dash. */
static const CommandSyntax syntax = {
    .options = option_table, .option_count = COUNT_OF(option_table), .allows_one_dash = true};

static void print_misuse(const CommandLine *line) {
    if (line->status == COMMAND_LINE_OK)
        print_error_in(COMMAND, "no files to link");
    else if (line->status == COMMAND_LINE_UNKNOWN_OPTION)
        print_error_in(COMMAND, "unknown option %s", offending_option(line));
    else if (line->option->set == set_name)
        print_error_in(COMMAND, NAME_HINT);
    else if (line->option->set == add_image && line->status == COMMAND_LINE_MISSING_VALUE)
        print_error_in(COMMAND, "--image " IMAGE_FORMAT_HINT);
    else if (line->option->set == add_image)
        print_error_in(COMMAND, "--image %s, not '%s'", line->problem, line->value);
    else if (line->status == COMMAND_LINE_MISSING_VALUE)
        print_error_in(COMMAND, WARNING_SWITCH_HINT ", but no -W");
    else
        print_error_in(COMMAND, "%s, but no -W%s", line->problem, line->value);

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
    if (job->want_map)
        job->outputs[OUTPUT_MAP] = with_suffix(image, ".d");
    image_outputs_name(&job->images, image);
}

static bool is_input(const LinkJob *job, const char *path) {
    for (size_t i = 0; i < job->file_count; i++) {
        if (is_same_file(job->files[i], path))
            return true;
    }
    return source_files_include(&job->sources, path);
}

static bool is_refused_as_input(const LinkJob *job, const char *path) {
    if (!path || !is_input(job, path))
        return false;

    print_error_in(path, "this input would be overwritten; give the output another name with -o");
    return true;
}

/* As far as the inputs are known yet.  Returns false after printing an error. */
static bool spares_inputs(const LinkJob *job) {
    for (size_t i = OUTPUT_COUNT; i-- > 0;) {
        if (is_refused_as_input(job, job->outputs[i]))
            return false;
    }
    for (size_t i = 0; i < SMAL_IMAGE_FORMAT_COUNT; i++) {
        if (is_refused_as_input(job, job->images.paths[i]))
            return false;
    }
    return true;
}

static bool read_inputs(LinkJob *job, SmalLinkInput *inputs) {
    bool all_are_read = true;
    for (size_t i = 0; i < job->file_count; i++) {
        const char *path = job->files[i];
        SourceText file = source_files_read(&job->sources, path);
        inputs[i] = (SmalLinkInput){.path = path, .text = file.text, .size = file.size};
        if (file.failure) {
            print_error_in(path, "cannot read this file: %s", file.failure);
            all_are_read = false;
        }
    }
    return all_are_read;
}

/* A control file may have any name, so a source can only be guessed at, after a failure. */
static void point_out_sources(const LinkJob *job) {
    for (size_t i = 0; i < job->file_count; i++) {
        if (is_source_name(job->files[i]))
            print_note_in(job->files[i],
                          "if this is a source, assemble it with smal and link the .o file");
    }
}

static bool link_inputs(LinkJob *job, const SmalLinkInput *inputs, SmalLinkResult *result) {
    LinkRequest request = {.inputs = inputs,
                           .input_count = job->file_count,
                           .warnings = job->warnings,
                           .ram_size = STANDARD_RAM_SIZE,
                           .no_monitor = job->no_monitor,
                           .sparrowhawk = job->sparrowhawk,
                           .want_map = job->want_map,
                           .ram_advice = "hawk --ram SIZE links the objects for a larger machine"};
    if (link_for_hawk(&request, &job->sources, result))
        return true;

    point_out_sources(job);
    return false;
}

static bool link_files(LinkJob *job, SmalLinkResult *result) {
    SmalLinkInput *inputs = allocate(job->file_count, sizeof *inputs);
    bool is_linked = false;
    if (read_inputs(job, inputs))
        is_linked = link_inputs(job, inputs, result);

    free(inputs);
    return is_linked;
}

static bool write_outputs(LinkJob *job, const SmalLinkResult *result) {
    if (!image_outputs_write(&job->images, &job->sources, COMMAND, result->image, &result->table))
        return false;

    ObjectFile image = {job->outputs[OUTPUT_IMAGE], result->image.text, result->image.size};
    SmalText texts[OUTPUT_COUNT] = {[OUTPUT_MAP] = result->map, [OUTPUT_IMAGE] = result->image};
    SmalText *table = &texts[OUTPUT_TABLE];
    table->text = debug_file_text(job->sources.host, image, &result->table, &table->size);

    const char *failure = NULL;
    for (size_t i = 0; i < OUTPUT_COUNT && !failure; i++) {
        if (job->outputs[i])
            failure = replace_file(job->outputs[i], texts[i].text, texts[i].size);
        if (failure)
            print_error_in(job->outputs[i], "cannot write this file: %s", failure);
    }

    free(table->text);
    return !failure;
}

/* Whether the text has the name at the end of a quoted path. */
static bool quotes_name(const char *text, const char *name) {
    for (const char *at = strstr(text, name); at; at = strstr(at + 1, name)) {
        if (at > text && (at[-1] == '"' || at[-1] == '/') && at[strlen(name)] == '"')
            return true;
    }
    return false;
}

/* A link that fails may not have got as far as a USE of the image's name. */
static bool may_be_used_by_input(const LinkJob *job) {
    for (size_t i = 0; i < job->sources.count; i++) {
        if (quotes_name(job->sources.files[i].text, base_name(job->outputs[OUTPUT_IMAGE])))
            return true;
    }
    return false;
}

/* Otherwise make would take an old image for a good one. */
static void remove_outputs(char *const *paths, size_t count) {
    for (size_t i = 0; i < count; i++) {
        const char *failure = paths[i] ? remove_output(paths[i]) : NULL;
        if (failure)
            print_error_in(paths[i], "cannot remove this old output: %s", failure);
    }
}

/* `result` is null after a link that failed. */
static bool keep_result(LinkJob *job, const SmalLinkResult *result) {
    if (!spares_inputs(job)) /* a USE may have added some */
        return false;

    bool is_written = false;
    if (result)
        is_written = write_outputs(job, result);
    if (is_written)
        return true;

    remove_outputs(job->images.paths, SMAL_IMAGE_FORMAT_COUNT);
    if (!may_be_used_by_input(job))
        remove_outputs(job->outputs, OUTPUT_COUNT);
    return false;
}

static bool run(LinkJob *job) {
    if (!spares_inputs(job))
        return false;

    SmalLinkResult result = {0};
    bool is_linked = link_files(job, &result);
    bool succeeded = keep_result(job, is_linked ? &result : NULL);
    smal_link_result_free(&result);
    return succeeded;
}

int main(int argc, char **argv) {
    Host host = standard_host();
    LinkJob job = {.name = "link", .sources.host = &host};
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
    image_outputs_free(&job.images);
    free(job.warnings.disabled);
    source_files_free(&job.sources);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
