/* smal: assembles one SMAL32 source into an object, a listing and a debug table beside it. */
#include "front/cli/command_line.h"
#include "front/cli/errors.h"
#include "front/cli/image_outputs.h"
#include "front/cli/warning_switches.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

static const char USAGE[] = "usage: smal [-L] [-D] [-P LINES] [-U DIR] [-w] [-WOPTION] FILE\n";

static const char HELP[] =
    "\n"
    "Assembles NAME.a into the object NAME.o, the listing NAME.l and the debug table NAME.dbg.\n"
    "\n"
    "  -L          write no listing\n"
    "  -D          also write the symbols to NAME.d\n"
    "  -P LINES    page length of the listing (default 60, at least 6)\n"
    "  -U DIR      also look in DIR for USE files; may repeat, and the last is searched first.\n"
    "              The standard headers, such as hawk.h, need no -U\n"
    "  --image FORMAT[:BYTES]\n"
    "              also write the bytes, for a ROM or a simulator; may repeat.  FORMAT is bin\n"
    "              (NAME.bin), ihex (NAME.hex), memh (NAME.mem) or logisim (NAME.rom).  BYTES is\n"
    "              the width of a word in the last two: 1, 2 or 4; 2be or 4be for high byte first\n"
    "  -Wno-NAME   turn off the warning NAME, which each warning shows in brackets\n"
    "  -Woverlap   warn of a byte that is stored twice\n"
    "  -Werror     take warnings as errors\n"
    "  -w          turn off all warnings\n"
    "  -?, --help  show this text\n"
    "  --version   show the version\n"
    "\n"
    "The exit status is 0, or 1 after any error; an error leaves no object or image.\n";

enum { SHORTEST_PAGE = 6 };

typedef struct {
    const char *path;
    const char **folders;
    WarningSwitches warnings;
    ImageOutputs images;
    SmalOptions options;
    char time[16], date[32];
    bool no_listing;
} Request;

/* Those that are not wanted are null. */
typedef struct {
    char *object, *table, *listing, *dump;
    const ImageOutputs *images;
} Outputs;

/* ---- The command line ---- */

static const char *set_page_length(void *settings, const char *value) {
    Request *request = settings;
    char *end;
    long long lines = strtoll(value, &end, 10);
    if (*end || lines < SHORTEST_PAGE)
        return "needs a number of lines";

    if (lines > UINT32_MAX)
        lines = UINT32_MAX;
    request->options.page_length = (uint32_t)lines;
    return NULL;
}

static const char *add_use_folder(void *settings, const char *value) {
    Request *request = settings;
    APPEND(request->folders, request->options.use_folder_count, value);
    return NULL;
}

static const char *set_warning(void *settings, const char *value) {
    Request *request = settings;
    return take_warning_switch(&request->warnings, "smal", value);
}

static const char *add_image(void *settings, const char *value) {
    Request *request = settings;
    return image_outputs_add(&request->images, value);
}

static const Option option_table[] = {
    {.name = "L", .flag = offsetof(Request, no_listing)},
    {.name = "D", .flag = offsetof(Request, options.want_dump)},
    {.name = "P", .value = "LINES", .set = set_page_length},
    {.name = "U", .value = "DIR", .set = add_use_folder},
    {.name = "image", .value = "FORMAT", .set = add_image},
    {.name = "W", .value = "OPTION", .set = set_warning},
    {.name = "w", .flag = offsetof(Request, options.no_warnings)},
};

static const CommandSyntax syntax = {
    .options = option_table, .option_count = COUNT_OF(option_table), .has_one_operand = true};

static void print_misuse(const CommandLine *line) {
    switch (line->status) {
    case COMMAND_LINE_UNKNOWN_OPTION:
        print_error_in("smal", "unknown option '%s'", line->word);
        break;
    case COMMAND_LINE_MISSING_VALUE:
        print_error_in("smal", "%s needs a value", line->word);
        break;
    case COMMAND_LINE_BAD_VALUE:
        if (line->option->set == set_page_length)
            print_error_in("smal", "-P %s, at least %d, not '%s'", line->problem, SHORTEST_PAGE,
                           line->value);
        else if (line->option->set == add_image)
            print_error_in("smal", "--image %s, not '%s'", line->problem, line->value);
        else
            print_error_in("smal", "unknown option '-W%s'; %s", line->value, line->problem);
        break;
    case COMMAND_LINE_EXTRA_OPERAND:
        print_error_in("smal", "one file at a time, not both '%s' and '%s'", line->operands[0],
                       line->word);
        break;
    default:
        print_error_in("smal", "no file to assemble");
    }
    fputs(USAGE, stderr);
}

/* Deals with a command line that asks for no assembly, and returns whether it was in order. */
static bool answer(const CommandLine *line) {
    bool is_question = line->status == COMMAND_LINE_UNKNOWN_OPTION && strcmp(line->word, "-?") == 0;
    if (line->status == COMMAND_LINE_HELP || is_question) {
        printf("%s%s", USAGE, HELP);
        return true;
    }
    if (line->status == COMMAND_LINE_VERSION) {
        puts("smal " HAWK_VERSION);
        return true;
    }

    print_misuse(line);
    return false;
}

