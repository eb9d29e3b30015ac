/* hawklink: links object files, with the standard monitor, into a load file. */
#include "base/allocation.h"
#include "machine/loader.h"
#include "posix/files.h"
#include "program/debug_files.h"
#include "program/linking.h"
#include "report/diagnostics.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define COMMAND "hawklink"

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
} Command;

static _Noreturn void exit_after_printing(const char *text) {
    bool printed = fputs(text, stdout) >= 0 && fflush(stdout) == 0;
    exit(printed ? EXIT_SUCCESS : EXIT_FAILURE);
}

static _Noreturn void exit_with_usage(const char *problem, const char *argument) {
    print_error_in(stderr, COMMAND, "%s%s", problem, argument);
    fprintf(stderr, "%.*s", (int)strcspn(help, "\n") + 1, help);
    exit(EXIT_FAILURE);
}

static void take_warning(Command *command, const char *text) {
    if (!take_warning_switch(&command->warnings, COMMAND, text))
        exit_with_usage(WARNING_SWITCH_HINT ", but no -W", text);
}

/* The original is said to take -help, with one dash. */
static void parse_arguments(Command *command, int argc, char **argv) {
    enum { HELP = 256, VERSION, SPARROWHAWK };
    static const struct option options[] = {{"help", no_argument, NULL, HELP},
                                            {"version", no_argument, NULL, VERSION},
                                            {"sparrowhawk", no_argument, NULL, SPARROWHAWK},
                                            {0}};
    for (int option; (option = getopt_long_only(argc, argv, ":mdo:W:w", options, NULL)) != -1;) {
        if (option == 'm')
            command->no_monitor = true;
        else if (option == 'd')
            command->want_map = true;
        else if (option == SPARROWHAWK)
            command->sparrowhawk = true;
        else if (option == 'w')
            command->warnings.all_off = true;
        else if (option == 'W' || (option == ':' && optopt == 'W'))
            take_warning(command, option == 'W' ? optarg : "");
        else if (option == 'o' && *base_name(optarg))
            command->name = optarg;
        else if (option == 'o' || option == ':')
            exit_with_usage("-o needs the name of a file", "");
        else if (option == HELP)
            exit_after_printing(help);
        else if (option == VERSION)
            exit_after_printing(COMMAND " " HAWK_VERSION "\n");
        else if (optopt > 0 && optopt < HELP)
            exit_with_usage("unknown option -", (char[]){(char)optopt, '\0'});
        else
            exit_with_usage("unknown option ", argv[optind - 1]);
    }
    command->files = argv + optind;
    command->file_count = (size_t)(argc - optind);
    if (command->file_count == 0)
        exit_with_usage("no files to link", "");
}

static void name_outputs(Command *command) {
    char *image = format_text("%s%s", command->name, has_suffix(command->name, ".o") ? "" : ".o");
    command->outputs[OUTPUT_IMAGE] = image;
    command->outputs[OUTPUT_TABLE] = debug_file_path(image);
    command->outputs[OUTPUT_MAP] = command->want_map ? with_suffix(image, ".d") : NULL;
}

static bool is_input(const Command *command, const char *path) {
    for (size_t i = 0; i < command->file_count; i++)
        if (is_same_file(command->files[i], path))
            return true;
    return source_files_include(&command->sources, path);
}

static const char *output_that_is_input(const Command *command) {
    for (size_t i = OUTPUT_COUNT; i-- > 0;)
        if (command->outputs[i] && is_input(command, command->outputs[i]))
            return command->outputs[i];
    return NULL;
}

static bool read_inputs(Command *command, SmalLinkInput *inputs) {
    bool all_read = true;
    for (size_t i = 0; i < command->file_count; i++) {
        SmalLinkInput *input = &inputs[i];
        input->path = command->files[i];
        const char *failure =
            source_files_read(&command->sources, input->path, &input->text, &input->size);
        if (failure)
            print_error_in(stderr, input->path, "cannot read this file: %s", failure);
        all_read = all_read && !failure;
    }
    return all_read;
}

