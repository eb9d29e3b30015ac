/* The state of making one image file, which its parts share.  Users want image_file.h.
 *
 *     extents.c      from the object's items to bytes in order of address
 *     image_file.c   refuses what cannot be an image, and says why
 *     formats.c      from the bytes to the file */
#ifndef SMAL_IMAGE_IMAGE_MAKER_H
#define SMAL_IMAGE_IMAGE_MAKER_H

#include "smal/base/arena.h"
#include "smal/image_file.h"
#include "smal/object.h"

#include <setjmp.h>

/* Adjacent whole words.  The last may end at 2 to the 32nd, so addresses here have 64 bits. */
typedef struct {
    uint64_t start, end;
    uint8_t *bytes;
} ImageExtent;

typedef struct {
    SmalText object;
    const SmalImageOptions *options;
    Arena arena;
    jmp_buf escape;

    ImageExtent *extents; /* in order of address, with a gap between each and the next */
    size_t extent_count;
    bool has_start;
    uint32_t start;

    Buffer file;
} ImageMaker;

/* The object must have nothing unresolved. */
void image_find_extents(ImageMaker *maker);

/* There must be an extent. */
void image_write_file(ImageMaker *maker);

#endif
