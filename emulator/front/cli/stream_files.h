/* --in and --out: what the command checks before a run, and does and says after it. */
#ifndef FRONT_CLI_STREAM_FILES_H
#define FRONT_CLI_STREAM_FILES_H

#include "front/cli/options.h"

/* These return false after printing an error. */
bool stream_files_open(Streams *streams);
bool stream_files_flush(Streams *streams);

/* Refuses, with an error, a file that the command has read. */
bool may_write(const Options *options, const Debugger *debugger, const char *path);
bool refuse_to_overwrite(const char *path); /* prints that error, and returns false */

/* Takes the status that the run would have had, and returns the one that it has. */
int stream_files_finish(const Options *options, const Debugger *debugger, int status);

#endif
