/* A host that is only memory, for driving the core as a browser or an editor would.
 *
 *     MemoryHost *memory = memory_host_create();
 *     memory_host_put(memory, "game/main.a", text);
 *     Debugger *debugger = debugger_create(&memory->host, &setup);
 *
 * A folder is whatever comes before a slash of some file's path. */
#ifndef SUPPORT_MEMORY_HOST_H
#define SUPPORT_MEMORY_HOST_H

#include "hawk.h"

typedef struct {
    char *path, *text;
    size_t size;
} MemoryFile;

/* What is kept of a diagnostic. */
typedef struct {
    SmalSeverity severity;
    char *file, *message;
    uint32_t line, column;
} KeptMessage;

typedef struct {
    Host host;
    MemoryFile *files;
    size_t file_count;
    KeptMessage *messages;
    size_t message_count;
} MemoryHost;

MemoryHost *memory_host_create(void);
void memory_host_destroy(MemoryHost *memory);

/* Adds a file, or replaces one. */
void memory_host_put(MemoryHost *memory, const char *path, const char *text);

/* NULL if there is no such file. */
const char *memory_host_get(const MemoryHost *memory, const char *path);

#endif
