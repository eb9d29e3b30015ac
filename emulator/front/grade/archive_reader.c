/* libarchive does the reading.  This file keeps it within a quota, and makes each name safe.
 *
 * A zip has an index, so a member that is not read costs nothing.  In the other formats it must be
 * unpacked to be passed over, so it is charged as soon as its header is seen. */
#include "front/grade/archive_reader.h"

#include "base/thread_locale.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { BLOCK_SIZE = 64 << 10, MAX_PATH_LENGTH = 1024 };

struct ArchiveReader {
    struct archive *archive;
    struct archive_entry *entry;
    ArchiveMember member;
    ArchiveQuota *quota;
    uint64_t charged; /* so far */
    locale_t in_utf8; /* libarchive gives names in the locale's encoding; may be null */
    char *failure;
};

bool is_archive_name(const char *path) {
    static const char *const suffixes[] = {".zip",  ".tar", ".gz",  ".tgz", ".bz2", ".tbz",
                                           ".tbz2", ".xz",  ".txz", ".zst", ".7z",  ".rar"};
    const char *suffix = strrchr(base_name(path), '.');
    for (size_t i = 0; suffix && i < COUNT_OF(suffixes); i++) {
        if (strcasecmp(suffix, suffixes[i]) == 0)
            return true;
    }
    return false;
}

/* ---- Names ---- */

static bool is_part(const char *text, size_t length, const char *part) {
    return length == strlen(part) && strncmp(text, part, length) == 0;
}

/* Each `..` drops the part before it, or with `drops_all` every part before it.  `has_climbed`
 * tells of one that had nothing to drop, or with `drops_all` of any. */
static char *copy_parts(const char *path, bool drops_all, bool *has_climbed) {
    char *result = allocate(strlen(path) + 1, 1);
    size_t size = 0;

    while (*path) {
        size_t length = strcspn(path, "/");
        if (is_part(path, length, "..")) {
            *has_climbed |= drops_all || size == 0;
            const char *slash = strrchr(result, '/');
            size = slash && !drops_all ? (size_t)(slash - result) : 0;
        } else if (length > 0 && !is_part(path, length, ".")) {
            if (size > 0)
                result[size++] = '/';
            memcpy(result + size, path, length);
            size += length;
        }

        result[size] = '\0';
        path += length + (path[length] == '/');
    }
    return result;
}

char *resolve_dots(const char *path) {
    bool has_climbed = *path == '/';
    char *result = copy_parts(path, false, &has_climbed);
    if (!has_climbed)
        return result;

    free(result);
    return NULL;
}

static bool is_utf8(const char *text) {
    for (size_t size = strlen(text); size > 0;) {
        size_t length = utf8_length(text, size);
        if (length == 0)
            return false;
        text += length;
        size -= length;
    }
    return true;
}

/* A name that is not UTF-8 is in code page 437 if it is in a zip, and is taken as Latin-1 if not.
 */
static char *decode_name(const char *name, bool is_zip) {
    if (is_utf8(name))
        return copy_text(name);

    iconv_t converter = iconv_open("UTF-8", is_zip ? "CP437" : "ISO-8859-1");
    if ((intptr_t)converter == -1)
        return copy_text(name);

    size_t size = strlen(name), room = 3 * size;
    char *result = allocate(room + 1, 1);
    char *from = (char *)name, *to = result;
    iconv(converter, &from, &size, &to, &room);
    iconv_close(converter);
    return result;
}

