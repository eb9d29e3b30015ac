#include "program/program.h"

#include "base/allocation.h"
#include "machine/isa/instruction.h"
#include "posix/files.h"
#include "program/debug_files.h"
#include "program/linking.h"
#include "program/system_files.h"
#include "report/diagnostics.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* One file of the program. */
typedef struct {
    char *path;
    bool is_source, is_added;
    SmalResult assembly; /* of a source */
    const char *object;  /* as it was saved or assembled */
    size_t object_size;
    SmalObjectFacts facts;
} Part;

typedef struct {
    const ProgramOptions *options;
    FILE *diagnostics;
    Program *program;
    Part *parts;
    size_t part_count;
} Build;

static bool is_source_name(const char *path) {
    static const char *const suffixes[] = {".a", ".asm", ".s", ".smal"};
    const char *suffix = strrchr(base_name(path), '.');
    for (size_t i = 0; suffix && i < COUNT_OF(suffixes); i++)
        if (strcasecmp(suffix, suffixes[i]) == 0)
            return true;
    return false;
}

static void add_part(Build *build, char *path) {
    APPEND(build->parts, build->part_count,
           (Part){.path = path, .is_source = is_source_name(path)});
}

/* Hidden files are passed over: editors and archivers leave such things as ._main.a about. */
static int is_listed_source(const struct dirent *entry) {
    return entry->d_name[0] != '.' && has_suffix(entry->d_name, ".a");
}

/* main.a, and then the order of the alphabet, whatever the locale. */
static int compare_entries(const struct dirent **first, const struct dirent **second) {
    const char *one = (*first)->d_name, *other = (*second)->d_name;
    int order = (strcmp(other, "main.a") == 0) - (strcmp(one, "main.a") == 0);
    order = order ? order : strcasecmp(one, other);
    return order ? order : strcmp(one, other);
}

static bool add_folder(Build *build, const char *folder) {
    struct dirent **entries;
    int count = scandir(folder, &entries, is_listed_source, compare_entries);
    if (count < 0) {
        print_error_in(build->diagnostics, folder, "cannot read this directory: %s",
                       strerror(errno));
        return false;
    }
    size_t count_before = build->part_count;
    for (int i = 0; i < count; i++) {
        char *path = join_path(strcmp(folder, ".") == 0 ? "" : folder, entries[i]->d_name);
        if (is_folder(path))
            free(path);
        else
            add_part(build, path);
        free(entries[i]);
    }
    free(entries);
    if (build->part_count == count_before)
        print_error_in(build->diagnostics, folder,
                       "this directory has no source: no file ends in .a");
    return build->part_count > count_before;
}

static bool is_binary(const char *bytes, size_t size) {
    if (!memchr(bytes, '\0', size))
        return false;
    char *text = must_have(smal_normalise(bytes, size, &size));
    bool has_zero = memchr(text, '\0', size);
    free(text);
    return has_zero;
}

static bool assemble_part(Build *build, Part *part, const char *text, size_t size) {
    if (is_binary(text, size)) {
        print_error_in(build->diagnostics, part->path,
                       "cannot assemble this file: it is a binary file, and SMAL sources are text");
        return false;
    }
    SmalOptions options = {.files = source_files_callbacks(&build->program->sources),
                           .use_folders = build->options->use_folders,
                           .use_folder_count = build->options->use_folder_count,
                           .report = print_diagnostic,
                           .report_context = build->diagnostics,
                           .want_table = true,
                           WARNING_FIELDS(build->options->warnings)};
    if (!smal_assemble(part->path, text, size, &options, &part->assembly))
        return false;
    part->object = part->assembly.object.text;
    part->object_size = part->assembly.object.size;
    return true;
}

