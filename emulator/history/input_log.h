/* Bytes that come from outside as they are needed, such as keys from a pipe or the stream device's
 * input.  Each is read once and kept, so that a replay or a restart gets the same ones.
 *
 *     InputLog input = {.source = {read_my_byte, &my_file}};
 *     int byte = input_log_at(&input, position);
 *     input_log_free(&input); */
#ifndef HISTORY_INPUT_LOG_H
#define HISTORY_INPUT_LOG_H

#include "base/spool.h"

#include <stdbool.h>

enum { END_OF_INPUT = -1 };

/* `read` gives the next byte or END_OF_INPUT, and may wait.  Without it the input is empty. */
typedef struct {
    int (*read)(void *context);
    void *context;
} ByteSource;

typedef struct {
    ByteSource source;
    Spool bytes;
    bool has_ended;
} InputLog;

/* A position may be any that has been read before, or the next. */
int input_log_at(InputLog *input, uint64_t position);
void input_log_free(InputLog *input);

#endif
