#include "front/cli/style.h"

#include "front/cli/errors.h"
#include "posix/files.h"
#include "posix/posix_host.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* ---- hawk style ---- */

int style_command(const Options *options) {
    Host host = standard_host();
    StyleFindings findings = {.left_out = options->rules_left_out};
    bool is_sound = style_check_program(&host, &options->setup.program, &findings);
    print_style_findings(output_on(stderr), &findings);

    int status = is_sound && findings.count == 0 ? STATUS_OK : STATUS_ERROR;
    style_findings_free(&findings);
    return status;
}

/* ---- hawk fmt.  These return whether all was well. ---- */

/* A terminal is shown the text, and anything else gets the very bytes. */
static void print_formatted(const FormattedText *formatted) {
    if (!isatty(STDOUT_FILENO)) {
        fwrite(formatted->bytes, 1, formatted->size, stdout);
        return;
    }

    size_t size;
    char *text = must_have(smal_normalise(formatted->bytes, formatted->size, &size));
    print_inert(stdout, text, size);
    free(text);
}

static bool check_formatted(const char *path, const FormattedText *formatted) {
    if (formatted->first_change == 0)
        return true;

    SmalDiagnostic warning = {.severity = SMAL_WARNING,
                              .message = "this is the first line that hawk fmt would change",
                              .place = {.file = path, .line = formatted->first_change}};
    print_diagnostic(output_on(stderr), &warning);
    return false;
}

/* A replacement would succeed even where the file's owner has made it read-only. */
static bool write_formatted(const char *path, const FormattedText *formatted) {
    if (formatted->first_change == 0)
        return true;

    const char *failure;
    if (access(path, W_OK) != 0)
        failure = strerror(errno);
    else
        failure = replace_file(path, formatted->bytes, formatted->size);

    if (failure)
        print_error_in(path, "cannot write this file: %s", failure);
    return !failure;
}

static bool format_file(const Options *options, const char *path) {
    bool is_input = is_standard_stream(path);
    if (options->writes_layout && (is_input || is_special_file(path))) {
        print_error_in(path, "--write needs an ordinary file");
        return false;
    }

    char *bytes;
    size_t size;
    const char *failure = read_file(is_input ? "/dev/stdin" : path, &bytes, &size);
    if (failure) {
        print_error_in(path, "cannot read this file: %s", failure);
        return false;
    }

    Host host = standard_host();
    const ProgramOptions *program = &options->setup.program;
    FormatRequest request = {is_input ? "input.a" : path, bytes, size, program->use_folders,
                             program->use_folder_count};
    FormattedText formatted = format_source(&host, &request);

    bool is_well = !formatted.failure;
    if (formatted.failure)
        print_error_in(path, "cannot format this file: %s", formatted.failure);
    else if (options->checks_layout)
        is_well = check_formatted(path, &formatted);
    else if (options->writes_layout)
        is_well = write_formatted(path, &formatted);
    else
        print_formatted(&formatted);

    free(formatted.bytes);
    free(bytes);
    return is_well;
}

/* A folder stands for the sources and headers in it. */
static bool format_folder(const Options *options, const char *folder) {
    Host host = standard_host();
    TextList names = {0};
    const char *failure = host_list_folder(&host, folder, &names);
    text_list_sort(&names);

    bool is_well = true, has_source = false;
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        char *path = join_path(strcmp(folder, ".") == 0 ? "" : folder, name);
        bool is_named_so = name[0] != '.' && (is_source_name(name) || is_header_name(name));
        if (is_named_so && is_regular_file(path)) {
            has_source = true;
            if (!format_file(options, path))
                is_well = false;
        }
        free(path);
    }
    text_list_free(&names);

    if (failure)
        print_error_in(folder, "cannot read this directory: %s", failure);
    else if (!has_source)
        print_error_in(folder, "this directory has no source or header");
    return is_well && has_source;
}

int fmt_command(const Options *options) {
    const ProgramOptions *operands = &options->setup.program;
    int status = STATUS_OK;

    for (size_t i = 0; i < operands->path_count; i++) {
        const char *path = operands->paths[i];
        bool is_well = is_folder(path) ? format_folder(options, path) : format_file(options, path);
        if (!is_well)
            status = STATUS_ERROR;
    }
    return status;
}
