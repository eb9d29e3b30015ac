/* The steps of making an image file, and the reasons to refuse one.  The object tells what is
 * wrong, and the debug table only which line to name. */
#include "smal/base/name_table.h"
#include "smal/image/image_maker.h"

#include <inttypes.h>
#include <stdlib.h>

enum {
    MAX_SPARSE_BIN_SIZE = 16 << 20, /* all that 24 address lines can reach */
    MAX_LOGISIM_WORDS = 1 << 24
};

/* ---- Messages ---- */

static SmalPlace place_of_line(const ImageMaker *maker, uint32_t file, uint32_t line) {
    return (SmalPlace){.file = maker->options->table->files[file], .line = line};
}

/* The line that stored the last of the bytes from `start` up to `end`. */
static SmalPlace place_of_bytes(const ImageMaker *maker, uint64_t start, uint64_t end) {
    const SmalDebugTable *table = maker->options->table;
    for (size_t i = table->span_count; i-- > 0;) {
        const SmalSpan *span = &table->spans[i];
        uint64_t span_start = span->start.offset;
        bool overlaps = span_start < end && span_start + span->size > start;
        if (overlaps && span->start.base < SMAL_FIRST_EXTERNAL)
            return place_of_line(maker, span->file, span->line);
    }
    return (SmalPlace){.file = maker->options->path};
}

static SmalPlace place_of_word(const ImageMaker *maker, uint64_t address) {
    return place_of_bytes(maker, address, address + maker->options->word_size);
}

/* A common block's declaration, or an import's first use. */
static SmalPlace place_of_name(const ImageMaker *maker, const char *name,
                               const SmalObjectItem *item) {
    const SmalDebugTable *table = maker->options->table;
    for (size_t i = 0; i < table->symbol_count; i++) {
        const SmalSymbol *symbol = &table->symbols[i];
        if (symbol->value.base >= SMAL_FIRST_EXTERNAL && strcmp(symbol->name, name) == 0)
            return place_of_line(maker, symbol->file, symbol->line);
    }

    uint64_t address = item->location.offset;
    return place_of_bytes(maker, address, address + item->size);
}

static void report(const SmalImageOptions *options, SmalDiagnostic diagnostic) {
    diagnostic.severity = SMAL_ERROR;
    if (options->report)
        options->report(options->report_context, &diagnostic);
}

/* ---- What is unresolved ---- */

static void report_unresolved(ImageMaker *maker, const char *name, const SmalObjectItem *item) {
    const char *cause = "is imported, so it has no value";
    if (item->kind == SMAL_ITEM_COMMON)
        cause = "is a common block, so it has no address";

    const char *message = arena_format(
        &maker->arena, "cannot make an image: '%s' %s until it is linked", name, cause);
    report(maker->options, (SmalDiagnostic){.problem = SMAL_MISUSE_OF_RELOCATION,
                                            .symbol = name,
                                            .message = message,
                                            .place = place_of_name(maker, name, item)});
}

/* An export does no harm, and nor does a private block, which is only a mark for the linker. */
static SmalObjectName unresolved_name(const SmalObjectItem *item) {
    if (item->kind == SMAL_ITEM_EXPORT)
        return (SmalObjectName){0};
    if (item->kind != SMAL_ITEM_COMMON)
        return item->value.external;

    bool is_private = item->name.size > 2 && memcmp(item->name.text, "__", 2) == 0;
    if (is_private && item->value.offset == 0)
        return (SmalObjectName){0};
    return item->name;
}

/* Reports each name once. */
static bool is_resolved(ImageMaker *maker) {
    enum { MAX_REPORTS = 100 };
    NameTable reported = {.arena = &maker->arena, .record_size = sizeof(NameKey)};
    size_t count = 0;

    SmalObjectReader reader = smal_object_reader(maker->object.text, maker->object.size);
    SmalObjectItem item;
    while (count < MAX_REPORTS && smal_object_next(&reader, &item)) {
        SmalObjectName name = unresolved_name(&item);
        if (name.size == 0)
            continue;

        Span text = {name.text, name.text + name.size};
        if (name_table_find(&reported, text, name_hash(text)))
            continue;

        const NameKey *key = name_table_intern(&reported, text, name_hash(text));
        report_unresolved(maker, key->text, &item);
        count++;
    }
    return count == 0;
}

