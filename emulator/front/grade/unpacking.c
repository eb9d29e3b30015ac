/* A file on disk is only noted, and is read if the assembler asks for it.  A member of an archive
 * must be read as it goes by.  Sources and headers are kept, and so are a few other small texts, as
 * USE can name any file.  The rest, such as a video, is listed and cannot be read. */
#include "front/grade/unpacking.h"

#include "posix/files.h"
#include "posix/posix_host.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum {
    MAX_FILES = 10000,
    MAX_MEMBERS = 100000, /* clutter and folders too */
    MAX_FOLDER_DEPTH = 32,
    MAX_ARCHIVE_DEPTH = 3,
    MAX_ARCHIVE_SIZE = 128 << 20,
    MAX_UNPACKED_BYTES = 256 << 20,
    MAX_SOURCE_SIZE = 4 << 20,
    MAX_SOURCE_BYTES = 8 << 20,
    MAX_OTHER_BYTES = 256 << 10,
    MAX_TROUBLES = 10
};

static void unpack_archive(Unpacking *unpacking, ArchiveReader *reader, const char *path,
                           unsigned depth);

Unpacking start_unpacking(const TextList *wanted_names) {
    return (Unpacking){.wanted_names = wanted_names,
                       .quota = {.bytes = MAX_UNPACKED_BYTES, .members = MAX_MEMBERS}};
}

void unpacking_free(Unpacking *unpacking) {
    bundle_free(&unpacking->bundle);
    text_list_free(&unpacking->troubles);
    text_list_free(&unpacking->notes);
    free(unpacking->problem);
}

static void note_trouble(Unpacking *unpacking, const char *path, const char *reason) {
    char *trouble = format_text("cannot open %s: %s", *path ? path : "the submission", reason);
    if (unpacking->troubles.count < MAX_TROUBLES)
        text_list_add(&unpacking->troubles, trouble);
    free(trouble);
}

static void add_file(Unpacking *unpacking, const char *path, BundleFile file) {
    file.path = copy_text(path);
    bundle_add(&unpacking->bundle, file);
    if (unpacking->bundle.count > MAX_FILES)
        unpacking->excess = "it has more than the limit of 10,000 files";
}

/* ---- What a name says ---- */

bool is_clutter_path(const char *path) {
    bool is_clutter = false;
    while (*path && !is_clutter) {
        size_t length = strcspn(path, "/");
        char *part = copy_prefix(path, length);
        is_clutter = is_clutter_name(part);
        free(part);
        path += length + (path[length] == '/');
    }
    return is_clutter;
}

/* The suffixes end with a null. */
static bool has_any_suffix(const char *path, const char *const *suffixes) {
    const char *suffix = strrchr(base_name(path), '.');
    for (; suffix && *suffixes; suffixes++) {
        if (strcasecmp(suffix, *suffixes) == 0)
            return true;
    }
    return false;
}

static bool is_surely_needed(const Unpacking *unpacking, const char *path) {
    static const char *const header_suffixes[] = {".h", ".inc", ".macs", NULL};
    for (size_t i = 0; i < unpacking->wanted_names->count; i++) {
        if (is_same_source_name(unpacking->wanted_names->items[i], base_name(path)))
            return true;
    }
    return is_source_name(path) || has_any_suffix(path, header_suffixes);
}

static bool is_surely_not_needed(const char *path) {
    static const char *const suffixes[] = {".l",   ".d",   ".dbg",  ".md",   ".html", ".pdf",
                                           ".png", ".jpg", ".jpeg", ".docx", NULL};
    return has_any_suffix(path, suffixes);
}

/* ---- Archives ---- */

static void keep_source(Unpacking *unpacking, ArchiveReader *reader, const char *path) {
    FileContents contents = read_member(reader, MAX_SOURCE_SIZE);
    if (contents.status == FILE_FORBIDDEN)
        contents.failure = "it is larger than the limit of 4 MiB for a file in an archive";
    add_file(
        unpacking, path,
        (BundleFile){.bytes = contents.bytes, .size = contents.size, .refusal = contents.failure});

    unpacking->source_bytes += contents.size;
    if (unpacking->source_bytes > MAX_SOURCE_BYTES)
        unpacking->excess = "its sources are larger than the limit of 8 MiB in all";
}

static void keep_other(Unpacking *unpacking, ArchiveReader *reader, const char *path) {
    BundleFile file = {.refusal = "it was not unpacked; end its name with .h if a source uses it"};
    if (!is_surely_not_needed(path)) {
        FileContents contents = read_member(reader, MAX_OTHER_BYTES - unpacking->other_bytes);
        if (contents.bytes)
            file = (BundleFile){.bytes = contents.bytes, .size = contents.size};
        unpacking->other_bytes += contents.size;
    }
    add_file(unpacking, path, file);
}

