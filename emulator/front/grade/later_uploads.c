/* A student who hands in again may pack their work in another way: first a loose file, and then a
 * zip.  So once all is unpacked, each source and header is looked for in the later uploads, by its
 * name.  An upload that is the later one's namesake has been dropped already, by the roster. */
#include "front/grade/later_uploads.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_NOTES = 20 };

typedef struct UploadedFile {
    BundleFile *file;
    const Upload *upload;
    uint32_t name, folder;                /* numbers, which namesakes or neighbours share */
    const struct UploadedFile *successor; /* the file that takes its place, or null */
} UploadedFile;

typedef struct {
    const UploadedFile *survivor; /* a source that is needed, and was not handed in again */
    uint64_t replaced_id;         /* its sources up to this upload are an old attempt */
} UploadedFolder;

typedef struct {
    Unpacking *unpacking;
    UploadedFile *files;
    size_t count;
    UploadedFolder *folders; /* by number */
} UploadedFiles;

static void note_replacement(Unpacking *unpacking, const char *earlier, const char *later) {
    char *note =
        format_text("%s is left out, as a later upload takes its place: %s", earlier, later);
    if (unpacking->notes.count < MAX_NOTES)
        text_list_add(&unpacking->notes, note);
    free(note);
}

/* ---- Which file replaces which ---- */

static const Upload *upload_of(const Entrant *entrant, const char *path) {
    size_t length = strcspn(path, "/");
    for (size_t i = 0; i < entrant->upload_count; i++) {
        const char *name = entrant->uploads[i].own_name;
        if (name && strlen(name) == length && strncmp(name, path, length) == 0)
            return &entrant->uploads[i];
    }
    return NULL;
}

static bool has_several_times(const Entrant *entrant) {
    for (size_t i = 1; i < entrant->upload_count; i++) {
        if (entrant->uploads[i].file_id != entrant->uploads[0].file_id)
            return true;
    }
    return false;
}

/* The same for any two that is_same_source_name takes for one. */
static uint32_t number_of_name(TextSet *names, const char *name) {
    char *plain = copy_text(name);
    for (char *at = plain; *at; at++)
        *at = (char)tolower((unsigned char)*at);

    size_t length = strlen(plain) - (has_suffix(plain, ".txt") ? strlen(".txt") : 0);
    uint32_t number = text_set_add(names, plain, length);
    free(plain);
    return number;
}

static UploadedFiles list_uploaded_files(Unpacking *unpacking, const Entrant *entrant) {
    UploadedFiles all = {.unpacking = unpacking};
    TextSet names = {0}, folders = {0};

    for (size_t i = 0; i < unpacking->bundle.count; i++) {
        BundleFile *file = &unpacking->bundle.files[i];
        const char *name = base_name(file->path);
        if (!is_source_name(name) && !is_header_name(name))
            continue;
        const Upload *upload = upload_of(entrant, file->path);
        if (!upload || upload->file_id == 0)
            continue;

        UploadedFile each = {file, upload, .name = number_of_name(&names, name)};
        each.folder = text_set_add(&folders, file->path, (size_t)(name - file->path));
        APPEND(all.files, all.count, each);
    }

    all.folders = allocate(folders.texts.count + 1, sizeof *all.folders);
    text_set_free(&names);
    text_set_free(&folders);
    return all;
}

static bool is_preferred(const UploadedFile *one, const UploadedFile *other) {
    if (one->upload->file_id != other->upload->file_id)
        return one->upload->file_id > other->upload->file_id;
    return path_depth(one->file->path) < path_depth(other->file->path);
}

static void find_successors(UploadedFiles *all) {
    const UploadedFile **latest = allocate(all->count + 1, sizeof(const UploadedFile *));
    for (size_t i = 0; i < all->count; i++) {
        const UploadedFile *each = &all->files[i];
        if (!latest[each->name] || is_preferred(each, latest[each->name]))
            latest[each->name] = each;
    }

    for (size_t i = 0; i < all->count; i++) {
        UploadedFile *each = &all->files[i];
        if (latest[each->name]->upload->file_id > each->upload->file_id)
            each->successor = latest[each->name];
    }
    free(latest);
}

/* ---- Replacing ---- */

static bool is_needed_source(const UploadedFiles *all, const UploadedFile *each) {
    const TextList *wanted_names = all->unpacking->wanted_names;
    const char *name = base_name(each->file->path);
    return is_source_name(name) && (wanted_names->count == 0 || is_wanted(wanted_names, name));
}

static void replace_source(UploadedFiles *all, UploadedFile *earlier) {
    const char *path = earlier->file->path, *later_path = earlier->successor->file->path;
    UploadedFolder *folder = &all->folders[earlier->folder];
    const UploadedFile *survivor = folder->survivor;

    /* Half of one attempt and half of another would be a guess. */
    if (survivor) {
        if (!all->unpacking->problem)
            all->unpacking->problem =
                format_text("two files could be %s: %s is the later upload, but %s is beside %s",
                            base_name(path), later_path, path, survivor->file->path);
        return;
    }

    note_replacement(all->unpacking, path, later_path);
    if (earlier->upload->file_id > folder->replaced_id)
        folder->replaced_id = earlier->upload->file_id;
}

/* A header stays where the sources look for it, and gets the later text. */
static void replace_header(UploadedFiles *all, UploadedFile *earlier) {
    const char *later_path = earlier->successor->file->path;
    note_replacement(all->unpacking, earlier->file->path, later_path);
    free(earlier->file->link_target);
    earlier->file->link_target = copy_text(later_path);
    earlier->file->refusal = NULL;
}

static void replace_files(Unpacking *unpacking, const Entrant *entrant) {
    UploadedFiles all = list_uploaded_files(unpacking, entrant);
    find_successors(&all);
    for (size_t i = 0; i < all.count; i++) {
        const UploadedFile *each = &all.files[i];
        if (!each->successor && is_needed_source(&all, each))
            all.folders[each->folder].survivor = each;
    }

    for (size_t i = 0; i < all.count; i++) {
        UploadedFile *each = &all.files[i];
        if (each->successor && is_header_name(each->file->path))
            replace_header(&all, each);
        else if (each->successor && is_needed_source(&all, each))
            replace_source(&all, each);
    }

    /* From the end, as a removal moves the last file. */
    for (size_t i = all.count; i-- > 0;) {
        const UploadedFile *each = &all.files[i];
        bool is_old = each->upload->file_id <= all.folders[each->folder].replaced_id;
        if (is_old && is_source_name(each->file->path))
            bundle_remove(&unpacking->bundle, each->file);
    }
    free(all.files);
    free(all.folders);
    bundle_sort(&unpacking->bundle);
}

void prefer_later_uploads(Unpacking *unpacking, const Entrant *entrant) {
    for (size_t i = 0; i < entrant->upload_count; i++) {
        const Upload *upload = &entrant->uploads[i];
        if (!place_of_upload(upload))
            note_replacement(unpacking, upload->given_name, upload->successor->given_name);
    }

    if (has_several_times(entrant))
        replace_files(unpacking, entrant);
}
