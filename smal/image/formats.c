/* The four formats.  Each is written from the extents, in order of address. */
#include "smal/image/image_maker.h"

#include <inttypes.h>

enum { BYTES_IN_A_LINE = 16 };

/* ---- bin ---- */

static void write_bin(ImageMaker *maker) {
    uint64_t lowest = maker->extents[0].start;
    size_t size = (size_t)(maker->extents[maker->extent_count - 1].end - lowest);

    Buffer *file = &maker->file;
    buffer_reserve(&maker->arena, file, size);
    memset(file->data, 0, size);
    file->size = size;

    for (size_t i = 0; i < maker->extent_count; i++) {
        const ImageExtent *extent = &maker->extents[i];
        memcpy(file->data + (extent->start - lowest), extent->bytes,
               (size_t)(extent->end - extent->start));
    }
}

/* ---- ihex ---- */

typedef enum {
    RECORD_DATA = 0,
    RECORD_END = 1,
    RECORD_UPPER_ADDRESS = 4, /* the upper 16 bits, for the data records that follow */
    RECORD_START = 5
} HexRecordType;

/* record = ":" count address type { byte } checksum, in hex; all of its bytes add up to 0 */
static void write_record(ImageMaker *maker, HexRecordType type, uint16_t address,
                         const uint8_t *bytes, unsigned count) {
    unsigned sum = count + (address >> 8U) + address + type;
    buffer_print(&maker->arena, &maker->file, ":%02X%04X%02X", count, address, type);

    for (unsigned i = 0; i < count; i++) {
        buffer_print(&maker->arena, &maker->file, "%02X", bytes[i]);
        sum += bytes[i];
    }
    buffer_print(&maker->arena, &maker->file, "%02X\n", -sum & 0xFF);
}

static void write_number_record(ImageMaker *maker, HexRecordType type, uint32_t number,
                                unsigned size) {
    uint8_t bytes[4];
    for (unsigned i = 0; i < size; i++)
        bytes[i] = (uint8_t)(number >> 8 * (size - 1 - i));
    write_record(maker, type, 0, bytes, size);
}

/* Records end at multiples of 16, so none crosses into the next 64 KiB, where readers differ. */
static void write_ihex(ImageMaker *maker) {
    uint64_t upper_address = 0;
    for (size_t i = 0; i < maker->extent_count; i++) {
        const ImageExtent *extent = &maker->extents[i];
        for (uint64_t at = extent->start; at < extent->end;) {
            if (at >> 16 != upper_address) {
                upper_address = at >> 16;
                write_number_record(maker, RECORD_UPPER_ADDRESS, (uint32_t)upper_address, 2);
            }

            uint64_t count = BYTES_IN_A_LINE - at % BYTES_IN_A_LINE;
            if (count > extent->end - at)
                count = extent->end - at;
            write_record(maker, RECORD_DATA, (uint16_t)at, extent->bytes + (at - extent->start),
                         (unsigned)count);
            at += count;
        }
    }

    if (maker->has_start)
        write_number_record(maker, RECORD_START, maker->start, 4);
    write_record(maker, RECORD_END, 0, NULL, 0);
}

/* ---- memh and logisim ---- */

static uint32_t word_from(const SmalImageOptions *options, const uint8_t *bytes) {
    uint32_t word = 0;
    for (unsigned i = 0; i < options->word_size; i++) {
        if (options->is_high_byte_first)
            word = word << 8 | bytes[i];
        else
            word |= (uint32_t)bytes[i] << 8 * i;
    }
    return word;
}

static void write_words(ImageMaker *maker, const ImageExtent *extent, unsigned words_in_a_line) {
    unsigned word_size = maker->options->word_size;
    size_t count = (size_t)(extent->end - extent->start) / word_size;

    for (size_t i = 0; i < count; i++) {
        uint32_t word = word_from(maker->options, extent->bytes + i * word_size);
        bool ends_line = (i + 1) % words_in_a_line == 0 || i + 1 == count;
        buffer_print(&maker->arena, &maker->file, "%0*" PRIx32 "%c", 2 * (int)word_size, word,
                     ends_line ? '\n' : ' ');
    }
}

/* file = { "@" index { word } }, in hex.  Some synthesis tools take only one word from a line. */
static void write_memh(ImageMaker *maker) {
    for (size_t i = 0; i < maker->extent_count; i++) {
        const ImageExtent *extent = &maker->extents[i];
        buffer_print(&maker->arena, &maker->file, "@%" PRIx64 "\n",
                     extent->start / maker->options->word_size);
        write_words(maker, extent, 1);
    }
}

/* file = "v2.0 raw" { [ count "*" ] word }, where a count is decimal and a word is hex */
static void write_logisim(ImageMaker *maker) {
    unsigned word_size = maker->options->word_size;
    buffer_print(&maker->arena, &maker->file, "v2.0 raw\n");

    uint64_t written_to = 0;
    for (size_t i = 0; i < maker->extent_count; i++) {
        const ImageExtent *extent = &maker->extents[i];
        uint64_t gap = (extent->start - written_to) / word_size;
        if (gap > 0)
            buffer_print(&maker->arena, &maker->file, "%" PRIu64 "*0\n", gap);

        write_words(maker, extent, BYTES_IN_A_LINE / word_size);
        written_to = extent->end;
    }
}

void image_write_file(ImageMaker *maker) {
    static void (*const writers[SMAL_IMAGE_FORMAT_COUNT])(ImageMaker *) = {
        [SMAL_IMAGE_BIN] = write_bin,
        [SMAL_IMAGE_IHEX] = write_ihex,
        [SMAL_IMAGE_MEMH] = write_memh,
        [SMAL_IMAGE_LOGISIM] = write_logisim};
    writers[maker->options->format](maker);
}
