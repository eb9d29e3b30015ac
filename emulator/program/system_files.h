/* The files of programs/system, compiled into the commands by embed.sh. */
#ifndef PROGRAM_SYSTEM_FILES_H
#define PROGRAM_SYSTEM_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <string.h>

/* Stands in for a folder in messages and debug tables. */
#define SYSTEM_FOLDER "<hawk>/"

typedef struct {
    const char *name; /* "hawk.h" */
    const char *path; /* SYSTEM_FOLDER "hawk.h" */
    const char *text;
    size_t size;
} SystemFile;

/* Ends with a null name. */
extern const SystemFile system_files[];

static inline bool is_system_path(const char *path) {
    return strncmp(path, SYSTEM_FOLDER, strlen(SYSTEM_FOLDER)) == 0;
}

#endif
