/* The files behind the stream device: --in, --out, and the program's standard error.
 *
 *     StreamFiles files = {.input_path = "in.txt", .output_path = "out.txt"};
 *     stream_files_connect(&files, &setup);
 *     if (stream_files_open(&files)) ... run, flush, and perhaps commit ...
 *     stream_files_close(&files);
 *
 * Output for a regular file is held back, so that only a run that ends well replaces the file. */
#ifndef FRONT_CLI_STREAM_FILES_H
#define FRONT_CLI_STREAM_FILES_H

#include "front/tui/held_text.h"
#include "hawk.h"
#include "posix/files.h"

#include <string.h>
#include <unistd.h>

typedef struct {
    const char *input_path, *output_path; /* null for none, or "-" */
    HeldText *held_errors;   /* if not null, it takes what would go to standard error */
    bool has_wanted_input;   /* the program tried to read some, and there is no input path */
    bool has_dropped_output; /* the program wrote some, and there is no output path */

    /* The rest is private. */
    FILE *input, *direct_output;
    Replacement in_place; /* owns `direct_output`, unless that is for "-" */
    Spool held_output;
    uint8_t last_byte;
    FILE *asked_stream; /* the latest of which it was asked whether it is a terminal */
    bool asked_is_terminal;
    const char *failed_path; /* after the first failure, with its errno */
    int error_number;
} StreamFiles;

/* The files must not move afterwards. */
void stream_files_connect(StreamFiles *files, Setup *setup);

/* These return false after printing an error; flushing does so for any failure during the run. */
bool stream_files_open(StreamFiles *files);
bool stream_files_flush(StreamFiles *files);
bool stream_files_commit(StreamFiles *files, const Machine *machine);

void stream_files_close(StreamFiles *files);

/* Whether there is anything to commit. */
static inline bool stream_files_hold_output(const StreamFiles *files) {
    return files->output_path && !files->direct_output;
}

static inline bool stream_files_write_to_terminal(const StreamFiles *files) {
    return files->direct_output && isatty(fileno(files->direct_output));
}

static inline bool is_standard_stream(const char *path) {
    return path && strcmp(path, "-") == 0;
}

#endif
