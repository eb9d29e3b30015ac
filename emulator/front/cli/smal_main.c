/* smal: assembles one SMAL32 source into an object, a listing and a debug table beside it. */
#include "base/allocation.h"
#include "posix/files.h"
#include "program/debug_files.h"
#include "program/source_files.h"
#include "report/diagnostics.h"

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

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
    "  -Wno-NAME   turn off the warning NAME, which each warning shows in brackets\n"
    "  -Werror     take warnings as errors\n"
    "  -w          turn off all warnings\n"
    "  -?, --help  show this text\n"
    "  --version   show the version\n"
    "\n"
    "The exit status is 0, or 1 after any error; an error leaves no object.\n";

enum { SHORTEST_PAGE = 6, FILE_OPERAND = 1, HELP_OPTION = 256, VERSION_OPTION };

typedef struct {
    const char *path;
    const char **folders;
    WarningSwitches warnings;
    SmalOptions options;
    char time[16], date[32];
    bool is_answered; /* by --help or --version */
} Request;

/* Those that are not wanted are null. */
typedef struct {
    char *object, *table, *listing, *dump;
} Outputs;

/* ---- The command line ---- */

static bool misuse(const char *format, ...) PRINTF_LIKE(1);
static bool misuse(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    char *message = format_text_list(format, arguments);
    va_end(arguments);
    print_error_in(stderr, "smal", "%s", message);
    fputs(USAGE, stderr);
    free(message);
    return false;
}

static bool take_path(Request *request, const char *path) {
    if (request->path)
        return misuse("one file at a time, not both '%s' and '%s'", request->path, path);
    request->path = path;
    return true;
}

static bool take_page_length(Request *request, const char *text) {
    char *end;
    long long lines = strtoll(text, &end, 10);
    if (*end || lines < SHORTEST_PAGE)
        return misuse("-P needs a number of lines, at least %d, not '%s'", SHORTEST_PAGE, text);
    request->options.page_length = lines < UINT32_MAX ? (uint32_t)lines : UINT32_MAX;
    return true;
}

static bool take_option(Request *request, int option, const char *word) {
    switch (option) {
    case FILE_OPERAND:
        return take_path(request, optarg);
    case 'P':
        return take_page_length(request, optarg);
    case 'W':
        return take_warning_switch(&request->warnings, "smal", optarg) ||
               misuse("unknown option '-W%s'; " WARNING_SWITCH_HINT, optarg);
    case 'U':
        APPEND(request->folders, request->options.use_folder_count, optarg);
        return true;
    case 'L':
        request->options.want_listing = false;
        return true;
    case 'D':
        request->options.want_dump = true;
        return true;
    case 'w':
        request->options.no_warnings = true;
        return true;
    case VERSION_OPTION:
        puts("smal " HAWK_VERSION);
        return request->is_answered = true;
    case ':':
        return misuse("%s needs a value", word);
    default:
        if (option != HELP_OPTION && strcmp(word, "-?") != 0)
            return misuse("unknown option '%s'", word);
        printf("%s%s", USAGE, HELP);
        return request->is_answered = true;
    }
}

static bool parse(Request *request, int argc, char **argv) {
    static const struct option long_options[] = {{"help", no_argument, NULL, HELP_OPTION},
                                                 {"version", no_argument, NULL, VERSION_OPTION},
                                                 {NULL, 0, NULL, 0}};
    while (optind < argc && !request->is_answered) {
        const char *word = argv[optind];
        int option = getopt_long(argc, argv, "-:LDP:U:W:w", long_options, NULL);
        if (option == -1)
            break;
        if (!take_option(request, option, word))
            return false;
    }
    for (; optind < argc && !request->is_answered; optind++)
        if (!take_path(request, argv[optind]))
            return false;
    request->options.use_folders = request->folders;
    request->options.disabled_warnings = request->warnings.disabled;
    request->options.disabled_warning_count = request->warnings.disabled_count;
    request->options.warnings_are_errors = request->warnings.are_errors;
    return request->path || request->is_answered || misuse("no file to assemble");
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

static bool spares_inputs(const Outputs *outputs, const SourceFiles *sources) {
    const char *paths[] = {outputs->object, outputs->table, outputs->listing, outputs->dump};
    for (size_t i = 0; i < COUNT_OF(paths); i++) {
        if (paths[i] && source_files_include(sources, paths[i])) {
            print_error_in(stderr, paths[i], "this is an input, and the output would overwrite it");
            return false;
        }
    }
    return true;
}

static bool was_written(const char *path, const char *failure) {
    if (failure)
        print_error_in(stderr, path, "cannot write: %s", failure);
    return !failure;
}

static bool save(const char *path, SmalText text) {
    return !text.text || was_written(path, replace_file(path, text.text, text.size));
}

/* make would take an old object to be up to date. */
static void remove_stale(const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && unlink(path) != 0)
        print_error_in(stderr, path, "cannot remove this old output: %s", strerror(errno));
}

static bool save_all(const Outputs *outputs, const SmalResult *result) {
    SmalText object = result->object;
    bool saved = save(outputs->listing, result->listing) && save(outputs->dump, result->dump) &&
                 object.text && save(outputs->object, object) &&
                 was_written(outputs->table, save_debug_file(outputs->object, &result->table,
                                                             object.text, object.size));
    if (!saved) {
        remove_stale(outputs->object);
        remove_stale(outputs->table);
    }
    return saved;
}

static bool assemble(Request *request, const Outputs *outputs, SourceFiles *sources) {
    const char *text;
    size_t size;
    const char *failure = source_files_read(sources, request->path, &text, &size);
    if (failure) {
        print_error_in(stderr, request->path, "cannot read: %s", failure);
        return false;
    }
    if (!spares_inputs(outputs, sources))
        return false;
    SmalResult result;
    request->options.files = source_files_callbacks(sources);
    smal_assemble(request->path, text, size, &request->options, &result);
    bool succeeded = spares_inputs(outputs, sources) && save_all(outputs, &result);
    smal_result_free(&result);
    return succeeded;
}

static bool run(Request *request) {
    const char *path = request->path;
    Outputs outputs = {.object = with_suffix(path, ".o"),
                       .listing = request->options.want_listing ? with_suffix(path, ".l") : NULL,
                       .dump = request->options.want_dump ? with_suffix(path, ".d") : NULL};
    outputs.table = debug_file_path(outputs.object);
    SourceFiles sources = {0};
    read_clock(request);
    bool succeeded = assemble(request, &outputs, &sources);
    source_files_free(&sources);
    free(outputs.object);
    free(outputs.table);
    free(outputs.listing);
    free(outputs.dump);
    return succeeded;
}

int main(int argc, char **argv) {
    Request request = {.options = {.report = print_diagnostic,
                                   .report_context = stderr,
                                   .want_listing = true,
                                   .want_table = true}};
    bool succeeded = parse(&request, argc, argv) && (request.is_answered || run(&request));
    free(request.folders);
    free(request.warnings.disabled);
    return succeeded && fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