static void complete_options(Request *request) {
    SmalOptions *options = &request->options;
    options->want_listing = !request->no_listing;
    options->use_folders = request->folders;
    options->disabled_warnings = request->warnings.disabled;
    options->disabled_warning_count = request->warnings.disabled_count;
    options->warnings_are_errors = request->warnings.are_errors;
    options->warns_of_overlap = request->warnings.wants_overlap;
}

static void read_clock(Request *request) {
    time_t now = time(NULL);
    struct tm local;
    if (!localtime_r(&now, &local))
        return;

    strftime(request->time, sizeof request->time, "%H:%M:%S", &local);
    strftime(request->date, sizeof request->date, "%a %b %e %Y", &local);
    request->options.time = request->time;
    request->options.date = request->date;
}

/* ---- Outputs ---- */

static bool is_refused_as_input(const char *path, const SourceFiles *sources) {
    if (!path || !source_files_include(sources, path))
        return false;

    print_error_in(path, "this is an input, and the output would overwrite it");
    return true;
}

static bool spares_inputs(const Outputs *outputs, const SourceFiles *sources) {
    const char *paths[] = {outputs->object, outputs->table, outputs->listing, outputs->dump};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (is_refused_as_input(paths[i], sources))
            return false;
    }
    for (size_t i = 0; i < SMAL_IMAGE_FORMAT_COUNT; i++) {
        if (is_refused_as_input(outputs->images->paths[i], sources))
            return false;
    }
    return true;
}

static bool was_written(const char *path, const char *failure) {
    if (failure)
        print_error_in(path, "cannot write: %s", failure);
    return !failure;
}

/* A text that was not made needs no saving. */
static bool save(const char *path, SmalText text) {
    if (!text.text)
        return true;
    return was_written(path, replace_file(path, text.text, text.size));
}

/* Returns whether there was an object, and all was saved. */
static bool save_all(const char *path, const Outputs *outputs, SourceFiles *sources,
                     const SmalResult *result) {
    if (!save(outputs->listing, result->listing))
        return false;
    if (!save(outputs->dump, result->dump))
        return false;
    if (!result->object.text)
        return false;
    if (!image_outputs_write(outputs->images, sources, path, result->object, &result->table))
        return false;
    if (!save(outputs->object, result->object))
        return false;

    ObjectFile object = {outputs->object, result->object.text, result->object.size};
    return was_written(outputs->table, save_debug_file(sources->host, object, &result->table));
}

/* make would take an old object to be up to date. */
static void remove_stale(const char *path) {
    if (!path)
        return;

    const char *failure = remove_output(path);
    if (failure)
        print_error_in(path, "cannot remove this old output: %s", failure);
}

static bool keep_result(const char *path, const Outputs *outputs, SourceFiles *sources,
                        const SmalResult *result) {
    if (!spares_inputs(outputs, sources)) /* a USE may have added some */
        return false;
    if (save_all(path, outputs, sources, result))
        return true;

    remove_stale(outputs->object);
    remove_stale(outputs->table);
    for (size_t i = 0; i < SMAL_IMAGE_FORMAT_COUNT; i++)
        remove_stale(outputs->images->paths[i]);
    return false;
}

/* ---- Assembling ---- */

static bool assemble(Request *request, const Outputs *outputs, SourceFiles *sources) {
    SourceText source = source_files_read(sources, request->path);
    if (source.failure) {
        print_error_in(request->path, "cannot read: %s", source.failure);
        return false;
    }
    if (!spares_inputs(outputs, sources))
        return false;

    request->options.files = source_files_callbacks(sources);
    request->options.report = sources->host->reporter.take;
    request->options.report_context = sources->host->reporter.context;
    read_clock(request);

    SmalResult result;
    smal_assemble(request->path, source.text, source.size, &request->options, &result);
    bool succeeded = keep_result(request->path, outputs, sources, &result);
    smal_result_free(&result);
    return succeeded;
}

static bool run(Request *request) {
    Outputs outputs = {.object = with_suffix(request->path, ".o"), .images = &request->images};
    image_outputs_name(&request->images, outputs.object);
    outputs.table = debug_file_path(outputs.object);
    if (request->options.want_listing)
        outputs.listing = with_suffix(request->path, ".l");
    if (request->options.want_dump)
        outputs.dump = with_suffix(request->path, ".d");

    Host host = standard_host();
    SourceFiles sources = {.host = &host};
    bool succeeded = assemble(request, &outputs, &sources);

    source_files_free(&sources);
    free(outputs.object);
    free(outputs.table);
    free(outputs.listing);
    free(outputs.dump);
    return succeeded;
}

int main(int argc, char **argv) {
    Request request = {.options.want_table = true};
    CommandLine line = parse_command_line(&syntax, &request, argc, argv);

    bool succeeded;
    if (line.status == COMMAND_LINE_OK && line.operand_count == 1) {
        request.path = line.operands[0];
        complete_options(&request);
        succeeded = run(&request);
    } else {
        succeeded = answer(&line);
    }

    image_outputs_free(&request.images);
    free(request.folders);
    free(request.warnings.disabled);
    if (!succeeded)
        return EXIT_FAILURE;
    if (fflush(stdout) != 0)
        return EXIT_FAILURE;
    return EXIT_SUCCESS;
}
