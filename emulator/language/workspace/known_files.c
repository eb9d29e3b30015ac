/* The workspace's view of the files.  Each is read once and kept, so that all the answers between
 * two refreshes are about the same texts. */
#include "language/workspace/state.h"

#include "base/paths.h"

#include <stdlib.h>
#include <string.h>

/* ---- Paths ---- */

static bool is_hidden_from_host(const char *path) {
    return path[0] == '<';
}

static bool ends_with_name(const char *path, size_t length) {
    bool ends_with_dots = length >= 2 && memcmp(path + length - 2, "..", 2) == 0;
    if (ends_with_dots && (length == 2 || path[length - 3] == '/'))
        return false;
    return length > 0 && path[length - 1] != '/';
}

/* Takes out each "." and "NAME/..", and slashes that are repeated or last. */
static char *without_dots(const char *path) {
    char *clean = allocate(strlen(path) + 1, 1);
    size_t root = path[0] == '/', length = root;
    memcpy(clean, path, root);

    for (const char *at = path; *at; at += strspn(at, "/")) {
        size_t size = strcspn(at, "/");
        bool is_up = size == 2 && memcmp(at, "..", 2) == 0;
        bool is_here = size == 0 || (size == 1 && *at == '.');

        if (is_up && ends_with_name(clean, length)) {
            while (length > root && clean[length - 1] != '/')
                length--;
            if (length > root)
                length--;
        } else if (!is_here) {
            if (length > root)
                clean[length++] = '/';
            memcpy(clean + length, at, size);
            length += size;
        }
        at += size;
    }

    clean[length] = '\0';
    return clean;
}

static char *plain_folder(const Workspace *workspace, const char *folder) {
    char *real = NULL;
    if (!is_hidden_from_host(folder))
        real = host_real_path(workspace->host, *folder ? folder : ".");

    char *plain = without_dots(real ? real : folder);
    free(real);
    return plain;
}

/* A link in the last name is kept, since a USE in that file starts from the link's folder. */
static char *plain_path(const Workspace *workspace, const char *path) {
    char *folder = folder_of(path);
    char *plain = plain_folder(workspace, folder);
    char *joined = join_path(plain, base_name(path));
    free(plain);
    free(folder);
    return joined;
}

/* ---- Reading ---- */

static FileContents contents_of_bytes(const char *bytes, size_t size) {
    FileContents contents = {.status = FILE_READ, .bytes = allocate(size + 1, 1), .size = size};
    memcpy(contents.bytes, bytes, size);
    return contents;
}

static FileContents read_built_in(const char *path) {
    for (const SystemFile *file = system_files; file->name; file++) {
        if (strcmp(file->path, path) == 0)
            return contents_of_bytes(file->text, file->size);
    }
    return (FileContents){.status = FILE_MISSING, .failure = "there is no such file"};
}

/* A file may be open under another name, by way of a link. */
static FileContents read_unopened(const Workspace *workspace, const char *path) {
    if (is_hidden_from_host(path))
        return read_built_in(path);

    for (size_t i = 0; i < workspace->file_count; i++) {
        const KnownFile *other = workspace->files[i];
        if (other->is_open && !is_hidden_from_host(other->path) &&
            host_is_same_file(workspace->host, other->path, path))
            return contents_of_bytes(other->contents.bytes, other->contents.size);
    }
    return host_read_file(workspace->host, path);
}

static void add_open_names(const Workspace *workspace, const char *folder, TextList *names) {
    for (size_t i = 0; i < workspace->file_count; i++) {
        const KnownFile *file = workspace->files[i];
        if (!file->is_open)
            continue;

        char *home = folder_of(file->path);
        if (strcmp(home, folder) == 0 && !text_list_has(names, base_name(file->path)))
            text_list_add(names, base_name(file->path));
        free(home);
    }
}

static FileContents read_names(const Workspace *workspace, const char *path) {
    char *folder = without_dots(path);
    TextList names = {0};
    if (strcmp(path, SYSTEM_FOLDER) == 0) {
        for (const SystemFile *file = system_files; file->name; file++)
            text_list_add(&names, file->name);
    } else if (!is_hidden_from_host(path)) {
        host_list_folder(workspace->host, *folder ? folder : ".", &names);
    }

    add_open_names(workspace, folder, &names);
    text_list_sort(&names);

    Capture capture;
    FILE *stream = capture_start(&capture);
    for (size_t i = 0; i < names.count; i++)
        fwrite(names.items[i], 1, strlen(names.items[i]) + 1, stream);
    char *bytes = capture_finish(&capture);

    text_list_free(&names);
    free(folder);
    return (FileContents){.status = FILE_READ, .bytes = bytes, .size = capture.size};
}

static FileContents read_contents(const Workspace *workspace, const char *path) {
    if (has_suffix(path, "/"))
        return read_names(workspace, path);
    return read_unopened(workspace, path);
}

/* ---- Keeping ---- */

static void free_contents(KnownFile *file) {
    free(file->contents.bytes);
    free(file->text);
    free(file->line_starts);
    file->text = NULL;
    file->line_starts = NULL;
    file->line_start_count = 0;
}

static bool are_same_contents(FileContents one, FileContents other) {
    if (one.status != other.status || one.size != other.size)
        return false;
    return one.size == 0 || memcmp(one.bytes, other.bytes, one.size) == 0;
}

