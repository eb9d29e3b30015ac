/* -Woverlap between modules.  One that stores over its own bytes is the assembler's business. */
#include "smal/link/link_messages.h"

#include <inttypes.h>

enum { MAX_OVERLAPS = 100 };

typedef struct {
    SmalValue address;
    unsigned size;
    const char *file;
} LinkStore;

static void note_store(Linker *linker, void *argument) {
    const LinkStore *store = argument;
    LinkUnit *unit = link_find_unit(linker, store->file);
    LinkRun *run = &linker->run;
    if (!unit)
        return;

    ByteOwner owner = {.file = unit};
    ByteClash clash = byte_owners_claim(&run->byte_owners, store->address, store->size, owner);
    const LinkUnit *earlier = clash.earlier.file;
    if (!earlier || earlier == unit || run->overlap_count > MAX_OVERLAPS)
        return;

    if (clash.continues_run && run->overlap_count > 0) {
        const LinkOverlap *latest = &run->overlaps[run->overlap_count - 1];
        if (latest->unit == unit && latest->earlier == earlier)
            return;
    }
    ARENA_APPEND(&linker->arena, run->overlaps, run->overlap_count,
                 (LinkOverlap){unit, earlier, clash.offset});
}

void link_watch_store(void *linker, SmalValue address, SmalValue value, unsigned size,
                      const char *file, uint32_t line) {
    (void)value;
    (void)line;
    link_guard(linker, note_store, &(LinkStore){address, size, file});
}

static SmalPlace place_of_address(const Linker *linker, const LinkUnit *unit, uint32_t address) {
    for (size_t i = 0; i < linker->run.placement_count; i++) {
        const LinkPlacement *placement = &linker->run.placements[i];
        SmalObjectValue relative = {.offset = address - placement->start.offset,
                                    .is_relative = true};
        if (placement->unit == unit && relative.offset < unit->extent)
            return link_place_of_location(unit, relative);
    }
    return link_place_of_location(unit, (SmalObjectValue){.offset = address});
}

static void report_overlap(Linker *linker, const LinkOverlap *overlap) {
    LinkMessage message = {.problem = SMAL_NAMED_WARNING,
                           .place = place_of_address(linker, overlap->unit, overlap->address)};

    const char *earlier = overlap->earlier->path;
    if (overlap->earlier == linker->monitor)
        earlier = "the monitor";
    if (!overlap->earlier->is_system)
        link_add_note(linker, &message,
                      place_of_address(linker, overlap->earlier, overlap->address),
                      "the earlier byte is stored here");

    link_warn(linker, "overlap", &message, "%s overwrites the byte of %s at #%" PRIX32,
              overlap->unit->path, earlier, overlap->address);
}

void link_report_overlaps(Linker *linker) {
    const LinkRun *run = &linker->run;
    for (size_t i = 0; i < run->overlap_count && i < MAX_OVERLAPS; i++)
        report_overlap(linker, &run->overlaps[i]);

    if (run->overlap_count > MAX_OVERLAPS)
        link_warn(linker, "overlap", &(LinkMessage){.problem = SMAL_NAMED_WARNING},
                  "overlaps past the limit of %d are not shown", MAX_OVERLAPS);
}
