/* Where lines come from: files, the USE search, and the stack of open files and macro calls. */
#include "smal/assemble/assembler.h"

#include <stdlib.h>

/* A fuzzer makes endless macros all the time, and must not wait for each to reach a limit. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { IMPATIENCE = 4000 };
#else
enum { IMPATIENCE = 1 };
#endif

enum {
    MAX_SOURCE_SIZE = 64 * MIB,
    MAX_FILE_BYTES = 512 * MIB,
    MAX_USE_DEPTH = 64,
    MAX_CALL_DEPTH = 10000,
    MAX_EXPANDED_BYTES = 1024 * MIB / IMPATIENCE,
    MAX_EXPANDED_LINES = 50000000 / IMPATIENCE,
    MAX_FRAME_BYTES = 256 * MIB
};

/* ---- Files.  Each is read once, so that both passes see the same text. ---- */

static InputFile *new_file(Assembler *as, const char *path) {
    InputFile *file = arena_allocate(&as->arena, sizeof *file);
    file->path = path;
    file->next = as->files;
    as->files = file;
    return file;
}

static void take_in(Assembler *as, InputFile *file, const char *text, size_t size, void *to_free) {
    as->file_bytes += size;
    const char *excess = size > MAX_SOURCE_SIZE ? "the file is larger than the limit of 64 MiB"
                         : as->file_bytes > MAX_FILE_BYTES
                             ? "the files in use are larger than the limit of 512 MiB in all"
                             : NULL;
    if (!excess)
        file->text = smal_normalise(text, size, &file->size);
    free(to_free);
    if (excess)
        as_give_up(as, SMAL_LIMIT, excess);
    if (!file->text)
        as_out_of_memory(as);
}

InputFile *as_add_file(Assembler *as, const char *path, const char *text, size_t size) {
    InputFile *file = new_file(as, path);
    take_in(as, file, text, size, NULL);
    return file;
}

/* The scratch buffer holds a byte that tells the two readers apart, then the name to ask for. */
static InputFile *fetch(Assembler *as, SmalReader *reader) {
    Span key = {as->scratch.data, as->scratch.data + as->scratch.size};
    Name *entry = as_intern(as, key, name_hash(key));
    if (entry->file)
        return entry->file;
    InputFile *file = entry->file = new_file(as, entry->key.text + 1);
    SmalFile found = {0};
    SmalFileStatus status =
        reader ? reader(as->options->files.context, file->path, &found) : SMAL_FILE_MISSING;
    if (status == SMAL_FILE_UNREADABLE)
        file->problem =
            arena_copy(&as->arena, span_of(found.problem ? found.problem : "it is unreadable"));
    if (status != SMAL_FILE_READ)
        return file;
    take_in(as, file, found.text, found.size, found.to_free);
    if (found.path)
        file->path = arena_copy(&as->arena, span_of(found.path));
    return file;
}

InputFile *as_standard_file(Assembler *as, Span name) {
    as->scratch.size = 0;
    buffer_append(&as->arena, &as->scratch, "<", 1);
    buffer_append(&as->arena, &as->scratch, name.start, span_size(name));
    InputFile *file = fetch(as, as->options->files.read_standard);
    file->is_standard = true;
    return file;
}

static InputFile *file_in(Assembler *as, Span folder, Span name) {
    as->scratch.size = 0;
    buffer_append(&as->arena, &as->scratch, ">", 1);
    buffer_append(&as->arena, &as->scratch, folder.start, span_size(folder));
    if (span_size(folder) && folder.end[-1] != '/')
        buffer_append(&as->arena, &as->scratch, "/", 1);
    buffer_append(&as->arena, &as->scratch, name.start, span_size(name));
    return fetch(as, as->options->files.read_path);
}

static Span folder_part(Span path) {
    while (path.end > path.start && path.end[-1] != '/')
        path.end--;
    return path;
}

/* Failing a file that was read, one that exists has more to say than one that does not. */
static InputFile *better(InputFile *first, InputFile *second) {
    return first->text || (first->problem && !second->text) ? first : second;
}

static InputFile *search(Assembler *as, Span name) {
    if (*name.start == '/') {
        InputFile *file = file_in(as, span_of(""), name);
        Span bare_name = {folder_part(name).end, name.end};
        return file->text || file->problem ? file : as_standard_file(as, bare_name);
    }
    const InputFile *user = as->frame->file_frame->here.file;
    InputFile *file = user->is_standard ? as_standard_file(as, name)
                                        : file_in(as, folder_part(span_of(user->path)), name);
    for (size_t i = as->options->use_folder_count; i > 0 && !file->text; i--)
        file = better(file, file_in(as, span_of(as->options->use_folders[i - 1]), name));
    return file->text ? file : better(file, as_standard_file(as, name));
}

