/* SMAL's reader parses each line.  This file carries it out, and refuses what a load file may not
 * hold: blank lines, and anything that has a symbol. */
#include "machine/loader.h"

#include "base/numbers.h"
#include "smal/object.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_QUOTED = 24 };

typedef struct {
    Image *image;
    uint32_t memory_size;
    const char *line; /* the present one, without its trailing blanks */
    size_t line_size;
    LoadError *error;
} Loader;

/* ---- Errors ---- */

__attribute__((format(printf, 2, 3))) static bool fail(Loader *loader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loader->error->message, sizeof loader->error->message, format, arguments);
    va_end(arguments);
    return false;
}

static bool is_binary(const Loader *loader) {
    for (size_t i = 0; i < loader->line_size; i++) {
        unsigned char byte = (unsigned char)loader->line[i];
        if (byte < ' ' && byte != '\t' && byte != '\f')
            return true;
    }
    return false;
}

static bool reject_line(Loader *loader, const SmalObjectItem *item) {
    loader->error->is_unlinked = item->has_symbol;
    if (is_binary(loader))
        return fail(loader, "this is binary data, and a load file is text");
    if (loader->line_size == 0)
        return fail(loader, "a load file has no blank lines");

    int quoted = MAX_QUOTED;
    if (loader->line_size < MAX_QUOTED)
        quoted = (int)loader->line_size;

    if (item->has_symbol)
        return fail(loader, "'%.*s' is for the linker: this file is not linked", quoted,
                    loader->line);
    return fail(loader, "'%.*s' is not a line of a load file", quoted, loader->line);
}

/* ---- Growing the image ---- */

/* Returns NULL, and leaves `items` alone, if memory runs out. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity)
        return items;

    size_t new_capacity = 2 * count + 16;
    void *grown = realloc(items, new_capacity * item_size);
    if (grown)
        *capacity = new_capacity;
    return grown;
}

static bool start_segment(Image *image) {
    ImageSegment *segments = with_room(image->segments, image->segment_count,
                                       &image->segment_capacity, sizeof *segments);
    if (!segments)
        return false;
    image->segments = segments;

    segments[image->segment_count++] = (ImageSegment){
        .address = image->location, .offset = image->byte_count, .placed = image->location_was_set};
    image->location_was_set = false;
    return true;
}

static bool add_byte(Image *image, uint8_t byte) {
    uint8_t *bytes = with_room(image->bytes, image->byte_count, &image->byte_capacity, 1);
    if (!bytes)
        return false;
    image->bytes = bytes;

    if (image->segment_count == 0 || image->location_was_set) {
        if (!start_segment(image))
            return false;
    }

    image->segments[image->segment_count - 1].size++;
    bytes[image->byte_count++] = byte;
    image->location++;
    return true;
}

/* ---- Lines ---- */

static bool store(Loader *loader, uint32_t value, unsigned size) {
    for (unsigned i = 0; i < size; i++) {
        if (loader->image->location >= loader->memory_size)
            return fail(loader, "address #%X is outside memory, which ends at #%X",
                        loader->image->location, loader->memory_size - 1);
        if (!add_byte(loader->image, (uint8_t)(value >> 8 * i)))
            return fail(loader, "out of memory");
    }
    return true;
}

static bool set_start(Loader *loader, uint32_t start) {
    if (start & 1)
        return fail(loader, "the start address #%X is odd, and no instruction can be there", start);

    loader->image->start = start;
    loader->image->has_start = true;
    return true;
}

