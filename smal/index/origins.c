/* Where each byte of the line being assembled was written.
 *
 * Think of all the files as laid end to end.  A byte's origin is its position in that one text,
 * and a table of where each line starts turns an origin into a file, a line and a column.
 *
 * Origins travel with the text.  A frame that reads a file works them out as tabs are expanded.  A
 * macro keeps one for each byte of its body.  A frame that expands the macro pastes those together
 * with the origins of its arguments, which it finds in its parent.  Only the digits of an argument
 * that is passed by value have none.  So no depth of calls needs a search, and a name is as the
 * programmer wrote it exactly if its origins are consecutive. */
#include "smal/index/indexer.h"

typedef struct {
    TextOrigin start;
    uint32_t file, number;
} SourceLineStart;

/* ---- Files ---- */

static size_t count_lines(const InputFile *file) {
    size_t count = 0;
    for (size_t i = 0; i < file->size; i++)
        count += file->text[i] == '\n';
    return count;
}

bool indexer_add_file(Assembler *as, InputFile *file) {
    if (file->is_indexed)
        return true;

    size_t table_size = count_lines(file) * sizeof(SourceLineStart);
    if (!indexer_has_room(as, table_size))
        return false;

    Indexer *indexer = as->indexer;
    indexer_spend(indexer, table_size);
    buffer_reserve(&as->arena, &indexer->source_lines, table_size);

    SmalIndexedFile indexed = {.path = arena_copy(&indexer->memory->arena, span_of(file->path)),
                               .text = file->text,
                               .size = file->size,
                               .is_standard = file->is_standard};
    file->index_position =
        indexer_append(indexer, &indexer->memory->files, &indexed, sizeof indexed);
    file->origin = indexer->next_origin;
    file->is_indexed = true;
    indexer->next_origin += (TextOrigin)file->size;

    SourceLineStart line = {file->origin, file->index_position, 1};
    for (size_t i = 0; i < file->size; i++) {
        if (file->text[i] != '\n')
            continue;
        buffer_append(&as->arena, &indexer->source_lines, &line, sizeof line);
        line.start = file->origin + (TextOrigin)i + 1;
        line.number++;
    }
    return true;
}

/* ---- The current line.  Each of these fills in an origin for its LF too. ---- */

static void trace_file_line(const InputFrame *frame, TextOrigin *origins) {
    const InputFile *file = frame->here.file;
    size_t column = 0;
    for (const char *at = frame->saved.start; at <= frame->saved.end; at++) {
        size_t next_column = column_after(*at, column);
        while (column < next_column)
            origins[column++] = file->origin + (TextOrigin)(at - file->text);
    }
}

static TextOrigin *trace_argument(const InputFrame *caller, const MacroArgument *argument,
                                  TextOrigin *origins) {
    size_t size = pasted_size(argument);
    if (argument->digit_count > 0) {
        for (size_t i = 0; i < size; i++)
            origins[i] = NO_ORIGIN;
    } else {
        const TextOrigin *line = RECORDS(caller->indexing.origins, TextOrigin);
        memcpy(origins, line + (argument->text.start - caller->line.start), size * sizeof *line);
    }
    return origins + size;
}

static void trace_macro_line(const InputFrame *frame, TextOrigin *origins) {
    const Macro *macro = frame->macro;
    const BodyLine *body = &macro->lines[frame->position - 1];
    const MacroArgument *arguments = RECORDS(frame->arguments, MacroArgument);
    const TextOrigin *literal = macro->origins + body->text_offset;

    for (const BodyPiece *piece = &macro->pieces[body->first_piece];; piece++) {
        memcpy(origins, literal, piece->size * sizeof *literal);
        origins += piece->size;
        literal += piece->size;
        if (!piece->formal)
            return;
        origins = trace_argument(frame->parent, &arguments[piece->formal - 1], origins);
    }
}

static bool trace_line(Assembler *as, InputFrame *frame) {
    /* This macro is left from the first pass, and was defined after that had filled the index. */
    if (frame->macro && !frame->macro->origins) {
        indexer_stop(as, SMAL_INDEX_FULL);
        return false;
    }
    if (!indexer_add_file(as, frame->here.file))
        return false;

    Buffer *origins = &frame->indexing.origins;
    size_t size = (span_size(frame->line) + 1) * sizeof(TextOrigin);
    if (size > origins->capacity) {
        if (!indexer_has_room(as, size))
            return false;
        indexer_spend(as->indexer, size);
        buffer_reserve(&as->arena, origins, size);
    }

    if (frame->macro)
        trace_macro_line(frame, RECORDS(*origins, TextOrigin));
    else
        trace_file_line(frame, RECORDS(*origins, TextOrigin));
    frame->indexing.origins_serial = frame->serial;
    return true;
}

const TextOrigin *indexer_origins(Assembler *as, Span span) {
    InputFrame *frame = as->frame;
    if (!indexer_has_room(as, 0))
        return NULL;
    if (frame->indexing.origins_serial != frame->serial) {
        if (!trace_line(as, frame))
            return NULL;
    }
    return RECORDS(frame->indexing.origins, TextOrigin) + (span.start - frame->line.start);
}

void as_index_body_text(Assembler *as, Span text) {
    size_t size = span_size(text) * sizeof(TextOrigin);
    const TextOrigin *origins = indexer_origins(as, text);
    if (!origins || !indexer_has_room(as, size))
        return;

    indexer_spend(as->indexer, size);
    buffer_append(&as->arena, &as->draft.origins, origins, size);
}

/* ---- From origins to the source ---- */

static const SourceLineStart *line_holding(const Indexer *indexer, TextOrigin origin) {
    const SourceLineStart *lines = RECORDS(indexer->source_lines, SourceLineStart);
    uint32_t low = 0, high = RECORD_COUNT(indexer->source_lines, SourceLineStart);
    while (high - low > 1) {
        uint32_t middle = low + (high - low) / 2;
        if (lines[middle].start <= origin)
            low = middle;
        else
            high = middle;
    }
    return &lines[low];
}

SmalRange indexer_range(const Indexer *indexer, TextOrigin first, TextOrigin last) {
    if (last == NO_ORIGIN || first > last)
        return (SmalRange){.file = SMAL_NONE};

    const SourceLineStart *line = line_holding(indexer, last);
    if (first < line->start)
        return (SmalRange){.file = SMAL_NONE};
    return (SmalRange){line->file, line->number, first - line->start + 1, last - first + 1};
}

bool indexer_is_whole_word(const Indexer *indexer, const TextOrigin *origins, size_t size) {
    for (size_t i = 0; i < size; i++)
        if (origins[i] == NO_ORIGIN || origins[i] != origins[0] + i)
            return false;

    const SourceLineStart *line = line_holding(indexer, origins[0]);
    const SourceLineStart *first_line = line - (line->number - 1);
    const char *text = RECORDS(indexer->memory->files, SmalIndexedFile)[line->file].text;
    const char *start = text + (origins[0] - first_line->start);

    bool has_more_before = start > text && continues_name(start[-1]);
    return !has_more_before && !continues_name(start[size]);
}
