/* Reads a zip, a tarball or a 7z file, one member after another.  Nothing is written to disk.
 *
 *     ArchiveQuota quota = {.bytes = 1 << 20, .members = 100};
 *     ArchiveReader *reader = open_archive_file("ann.zip", &quota);
 *     for (const ArchiveMember *member; (member = next_member(reader));)
 *         FileContents contents = read_member(reader, 4096);
 *     if (archive_failure(reader)) ... the members were not all seen ...
 *     close_archive(reader); */
#ifndef FRONT_GRADE_ARCHIVE_READER_H
#define FRONT_GRADE_ARCHIVE_READER_H

#include "hawk.h"

/* What may still be unpacked.  Several archives can share one. */
typedef struct {
    uint64_t bytes, members;
} ArchiveQuota;

typedef enum { MEMBER_FILE, MEMBER_FOLDER, MEMBER_LINK } MemberKind;

typedef struct {
    MemberKind kind;
    char *path;        /* in UTF-8, with no `.`, `..` or empty part; never empty */
    char *link_target; /* in that form too; null for a link that leaves the archive */
    bool was_absolute; /* the path was saved with a slash or a drive before it */
    bool had_dots;     /* it was saved with a `..`; that and all before it have been dropped */
} ArchiveMember;

typedef struct ArchiveReader ArchiveReader;

bool is_archive_name(const char *path);

/* These always give a reader, which may have failed already.  The bytes must outlive it. */
ArchiveReader *open_archive_file(const char *path, ArchiveQuota *quota);
ArchiveReader *open_archive_bytes(const char *bytes, size_t size, ArchiveQuota *quota);
void close_archive(ArchiveReader *reader);

/* It lasts until the next.  NULL at the end, and after a failure. */
const ArchiveMember *next_member(ArchiveReader *reader);

/* The status is FILE_FORBIDDEN if the member is larger than `limit`. */
FileContents read_member(ArchiveReader *reader, size_t limit);

/* A phrase that lasts as long as the reader, or NULL. */
const char *archive_failure(const ArchiveReader *reader);

/* A path without its `.` and `..`, for the caller to free.  NULL if it is absolute, or climbs above
 * where it starts. */
char *resolve_dots(const char *path);

#endif