static bool load_line(Loader *loader) {
    Image *image = loader->image;
    SmalObjectItem item;
    smal_object_parse(loader->line, loader->line + loader->line_size, &item);
    if (item.value.external.size > 0)
        return reject_line(loader, &item);

    uint32_t value = item.value.offset;
    if (item.value.is_relative)
        value += image->base;

    switch (item.kind) {
    case SMAL_ITEM_DATA:
        return store(loader, value, item.size);
    case SMAL_ITEM_START:
        return set_start(loader, value);
    case SMAL_ITEM_ORIGIN:
        image->location = value;
        image->location_was_set = true;
        return true;
    case SMAL_ITEM_BASE:
        image->base = image->location;
        return true;
    default:
        return reject_line(loader, &item);
    }
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static void set_line(Loader *loader, const char *start, const char *end) {
    while (end > start && is_blank(end[-1]))
        end--;

    loader->line = start;
    loader->line_size = (size_t)(end - start);
    loader->error->line++;
}

/* If a last line with no line end is faulty, the likeliest cause is that more is missing. */
static bool load_unfinished_line(Loader *loader) {
    if (load_line(loader))
        return true;

    if (loader->error->line > 1 && !loader->error->is_unlinked && !is_binary(loader))
        return fail(loader, "the file is cut off in the middle of this line");
    return false;
}

/* Editors leave blank lines at the end of a file.  The last real line keeps its line end. */
static size_t without_blank_tail(const char *text, size_t size) {
    for (size_t i = size; i > 0 && (is_blank(text[i - 1]) || text[i - 1] == '\n'); i--)
        if (text[i - 1] == '\n')
            size = i;
    return size;
}

bool image_load(Image *image, const char *text, size_t size, uint32_t memory_size,
                LoadError *error) {
    Loader loader = {.image = image, .memory_size = memory_size, .error = error};
    *error = (LoadError){0};
    if (size == 0)
        return fail(&loader, "the file is empty");

    const char *end = text + without_blank_tail(text, size);
    while (text < end) {
        const char *newline = memchr(text, '\n', (size_t)(end - text));
        if (!newline) {
            set_line(&loader, text, end);
            return load_unfinished_line(&loader);
        }

        set_line(&loader, text, newline);
        if (!load_line(&loader))
            return false;
        text = newline + 1;
    }
    return true;
}

/* ---- Reading an image ---- */

const ImageSegment *image_segment_at(const Image *image, uint32_t address) {
    for (size_t i = image->segment_count; i-- > 0;)
        if (address - image->segments[i].address < image->segments[i].size)
            return &image->segments[i];
    return NULL;
}

uint32_t image_word(const Image *image, uint32_t address) {
    uint32_t word = 0;
    for (uint32_t i = 0; i < 4; i++) {
        const ImageSegment *segment = image_segment_at(image, address + i);
        if (!segment)
            continue;

        uint32_t byte = image->bytes[segment->offset + address + i - segment->address];
        word |= byte << 8 * i;
    }
    return word;
}

uint32_t image_end(const Image *image) {
    uint32_t end = 0;
    for (size_t i = 0; i < image->segment_count; i++) {
        const ImageSegment *segment = &image->segments[i];
        if (segment->address + segment->size > end)
            end = segment->address + segment->size;
    }
    return end;
}

void image_copy(const Image *image, uint8_t *memory) {
    for (size_t i = 0; i < image->segment_count; i++) {
        const ImageSegment *segment = &image->segments[i];
        memcpy(memory + segment->address, image->bytes + segment->offset, segment->size);
    }
}

void image_free(Image *image) {
    free(image->segments);
    free(image->bytes);
    *image = (Image){0};
}

static bool read_size(const char *text, uint64_t *size) {
    if (!read_number(&text, 1024, size))
        return false;
    return *text == '\0' || strcmp(text, "B") == 0 || strcmp(text, "iB") == 0;
}

const char *read_ram_size(const char *text, uint32_t *size) {
    uint64_t bytes;
    if (!read_size(text, &bytes))
        return "expected a size in bytes, such as 65536, 128k or 4M";
    if (bytes > MAX_RAM_SIZE)
        return "the limit is 256 MiB";
    if (bytes == 0 || bytes % 4 != 0)
        return "the size must be a multiple of 4 bytes, and not 0";

    *size = (uint32_t)bytes;
    return NULL;
}
