/* An object may store its bytes in any order, and over one another, anywhere in 4 GiB.  So it is
 * read twice.  The first reading finds which words are used, and those are sorted and joined into
 * extents.  The second stores each byte in its extent, so that the last one stays. */
#include "smal/image/image_maker.h"

#include <stdlib.h>

static void add_word_of(ImageMaker *maker, uint32_t address) {
    unsigned word_size = maker->options->word_size;
    uint64_t start = address - address % word_size;

    if (maker->extent_count > 0) {
        ImageExtent *last = &maker->extents[maker->extent_count - 1];
        if (start == last->end)
            last->end += word_size;
        if (start >= last->start && start < last->end)
            return;
    }
    ARENA_APPEND(&maker->arena, maker->extents, maker->extent_count,
                 (ImageExtent){.start = start, .end = start + word_size});
}

static void find_used_words(ImageMaker *maker) {
    SmalObjectReader reader = smal_object_reader(maker->object.text, maker->object.size);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        for (unsigned i = 0; i < item.size; i++)
            add_word_of(maker, item.location.offset + i);

        if (item.kind == SMAL_ITEM_START) {
            maker->has_start = true;
            maker->start = item.value.offset;
        }
    }
}

static int compare_starts(const void *first, const void *second) {
    const ImageExtent *one = first, *other = second;
    return (one->start > other->start) - (one->start < other->start);
}

static void sort_and_join(ImageMaker *maker) {
    ImageExtent *extents = maker->extents;
    qsort(extents, maker->extent_count, sizeof *extents, compare_starts);

    size_t last = 0;
    for (size_t i = 1; i < maker->extent_count; i++) {
        if (extents[i].start > extents[last].end)
            extents[++last] = extents[i];
        else if (extents[i].end > extents[last].end)
            extents[last].end = extents[i].end;
    }
    maker->extent_count = last + 1;
}

static int compare_address_with_extent(const void *key, const void *element) {
    const uint32_t *address = key;
    const ImageExtent *extent = element;
    return (*address >= extent->end) - (*address < extent->start);
}

static void store_byte(ImageMaker *maker, uint32_t address, uint8_t byte) {
    ImageExtent *extent = bsearch(&address, maker->extents, maker->extent_count, sizeof *extent,
                                  compare_address_with_extent);
    extent->bytes[address - extent->start] = byte;
}

static void store_bytes(ImageMaker *maker) {
    for (size_t i = 0; i < maker->extent_count; i++) {
        ImageExtent *extent = &maker->extents[i];
        extent->bytes = arena_allocate(&maker->arena, (size_t)(extent->end - extent->start));
    }

    SmalObjectReader reader = smal_object_reader(maker->object.text, maker->object.size);
    SmalObjectItem item;
    while (smal_object_next(&reader, &item)) {
        for (unsigned i = 0; i < item.size; i++)
            store_byte(maker, item.location.offset + i, (uint8_t)(item.value.offset >> 8 * i));
    }
}

void image_find_extents(ImageMaker *maker) {
    find_used_words(maker);
    if (maker->extent_count == 0)
        return;

    sort_and_join(maker);
    store_bytes(maker);
}
