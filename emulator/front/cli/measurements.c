#include "front/cli/measurements.h"

#include "front/cli/stream_files.h"
#include "posix/files.h"
#include "report/profile_report.h"

#include <stdlib.h>
#include <string.h>

/* Neither file need exist yet. */
static bool is_same_output(const char *one, const char *other) {
    char *folders[] = {folder_of(one), folder_of(other)}, *real[2];
    for (size_t i = 0; i < 2; i++) {
        real[i] = realpath(*folders[i] ? folders[i] : ".", NULL);
        free(folders[i]);
    }
    bool is_same = real[0] && real[1] && strcmp(real[0], real[1]) == 0 &&
                   strcmp(base_name(one), base_name(other)) == 0 && strcmp(real[0], "/dev") != 0;
    free(real[0]);
    free(real[1]);
    return is_same || is_same_file(one, other);
}

bool may_write_measurements(const Options *options, const Debugger *debugger) {
    const char *paths[] = {options->streams.output_path, options->callgrind_path,
                           options->coverage_path};
    for (size_t i = 1; i < COUNT_OF(paths); i++) {
        if (paths[i] && !may_write(options, debugger, paths[i]))
            return false;
        for (size_t earlier = 0; paths[i] && earlier < i; earlier++)
            if (paths[earlier] && is_same_output(paths[earlier], paths[i])) {
                print_error_in(stderr, "hawk", "%s is named for two outputs", paths[i]);
                return false;
            }
    }
    return true;
}

static bool save(const char *path, Capture *contents) {
    char *text = capture_finish(contents);
    const char *failure = replace_file(path, text, contents->size);
    free(text);
    if (failure)
        print_error_in(stderr, "hawk", "cannot write to %s: %s", path, failure);
    return !failure;
}

bool save_coverage(const char *path, Coverage *coverage) {
    if (coverage->count == 0)
        print_note_in(stderr, "hawk", "no source lines of yours are known, so %s lists none", path);
    Capture contents;
    print_lcov(capture_start(&contents), coverage);
    return save(path, &contents);
}

static bool save_callgrind(const char *path, Debugger *debugger) {
    Capture contents;
    print_callgrind(debugger, capture_start(&contents));
    return save(path, &contents);
}

bool report_measurements(const Options *options, Debugger *debugger) {
    /* Without a program, the command has failed already. */
    if (!debugger->setup.is_profiled || !debugger->program)
        return true;
    if (!debugger->session && !debugger_start(debugger))
        return false;
    fflush(stdout);
    if (options->prints_profile)
        print_profile(debugger, stderr);
    if (!may_write_measurements(options, debugger))
        return false;
    bool is_saved = !options->callgrind_path || save_callgrind(options->callgrind_path, debugger);
    debugger_collect_coverage(debugger);
    return (!options->coverage_path ||
            save_coverage(options->coverage_path, debugger->setup.coverage)) &&
           is_saved;
}