/* A control file may have any name, so a source can only be guessed at, after a failure. */
static void point_out_sources(const Command *command) {
    for (size_t i = 0; i < command->file_count; i++)
        if (has_suffix(command->files[i], ".a"))
            print_note_in(stderr, command->files[i],
                          "if this is a source, assemble it with smal and link the .o file");
}

static bool link_files(Command *command, SmalLinkResult *result) {
    SmalLinkInput *inputs = allocate(command->file_count, sizeof *inputs);
    LinkRequest request = {.inputs = inputs,
                           .input_count = command->file_count,
                           .warnings = command->warnings,
                           .ram_size = STANDARD_RAM_SIZE,
                           .no_monitor = command->no_monitor,
                           .sparrowhawk = command->sparrowhawk,
                           .want_map = command->want_map,
                           .ram_advice = "hawk --ram SIZE links the objects for a larger machine"};
    bool all_read = read_inputs(command, inputs);
    bool linked = all_read && link_for_hawk(&request, &command->sources, stderr, result);
    if (all_read && !linked)
        point_out_sources(command);
    free(inputs);
    return linked;
}

static bool write_outputs(const Command *command, const SmalLinkResult *result) {
    SmalText texts[OUTPUT_COUNT] = {[OUTPUT_MAP] = result->map, [OUTPUT_IMAGE] = result->image};
    SmalText *table = &texts[OUTPUT_TABLE];
    table->text = debug_file_text(command->outputs[OUTPUT_IMAGE], &result->table,
                                  result->image.text, result->image.size, &table->size);
    const char *failure = NULL;
    for (size_t i = 0; i < OUTPUT_COUNT && !failure; i++) {
        const char *path = command->outputs[i];
        failure = path ? replace_file(path, texts[i].text, texts[i].size) : NULL;
        if (failure)
            print_error_in(stderr, path, "cannot write this file: %s", failure);
    }
    free(table->text);
    return !failure;
}

/* A link that fails may not have got as far as a USE of the image's name. */
static bool may_be_used_by_input(const Command *command) {
    char *ending = format_text("%s\"", base_name(command->outputs[OUTPUT_IMAGE]));
    bool is_named = false;
    for (size_t i = 0; i < command->sources.count; i++) {
        const char *text = command->sources.files[i].text;
        for (const char *at = text; (at = strstr(at, ending)); at++)
            is_named = is_named || (at > text && (at[-1] == '"' || at[-1] == '/'));
    }
    free(ending);
    return is_named;
}

/* Otherwise make would take an old image for a good one. */
static void remove_outputs(const Command *command) {
    for (size_t i = 0; i < OUTPUT_COUNT; i++) {
        struct stat status;
        const char *path = command->outputs[i];
        if (path && stat(path, &status) == 0 && S_ISREG(status.st_mode))
            unlink(path);
    }
}

static bool run(Command *command) {
    SmalLinkResult result = {0};
    bool linked = !output_that_is_input(command) && link_files(command, &result);
    const char *endangered = output_that_is_input(command); /* a USE may have added inputs */
    bool succeeded = linked && !endangered && write_outputs(command, &result);
    if (endangered)
        print_error_in(stderr, endangered,
                       "this input would be overwritten; give the output another name with -o");
    else if (!succeeded && !may_be_used_by_input(command))
        remove_outputs(command);
    smal_link_result_free(&result);
    return succeeded;
}

int main(int argc, char **argv) {
    Command command = {.name = "link"};
    parse_arguments(&command, argc, argv);
    name_outputs(&command);
    bool succeeded = run(&command);
    for (size_t i = 0; i < OUTPUT_COUNT; i++)
        free(command.outputs[i]);
    free(command.warnings.disabled);
    source_files_free(&command.sources);
    return succeeded ? EXIT_SUCCESS : EXIT_FAILURE;
}