/* ---- Frames ---- */

static void reserve(Assembler *as, Buffer *buffer, size_t size) {
    if (buffer->data && size <= buffer->capacity)
        return;
    if (size > MAX_FRAME_BYTES || as->frame_bytes + size > MAX_FRAME_BYTES + buffer->capacity)
        as_give_up(as, SMAL_LIMIT,
                   "the lines being expanded are longer than the limit of 256 MiB; "
                   "does a macro's argument grow without end?");
    as->frame_bytes -= buffer->capacity;
    buffer_reserve(&as->arena, buffer, size);
    as->frame_bytes += buffer->capacity;
}

static void start_frame(InputFrame *frame, InputFile *file, Macro *macro) {
    InputFrame *parent = frame->parent;
    frame->macro = macro;
    frame->position = 0;
    frame->here = (FileLine){file, 0};
    frame->is_standard = macro ? macro->is_standard : file->is_standard;
    frame->file_frame = macro && parent ? parent->file_frame : frame;
    frame->user_frame = frame->is_standard && parent ? parent->user_frame : frame;
    frame->call_depth = parent ? parent->call_depth + (macro != NULL) : 0;
    frame->use_depth = parent ? parent->use_depth + (macro == NULL) : 0;
}

static InputFrame *prepare_child(Assembler *as) {
    InputFrame *frame = as->frame;
    if (!frame->child) {
        frame->child = arena_allocate(&as->arena, sizeof *frame);
        frame->child->parent = frame;
    }
    as->move = ENTER_CHILD;
    return frame->child;
}

void as_open_root(Assembler *as, InputFile *file) {
    if (!as->root)
        as->root = arena_allocate(&as->arena, sizeof *as->root);
    start_frame(as->root, file, NULL);
    as->frame = as->root;
}

/* "USE" string */
void as_use(Assembler *as) {
    Span quoted = as->token.span, name;
    if (!as_expect_string(as, "a file name in quotes", &name))
        return;
    bool is_name = span_size(name) && !memchr(name.start, '\0', span_size(name));
    InputFile *file = is_name ? search(as, name) : NULL;
    if (file && file->problem)
        as_error(as, SMAL_CANNOT_OPEN, quoted, "cannot read '%s': %s", file->path, file->problem);
    else if (!file || !file->text)
        as_error(as, SMAL_CANNOT_OPEN, quoted, "cannot find the file '%.*s'", SHOWN(name));
    else if (as->frame->use_depth == MAX_USE_DEPTH)
        as_give_up(as, SMAL_TOO_MANY_USE_LEVELS,
                   "USE is nested deeper than the limit of 64; does a file use itself?");
    else
        start_frame(prepare_child(as), file, NULL);
}

MacroArgument *as_prepare_call(Assembler *as, Macro *macro) {
    if (as->frame->call_depth == MAX_CALL_DEPTH)
        as_give_up(as, SMAL_LIMIT,
                   "macro calls are nested deeper than the limit of 10,000; "
                   "does a macro call itself without end?");
    InputFrame *child = prepare_child(as);
    reserve(as, &child->arguments, macro->formal_count * sizeof(MacroArgument));
    as->expanded_bytes += macro->formal_count;
    macro->references++;
    start_frame(child, NULL, macro);
    return (MacroArgument *)child->arguments.data;
}

void as_move(Assembler *as) {
    InputFrame *frame = as->frame;
    bool entering = as->move == ENTER_CHILD;
    if (!entering) {
        as_release_macro(frame->macro);
        frame->macro = NULL;
    }
    as->frame = entering ? frame->child : frame->parent;
    as->move = STAY;
    if (as->listing && as->frame)
        as_list_adjust(as, entering ? -1 : 1);
}

/* ---- Lines ---- */

static void count_expansion(Assembler *as, size_t size) {
    as->expanded_bytes += size;
    if (as->expanded_bytes > MAX_EXPANDED_BYTES)
        as_give_up(as, SMAL_LIMIT, "macros and USE expand to more than the limit of 1 GiB of text");
    if (++as->expanded_lines > MAX_EXPANDED_LINES)
        as_give_up(as, SMAL_LIMIT,
                   "macros and USE expand to more than the limit of 50 million lines");
}

