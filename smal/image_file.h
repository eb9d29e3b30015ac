/* Image files: the bytes of a load file, in the forms that ROM programmers and simulators read.
 *
 *     SmalImageOptions options = {.format = SMAL_IMAGE_MEMH, .word_size = 2, .path = "main.a",
 *                                 .table = &result.table, .report = print_diagnostic};
 *     SmalText file = smal_make_image_file(result.object, &options);
 *     if (file.text)
 *         save(file.text, file.size);
 *     free(file.text);
 *
 * Any 32-bit address will do.  As in a loader, relocatable code starts at 0, and a later byte
 * overlays an earlier one. */
#ifndef SMAL_IMAGE_FILE_H
#define SMAL_IMAGE_FILE_H

#include "smal/smal.h"

typedef enum {
    SMAL_IMAGE_BIN,     /* the bytes themselves, from the lowest address, with zeros in the gaps */
    SMAL_IMAGE_IHEX,    /* Intel HEX */
    SMAL_IMAGE_MEMH,    /* words, for Verilog's $readmemh */
    SMAL_IMAGE_LOGISIM, /* words from address 0, for Logisim's ROM and RAM */
    SMAL_IMAGE_FORMAT_COUNT
} SmalImageFormat;

typedef struct {
    SmalImageFormat format;
    unsigned word_size; /* in bytes: 1, or for the formats that have words, 2 or 4 */
    bool is_high_byte_first;

    /* For messages.  As from the linker, a place has no text, and `symbol` is what to point at. */
    const char *path;            /* to name where the table knows of no line */
    const SmalDebugTable *table; /* the object's; may be empty */
    SmalReporter *report;
    void *report_context;
} SmalImageOptions;

/* Takes an object as the assembler or linker made it.  After an error there is no text. */
SmalText smal_make_image_file(SmalText object, const SmalImageOptions *options);

#endif
