/* The files of programs/system, compiled into the commands by embed.sh. */
#ifndef PROGRAM_SYSTEM_FILES_H
#define PROGRAM_SYSTEM_FILES_H

#include <stddef.h>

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

#endif
