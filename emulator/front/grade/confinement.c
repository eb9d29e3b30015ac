/* A source, or a folder with its sources at the top, is read from the disk through a fence.  All
 * else is first gathered into a bundle, which has the same fence behind it. */
#include "front/grade/confinement.h"

#include "posix/files.h"
#include "posix/posix_host.h"

#include <stdlib.h>
#include <string.h>

/* ---- Fences ---- */

/* A rule that opened the folder would overrule the one that shuts it, so each entry is shut. */
static void shut_download(Fence *fence, const Roster *roster) {
    if (fence_shuts_out(fence, *roster->top ? roster->top : ".")) {
        fence_add(fence, roster->top, FENCE_SHUT);
        return;
    }

    for (size_t i = 0; i < roster->count; i++) {
        for (size_t each = 0; each < roster->entrants[i].upload_count; each++) {
            char *path = join_path(roster->top, roster->entrants[i].uploads[each].name);
            if (!is_symbolic_link(path))
                fence_add(fence, path, FENCE_SHUT);
            free(path);
        }
    }
}

/* The answers and the neighbours stay shut, even inside a folder that is open. */
Fence shared_fence(const Spec *spec, const ProgramOptions *options,
                   const Submissions *submissions) {
    Fence fence = {0};
    for (size_t i = 0; i < options->use_folder_count; i++)
        fence_add(&fence, options->use_folders[i], FENCE_OPEN);

    for (size_t i = 0; i < submissions->download_count; i++)
        shut_download(&fence, &submissions->downloads[i].roster);
    for (size_t i = 0; i < submissions->count; i++) {
        const Submission *submission = &submissions->items[i];
        if (!submission->entrant && !submission->refusal)
            fence_add(&fence, submission->path, FENCE_SHUT);
    }

    for (size_t i = 0; i < spec->secret_files.count; i++)
        fence_add(&fence, spec->secret_files.items[i], FENCE_SHUT);
    fence_add(&fence, spec->path, FENCE_SHUT);
    return fence;
}

/* ---- Gathering ---- */

static void gather_uploads(Confinement *confinement, const Submission *submission) {
    const Entrant *entrant = submission->entrant;
    for (size_t i = 0; i < entrant->upload_count; i++) {
        const Upload *upload = &entrant->uploads[i];
        char *path = join_path(submission->roster->top, upload->name);

        if (is_symbolic_link(path)) {
            confinement->unpacking.excess = "it is a link, and not the student's own work";
        } else if (place_of_upload(upload)) {
            fence_add(&confinement->fence, path, FENCE_OPEN);
            unpack_from_disk(&confinement->unpacking, path, place_of_upload(upload));
        }
        free(path);
    }
    finish_unpacking(&confinement->unpacking, entrant);
}

static bool has_source_at_top(const Host *disk, const char *folder) {
    TextList names = {0};
    host_list_folder(disk, folder, &names);

    bool has_source = false;
    for (size_t i = 0; i < names.count; i++)
        has_source |= names.items[i][0] != '.' && is_source_name(names.items[i]);
    text_list_free(&names);
    return has_source;
}

/* Returns whether a bundle was needed. */
static bool gather_named(Confinement *confinement, const Spec *spec, const char *path) {
    fence_add(&confinement->fence, path, FENCE_OPEN);

    if (is_folder(path)) {
        if (spec->wanted_names.count == 0 && has_source_at_top(&confinement->disk, path))
            return false;
    } else if (!is_archive_name(path)) {
        /* A submission that is one source may use the files beside it. */
        char *folder = folder_of(path);
        fence_add(&confinement->fence, folder, FENCE_OPEN);
        free(folder);
        return false;
    }

    unpack_from_disk(&confinement->unpacking, path, "");
    bundle_sort(&confinement->unpacking.bundle);
    return true;
}

/* ---- Where the sources are, if the spec does not name them ---- */

/* The program is the folder of sources that is nearest the top. */
static void choose_folder(Confinement *confinement) {
    const Bundle *bundle = confinement->view.bundle;
    const char *nearest = NULL, *rival = NULL;
    for (size_t i = 0; i < bundle->count; i++) {
        const char *path = bundle->files[i].path;
        if (!is_source_name(path))
            continue;

        if (!nearest || path_depth(path) < path_depth(nearest)) {
            nearest = path;
            rival = NULL;
        } else if (!rival && path_depth(path) == path_depth(nearest) &&
                   !are_in_one_folder(nearest, path)) {
            rival = path;
        }
    }

    if (rival) {
        confinement->problem =
            format_text("two folders could be the program: those of %s and %s", nearest, rival);
    } else if (nearest && path_depth(nearest) > 0) {
        char *folder = folder_of(nearest);
        free(confinement->program_path);
        confinement->program_path = join_path(confinement->view.top, folder);
        free(folder);
    }
}

/* ---- The whole ---- */

static void use_bundle(Confinement *confinement, const Spec *spec, const Submission *submission) {
    const Unpacking *unpacking = submission->unpacked;
    if (!unpacking)
        unpacking = &confinement->unpacking;

    confinement->troubles = &unpacking->troubles;
    confinement->notes = &unpacking->notes;
    confinement->view =
        (BundleView){&unpacking->bundle, top_of_files(submission), &confinement->fenced_host};
    confinement->bundle_host = bundle_host(&confinement->view);
    confinement->setup.program.confined_host = &confinement->bundle_host;

    if (unpacking->excess)
        confinement->problem = copy_text(unpacking->excess);
    else if (unpacking->problem)
        confinement->problem = copy_text(unpacking->problem);
    else if (unpacking->bundle.count == 0 && unpacking->troubles.count > 0)
        confinement->problem = copy_text(unpacking->troubles.items[0]);
    else if (unpacking->bundle.count == 0)
        confinement->problem = copy_text("there is no source: no file was found in it");
    else if (!spec->opens_with_files)
        choose_folder(confinement);
}

void confine(Confinement *confinement, const Fence *shared, const Spec *spec, const Setup *setup,
             const Submission *submission) {
    *confinement = (Confinement){.disk = posix_host(),
                                 .setup = *setup,
                                 .troubles = &confinement->unpacking.troubles,
                                 .notes = &confinement->unpacking.notes,
                                 .fence = {.outside = &confinement->disk, .shared = shared},
                                 .fenced_host = fence_host(&confinement->fence),
                                 .unpacking = start_unpacking(&spec->wanted_names),
                                 .program_path = copy_text(submission->path)};
    confinement->unpacking.fence = &confinement->fence;
    confinement->setup.program.paths = (const char *const *)&confinement->program_path;
    confinement->setup.program.path_count = 1;
    confinement->setup.program.confined_host = &confinement->fenced_host;

    if (submission->refusal) {
        confinement->problem = copy_text(submission->refusal);
    } else if (submission->entrant) {
        if (!submission->unpacked)
            gather_uploads(confinement, submission);
        use_bundle(confinement, spec, submission);
    } else if (gather_named(confinement, spec, submission->path)) {
        use_bundle(confinement, spec, submission);
    }
}

void confinement_free(Confinement *confinement) {
    unpacking_free(&confinement->unpacking);
    fence_free(&confinement->fence);
    free(confinement->program_path);
    free(confinement->problem);
}
