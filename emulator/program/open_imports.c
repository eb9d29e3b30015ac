#include "program/open_imports.h"

#include "base/allocation.h"
#include "smal/link.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static ImportUse use_in(const SmalObjectItem *item, size_t position) {
    SmalObjectName name = item->value.external;
    size_t prefix_size = 0;
    if (strncmp(name.text, SMAL_OPEN_IMPORT_PREFIX, strlen(SMAL_OPEN_IMPORT_PREFIX)) == 0)
        prefix_size = strlen(SMAL_OPEN_IMPORT_PREFIX);

    return (ImportUse){.name = copy_prefix(name.text + prefix_size, name.size - prefix_size),
                       .offset = item->value.offset,
                       .address = item->location.offset,
                       .size = item->size,
                       .position = position};
}

char *take_open_imports(OpenImports *imports, const char *text, size_t size) {
    Capture loadable;
    FILE *stream = capture_start(&loadable);
    size_t position = 0;

    SmalObjectReader reader = smal_object_reader(text, size);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        if (item.value.external.size == 0) {
            fwrite(item.text, 1, (size_t)(reader.at - item.text), stream);
        } else if (item.kind == SMAL_ITEM_DATA) {
            APPEND(imports->uses, imports->count, use_in(&item, position));
            fprintf(stream, "%c#%08" PRIX32 "\n", item.text[0], item.value.offset);
        } else if (item.kind == SMAL_ITEM_START && !imports->start.name) {
            imports->start = use_in(&item, position);
        } else if (item.kind == SMAL_ITEM_ORIGIN && !imports->origin.name) {
            imports->origin = use_in(&item, position);
        }
        position += item.size;
    }
    return capture_finish(&loadable);
}

void open_imports_free(OpenImports *imports) {
    for (size_t i = 0; i < imports->count; i++)
        free(imports->uses[i].name);
    free(imports->uses);
    free(imports->start.name);
    free(imports->origin.name);
}
