/* Makes archives that no ordinary tool will, for the cases of class/.
 *
 *     pack OUT MEMBER...      OUT's suffix gives the format
 *
 *     NAME=FILE               a file, with that one's contents; NAME is stored just as it is given
 *     NAME=@TARGET            a symbolic link
 *     NAME=+TARGET            a hard link
 *     NAME=*MEBIBYTES         a file of that many blanks */
#include "posix/files.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum { MEBIBYTE = 1 << 20 };

static void require(bool is_right, const char *what) {
    if (is_right)
        return;

    fprintf(stderr, "pack: cannot deal with %s\n", what);
    exit(EXIT_FAILURE);
}

static void write_header(struct archive *archive, struct archive_entry *entry, size_t size) {
    archive_entry_set_size(entry, (la_int64_t)size);
    require(archive_write_header(archive, entry) >= ARCHIVE_WARN, archive_entry_pathname(entry));
}

static void write_blanks(struct archive *archive, struct archive_entry *entry, size_t mebibytes) {
    static char blanks[MEBIBYTE];
    memset(blanks, ' ', sizeof blanks);

    write_header(archive, entry, mebibytes * MEBIBYTE);
    for (size_t i = 0; i < mebibytes; i++)
        archive_write_data(archive, blanks, sizeof blanks);
}

static void write_copy(struct archive *archive, struct archive_entry *entry, const char *path) {
    char *bytes;
    size_t size;
    require(!read_file(path, &bytes, &size), path);

    write_header(archive, entry, size);
    archive_write_data(archive, bytes, size);
    free(bytes);
}

static void write_member(struct archive *archive, char *member) {
    char *contents = strrchr(member, '=');
    require(contents, member);
    *contents++ = '\0';

    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, member);
    archive_entry_set_mode(entry, (*contents == '@' ? AE_IFLNK : AE_IFREG) | 0644);

    if (*contents == '@') {
        archive_entry_copy_symlink(entry, contents + 1);
        write_header(archive, entry, 0);
    } else if (*contents == '+') {
        archive_entry_copy_hardlink(entry, contents + 1);
        write_header(archive, entry, 0);
    } else if (*contents == '*') {
        write_blanks(archive, entry, strtoul(contents + 1, NULL, 10));
    } else {
        write_copy(archive, entry, contents);
    }
    archive_entry_free(entry);
}

int main(int argc, char **argv) {
    require(argc > 1, "no arguments");
    struct archive *archive = archive_write_new();
    require(archive_write_set_format_filter_by_ext(archive, argv[1]) == ARCHIVE_OK, argv[1]);
    archive_write_set_options(archive, "compression-level=1");
    require(archive_write_open_filename(archive, argv[1]) == ARCHIVE_OK, argv[1]);

    for (int i = 2; i < argc; i++)
        write_member(archive, argv[i]);

    require(archive_write_free(archive) == ARCHIVE_OK, argv[1]);
    return EXIT_SUCCESS;
}
