/* Gathers what one student handed in into a bundle, opening their archives, within fixed limits.
 *
 *     Unpacking unpacking = start_unpacking(&spec->wanted_names);
 *     unpack_from_disk(&unpacking, "class/ann", "");
 *     bundle_sort(&unpacking.bundle);
 *
 * An archive becomes a folder of the same name.  One that cannot be opened whole is left out whole,
 * and the student's other files still count. */
#ifndef FRONT_GRADE_UNPACKING_H
#define FRONT_GRADE_UNPACKING_H

#include "front/grade/archive_reader.h"
#include "front/grade/bundle.h"
#include "posix/fence.h"

typedef struct {
    Bundle bundle;
    TextList troubles;  /* a phrase for each thing that was left out */
    TextList notes;     /* a phrase for each that a later upload has replaced */
    char *problem;      /* why the uploads do not make one program, or null */
    const char *excess; /* the limit that has been passed, so that nothing can be graded; or null */
    size_t source_bytes, other_bytes; /* in memory */

    const TextList *wanted_names;
    const Fence *fence; /* for the disk: what it shuts out is left out */
    ArchiveQuota quota;
} Unpacking;

/* The names must outlive it. */
Unpacking start_unpacking(const TextList *wanted_names);
void unpacking_free(Unpacking *unpacking);

/* Adds a file, a folder or an archive, at `path` in the bundle. */
void unpack_from_disk(Unpacking *unpacking, const char *disk_path, const char *path);

/* Likewise for the reader's present member.  A link's target is a path in the bundle, or null. */
void unpack_member(Unpacking *unpacking, ArchiveReader *reader, const ArchiveMember *member,
                   const char *path, const char *link_target);

/* Whether any part of the path is clutter, such as .git. */
bool is_clutter_path(const char *path);

#endif
