/* What the parts of the linker share.  Only smal/link*.c include this.
 *
 * All of a link's memory comes from one pool.  When that runs out, the allocation jumps to the
 * innermost link_guard, so no caller checks. */
#ifndef SMAL_LINK_LINK_STATE_H
#define SMAL_LINK_LINK_STATE_H

#include "smal/link.h"

#include <setjmp.h>

/* One file that takes part, however often it is used. */
typedef struct LinkUnit {
    const char *path;
    const char *text; /* normalised */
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
    struct LinkUnit *next;
} LinkUnit;

/* A name as the programmer wrote it: X, where objects have RX. */
typedef struct LinkName {
    const char *text;
    size_t length;
    LinkUnit *unit; /* whose path this is: the one table finds files too */

    const LinkUnit *exporter, *common_owner; /* the first of the user's modules to do so */
    uint32_t common_size;
    bool is_imported, is_set_by_hand; /* by the user's modules; by a control file */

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

/* What is learnt from assembling the control program once. */
typedef struct {
    SmalResult result;
    LinkPlacement *placements;
    LinkFault *faults;
    size_t placement_count, fault_count;
    LinkName *last_defined;
    uint32_t next_common; /* C */
    struct {
        const LinkUnit *unit;
        const LinkName *name;
        uint32_t start, end;
    } overflow; /* the common block that crosses the end of RAM */
} LinkRun;

typedef struct {
    const SmalLinkOptions *options;
    SmalLinkResult *result;

    union LinkBlock *blocks;
    jmp_buf *escape;
    bool out_of_memory;

    LinkName **names; /* a hash table, with null for a free slot */
    size_t name_count, name_capacity;
    LinkName *free_name, *limit_name, *entry_name;

    LinkUnit *units, *last_found, *monitor;
    LinkUnit **used; /* by the control program, in order */
    size_t used_count;
    bool supplies_entry;
    uint32_t entry;

    LinkRun run;
    size_t error_count;
    bool has_duplicates;
} Linker;

/* ---- link_memory.c ---- */

/* Appends to an array in the pool that has only a pointer and a count. */
#define LINK_APPEND(linker, items, count, ...)                                                     \
    do {                                                                                           \
        (items) = link_make_room(linker, items, count, sizeof(__typeof__(*(items))));              \
        (items)[count] = (__VA_ARGS__);                                                            \
        (count)++;                                                                                 \
    } while (0)

/* Runs `work`, stopping it if memory runs out.  A callback uses this so that no jump crosses the
 * assembler. */
void link_guard(Linker *linker, void (*work)(Linker *, void *), void *argument);
void link_require_memory(Linker *linker, bool had_memory);
void *link_allocate(Linker *linker, size_t count, size_t item_size)
    __attribute__((returns_nonnull));
void *link_make_room(Linker *linker, void *items, size_t count, size_t item_size)
    __attribute__((returns_nonnull));
char *link_copy(Linker *linker, const char *text, size_t length);
char *link_format(Linker *linker, const char *format, ...) __attribute__((format(printf, 2, 3)));
void link_free_pool(Linker *linker);

/* These add the name if it is new. */
LinkName *link_object_name(Linker *linker, SmalObjectName name);
LinkName *link_name(Linker *linker, const char *text);

/* ---- link_run.c ---- */

LinkUnit *link_add_unit(Linker *linker, const SmalLinkInput *input);
void link_use(Linker *linker, LinkUnit *unit);
void link_run(Linker *linker);

/* ---- link_names.c ---- */

/* Decides what each name means, given the user's modules in the latest run's placements. */
void link_resolve_names(Linker *linker);
LinkName *link_meaning(const LinkUnit *unit, LinkName *name);
LinkName *link_system_meaning(LinkName *name);

/* ---- link_errors.c ---- */

void link_report_defect(Linker *linker, const LinkUnit *unit);
void link_report_duplicate(Linker *linker, LinkUnit *unit, const LinkName *name);
void link_warn_of_larger_common(Linker *linker, const LinkUnit *unit, const LinkName *name,
                                uint32_t size);
void link_warn_of_exported_common(Linker *linker, const LinkUnit *unit, const LinkName *name);
void link_report_run(Linker *linker);

/* ---- link_outputs.c ---- */

void link_make_table(Linker *linker);
void link_make_map(Linker *linker);

#endif
