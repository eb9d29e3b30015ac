/* Reads load files into an image, which is what a machine holds at power-on.
 *
 *     Image image = {0};
 *     LoadError error;
 *     if (!image_load(&image, text, size, ROM_SIZE + ram_size, &error)) ...
 *
 * Several files may go into one image; the location and base carry over between them. */
#ifndef MACHINE_LOADER_H
#define MACHINE_LOADER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ROM_SIZE = 0x10000, STANDARD_RAM_SIZE = 0x10000, MAX_RAM_SIZE = 256 << 20 };

/* Reads a size such as 128k.  Returns NULL, or what is wrong. */
const char *read_ram_size(const char *text, uint32_t *size);

/* Adjacent bytes.  A later segment overlays an earlier one. */
typedef struct {
    uint32_t address, size;
    size_t offset; /* in the image's `bytes` */
    bool placed;   /* a `.=` line chose its address */
} ImageSegment;

typedef struct {
    ImageSegment *segments;
    uint8_t *bytes;
    size_t segment_count, segment_capacity, byte_count, byte_capacity;
    uint32_t location, base;
    bool location_was_set;
    bool has_start;
    uint32_t start; /* from the S line */
} Image;

typedef struct {
    unsigned line;    /* from 1; 0 if the cause is the file as a whole */
    bool is_unlinked; /* the line is one that only the linker understands */
    char message[160];
} LoadError;

/* After a failure the image holds the lines before the faulty one. */
bool image_load(Image *image, const char *text, size_t size, uint32_t memory_size,
                LoadError *error);

/* The last segment that covers an address, or NULL. */
const ImageSegment *image_segment_at(const Image *image, uint32_t address);

/* The little-endian word at any address; bytes that were not loaded read as 0. */
uint32_t image_word(const Image *image, uint32_t address);

/* The address after the highest that is loaded. */
uint32_t image_end(const Image *image);

/* Stores the loaded bytes in a memory of at least image_end bytes. */
void image_copy(const Image *image, uint8_t *memory);

void image_free(Image *image);

#endif