bool set_contents(KnownFile *file, FileContents contents) {
    if (are_same_contents(file->contents, contents)) {
        free(contents.bytes);
        return false;
    }

    free_contents(file);
    file->contents = contents;
    file->is_archive = false;
    file->has_changed = true;
    return true;
}

static KnownFile *find_file(const Workspace *workspace, const char *path) {
    uint64_t hash = smal_source_checksum(path, strlen(path));
    for (size_t i = 0; i < workspace->file_count; i++) {
        KnownFile *file = workspace->files[i];
        if (file->path_hash == hash && strcmp(file->path, path) == 0)
            return file;
    }
    return NULL;
}

static void pass_over_archive(KnownFile *file) {
    static const char MARK[] = "!<arch>\n";
    if (!file->contents.bytes || strncmp(file->contents.bytes, MARK, strlen(MARK)) != 0)
        return;

    free(file->contents.bytes);
    file->contents = (FileContents){.status = FILE_UNREADABLE, .failure = "it is an archive"};
    file->is_archive = true;
}

/* Takes the path. */
static KnownFile *find_or_read(Workspace *workspace, char *path) {
    KnownFile *file = find_file(workspace, path);
    if (file) {
        free(path);
        return file;
    }

    file = allocate(1, sizeof *file);
    file->path = path;
    file->path_hash = smal_source_checksum(path, strlen(path));
    file->contents = read_contents(workspace, path);
    pass_over_archive(file);
    APPEND(workspace->files, workspace->file_count, file);
    return file;
}

KnownFile *known_file(Workspace *workspace, const char *path) {
    KnownFile *file = find_file(workspace, path);
    if (file)
        return file;
    return find_or_read(workspace, plain_path(workspace, path));
}

KnownFile *known_folder(Workspace *workspace, const char *folder) {
    char *plain = plain_folder(workspace, folder);
    char *path = join_path(*plain ? plain : ".", "");
    free(plain);
    return find_or_read(workspace, path);
}

bool read_files_again(Workspace *workspace) {
    bool any_has_changed = false;
    for (size_t i = 0; i < workspace->file_count; i++) {
        KnownFile *file = workspace->files[i];
        if (file->is_open || file->is_archive || is_system_path(file->path))
            continue;

        if (set_contents(file, read_contents(workspace, file->path)))
            any_has_changed = true;
    }
    return any_has_changed;
}

void forget_unused_files(Workspace *workspace) {
    size_t kept = 0;
    for (size_t i = 0; i < workspace->file_count; i++) {
        KnownFile *file = workspace->files[i];
        if (file->is_open || file->is_in_use) {
            file->is_in_use = file->has_changed = false;
            workspace->files[kept++] = file;
            continue;
        }

        free_contents(file);
        free(file->path);
        free(file);
    }
    workspace->file_count = kept;
}

/* ---- Texts and lines ---- */

const char *normalised_text(KnownFile *file) {
    if (!file->text && file->contents.bytes)
        file->text =
            must_have(smal_normalise(file->contents.bytes, file->contents.size, &file->size));
    return file->text;
}

static void find_lines(KnownFile *file) {
    if (file->line_starts || !normalised_text(file))
        return;

    APPEND(file->line_starts, file->line_start_count, 0);
    for (size_t i = 0; i < file->size; i++) {
        if (file->text[i] == '\n')
            APPEND(file->line_starts, file->line_start_count, i + 1);
    }
}

const char *workspace_path(Workspace *workspace, const char *path) {
    return known_file(workspace, path)->path;
}

WorkspaceText workspace_text(Workspace *workspace, const char *path) {
    KnownFile *file = known_file(workspace, path);
    if (!normalised_text(file))
        return (WorkspaceText){0};
    return (WorkspaceText){file->text, file->size};
}

WorkspaceText workspace_line(Workspace *workspace, const char *path, uint32_t line) {
    KnownFile *file = known_file(workspace, path);
    find_lines(file);
    if (line == 0 || line >= file->line_start_count)
        return (WorkspaceText){"", 0};

    size_t start = file->line_starts[line - 1];
    return (WorkspaceText){file->text + start, file->line_starts[line] - start - 1};
}

uint32_t workspace_line_count(Workspace *workspace, const char *path) {
    KnownFile *file = known_file(workspace, path);
    find_lines(file);
    if (file->line_start_count == 0)
        return 0;
    return (uint32_t)file->line_start_count - 1;
}

/* ---- As a host ---- */

static FileContents read_known_file(void *context, const char *path) {
    FileContents contents = known_file(context, path)->contents;
    if (!contents.bytes)
        return contents;
    return contents_of_bytes(contents.bytes, contents.size);
}

static const char *list_known_folder(void *context, const char *path, TextList *names) {
    FileContents list = known_folder(context, path)->contents;
    for (size_t at = 0; at < list.size; at += strlen(list.bytes + at) + 1)
        text_list_add(names, list.bytes + at);
    return NULL;
}

static bool is_known_folder(void *context, const char *path) {
    const Workspace *workspace = context;
    if (has_suffix(path, "/"))
        return true; /* it may hold open files, even if the host has no such folder */
    return !is_hidden_from_host(path) && host_is_folder(workspace->host, path);
}

static char *real_known_path(void *context, const char *path) {
    return plain_folder(context, path);
}

Host host_of_known_files(Workspace *workspace) {
    return (Host){.context = workspace,
                  .read_file = read_known_file,
                  .list_folder = list_known_folder,
                  .is_folder = is_known_folder,
                  .real_path = real_known_path};
}
