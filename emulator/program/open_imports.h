/* An *open* import is one that nothing defines.  A program that has any cannot run, but it can be
 * shown.  The linker leaves their names in the load file, and the loader takes none, so:
 *
 *     char *loadable = take_open_imports(&imports, linked.text, linked.size);
 *     ... load it ...
 *     open_imports_free(&imports); */
#ifndef PROGRAM_OPEN_IMPORTS_H
#define PROGRAM_OPEN_IMPORTS_H

#include <stddef.h>
#include <stdint.h>

/* Bytes whose value is an import plus an offset.  The image holds the offset alone. */
typedef struct {
    char *name;
    uint32_t offset;
    uint32_t address, size;
    size_t position; /* in the image's `bytes`, which tells whether later ones overlay it */
} ImportUse;

typedef struct {
    ImportUse *uses; /* in the order of loading */
    size_t count;
    ImportUse start;  /* its name is null unless the start address is imported */
    ImportUse origin; /* likewise, for bytes that are stored at an import; those have no place */
} OpenImports;

/* Returns the load file with each import as 0, for the caller to free. */
char *take_open_imports(OpenImports *imports, const char *text, size_t size);
void open_imports_free(OpenImports *imports);

#endif