static bool prepare_part(Build *build, Part *part) {
    const char *failure =
        source_files_read(&build->program->sources, part->path, &part->object, &part->object_size);
    if (failure) {
        print_error_in(build->diagnostics, part->path, "cannot read this file: %s", failure);
        return false;
    }
    if (part->is_source && !assemble_part(build, part, part->object, part->object_size))
        return false;
    part->facts = smal_examine_object(part->object, part->object_size);
    if (part->facts.defect)
        print_error_in(build->diagnostics, part->path, "cannot load this file: %s",
                       part->facts.defect);
    return !part->facts.defect;
}

static void add_or_replace(Build *build, const char *path) {
    for (size_t i = 0; i < build->part_count; i++)
        if (strcmp(base_name(build->parts[i].path), base_name(path)) == 0) {
            free(build->parts[i].path);
            build->parts[i].path = copy_text(path);
            build->parts[i].is_added = true;
            return;
        }
    add_part(build, copy_text(path));
    build->parts[build->part_count - 1].is_added = true;
}

/* Goes on after an error, so that one run shows the errors of every file. */
static bool prepare_parts(Build *build) {
    bool is_ready = true;
    for (size_t i = 0; i < build->options->path_count; i++) {
        const char *path = build->options->paths[i];
        if (is_folder(path))
            is_ready = add_folder(build, path) && is_ready;
        else
            add_part(build, copy_text(path));
    }
    for (size_t i = 0; i < build->options->added_path_count; i++)
        add_or_replace(build, build->options->added_paths[i]);
    SourceFiles *sources = &build->program->sources;
    for (size_t i = 0; i < build->part_count; i++) {
        sources->fence = build->parts[i].is_added ? NULL : build->options->fence;
        is_ready = prepare_part(build, &build->parts[i]) && is_ready;
    }
    sources->fence = build->options->fence;
    return is_ready;
}

/* An image that is all absolute has been linked already, so is not given a second monitor. */
static bool needs_linking(const Build *build) {
    bool forces_monitor = build->options->force_monitor && !build->options->no_monitor;
    for (size_t i = 0; i < build->part_count; i++) {
        const Part *part = &build->parts[i];
        if (part->facts.needs_linking)
            return true;
        forces_monitor = forces_monitor && (part->is_source || part->facts.is_relocatable);
    }
    return forces_monitor && build->part_count > 0;
}

/* The lines of an object that exists only in memory would mean nothing to the user. */
static bool load(Build *build, const Part *part, const char *text, size_t size, bool is_file) {
    LoadError error;
    if (image_load(&build->program->image, text, size, ROM_SIZE + build->options->ram_size, &error))
        return true;
    print_diagnostic(
        build->diagnostics,
        &(SmalDiagnostic){.severity = SMAL_ERROR,
                          .message = error.message,
                          .place = {.file = part->path, .line = is_file ? error.line : 0}});
    return false;
}

static bool load_part(Build *build, const Part *part) {
    Program *program = build->program;
    size_t size;
    char *text = must_have(smal_normalise(part->object, part->object_size, &size));
    bool loaded = load(build, part, text, size, !part->is_source);
    SmalDebugTable stored = {0};
    if (loaded && !part->is_source)
        load_debug_file(part->path, &stored, text, size);
    if (!smal_table_merge(&program->table, part->is_source ? &part->assembly.table : &stored,
                          &(SmalRelocation){.base = program->image.base}))
        must_have(NULL);
    program->is_bare_source = program->is_bare_source || part->is_source;
    smal_table_free(&stored);
    free(text);
    return loaded;
}

/* The Hawk's monitor has long instructions in its trap handler too, so it cannot say this. */
static void point_out_long_start(const Build *build) {
    uint32_t first = image_word(&build->program->image, 0);
    if (build->options->sparrowhawk && !build->program->is_bare_source && build->part_count > 0 &&
        instruction_decode(0, first, true).effect != instruction_decode(0, first, false).effect)
        print_note_in(build->diagnostics, build->parts[0].path,
                      "the Sparrowhawk lacks this image's first instruction; if it is the "
                      "monitor's, link again with hawklink --sparrowhawk");
}