static Span expand_tabs(Assembler *as, InputFrame *frame, Span saved) {
    size_t tabs = 0;
    for (const char *at = saved.start; at < saved.end; at++)
        tabs += *at == '\t';
    if (!tabs)
        return saved;
    reserve(as, &frame->storage, span_size(saved) + tabs * TAB_WIDTH + 1);
    char *line = frame->storage.data;
    size_t size = 0;
    for (const char *at = saved.start; at < saved.end; at++) {
        if (*at == '\t') {
            memset(line + size, ' ', TAB_WIDTH);
            size += TAB_WIDTH - size % TAB_WIDTH;
        } else {
            line[size++] = *at;
        }
    }
    line[size] = '\n';
    return (Span){line, line + size};
}

static bool read_from_file(Assembler *as, InputFrame *frame) {
    const InputFile *file = frame->here.file;
    frame->here.line++;
    if (frame->position == file->size)
        return false;
    const char *start = file->text + frame->position;
    frame->saved = (Span){start, memchr(start, '\n', file->size - frame->position)};
    frame->position += span_size(frame->saved) + 1;
    if (frame->parent)
        count_expansion(as, span_size(frame->saved));
    frame->line = expand_tabs(as, frame, frame->saved);
    return true;
}

static size_t pasted_size(const MacroArgument *argument) {
    return span_size(argument->text) + argument->digit_count;
}

/* The pieces of a line are too short for memcpy to pay. */
static char *copy_bytes(char *to, const char *from, size_t size) {
    if (size > 8)
        return (char *)memcpy(to, from, size) + size;
    while (size--)
        *to++ = *from++;
    return to;
}

static bool read_from_macro(Assembler *as, InputFrame *frame) {
    const Macro *macro = frame->macro;
    if (frame->position == macro->line_count)
        return false;
    const BodyLine *body = &macro->lines[frame->position++];
    const MacroArgument *arguments = (const MacroArgument *)frame->arguments.data;
    const BodyPiece *first = &macro->pieces[body->first_piece], *piece;
    frame->here = body->origin;

    size_t size = 0;
    for (piece = first; piece->formal; piece++)
        size += piece->size + pasted_size(&arguments[piece->formal - 1]);
    size += piece->size;
    count_expansion(as, size + (size_t)(piece - first));
    reserve(as, &frame->storage, size);

    char *out = frame->storage.data;
    const char *text = macro->text + body->text_offset;
    for (piece = first; piece->formal; text += piece->size, piece++) {
        const MacroArgument *argument = &arguments[piece->formal - 1];
        out = copy_bytes(out, text, piece->size);
        out = copy_bytes(out, argument->text.start, span_size(argument->text));
        out = copy_bytes(out, argument->digits, argument->digit_count);
    }
    out = copy_bytes(out, text, piece->size);
    frame->line = (Span){frame->storage.data, out - 1};
    return true;
}

void as_read_line(Assembler *as) {
    static const char supplied[] = "END\n";
    InputFrame *frame = as->frame;
    frame->serial = ++as->line_count;
    frame->problems = 0;
    frame->is_garbled = frame->has_echo = frame->is_supplied_end = false;
    frame->line = frame->saved = frame->operation = (Span){0};
    if (frame->macro ? read_from_macro(as, frame) : read_from_file(as, frame))
        return;
    frame->is_supplied_end = true;
    frame->line = (Span){supplied, supplied + strlen("END")};
}

/* The argument, if any, that was pasted at a place in the current line of a macro. */
const MacroArgument *as_argument_at(const InputFrame *frame, const char *at, size_t *offset) {
    if (!frame->macro || frame->is_supplied_end || !frame->line.start || !at)
        return NULL;
    const MacroArgument *arguments = (const MacroArgument *)frame->arguments.data;
    const BodyLine *body = &frame->macro->lines[frame->position - 1];
    size_t rest = (size_t)(at - frame->line.start);
    for (const BodyPiece *piece = &frame->macro->pieces[body->first_piece];
         piece->formal && rest >= piece->size; piece++) {
        const MacroArgument *argument = &arguments[piece->formal - 1];
        rest -= piece->size;
        if (rest < pasted_size(argument)) {
            *offset = rest;
            return argument;
        }
        rest -= pasted_size(argument);
    }
    return NULL;
}

void as_free_input(Assembler *as) {
    for (InputFrame *frame = as->root; frame; frame = frame->child) {
        as_release_macro(frame->macro);
    }
    for (InputFile *file = as->files; file; file = file->next)
        free(file->text);
}