/* ---- What a format cannot hold ---- */

static uint64_t gap_before(const ImageExtent *extent) {
    return extent->start - extent[-1].end;
}

static void report_gap(ImageMaker *maker, const ImageExtent *above, uint64_t file_size) {
    uint64_t below = above[-1].end - 1;
    const char *message = arena_format(
        &maker->arena,
        "cannot make a bin image: nothing is stored between #%" PRIX64 " and #%" PRIX64
        ", so it would be %" PRIu64 " MiB, mostly of zeros; ihex and memh leave gaps out",
        below, above->start, file_size >> 20);

    SmalNote note = {"the gap starts after this", place_of_word(maker, below)};
    report(maker->options, (SmalDiagnostic){.problem = SMAL_LIMIT,
                                            .message = message,
                                            .place = place_of_word(maker, above->start),
                                            .notes = &note,
                                            .note_count = note.place.line > 0});
}

static bool fits_in_bin(ImageMaker *maker) {
    const ImageExtent *extents = maker->extents;
    if (maker->extent_count == 1)
        return true;

    const ImageExtent *above_widest = &extents[1];
    uint64_t zeros = 0;
    for (size_t i = 1; i < maker->extent_count; i++) {
        zeros += gap_before(&extents[i]);
        if (gap_before(&extents[i]) > gap_before(above_widest))
            above_widest = &extents[i];
    }

    uint64_t size = extents[maker->extent_count - 1].end - extents[0].start;
    if (size <= MAX_SPARSE_BIN_SIZE || zeros <= size / 2)
        return true;

    report_gap(maker, above_widest, size);
    return false;
}

static bool fits_in_logisim(ImageMaker *maker) {
    uint64_t limit = (uint64_t)MAX_LOGISIM_WORDS * maker->options->word_size;
    for (size_t i = 0; i < maker->extent_count; i++) {
        const ImageExtent *extent = &maker->extents[i];
        if (extent->end <= limit)
            continue;

        uint64_t address = extent->start > limit ? extent->start : limit;
        const char *message =
            arena_format(&maker->arena,
                         "cannot make a logisim image: it starts at address 0, and Logisim's "
                         "largest memory ends at #%" PRIX64 ", but this is stored at #%" PRIX64,
                         limit - 1, address);
        report(maker->options, (SmalDiagnostic){.problem = SMAL_LIMIT,
                                                .message = message,
                                                .place = place_of_word(maker, address)});
        return false;
    }
    return true;
}

static bool suits_format(ImageMaker *maker) {
    const SmalImageOptions *options = maker->options;
    if (maker->extent_count == 0) {
        report(options,
               (SmalDiagnostic){.problem = SMAL_LIMIT,
                                .message = "cannot make an image: there is no code or data",
                                .place.file = options->path});
        return false;
    }

    if (options->format == SMAL_IMAGE_BIN)
        return fits_in_bin(maker);
    if (options->format == SMAL_IMAGE_LOGISIM)
        return fits_in_logisim(maker);
    return true;
}

/* ---- The whole ---- */

static void on_arena_failure(void *context) {
    ImageMaker *maker = context;
    report(maker->options, (SmalDiagnostic){.problem = SMAL_OUT_OF_MEMORY,
                                            .message = "there is not enough memory for the image",
                                            .place.file = maker->options->path});
    longjmp(maker->escape, 1);
}

/* Inline, its variables would be beside the setjmp, and gcc would warn of them. */
__attribute__((noinline)) static SmalText make_file(ImageMaker *maker) {
    if (!is_resolved(maker))
        return (SmalText){0};
    image_find_extents(maker);
    if (!suits_format(maker))
        return (SmalText){0};

    image_write_file(maker);
    size_t size = maker->file.size;
    buffer_append(&maker->arena, &maker->file, "", 1);
    return (SmalText){buffer_take(&maker->file), size};
}

static SmalText make_file_or_escape(ImageMaker *maker) {
    if (setjmp(maker->escape))
        return (SmalText){0};
    return make_file(maker);
}

SmalText smal_make_image_file(SmalText object, const SmalImageOptions *options) {
    ImageMaker maker = {.object = object, .options = options};
    maker.arena = (Arena){.on_failure = on_arena_failure, .context = &maker};

    SmalText file = make_file_or_escape(&maker);
    arena_free(&maker.arena);
    return file;
}
