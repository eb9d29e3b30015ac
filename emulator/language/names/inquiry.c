/* An index lists mentions in the order of assembly, and several modules may read one file.  So a
 * view gathers its file's mentions from them all and sorts them by line, and later by column, each
 * only when first asked.  The mentions near an extent are then found by binary search, starting as
 * far before it as the longest mention could reach. */
#include "language/names/inquiry.h"

#include "base/paths.h"
#include "program/hawk_advice.h"

#include <stdlib.h>
#include <string.h>

/* ---- Views ---- */

static FileView *find_view(const Inquiry *inquiry, const char *path) {
    for (size_t i = 0; i < inquiry->view_count; i++) {
        if (strcmp(inquiry->views[i]->path, path) == 0)
            return inquiry->views[i];
    }
    return NULL;
}

FileView *inquiry_view(Inquiry *inquiry, const char *path) {
    FileView *view = find_view(inquiry, path);
    if (view)
        return view;

    view = allocate(1, sizeof *view);
    *view = (FileView){inquiry, .path = workspace_path(inquiry->workspace, path)};
    WorkspaceText text = workspace_text(inquiry->workspace, view->path);
    if (text.text)
        view->lines = parsed_lines_read(text.text, text.size);

    APPEND(inquiry->views, inquiry->view_count, view);
    return view;
}

void inquiry_free(Inquiry *inquiry) {
    for (size_t i = 0; i < inquiry->view_count; i++) {
        FileView *view = inquiry->views[i];
        parsed_lines_free(&view->lines);
        outline_free(&view->outline);
        free(view->by_line.items);
        free(view->line_starts);
        free(view->by_column);
        free(view);
    }
    free(inquiry->views);
}

WorkspaceModules view_readers(const FileView *view) {
    return workspace_modules_of(view->inquiry->workspace, view->path);
}

/* ---- Mentions by line ---- */

static Occurrences mentions_in_file(const FileView *view) {
    Occurrences found = {0};
    WorkspaceModules readers = view_readers(view);
    for (size_t i = 0; i < readers.count; i++) {
        const SmalIndex *index = index_of_module(readers.items[i]);
        uint32_t file = smal_index_file(index, view->path);

        for (uint32_t j = 0; j < index->mention_count; j++) {
            SmalRange range = index->mentions[j].range;
            if (range.file == file && line_numbered(&view->lines, range.line))
                APPEND(found.items, found.count, occurrence_in(readers.items[i], j));
        }
    }
    return found;
}

/* A counting sort, which keeps the order within each line. */
static void sort_by_line(FileView *view) {
    Occurrences found = mentions_in_file(view);
    size_t *starts = allocate((size_t)view->lines.count + 3, sizeof *starts);
    for (size_t i = 0; i < found.count; i++)
        starts[found.items[i].mention->range.line + 2]++;
    for (size_t line = 1; line < (size_t)view->lines.count + 3; line++)
        starts[line] += starts[line - 1];

    view->by_line = (Occurrences){allocate(found.count + 1, sizeof(Occurrence)), found.count};
    for (size_t i = 0; i < found.count; i++) {
        size_t *next = &starts[found.items[i].mention->range.line + 1];
        view->by_line.items[*next] = found.items[i];
        (*next)++;
    }

    view->line_starts = starts;
    free(found.items);
}

Occurrences mentions_on_line(FileView *view, uint32_t line) {
    if (!line_numbered(&view->lines, line))
        return (Occurrences){0};
    if (!view->line_starts)
        sort_by_line(view);

    size_t start = view->line_starts[line];
    return (Occurrences){view->by_line.items + start, view->line_starts[line + 1] - start};
}

static int compare_places(const void *one, const void *other) {
    const Occurrence *first = *(const Occurrence *const *)one;
    const Occurrence *second = *(const Occurrence *const *)other;
    SmalRange a = first->mention->range, b = second->mention->range;
    if (a.line != b.line)
        return a.line < b.line ? -1 : 1;
    if (a.column != b.column)
        return a.column < b.column ? -1 : 1;
    return (first > second) - (first < second);
}

static void sort_by_column(FileView *view) {
    view->by_column = allocate(view->by_line.count + 1, sizeof(const Occurrence *));
    for (size_t i = 0; i < view->by_line.count; i++) {
        view->by_column[i] = &view->by_line.items[i];
        size_t length = view->by_line.items[i].mention->range.length;
        if (length > view->longest_mention)
            view->longest_mention = length;
    }
    qsort(view->by_column, view->by_line.count, sizeof(const Occurrence *), compare_places);
}

static size_t count_starting_before(NearMentions mentions, size_t offset) {
    size_t low = 0, high = mentions.count;
    while (low < high) {
        size_t middle = low + (high - low) / 2;
        if (mentions.items[middle]->mention->range.column <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

NearMentions mentions_near(FileView *view, uint32_t line, SmalExtent extent) {
    size_t count = mentions_on_line(view, line).count;
    if (count == 0)
        return (NearMentions){0};
    if (!view->by_column)
        sort_by_column(view);

    NearMentions all = {view->by_column + view->line_starts[line], count};
    size_t first = 0;
    if (extent.start > view->longest_mention)
        first = count_starting_before(all, extent.start - view->longest_mention);
    return (NearMentions){all.items + first, count_starting_before(all, extent.end) - first};
}

/* ---- Modules and mentions ---- */

Occurrence occurrence_in(const WorkspaceModule *module, uint32_t mention) {
    if (mention == SMAL_NONE)
        return (Occurrence){0};
    return (Occurrence){module, &index_of_module(module)->mentions[mention]};
}

NamePlace place_of_occurrence(Occurrence occurrence) {
    SmalRange range = occurrence.mention->range;
    return (NamePlace){path_of_occurrence(occurrence),
                       text_range_on_line(range.line, range.column, range.length),
                       occurrence.mention->role == SMAL_MENTION_DEFINITION};
}

Occurrence last_definition(const WorkspaceModule *module, SmalEntityKind kind, const char *name) {
    const SmalIndex *index = index_of_module(module);
    uint32_t entity = module_entity(module, kind, name);
    if (entity == SMAL_NONE)
        return (Occurrence){0};
    return occurrence_in(module, index->entities[entity].definition);
}

const SmalAssembledLine *outermost_line(const SmalIndex *index, uint32_t line) {
    while (index->lines[line].expansion != SMAL_NONE) {
        const SmalExpansion *expansion = &index->expansions[index->lines[line].expansion];
        if (index->entities[expansion->entity].kind != SMAL_ENTITY_MACRO)
            break;
        line = expansion->line;
    }
    return &index->lines[line];
}

bool program_has_module(const WorkspaceProgram *program, const WorkspaceModule *module) {
    for (size_t i = 0; i < program->modules.count; i++) {
        if (program->modules.items[i] == module)
            return true;
    }
    return false;
}

bool is_for_hawk(const WorkspaceModule *module) {
    return module->assembly.uses_machine_header || is_hawk_file(module->path);
}

bool is_hawk_file(const char *path) {
    for (const char *const *header = hawk_advice.machine_headers; *header; header++) {
        if (strcmp(base_name(path), *header) == 0)
            return true;
    }
    return is_system_path(path);
}