static bool load_parts(Build *build) {
    for (size_t i = 0; i < build->part_count; i++)
        if (!load_part(build, &build->parts[i]))
            return false;
    point_out_long_start(build);
    if (build->part_count == 0 || build->program->image.byte_count > 0)
        return true;
    print_error_in(build->diagnostics, build->parts[0].path,
                   "the program is empty: it has no code or data");
    return false;
}

static bool link_parts(Build *build) {
    const ProgramOptions *options = build->options;
    SmalLinkInput *inputs = allocate(build->part_count, sizeof *inputs);
    for (size_t i = 0; i < build->part_count; i++) {
        const Part *part = &build->parts[i];
        inputs[i] = (SmalLinkInput){part->path, part->object, part->object_size,
                                    part->is_source ? &part->assembly.table : NULL};
    }
    LinkRequest request = {.inputs = inputs,
                           .input_count = build->part_count,
                           .warnings = options->warnings,
                           .ram_size = options->ram_size,
                           .no_monitor = options->no_monitor,
                           .sparrowhawk = options->sparrowhawk,
                           .main_is_optional = options->main_is_optional,
                           .ram_advice = "--ram SIZE gives the machine more"};
    SmalLinkResult result;
    bool linked = link_for_hawk(&request, &build->program->sources, build->diagnostics, &result) &&
                  load(build, &build->parts[0], result.image.text, result.image.size, false);
    build->program->lacks_main = result.lacks_entry;
    build->program->table = result.table;
    result.table = (SmalDebugTable){0};
    smal_link_result_free(&result);
    free(inputs);
    return linked;
}

char *program_source_text(const Program *program, uint32_t file, size_t *size, bool *has_changed) {
    const char *path = program->table.files[file];
    const char *bytes = source_files_find(&program->sources, path, size);
    char *from_disk = NULL;
    *has_changed = false;
    if (!bytes &&
        (fence_shuts_out(program->sources.fence, path) || read_file(path, &from_disk, size)))
        return NULL;
    char *text = must_have(smal_normalise(bytes ? bytes : from_disk, *size, size));
    free(from_disk);
    uint64_t checksum = program->table.checksums[file];
    *has_changed = checksum != SMAL_NO_CHECKSUM && checksum != smal_source_checksum(text, *size);
    if (!*has_changed)
        return text;
    free(text);
    return NULL;
}

static void point_out_changed_sources(const Build *build) {
    const SmalDebugTable *table = &build->program->table;
    bool has_objects = false;
    for (size_t i = 0; i < build->part_count; i++)
        has_objects = has_objects || !build->parts[i].is_source;
    for (uint32_t i = 0; has_objects && i < table->file_count; i++) {
        size_t size;
        bool has_changed = false;
        if (!is_system_path(table->files[i]))
            free(program_source_text(build->program, i, &size, &has_changed));
        if (has_changed)
            print_note_in(build->diagnostics, table->files[i],
                          "this file has changed since it was assembled, so its lines are not "
                          "shown; assemble and link again");
    }
}

Program *program_build(const ProgramOptions *options, FILE *diagnostics) {
    Build build = {options, diagnostics, allocate(1, sizeof(Program)), NULL, 0};
    bool built =
        prepare_parts(&build) && (needs_linking(&build) ? link_parts(&build) : load_parts(&build));
    if (built)
        point_out_changed_sources(&build);
    for (size_t i = 0; i < build.part_count; i++) {
        free(build.parts[i].path);
        smal_result_free(&build.parts[i].assembly);
    }
    free(build.parts);
    if (built)
        return build.program;
    program_free(build.program);
    return NULL;
}

void program_free(Program *program) {
    if (!program)
        return;
    image_free(&program->image);
    smal_table_free(&program->table);
    source_files_free(&program->sources);
    free(program);
}
