/* An archive is read twice.  The first time gives only its names, from which the roster is made.
 * The second gives each member to its entrant, and is held to that entrant's limits, so a bomb
 * harms no one else. */
#include "front/grade/download.h"

#include "front/grade/later_uploads.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_MEMBERS = 1000000,
    MAX_UNPACKED_GIBIBYTES = 64,
    MAX_KEPT_BYTES = 768 << 20,
    MAX_METADATA_BYTES = 128 << 20,
    MAX_NOTES = 10
};

static ArchiveQuota quota_of_download(void) {
    return (ArchiveQuota){.bytes = (uint64_t)MAX_UNPACKED_GIBIBYTES << 30, .members = MAX_MEMBERS};
}

/* ---- Uploads ---- */

/* A source may USE font-1.h and font-2.h, whose numbers are the student's own. */
static bool may_need_number(const Upload *upload) {
    const char *name = upload->numbered_name;
    return name && !is_source_name(name) && !is_archive_name(name);
}

const char *place_of_upload(const Upload *upload) {
    if (!upload->own_name && may_need_number(upload))
        return upload->numbered_name;
    return upload->own_name;
}

void finish_unpacking(Unpacking *unpacking, const Entrant *entrant) {
    for (size_t i = 0; i < entrant->upload_count; i++) {
        const Upload *upload = &entrant->uploads[i];
        if (upload->own_name && may_need_number(upload))
            bundle_add(&unpacking->bundle,
                       (BundleFile){.path = copy_text(upload->numbered_name),
                                    .link_target = copy_text(upload->own_name)});
    }

    if (unpacking->excess)
        bundle_free(&unpacking->bundle);
    bundle_sort(&unpacking->bundle);
    prefer_later_uploads(unpacking, entrant);
}

/* ---- The first reading ---- */

typedef struct {
    Download *download;
    const Host *host;
    const char *path;
    bool has_relative_names; /* some tools start every name with a slash, which is harmless */
    size_t metadata_bytes;
} DownloadReader;

/* Such a name could put a file among another student's. */
static bool is_misplaced(const DownloadReader *reading, const ArchiveMember *member) {
    return member->had_dots || (member->was_absolute && reading->has_relative_names);
}

static bool finish_reading(const DownloadReader *reading, ArchiveReader *reader) {
    const char *failure = archive_failure(reader);
    if (failure)
        report_error(reading->host, reading->path, "cannot read this download: %s", failure);

    close_archive(reader);
    return !failure;
}

/* Students' files may have the metadata's name too, so it is read only within a limit for all. */
static BundleFile listed_file(DownloadReader *reading, ArchiveReader *reader,
                              const ArchiveMember *member) {
    if (member->kind == MEMBER_FOLDER)
        return (BundleFile){.path = format_text("%s/", member->path)};

    FileContents contents = {.failure = "only its name is known"};
    if (strcmp(base_name(member->path), GRADESCOPE_METADATA) == 0)
        contents = read_member(reader, MAX_METADATA_BYTES - reading->metadata_bytes);

    reading->metadata_bytes += contents.size;
    return (BundleFile){.path = copy_text(member->path),
                        .bytes = contents.bytes,
                        .size = contents.size,
                        .refusal = contents.failure};
}

static bool list_archive(DownloadReader *reading, Bundle *listing) {
    ArchiveQuota quota = quota_of_download();
    ArchiveReader *reader = open_archive_file(reading->path, &quota);

    for (const ArchiveMember *member = next_member(reader); member; member = next_member(reader)) {
        if (member->had_dots || is_clutter_path(member->path))
            continue;

        if (!member->was_absolute && !reading->has_relative_names) {
            reading->has_relative_names = true;
            bundle_truncate(listing, 0);
        }
        if (!is_misplaced(reading, member))
            bundle_add(listing, listed_file(reading, reader, member));
    }

    bundle_sort(listing);
    return finish_reading(reading, reader);
}

/* ---- The second ---- */

typedef struct {
    const Upload *upload;
    Unpacking *unpacking;
} UploadOwner;

static int compare_owners(const void *first, const void *second) {
    const UploadOwner *one = first, *other = second;
    return strcmp(one->upload->name, other->upload->name);
}

static UploadOwner *sort_owners(const Download *download, size_t *count) {
    UploadOwner *owners = NULL;
    for (size_t i = 0; i < download->roster.count; i++) {
        const Entrant *entrant = &download->roster.entrants[i];
        for (size_t each = 0; each < entrant->upload_count; each++)
            APPEND(owners, *count, (UploadOwner){&entrant->uploads[each], &download->unpacked[i]});
    }

    if (owners)
        qsort(owners, *count, sizeof *owners, compare_owners);
    return owners;
}

/* What follows the folder in the path, or NULL if the path is elsewhere. */
static const char *path_under(const char *folder, const char *path) {
    size_t length = strlen(folder);
    if (length == 0)
        return path;
    if (strncmp(path, folder, length) != 0 || (path[length] != '/' && path[length] != '\0'))
        return NULL;
    return path + length + (path[length] == '/');
}