static bool is_zip(const ArchiveReader *reader) {
    return (archive_format(reader->archive) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

/* Some Windows tools part folders with backslashes. */
static char *copy_name(const ArchiveReader *reader, const char *name) {
    char *copy = decode_name(name ? name : "?", is_zip(reader));
    for (char *slash = strchr(copy, '\\'); slash; slash = strchr(slash, '\\'))
        *slash = '/';
    return copy;
}

static char *resolve_link(const ArchiveReader *reader, const char *folder, const char *target) {
    char *name = copy_name(reader, target);
    char *path = join_path(folder, name);
    char *resolved = resolve_dots(path);
    free(path);
    free(name);
    return resolved;
}

/* ---- Members ---- */

static void fail_with(ArchiveReader *reader, const char *reason) {
    if (!reader->failure)
        reader->failure = copy_text(reason);
}

static void fail_for_damage(ArchiveReader *reader) {
    const char *detail = archive_error_string(reader->archive);
    if (!reader->failure)
        reader->failure = format_text("it is damaged (%s)", detail ? detail : "cut short");
}

static bool charge(ArchiveReader *reader, uint64_t size) {
    if (size > reader->quota->bytes) {
        fail_with(reader, "it unpacks to more than the limit");
        return false;
    }

    reader->quota->bytes -= size;
    reader->charged += size;
    return true;
}

static bool charge_for_header(ArchiveReader *reader) {
    if (reader->quota->members == 0) {
        fail_with(reader, "it has more files than the limit");
        return false;
    }
    reader->quota->members--;
    if (is_zip(reader))
        return true;

    /* Headers can be a bomb too. */
    uint64_t unpacked = (uint64_t)archive_filter_bytes(reader->archive, 0);
    if (unpacked > reader->charged) {
        if (!charge(reader, unpacked - reader->charged))
            return false;
    }
    return charge(reader, (uint64_t)archive_entry_size(reader->entry));
}

static void forget_member(ArchiveReader *reader) {
    free(reader->member.path);
    free(reader->member.link_target);
    reader->member = (ArchiveMember){0};
}

/* Returns false for what is neither file, folder nor link, and for the archive's own top. */
static bool describe_member(ArchiveReader *reader) {
    ArchiveMember *member = &reader->member;
    char *name = copy_name(reader, archive_entry_pathname(reader->entry));
    bool has_drive = name[0] != '\0' && strncmp(name + 1, ":/", 2) == 0;
    bool is_folder = has_suffix(name, "/") || archive_entry_filetype(reader->entry) == AE_IFDIR;
    member->was_absolute = has_drive || name[0] == '/';
    member->path = copy_parts(name + (has_drive ? 2 : 0), true, &member->had_dots);
    free(name);

    const char *hard_target = archive_entry_hardlink(reader->entry);
    const char *symbolic_target = archive_entry_symlink(reader->entry);
    if (hard_target) {
        member->kind = MEMBER_LINK;
        member->link_target = resolve_link(reader, "", hard_target);
    } else if (symbolic_target) {
        char *folder = folder_of(member->path);
        member->kind = MEMBER_LINK;
        member->link_target = resolve_link(reader, folder, symbolic_target);
        free(folder);
    } else if (is_folder) {
        member->kind = MEMBER_FOLDER;
    } else if (archive_entry_filetype(reader->entry) != AE_IFREG) {
        return false;
    }

    if (member->link_target && strlen(member->link_target) > MAX_PATH_LENGTH)
        return false;
    return member->path[0] != '\0' && strlen(member->path) <= MAX_PATH_LENGTH;
}

static const ArchiveMember *find_next_member(ArchiveReader *reader) {
    while (!reader->failure) {
        forget_member(reader);
        int status = archive_read_next_header(reader->archive, &reader->entry);
        if (status == ARCHIVE_EOF)
            return NULL;

        if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
            fail_for_damage(reader);
        else if (!charge_for_header(reader))
            return NULL;
        else if (describe_member(reader))
            return &reader->member;
    }
    return NULL;
}

const ArchiveMember *next_member(ArchiveReader *reader) {
    locale_t outer = use_locale(reader->in_utf8);
    const ArchiveMember *member = find_next_member(reader);
    use_locale(outer);
    return member;
}

/* The size in a header may be a lie, so it serves only to refuse early. */
FileContents read_member(ArchiveReader *reader, size_t limit) {
    static const FileContents too_large = {.status = FILE_FORBIDDEN, .failure = "it is too large"};
    if ((uint64_t)archive_entry_size(reader->entry) > limit)
        return too_large;
    if (archive_entry_is_encrypted(reader->entry))
        return (FileContents){.status = FILE_UNREADABLE, .failure = "it needs a password"};

    size_t capacity = (size_t)archive_entry_size(reader->entry) + 1, size = 0;
    char *bytes = must_have(malloc(capacity + 1));
    la_ssize_t count = 1;
    while (count > 0 && size <= limit) {
        if (size == capacity) {
            capacity = (size_t)lesser(2 * capacity + BLOCK_SIZE, limit + 1);
            bytes = must_have(realloc(bytes, capacity + 1));
        }
        count = archive_read_data(reader->archive, bytes + size, capacity - size);
        if (count > 0)
            size += (size_t)count;
    }

    bool is_paid_for = true;
    if (is_zip(reader))
        is_paid_for = charge(reader, size);
    if (count == 0 && is_paid_for) {
        bytes[size] = '\0';
        return (FileContents){.status = FILE_READ, .bytes = bytes, .size = size};
    }

    free(bytes);
    if (count < 0)
        return (FileContents){.status = FILE_UNREADABLE, .failure = "it is damaged"};
    return too_large;
}

/* ---- The reader ---- */

static locale_t utf8_locale(void) {
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8", "UTF-8"};
    locale_t locale = (locale_t)0;
    for (size_t i = 0; !locale && i < COUNT_OF(names); i++)
        locale = newlocale(LC_CTYPE_MASK, names[i], (locale_t)0);
    return locale;
}

/* A zip is read only by its index, so one that was cut short is never taken for a smaller one. */
static ArchiveReader *create_reader(ArchiveQuota *quota) {
    ArchiveReader *reader = allocate(1, sizeof *reader);
    *reader = (ArchiveReader){
        .archive = must_have(archive_read_new()), .quota = quota, .in_utf8 = utf8_locale()};

    archive_read_support_format_zip_seekable(reader->archive);
    archive_read_support_format_tar(reader->archive);
    archive_read_support_format_7zip(reader->archive);
    archive_read_support_filter_gzip(reader->archive);
    archive_read_support_filter_bzip2(reader->archive);
    archive_read_support_filter_xz(reader->archive);
    archive_read_support_filter_zstd(reader->archive);

    /* Otherwise a Mac's libarchive reads each __MACOSX member into memory. */
    archive_read_set_format_option(reader->archive, NULL, "mac-ext", NULL);
    return reader;
}

static ArchiveReader *note_opening(ArchiveReader *reader, int status) {
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        fail_with(reader, "it is not a whole zip, tarball or 7z file");
    return reader;
}

ArchiveReader *open_archive_file(const char *path, ArchiveQuota *quota) {
    ArchiveReader *reader = create_reader(quota);
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        fail_with(reader, strerror(errno));
        return reader;
    }

    fclose(stream);
    return note_opening(reader, archive_read_open_filename(reader->archive, path, BLOCK_SIZE));
}

ArchiveReader *open_archive_bytes(const char *bytes, size_t size, ArchiveQuota *quota) {
    ArchiveReader *reader = create_reader(quota);
    return note_opening(reader, archive_read_open_memory(reader->archive, bytes, size));
}

const char *archive_failure(const ArchiveReader *reader) {
    return reader->failure;
}

void close_archive(ArchiveReader *reader) {
    forget_member(reader);
    archive_read_free(reader->archive);
    if (reader->in_utf8)
        freelocale(reader->in_utf8);
    free(reader->failure);
    free(reader);
}
