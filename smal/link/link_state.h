/* What the parts of the linker share.  Only the files of this folder include it.
 *
 *     link.c           the steps of a link, in order
 *     link_units.c     the files that take part
 *     link_names.c     whose each name is, and which library modules are wanted
 *     link_run.c       a *run*, which is one assembly of the control program
 *     link_faults.c    what went wrong in a run, in the programmer's terms
 *     link_overlaps.c  bytes that two modules store
 *     link_messages.c  places in the sources, and delivering a message
 *     link_outputs.c   the debug table and the map
 *
 * A link's memory comes from one arena.  When that runs out, the allocation jumps to the innermost
 * link_guard, so no caller checks. */
#ifndef SMAL_LINK_LINK_STATE_H
#define SMAL_LINK_LINK_STATE_H

#include "smal/base/byte_owners.h"
#include "smal/base/name_table.h"
#include "smal/link.h"

#include <setjmp.h>

/* What messages and the debug table call the control program. */
#define CONTROL_PROGRAM_PATH "<link>"

/* One file that takes part, however often it is used. */
typedef struct {
    NameKey key;
    const char *path;
    char *text; /* normalised */
    size_t size;
    const char *defect;
    const char *renamed_text; /* of a system module, with private names; or null */
    const SmalDebugTable *table;
    SmalDebugTable own_table;

    uint32_t base_line;  /* of the R=. that it starts with; 0 for a control file */
    uint32_t start_line; /* of its S; or 0 */
    uint32_t extent;     /* of its relocatable part */
    bool is_handwritten; /* only assembling it can tell what it does */
    bool is_system, is_in_control_program;
    bool is_repeated; /* and that has been reported */
} LinkUnit;

/* A name as the programmer wrote it: X, where objects have RX. */
typedef struct LinkName {
    NameKey key;

    const LinkUnit *exporter, *common_owner; /* the first of the user's modules to do so */
    uint32_t common_size;
    bool is_imported;    /* by the user's modules */
    bool is_open;        /* nothing defines it, and it is left as an import of the image */
    bool is_set_by_hand; /* in a control file */

    bool is_system;                /* defined by the system modules that are linked */
    uint32_t monitor_block;        /* the size of the monitor's common block of this name */
    uint32_t shared_size;          /* of the storage that the monitor exports under this name */
    LinkUnit *library_exporter;    /* linked or not */
    struct LinkName *private_name; /* what the system calls its own, if the user's differs */

    bool has_value; /* absolute, in the latest run */
    uint32_t value;
    const LinkUnit *last_missed_by; /* in the latest run */
    bool is_reported;
} LinkName;

/* Where one use of a module was put. */
typedef struct {
    LinkUnit *unit;
    SmalValue start;
} LinkPlacement;

/* An error in a run, kept until the run ends, when every address is known. */
typedef struct {
    SmalProblem problem;
    const LinkUnit *unit; /* may be null */
    LinkName *name;       /* that is undefined; or null */
    const char *message;
    SmalPlace place;
} LinkFault;

typedef struct {
    const LinkUnit *unit;
    const LinkName *name;
    uint32_t start, end;
} LinkCommon;

/* Where one module starts to store over the bytes of another. */
typedef struct {
    const LinkUnit *unit, *earlier;
    uint32_t address;
} LinkOverlap;

/* What is learnt from assembling the control program once. */
typedef struct {
    SmalResult result;
    LinkPlacement *placements;
    LinkFault *faults;
    size_t placement_count, fault_count;
    LinkName *last_defined;
    uint32_t next_common; /* C */
    LinkCommon overflow;  /* the block that crosses the end of RAM; its unit is null if none does */

    ByteOwners byte_owners; /* these are kept only if overlaps are to be warned of */
    LinkOverlap *overlaps;
    size_t overlap_count;
} LinkRun;

typedef struct {
    const SmalLinkOptions *options;
    SmalLinkResult *result;

    Arena arena;
    jmp_buf *escape; /* of the innermost link_guard */
    bool out_of_memory;

    NameTable names;
    LinkName *free_name, *limit_name, *entry_name;

    NameTable units;   /* by path */
    LinkUnit *monitor; /* may be null */
    LinkUnit **used;   /* by the control program, in order */
    size_t used_count;
    bool supplies_entry; /* no module exports the entry, so the control program sets it */
    uint32_t entry;

    LinkRun run;
    size_t error_count;
    bool has_duplicates;
} Linker;

static inline Span span_of_object_name(SmalObjectName name) {
    return (Span){name.text, name.text + name.size};
}

/* ---- link.c ---- */

/* Runs `work`, stopping it if memory runs out.  A callback uses this so that no jump crosses the
 * assembler. */
void link_guard(Linker *linker, void (*work)(Linker *, void *), void *argument);

/* ---- link_units.c ---- */

/* Returns null if no file of that path has been added. */
LinkUnit *link_find_unit(const Linker *linker, const char *path);

/* Returns the unit that is there already, if one has the same path. */
LinkUnit *link_add_unit(Linker *linker, const SmalLinkInput *input);

/* Gives the unit the next USE line of the control program. */
void link_use_unit(Linker *linker, LinkUnit *unit);

SmalObjectReader link_read_unit(const LinkUnit *unit);
void link_free_units(Linker *linker);

/* ---- link_names.c ---- */

/* These add the name if it is new. */
LinkName *link_name(Linker *linker, const char *text);
LinkName *link_object_name(Linker *linker, SmalObjectName name);

/* Decides what each name means, given the user's modules in the latest run's placements. */
void link_resolve_names(Linker *linker);

/* The name that stands for `name` in the control program, when that unit or the system uses it. */
LinkName *link_meaning(const LinkUnit *unit, LinkName *name);
LinkName *link_system_meaning(LinkName *name);

/* ---- link_run.c ---- */

void link_run(Linker *linker);

/* ---- link_faults.c ---- */

void link_report_run(Linker *linker);

/* ---- link_overlaps.c ---- */

/* The first is a SmalObserver's `stored`. */
void link_watch_store(void *linker, SmalValue address, SmalValue value, unsigned size,
                      const char *file, uint32_t line);
void link_report_overlaps(Linker *linker);

/* ---- link_outputs.c ---- */

void link_make_table(Linker *linker);
void link_make_map(Linker *linker);

#endif