/* For the caller to free.  NULL if the path, which is from the roster's top, is not the upload's.
 */
static char *path_in_bundle(const Upload *upload, const char *path) {
    const char *place = place_of_upload(upload);
    const char *rest = path ? path_under(upload->name, path) : NULL;
    if (!place || !rest)
        return NULL;
    return *rest ? join_path(place, rest) : copy_text(place);
}

static size_t bytes_kept(const Unpacking *unpacking) {
    return unpacking->excess ? 0 : unpacking->source_bytes + unpacking->other_bytes;
}

static void give_member(const UploadOwner *owner, ArchiveReader *reader,
                        const ArchiveMember *member, const char *top) {
    char *path = path_in_bundle(owner->upload, path_under(top, member->path));
    char *target = NULL;
    if (member->link_target)
        target = path_in_bundle(owner->upload, path_under(top, member->link_target));

    if (path && *path == '\0' && member->kind == MEMBER_LINK)
        owner->unpacking->excess = "it is a link, and not the student's own work";
    else if (path)
        unpack_member(owner->unpacking, reader, member, path, target);
    if (owner->unpacking->excess)
        bundle_free(&owner->unpacking->bundle);

    free(path);
    free(target);
}

static const UploadOwner *find_owner(const UploadOwner *owners, size_t count, const char *path) {
    if (!path || count == 0)
        return NULL;

    Upload upload = {.name = copy_prefix(path, strcspn(path, "/"))};
    const UploadOwner *owner =
        bsearch(&(UploadOwner){.upload = &upload}, owners, count, sizeof *owners, compare_owners);
    free(upload.name);
    return owner;
}

static bool share_out_archive(const DownloadReader *reading) {
    const char *top = path_under(reading->path, reading->download->roster.top);
    size_t owner_count = 0, note_count = 0, kept = 0;
    UploadOwner *owners = sort_owners(reading->download, &owner_count);
    ArchiveQuota quota = quota_of_download();
    ArchiveReader *reader = open_archive_file(reading->path, &quota);

    for (const ArchiveMember *member = next_member(reader); member && kept <= MAX_KEPT_BYTES;
         member = next_member(reader)) {
        const UploadOwner *owner = find_owner(owners, owner_count, path_under(top, member->path));
        if (is_misplaced(reading, member)) {
            if (note_count++ < MAX_NOTES)
                report_note(reading->host, reading->path,
                            "%s is passed over, as its full name has .. or is absolute",
                            member->path);
        } else if (owner) {
            kept -= bytes_kept(owner->unpacking);
            give_member(owner, reader, member, top);
            kept += bytes_kept(owner->unpacking);
        }
    }
    free(owners);

    if (kept > MAX_KEPT_BYTES)
        report_error(reading->host, reading->path,
                     "its sources are larger than the limit of 768 MiB; unpack it, and name the "
                     "folder");
    bool is_whole = finish_reading(reading, reader);
    return is_whole && kept <= MAX_KEPT_BYTES;
}

static bool open_archive(DownloadReader *reading, const TextList *wanted_names) {
    Download *download = reading->download;
    Bundle listing = {0};
    bool is_listed = list_archive(reading, &listing);
    if (is_listed) {
        BundleView view = {&listing, reading->path, reading->host};
        Host host = bundle_host(&view);
        download->roster = read_roster(&host, reading->path, wanted_names);
    }
    bundle_free(&listing);
    if (!is_listed)
        return false;

    download->unpacked = allocate(download->roster.count, sizeof(Unpacking));
    for (size_t i = 0; i < download->roster.count; i++)
        download->unpacked[i] = start_unpacking(wanted_names);
    if (!share_out_archive(reading))
        return false;

    for (size_t i = 0; i < download->roster.count; i++)
        finish_unpacking(&download->unpacked[i], &download->roster.entrants[i]);
    return true;
}

/* ---- Either kind ---- */

static void point_out_strays(const Host *host, const char *path, const TextList *strays) {
    for (size_t i = 0; i < strays->count && i < MAX_NOTES; i++)
        report_note(host, path, "%s is passed over, as it seems to be no student's",
                    strays->items[i]);
    if (strays->count > MAX_NOTES)
        report_note(host, path, "so are %zu more files", strays->count - MAX_NOTES);
}

bool download_open(Download *download, const Host *host, const char *path,
                   const TextList *wanted_names) {
    *download = (Download){0};
    if (is_folder(path)) {
        download->roster = read_roster(host, path, wanted_names);
    } else if (is_special_file(path)) {
        report_error(host, path, "cannot read this download: it is not an ordinary file");
        return false;
    } else if (!open_archive(&(DownloadReader){download, host, .path = path}, wanted_names)) {
        return false;
    }

    point_out_strays(host, path, &download->roster.strays);
    if (download->roster.count == 0)
        report_error(host, path, "there is no student's work in this download");
    return download->roster.count > 0;
}

void download_free(Download *download) {
    for (size_t i = 0; download->unpacked && i < download->roster.count; i++)
        unpacking_free(&download->unpacked[i]);
    free(download->unpacked);
    roster_free(&download->roster);
}
