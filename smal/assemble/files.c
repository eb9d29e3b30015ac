/* Source files, and the search that USE makes for one.  Each is asked for once and remembered in
 * the table of names, so that both passes see the same text. */
#include "smal/assemble/parsing.h"
#include "smal/index/indexing.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <stdlib.h>

enum { MAX_SOURCE_SIZE = 64 * MIB, MAX_FILE_BYTES = 512 * MIB };

/* ---- Reading ---- */

static InputFile *new_file(Assembler *as, const char *path) {
    InputFile *file = arena_allocate(&as->arena, sizeof *file);
    file->path = path;
    file->next = as->files;
    as->files = file;
    return file;
}

static void take_text(Assembler *as, InputFile *file, SmalFile found) {
    as->file_bytes += found.size;
    const char *excess = NULL;
    if (found.size > MAX_SOURCE_SIZE)
        excess = "the file is larger than the limit of 64 MiB";
    else if (as->file_bytes > MAX_FILE_BYTES)
        excess = "the files in use are larger than the limit of 512 MiB in all";
    else
        file->text = smal_normalise(found.text, found.size, &file->size);
    free(found.to_free);

    if (excess)
        as_give_up(as, SMAL_LIMIT, excess);
    if (!file->text)
        as_out_of_memory(as);
}

InputFile *as_add_file(Assembler *as, const char *path, const char *text, size_t size) {
    InputFile *file = new_file(as, path);
    take_text(as, file, (SmalFile){.text = text, .size = size});
    return file;
}

static void ask_reader(Assembler *as, SmalReader *reader, InputFile *file) {
    SmalFile found = {0};
    SmalFileStatus status = reader(as->options->files.context, file->path, &found);

    if (status == SMAL_FILE_UNREADABLE) {
        file->is_withheld = found.is_withheld;
        file->problem = "it is unreadable";
        if (found.problem)
            file->problem = arena_copy(&as->arena, span_of(found.problem));
    } else if (status == SMAL_FILE_READ) {
        take_text(as, file, found);
        if (found.path)
            file->path = arena_copy(&as->arena, span_of(found.path));
    }
}

/* `tag` is a byte that no symbol starts with, and that tells the two readers apart. */
static InputFile *fetch(Assembler *as, SmalReader *reader, char tag, Span folder, Span name) {
    Buffer *text = &as->scratch;
    text->size = 0;
    buffer_append(&as->arena, text, &tag, 1);
    buffer_append(&as->arena, text, folder.start, span_size(folder));
    if (span_size(folder) && folder.end[-1] != '/')
        buffer_append(&as->arena, text, "/", 1);
    buffer_append(&as->arena, text, name.start, span_size(name));

    Span key = {text->data, text->data + text->size};
    Name *entry = as_intern(as, key, name_hash(key));
    if (entry->file)
        return entry->file;

    entry->file = new_file(as, entry->key.text + 1);
    if (reader)
        ask_reader(as, reader, entry->file);
    return entry->file;
}

InputFile *as_standard_file(Assembler *as, Span name) {
    InputFile *file = fetch(as, as->options->files.read_standard, '<', span_of(""), name);
    file->is_standard = true;
    return file;
}

InputFile *as_file_in(Assembler *as, Span folder, Span name) {
    return fetch(as, as->options->files.read_path, '>', folder, name);
}

void as_free_files(Assembler *as) {
    for (InputFile *file = as->files; file; file = file->next)
        free(file->text);
}

/* ---- USE ---- */

/* For when `failed` was not read.  A file that exists has more to say than one that does not. */
static InputFile *better_of(InputFile *failed, InputFile *next) {
    if (failed->problem && !next->text)
        return failed;
    return next;
}

/* Sources name files by the paths that they had on a course's machine. */
static InputFile *search_full_path(Assembler *as, Span path) {
    InputFile *file = as_file_in(as, span_of(""), path);
    if (file->text || (file->problem && !file->is_withheld))
        return file;

    Span name = last_name(path);
    InputFile *other = as_standard_file(as, name);
    for (size_t i = as->options->use_folder_count; i > 0 && !other->text; i--)
        other = as_file_in(as, span_of(as->options->use_folders[i - 1]), name);

    if (other->text)
        return other;
    return file;
}

static InputFile *search_folders(Assembler *as, Span name) {
    const InputFile *user = as->frame->file_frame->here.file;
    InputFile *file;
    if (user->is_standard)
        file = as_standard_file(as, name);
    else
        file = as_file_in(as, folder_part(span_of(user->path)), name);

    for (size_t i = as->options->use_folder_count; i > 0 && !file->text; i--)
        file = better_of(file, as_file_in(as, span_of(as->options->use_folders[i - 1]), name));

    if (!file->text)
        file = better_of(file, as_standard_file(as, name));
    return file;
}

/* After an error, returns null or the file that was surely meant. */
static InputFile *find_used_file(Assembler *as, Span quoted, Span name) {
    InputFile *file = NULL;
    bool is_possible = span_size(name) && !memchr(name.start, '\0', span_size(name));
    if (is_possible && *name.start == '/')
        file = search_full_path(as, name);
    else if (is_possible)
        file = search_folders(as, name);

    if (file && file->text)
        return file;
    if (file && !file->problem)
        return as_explain_missing_file(as, quoted, name);

    if (file)
        as_error(as, SMAL_CANNOT_OPEN, quoted, "cannot read '%s': %s", file->path, file->problem);
    else
        as_error(as, SMAL_CANNOT_OPEN, quoted, "cannot find the file '%.*s'", SHOWN(name));
    return NULL;
}

/* "USE" string */
void as_use(Assembler *as) {
    Span quoted = as->token.span, name;
    InputFile *file = NULL;
    if (as_expect_string(as, "a file name in quotes", &name)) {
        file = find_used_file(as, quoted, name);
        if (file) {
            as_note_header(as, file);
            as_prepare_use(as, file);
        }
        if (as->indexer)
            as_index_use(as, name, file);
    }

    if (!file && as->pass == FINAL_PASS && as->frame->problems)
        as->reported.lost_file = true;
}
