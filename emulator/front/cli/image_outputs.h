/* The --image option of smal and hawklink, from the command line to the disk.
 *
 *     ImageOutputs images = {0};
 *     const char *problem = image_outputs_add(&images, "memh:2");
 *     image_outputs_name(&images, "main.o");
 *     if (!image_outputs_write(&images, &sources, "main.a", object, &table))
 *         ... remove each of images.paths ...
 *     image_outputs_free(&images); */
#ifndef FRONT_CLI_IMAGE_OUTPUTS_H
#define FRONT_CLI_IMAGE_OUTPUTS_H

#include "hawk.h"

typedef struct {
    SmalImageOptions options[SMAL_IMAGE_FORMAT_COUNT]; /* with no word size if it is not wanted */
    char *paths[SMAL_IMAGE_FORMAT_COUNT];              /* null if it is not wanted */
} ImageOutputs;

#define IMAGE_FORMAT_HINT "needs one of the formats bin, ihex, memh and logisim"

/* Takes FORMAT[:BYTES].  Returns NULL, or what is wrong, as a phrase to follow "--image". */
const char *image_outputs_add(ImageOutputs *images, const char *value);

void image_outputs_name(ImageOutputs *images, const char *object_path);

/* Returns false after printing an error, which names `path` if it can name no line. */
bool image_outputs_write(const ImageOutputs *images, SourceFiles *sources, const char *path,
                         SmalText object, const SmalDebugTable *table);

void image_outputs_free(ImageOutputs *images);

#endif