static void unpack_inner_archive(Unpacking *unpacking, ArchiveReader *outer, const char *path,
                                 unsigned depth) {
    if (depth > MAX_ARCHIVE_DEPTH) {
        note_trouble(unpacking, path, "archives are nested deeper than the limit of 3");
        return;
    }

    size_t limit = (size_t)lesser(MAX_ARCHIVE_SIZE, unpacking->quota.bytes);
    FileContents contents = read_member(outer, limit);
    if (contents.failure) {
        note_trouble(unpacking, path, contents.failure);
        return;
    }

    /* The download's own quota has paid for the outermost, and the student's has not. */
    if (depth == 1)
        unpacking->quota.bytes -= contents.size;
    unpack_archive(unpacking, open_archive_bytes(contents.bytes, contents.size, &unpacking->quota),
                   path, depth);
    free(contents.bytes);
}

/* `depth` counts the student's own archives around the member. */
static void take_member(Unpacking *unpacking, ArchiveReader *reader, const ArchiveMember *member,
                        BundleFile place, unsigned depth) {
    if (unpacking->excess || member->kind == MEMBER_FOLDER || is_clutter_path(place.path))
        return;

    if (member->kind == MEMBER_LINK && place.link_target)
        add_file(unpacking, place.path, (BundleFile){.link_target = copy_text(place.link_target)});
    else if (member->kind == MEMBER_LINK)
        add_file(unpacking, place.path,
                 (BundleFile){.refusal = "it is a link that leaves the submission"});
    else if (is_archive_name(member->path))
        unpack_inner_archive(unpacking, reader, place.path, depth + 1);
    else if (is_surely_needed(unpacking, place.path))
        keep_source(unpacking, reader, place.path);
    else
        keep_other(unpacking, reader, place.path);
}

void unpack_member(Unpacking *unpacking, ArchiveReader *reader, const ArchiveMember *member,
                   const char *path, const char *link_target) {
    BundleFile place = {.path = (char *)path, .link_target = (char *)link_target};
    take_member(unpacking, reader, member, place, 0);
}

/* Closes the reader. */
static void unpack_archive(Unpacking *unpacking, ArchiveReader *reader, const char *path,
                           unsigned depth) {
    Unpacking before = *unpacking;
    for (const ArchiveMember *member = next_member(reader); member && !unpacking->excess;
         member = next_member(reader)) {
        BundleFile place = {.path = join_path(path, member->path)};
        if (member->link_target)
            place.link_target = join_path(path, member->link_target);

        take_member(unpacking, reader, member, place, depth);
        free(place.path);
        free(place.link_target);
    }

    const char *failure = unpacking->excess ? unpacking->excess : archive_failure(reader);
    if (failure) {
        note_trouble(unpacking, path, failure);
        bundle_truncate(&unpacking->bundle, before.bundle.count);
        unpacking->source_bytes = before.source_bytes;
        unpacking->other_bytes = before.other_bytes;
        unpacking->excess = NULL;
    }
    close_archive(reader);
}

/* ---- The disk ---- */

static void walk_disk(Unpacking *unpacking, const char *disk_path, const char *path,
                      unsigned depth);

static void walk_folder(Unpacking *unpacking, const char *disk_path, const char *path,
                        unsigned depth) {
    Host disk = posix_host();
    TextList names = {0};
    const char *failure = "folders are nested deeper than the limit of 32";
    if (depth < MAX_FOLDER_DEPTH)
        failure = host_list_folder(&disk, disk_path, &names);
    if (failure)
        note_trouble(unpacking, path, failure);
    text_list_sort(&names);

    for (size_t i = 0; i < names.count && !unpacking->excess; i++) {
        if (is_clutter_name(names.items[i]))
            continue;

        char *inner_disk_path = join_path(disk_path, names.items[i]);
        char *inner_path = join_path(path, names.items[i]);
        walk_disk(unpacking, inner_disk_path, inner_path, depth + 1);
        free(inner_disk_path);
        free(inner_path);
    }
    text_list_free(&names);
}

/* A link that is found on the way is never followed here; the fence judges it if it is read. */
static void walk_disk(Unpacking *unpacking, const char *disk_path, const char *path,
                      unsigned depth) {
    if (depth > 0 && is_symbolic_link(disk_path)) {
        if (!is_special_file(disk_path))
            add_file(unpacking, path, (BundleFile){.disk_path = copy_text(disk_path)});
        return;
    }
    if (fence_shuts_out(unpacking->fence, disk_path))
        return;

    if (is_folder(disk_path))
        walk_folder(unpacking, disk_path, path, depth);
    else if (is_special_file(disk_path))
        note_trouble(unpacking, path, "it is not an ordinary file");
    else if (is_archive_name(disk_path))
        unpack_archive(unpacking, open_archive_file(disk_path, &unpacking->quota), path, 1);
    else
        add_file(unpacking, path, (BundleFile){.disk_path = copy_text(disk_path)});
}

void unpack_from_disk(Unpacking *unpacking, const char *disk_path, const char *path) {
    if (!unpacking->excess)
        walk_disk(unpacking, disk_path, path, 0);
}
