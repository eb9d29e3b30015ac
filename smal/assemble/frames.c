/* The stack of open files and macro calls, and the making of each line from its frame. */
#include "smal/assemble/listing.h"
#include "smal/messages/report.h"

/* A fuzzer makes endless macros all the time, and must not wait for each to reach a limit. */
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION
enum { LIMIT_DIVISOR = 4000 };
#else
enum { LIMIT_DIVISOR = 1 };
#endif

enum {
    MAX_USE_DEPTH = 64,
    MAX_CALL_DEPTH = 10000,
    MAX_EXPANDED_BYTES = 1024 * MIB / LIMIT_DIVISOR,
    MAX_EXPANDED_LINES = 50000000 / LIMIT_DIVISOR,
    MAX_FRAME_BYTES = 256 * MIB,
    WORK_OF_A_LINE = 8 /* beside that of its bytes */
};

/* ---- The stack ---- */

static void reserve_in_frame(Assembler *as, Buffer *buffer, size_t size) {
    if (buffer->data && size <= buffer->capacity)
        return;
    if (size > MAX_FRAME_BYTES || as->frame_bytes + size > MAX_FRAME_BYTES + buffer->capacity)
        as_give_up(as, SMAL_LIMIT,
                   "the lines being expanded are longer than the limit of 256 MiB; "
                   "does a macro's argument grow without end?");

    buffer->has_own_limit = true;
    as->frame_bytes -= buffer->capacity;
    buffer_reserve(&as->arena, buffer, size);
    as->frame_bytes += buffer->capacity;
}

static void start_file(InputFrame *frame, InputFile *file) {
    frame->macro = NULL;
    frame->position = 0;
    frame->here = (FileLine){file, 0};
    frame->is_standard = file->is_standard;
    frame->file_frame = frame;
}

void as_open_root(Assembler *as, InputFile *file) {
    if (!as->root)
        as->root = arena_allocate(&as->arena, sizeof *as->root);

    start_file(as->root, file);
    as->root->user_frame = as->root;
    as->frame = as->root;
}

static InputFrame *prepare_child(Assembler *as, bool is_standard) {
    InputFrame *frame = as->frame;
    if (!frame->child) {
        frame->child = arena_allocate(&as->arena, sizeof *frame);
        frame->child->parent = frame;
    }

    InputFrame *child = frame->child;
    child->user_frame = is_standard ? frame->user_frame : child;
    child->call_depth = frame->call_depth;
    child->use_depth = frame->use_depth;
    as->frame_change = ENTER_CHILD;
    return child;
}

void as_prepare_use(Assembler *as, InputFile *file) {
    if (as->frame->use_depth == MAX_USE_DEPTH)
        as_give_up(as, SMAL_TOO_MANY_USE_LEVELS,
                   "USE is nested deeper than the limit of 64; does a file use itself?");

    InputFrame *child = prepare_child(as, file->is_standard);
    start_file(child, file);
    child->use_depth++;
}

MacroArgument *as_prepare_call(Assembler *as, Macro *macro) {
    if (as->frame->call_depth == MAX_CALL_DEPTH)
        as_give_up(as, SMAL_LIMIT,
                   "macro calls are nested deeper than the limit of 10,000; "
                   "does a macro call itself without end?");

    InputFrame *child = prepare_child(as, macro->is_standard);
    reserve_in_frame(as, &child->arguments, macro->formal_count * sizeof(MacroArgument));
    as->expanded_bytes += macro->formal_count;
    as_spend_work(as, macro->formal_count);

    macro->references++;
    child->macro = macro;
    child->position = 0;
    child->here = (FileLine){0};
    child->is_standard = macro->is_standard;
    child->file_frame = as->frame->file_frame;
    child->call_depth++;
    return (MacroArgument *)child->arguments.data;
}

void as_change_frame(Assembler *as) {
    InputFrame *frame = as->frame;
    int32_t level_change;
    if (as->frame_change == ENTER_CHILD) {
        as->frame = frame->child;
        level_change = -1;
    } else {
        as_release_macro(frame->macro);
        frame->macro = NULL;
        as->frame = frame->parent;
        level_change = 1;
    }

    as->frame_change = STAY_IN_FRAME;
    if (as->listing && as->frame)
        as_list_adjust_level(as, level_change);
}

FileLine as_user_line(const Assembler *as) {
    return as->frame->user_frame->file_frame->here;
}

void as_free_frames(Assembler *as) {
    for (InputFrame *frame = as->root; frame; frame = frame->child)
        as_release_macro(frame->macro);
}

/* ---- Lines ---- */

