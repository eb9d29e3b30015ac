/* A large class, from its download to its gradebook and feedback. */
#include "tests/bench/parts.h"

#include "hawk.h"
#include "posix/posix_host.h"
#include "tests/bench/measure.h"

#include <archive.h>
#include <archive_entry.h>
#include <stdlib.h>

enum { STUDENTS = 2000, BOMBS = 10, BOMB_SPACING = STUDENTS / BOMBS, ZIP_SPACING = 4 };

static void add_upload(struct archive *download, size_t student, const char *path) {
    Host disk = posix_host();
    FileContents file = host_read_file(&disk, path);
    require(!file.failure, path);

    char *name = format_text("student%04zu_%zu_1_%s", student, student, base_name(path));
    struct archive_entry *entry = archive_entry_new();
    archive_entry_copy_pathname(entry, name);
    archive_entry_set_mode(entry, AE_IFREG | 0644);
    archive_entry_set_size(entry, (la_int64_t)file.size);
    require(archive_write_header(download, entry) == ARCHIVE_OK, name);
    archive_write_data(download, file.bytes, file.size);

    archive_entry_free(entry);
    free(name);
    free(file.bytes);
}

static void add_loose_files(struct archive *download, size_t student, const TextList *names) {
    for (size_t i = 0; i < names->count; i++) {
        char *path = join_path("mp5", names->items[i]);
        if (names->items[i][0] != '.')
            add_upload(download, student, path);
        free(path);
    }
}

/* Each bomb of SMAL has the names of all four sources. */
static void make_uploads(void) {
    shell("cp -R \"$ROOT/programs/mp5\" mp5 && tar -czf work.tgz mp5");
    shell("for kind in label macro; do mkdir $kind; for source in mp5/*.a; do"
          "  cp \"$ROOT/tests/commands/class/${kind}_bomb.a\" \"$kind/${source#mp5/}\";"
          "done; tar -czf $kind.tgz $kind; done");
    shell("cp -R mp5 huge && dd if=/dev/zero of=huge/main.a bs=1048576 count=250 2>/dev/null &&"
          "tar -czf huge.tgz huge && rm -r huge");
}

/* It is as Canvas names them.  One student in four has a tarball, and the rest have loose files. */
static void make_download(void) {
    static const char *const bombs[] = {"label.tgz", "macro.tgz", "huge.tgz"};
    make_uploads();

    Host disk = posix_host();
    TextList names = {0};
    host_list_folder(&disk, "mp5", &names);
    struct archive *download = archive_write_new();
    archive_write_set_format_zip(download);
    require(archive_write_open_filename(download, "download.zip") == ARCHIVE_OK, "download.zip");

    for (size_t student = 0; student < STUDENTS; student++) {
        if (student % BOMB_SPACING == 0)
            add_upload(download, student, bombs[student / BOMB_SPACING % COUNT_OF(bombs)]);
        else if (student % ZIP_SPACING == 0)
            add_upload(download, student, "work.tgz");
        else
            add_loose_files(download, student, &names);
    }

    require(archive_write_free(download) == ARCHIVE_OK, "download.zip");
    text_list_free(&names);
}

static size_t count_from(const char *command) {
    return strtoul(shell("%s", command).out, NULL, 10);
}

void bench_class(void) {
    make_download();
    Measure run =
        measure("sh -c 'hawk test -j 2 --class --format gradebook --feedback out "
                "\"$ROOT/programs/mp5-spec/mp5.spec\" download.zip >grades; test $? = 1'");

    require(count_from("grep -c ',,100,100,,' grades") == STUDENTS - BOMBS, "the right solutions");
    require(count_from("grep -c ',,0,100,.*limit' grades") == BOMBS, "the bombs");
    require(count_from("ls out | wc -l") == STUDENTS, "the feedback");

    printf("A zip of %d students' mp5, with %d bombs among them, becomes a gradebook and feedback "
           "in %.1f s and %.0f MiB, with `-j 2`.\n\n",
           STUDENTS, BOMBS, run.seconds, run.mebibytes);
}
