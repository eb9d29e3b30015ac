#include "machine/loader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_QUOTED = 24 };

typedef struct {
    Image *image;
    uint32_t memory_size;
    const char *line, *at, *end; /* of the present line */
    LoadError *error;
} Loader;

__attribute__((format(printf, 2, 3))) static bool fail(Loader *loader, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(loader->error->message, sizeof loader->error->message, format, arguments);
    va_end(arguments);
    return false;
}

static bool accept(Loader *loader, const char *text) {
    size_t length = strlen(text);
    if ((size_t)(loader->end - loader->at) < length || memcmp(loader->at, text, length) != 0)
        return false;
    loader->at += length;
    return true;
}

static bool is_name_character(char character) {
    return (character >= 'A' && character <= 'Z') || (character >= 'a' && character <= 'z') ||
           character == '_';
}

static bool is_binary(const Loader *loader) {
    for (const char *at = loader->line; at < loader->end; at++)
        if ((unsigned char)*at < ' ' && *at != '\t' && *at != '\f')
            return true;
    return false;
}

static bool reject_line(Loader *loader) {
    if (is_binary(loader))
        return fail(loader, "this is binary data, and a load file is text");
    if (loader->line == loader->end)
        return fail(loader, "a load file has no blank lines");
    int length =
        loader->end - loader->line < MAX_QUOTED ? (int)(loader->end - loader->line) : MAX_QUOTED;
    return fail(loader,
                loader->error->is_unlinked ? "'%.*s' is for the linker: this file is not linked"
                                           : "'%.*s' is not a line of a load file",
                length, loader->line);
}

/* R followed by a name is an import or an export. */
static bool accept_base(Loader *loader, const char *spelling) {
    if (!accept(loader, spelling))
        return false;
    loader->error->is_unlinked = loader->at < loader->end && is_name_character(*loader->at);
    return true;
}

/* value = "#" hex [ "+R" ] | " R" */
static bool read_value(Loader *loader, uint32_t *value) {
    static const char digits[16] = {'0', '1', '2', '3', '4', '5', '6', '7',
                                    '8', '9', 'A', 'B', 'C', 'D', 'E', 'F'};
    *value = 0;
    if (accept_base(loader, " R") || accept_base(loader, "\xA0R") ||
        accept_base(loader, "\xC2\xA0R")) {
        *value = loader->image->base;
    } else if (accept(loader, "#")) {
        const char *first = loader->at, *digit;
        for (; loader->at < loader->end && (digit = memchr(digits, *loader->at, 16)); loader->at++)
            *value = *value << 4 | (uint32_t)(digit - digits);
        if (loader->at == first)
            return reject_line(loader);
        *value += accept_base(loader, "+R") ? loader->image->base : 0;
    } else {
        return reject_line(loader);
    }
    return loader->at == loader->end || reject_line(loader);
}

/* Returns NULL, and leaves `items` alone, if memory runs out. */
static void *with_room(void *items, size_t count, size_t *capacity, size_t item_size) {
    if (count < *capacity)
        return items;
    void *grown = realloc(items, (2 * count + 16) * item_size);
    if (grown)
        *capacity = 2 * count + 16;
    return grown;
}

static bool add_byte(Image *image, uint8_t byte) {
    uint8_t *bytes = with_room(image->bytes, image->byte_count, &image->byte_capacity, 1);
    image->bytes = bytes ? bytes : image->bytes;
    ImageSegment *segments = with_room(image->segments, image->segment_count,
                                       &image->segment_capacity, sizeof *segments);
    image->segments = segments ? segments : image->segments;
    if (!bytes || !segments)
        return false;
    if (image->segment_count == 0 || image->location_was_set)
        segments[image->segment_count++] =
            (ImageSegment){image->location, 0, image->byte_count, image->location_was_set};
    image->location_was_set = false;
    segments[image->segment_count - 1].size++;
    bytes[image->byte_count++] = byte;
    image->location++;
    return true;
}

static bool store(Loader *loader, unsigned size) {
    uint32_t value;
    if (!read_value(loader, &value))
        return false;
    for (unsigned i = 0; i < size; i++, value >>= 8) {
        if (loader->image->location >= loader->memory_size)
            return fail(loader, "address #%X is outside memory, which ends at #%X",
                        loader->image->location, loader->memory_size - 1);
        if (!add_byte(loader->image, (uint8_t)value))
            return fail(loader, "out of memory");
    }
    return true;
}

static bool set_start(Loader *loader) {
    uint32_t start;
    if (!read_value(loader, &start))
        return false;
    if (start & 1)
        return fail(loader, "the start address #%X is odd, and no instruction can be there", start);
    loader->image->start = start;
    loader->image->has_start = true;
    return true;
}

/* line = "R=." | ".=" value | ( "B" | "H" | "T" | "W" | "S" ) value */
static bool load_line(Loader *loader) {
    static const char *const sizes[] = {"B", "H", "T", "W"};
    Image *image = loader->image;
    for (unsigned i = 0; i < 4; i++)
        if (accept(loader, sizes[i]))
            return store(loader, i + 1);
    if (accept(loader, ".=")) {
        image->location_was_set = true;
        return read_value(loader, &image->location);
    }
    if (accept(loader, "S"))
        return set_start(loader);
    if (accept(loader, "R=.") && loader->at == loader->end) {
        image->base = image->location;
        return true;
    }
    if (accept(loader, "IF\\"))
        loader->error->is_unlinked = true;
    else if (memchr(loader->at, '=', (size_t)(loader->end - loader->at)))
        accept_base(loader, "R");
    return reject_line(loader);
}

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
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
    Loader loader = {image, memory_size, .error = error};
    *error = (LoadError){0};
    if (size == 0)
        return fail(&loader, "the file is empty");
    const char *end = text + without_blank_tail(text, size);
    for (const char *newline = NULL; text < end; text = newline + 1) {
        newline = memchr(text, '\n', (size_t)(end - text));
        loader.line = loader.at = text;
        loader.end = newline ? newline : end;
        while (loader.end > text && is_blank(loader.end[-1]))
            loader.end--;
        error->line++;
        bool is_loaded = load_line(&loader);
        if (!is_loaded && !newline && !error->is_unlinked && !is_binary(&loader) && error->line > 1)
            return fail(&loader, "the file is cut off in the middle of this line");
        if (!is_loaded || !newline)
            return is_loaded;
    }
    return true;
}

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
        if (segment)
            word |= (uint32_t)image->bytes[segment->offset + address + i - segment->address]
                    << 8 * i;
    }
    return word;
}

void image_free(Image *image) {
    free(image->segments);
    free(image->bytes);
    *image = (Image){0};
}