void as_spend_work(Assembler *as, size_t size) {
    SmalAllowance *allowance = as->options->allowance;
    if (!allowance)
        return;

    if (size + WORK_OF_A_LINE >= allowance->work) {
        allowance->work = 0;
        if (as->options->work_message)
            as_give_up(as, SMAL_LIMIT, as->options->work_message);
        as_give_up(as, SMAL_LIMIT,
                   "the program takes more work to assemble than the limit for a submission; "
                   "does a macro call itself too often?");
    }
    allowance->work -= size + WORK_OF_A_LINE;
}

static void count_expansion(Assembler *as, size_t size) {
    as_spend_work(as, size);
    as->expanded_bytes += size;
    as->expanded_lines++;

    if (as->expanded_bytes > MAX_EXPANDED_BYTES)
        as_give_up(as, SMAL_LIMIT, "macros and USE expand to more than the limit of 1 GiB of text");
    if (as->expanded_lines > MAX_EXPANDED_LINES)
        as_give_up(as, SMAL_LIMIT,
                   "macros and USE expand to more than the limit of 50 million lines");
}

static Span expand_tabs(Assembler *as, InputFrame *frame, Span saved) {
    if (!memchr(saved.start, '\t', span_size(saved)))
        return saved;

    size_t tabs = 0;
    for (const char *at = saved.start; at < saved.end; at++)
        tabs += *at == '\t';
    reserve_in_frame(as, &frame->storage, span_size(saved) + tabs * SMAL_TAB_WIDTH + 1);

    char *line = frame->storage.data;
    size_t column = 0;
    for (const char *at = saved.start; at < saved.end; at++) {
        if (*at == '\t')
            memset(line + column, ' ', SMAL_TAB_WIDTH);
        else
            line[column] = *at;
        column = column_after(*at, column);
    }
    line[column] = '\n';
    return (Span){line, line + column};
}

/* These two return false if there are no more lines. */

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
    else
        as_spend_work(as, span_size(frame->saved));
    frame->line = expand_tabs(as, frame, frame->saved);
    return true;
}

/* Most pieces of a line are too short for memcpy to pay. */
static char *copy_bytes(char *to, const char *from, size_t size) {
    if (size > 8)
        return (char *)memcpy(to, from, size) + size;

    for (size_t i = 0; i < size; i++)
        to[i] = from[i];
    return to + size;
}

static bool read_from_macro(Assembler *as, InputFrame *frame) {
    const Macro *macro = frame->macro;
    if (frame->position == macro->line_count)
        return false;

    const BodyLine *body = &macro->lines[frame->position++];
    const MacroArgument *arguments = (const MacroArgument *)frame->arguments.data;
    const BodyPiece *first = &macro->pieces[body->first_piece];
    frame->here = body->written_at;

    const BodyPiece *last = first;
    size_t size = 0;
    for (; last->formal; last++)
        size += last->size + pasted_size(&arguments[last->formal - 1]);
    size += last->size;

    /* An empty argument takes time to paste too. */
    count_expansion(as, size + (size_t)(last - first));
    reserve_in_frame(as, &frame->storage, size);

    char *out = frame->storage.data;
    const char *text = macro->text + body->text_offset;
    for (const BodyPiece *piece = first; piece < last; piece++) {
        const MacroArgument *argument = &arguments[piece->formal - 1];
        out = copy_bytes(out, text, piece->size);
        out = copy_bytes(out, argument->text.start, span_size(argument->text));
        out = copy_bytes(out, argument->digits, argument->digit_count);
        text += piece->size;
    }
    out = copy_bytes(out, text, last->size);

    frame->line = (Span){frame->storage.data, out - 1};
    return true;
}

void as_read_line(Assembler *as) {
    static const char SUPPLIED_END[] = "END\n";

    InputFrame *frame = as->frame;
    frame->serial = ++as->line_count;
    frame->line = frame->saved = frame->operation = (Span){0};
    frame->commas = frame->problems = 0;
    frame->is_garbled = frame->has_echo = frame->is_supplied_end = false;

    bool has_line;
    if (frame->macro)
        has_line = read_from_macro(as, frame);
    else
        has_line = read_from_file(as, frame);

    if (!has_line) {
        frame->is_supplied_end = true;
        frame->line = (Span){SUPPLIED_END, SUPPLIED_END + strlen("END")};
    }
}

const MacroArgument *as_argument_at(const InputFrame *frame, const char *at, size_t *offset) {
    if (!frame->macro || frame->is_supplied_end || !frame->line.start || !at)
        return NULL;

    const MacroArgument *arguments = (const MacroArgument *)frame->arguments.data;
    const BodyLine *body = &frame->macro->lines[frame->position - 1];
    const BodyPiece *piece = &frame->macro->pieces[body->first_piece];

    size_t rest = (size_t)(at - frame->line.start);
    for (; piece->formal && rest >= piece->size; piece++) {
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
