#include "tests/support/folders.h"

#include "posix/files.h"
#include "posix/posix_host.h"
#include "tests/support/testing.h"

#include <errno.h>
#include <ftw.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_OPEN_FOLDERS = 16 };

static void copy_file(const char *source, const char *target) {
    char *bytes;
    size_t size;
    const char *failure = read_file(source, &bytes, &size);
    if (failure)
        fail_msg("cannot read %s: %s", source, failure);

    FILE *copy = must_have(fopen(target, "wb"));
    assert_int_equal(fwrite(bytes, 1, size, copy), size);
    assert_int_equal(fclose(copy), 0);
    free(bytes);
}

void copy_tree(const char *source, const char *target) {
    if (!is_folder(source)) {
        copy_file(source, target);
        return;
    }

    Host disk = posix_host();
    TextList names = {0};
    assert_null(make_folder(target));
    assert_null(host_list_folder(&disk, source, &names));
    for (size_t i = 0; i < names.count; i++) {
        const char *name = names.items[i];
        if (strcmp(name, ".") != 0 && strcmp(name, "..") != 0)
            copy_tree(keep(join_path(source, name)), keep(join_path(target, name)));
    }
    text_list_free(&names);
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path) != 0 && errno != ENOENT;
}

bool remove_tree(const char *path) {
    int result = nftw(path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
    return result == 0 || errno == ENOENT;
}
