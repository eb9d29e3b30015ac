/* A listed line owns the code made until the next listed line starts, such as that of a macro that
 * it calls.  So it is held back, as the pending line, until that next one is done.
 *
 *     +00000000: 2C  00                1          B       300,X       a line, after its code
 *     value out of bounds                                 === =       its problems, and marks
 *     undefined symbol
 *     +00000004: 61  61                                               code that did not fit */
#include "smal/assemble/listing.h"

#include "smal/assemble/output.h"
#include "smal/base/digits.h"
#include "smal/messages/report.h"

enum {
    DEFAULT_PAGE_LENGTH = 60,
    HEADER_ROWS = 4,
    CODE_COLUMNS = 28,
    NUMBER_COLUMNS = 6,
    TEXT_COLUMN = 36,
    TITLE_SIZE = 26,
    MAX_LISTING_SIZE = 256 * MIB
};

typedef struct {
    SmalValue address, value;
    unsigned size;
} ListedItem;

struct Listing {
    Buffer text;
    char title[TITLE_SIZE + 1], subtitle[TITLE_SIZE + 1];
    uint64_t page_length, row;
    unsigned page;
    int64_t level;
    Buffer items; /* the pending line's, and then the current line's from `first_item` */

    /* The line being processed. */
    bool is_listed, asks_for_page, has_new_error;
    size_t first_item;
    Buffer marks;

    struct {
        bool exists, asks_for_page;
        uint64_t serial;
        uint32_t number, problems;
        Buffer text, marks;
    } pending;
};

/* The original assembler's words, which people and their scripts look for in listings. */
static const char *const MESSAGES[SMAL_PROBLEM_COUNT] = {
    [SMAL_BAD_DIGIT] = "bad digit in number",
    [SMAL_INVALID_DIRECTIVE] = "invalid directive",
    [SMAL_BAD_RADIX] = "bad radix",
    [SMAL_MISUSE_OF_RELOCATION] = "misuse of relocation",
    [SMAL_OUT_OF_BOUNDS] = "value out of bounds",
    [SMAL_COMMA_EXPECTED] = "comma expected",
    [SMAL_USED_BEFORE_DEFINED] = "name used before defined",
    [SMAL_NAME_EXPECTED] = "symbolic name expected",
    [SMAL_TOO_MANY_USE_LEVELS] = "too many use levels",
    [SMAL_CANNOT_OPEN] = "cannot open use file",
    [SMAL_MISSING_ENDIF] = "missing endif",
    [SMAL_MISSING_ENDMAC] = "missing endmac",
    [SMAL_MISSING_QUOTE] = "missing end quote",
    [SMAL_MULTIPLE_DEFINITION] = "multiple label definition",
    [SMAL_MULTIPLE_STARTS] = "multiple start directives",
    [SMAL_NOT_A_STATEMENT] = "not a label or directive",
    [SMAL_BAD_EXPRESSION] = "bad value or expression",
    [SMAL_LIST_EXPECTED] = "not a parenthesized list",
    [SMAL_TOO_MANY_ARGUMENTS] = "too many macro parameters",
    [SMAL_PHASE_ERROR] = "label differed in pass 1",
    [SMAL_STRING_EXPECTED] = "quoted string expected",
    [SMAL_UNBALANCED] = "unbalanced parentheses",
    [SMAL_UNDEFINED_SYMBOL] = "undefined symbol",
    [SMAL_INVALID_FUNCTION] = "invalid function",
    [SMAL_ERROR_DIRECTIVE] = "error message",
    [SMAL_END_OF_LINE_EXPECTED] = "comment or eol expected",
    [SMAL_TOO_FEW_ARGUMENTS] = "too few macro parameters",
    [SMAL_BAD_OPERAND] = "illegal operand",
    [SMAL_LIMIT] = "limit exceeded",
    [SMAL_OUT_OF_MEMORY] = "out of memory",
    [SMAL_NAMED_WARNING] = "warning taken as error",
};

/* ---- Rows ---- */

static void write_header(Assembler *as) {
    Listing *listing = as->listing;
    const SmalOptions *options = as->options;
    buffer_print(&as->arena, &listing->text, "\f%-32s%-29s%8s  Page  %u\n%32s%-29s%s\n\n",
                 "SMAL32 (Hawk toolchain)", listing->title, options->time ? options->time : "",
                 ++listing->page, "", listing->subtitle, options->date ? options->date : "");
    listing->row = HEADER_ROWS;
}

static const ListedItem *item_at(const Listing *listing, size_t index) {
    return (const ListedItem *)listing->items.data + index;
}

static char *put_value(char *out, SmalValue value, unsigned size, char after) {
    *out++ = value.base == SMAL_ABSOLUTE ? ' ' : '+';
    out = put_hex_bytes(out, value.offset, size);
    *out++ = after;
    return out;
}

/* Takes items from `next` while they are adjacent and fit, and returns the first that is left. */
static size_t fill_code_field(const Listing *listing, size_t next, size_t end, char *field) {
    *field = '\0';
    if (next == end)
        return end;

    SmalValue address = item_at(listing, next)->address;
    char *out = put_value(field, address, 4, ':');
    for (; next < end; next++) {
        const ListedItem *item = item_at(listing, next);
        bool fits = (size_t)(out - field) + 2 * item->size + 2 <= CODE_COLUMNS;
        if (!fits || !same_value(item->address, address))
            break;

        out = put_value(out, item->value, item->size, ' ');
        address.offset += item->size;
    }
    *out = '\0';
    return next;
}

/* The code is at the left of its columns, and the line's number at the right of its own. */
static void begin_row(Assembler *as, Span code_field, uint32_t number) {
    char row[CODE_COLUMNS + MAX_NUMBER_DIGITS + 2];
    memset(row, ' ', sizeof row);
    memcpy(row, code_field.start, span_size(code_field));

    char *out = row + CODE_COLUMNS;
    size_t digit_count = digits_needed(number, 10);
    if (digit_count < NUMBER_COLUMNS)
        out += NUMBER_COLUMNS - digit_count;
    out = put_decimal(out, number);

    buffer_append(&as->arena, &as->listing->text, row, (size_t)(out - row) + 2);
}

static void end_row(Assembler *as, const Buffer *tail) {
    buffer_append(&as->arena, &as->listing->text, tail->data, tail->size);
    buffer_append(&as->arena, &as->listing->text, "\n", 1);
}

static void write_error_rows(Assembler *as) {
    Listing *listing = as->listing;
    for (unsigned problem = 0; listing->pending.problems >> problem; problem++) {
        if (!(listing->pending.problems >> problem & 1))
            continue;

        listing->row++;
        if (listing->row > listing->page_length)
            write_header(as);

        buffer_print(&as->arena, &listing->text, "%-*s", TEXT_COLUMN, MESSAGES[problem]);
        end_row(as, &listing->pending.marks);
        listing->pending.marks.size = 0;
    }
}

/* Writes the pending line, with the first `item_count` items as its code. */
static void write_pending(Assembler *as, size_t item_count) {
    Listing *listing = as->listing;
    if (!listing->pending.exists)
        return;
    listing->pending.exists = false;

    listing->row++;
    if (listing->row >= listing->page_length)
        write_header(as);

    char field[CODE_COLUMNS + 1];
    size_t next = fill_code_field(listing, 0, item_count, field);
    begin_row(as, span_of(field), listing->pending.number);
    end_row(as, &listing->pending.text);
    write_error_rows(as);

    while (next < item_count) {
        next = fill_code_field(listing, next, item_count, field);
        buffer_print(&as->arena, &listing->text, "%s\n", field);
        listing->row++;
    }
    if (listing->pending.asks_for_page)
        listing->row = listing->page_length;

    listing->items.size -= item_count * sizeof(ListedItem);
    if (listing->items.size)
        memmove(listing->items.data, item_at(listing, item_count), listing->items.size);
    listing->first_item = 0;
}

/* ---- Lines ---- */

static void hold_line(Assembler *as, const InputFrame *frame) {
    Listing *listing = as->listing;
    write_pending(as, listing->first_item);

    listing->pending.text.size = listing->pending.marks.size = 0;
    buffer_append(&as->arena, &listing->pending.text, frame->line.start, span_size(frame->line));
    listing->pending.exists = true;
    listing->pending.asks_for_page = listing->asks_for_page;
    listing->pending.serial = frame->serial;
    listing->pending.number = as->root->here.line;
    listing->pending.problems = 0;
}

/* An error inside a standard header belongs to the line that led there. */
static void hold_error(Assembler *as) {
    Listing *listing = as->listing;
    const InputFrame *frame = as->frame->user_frame;
    if (!listing->pending.exists || listing->pending.serial != frame->serial)
        hold_line(as, frame);

    listing->pending.problems = frame->problems;
    if (!listing->pending.marks.size)
        buffer_append(&as->arena, &listing->pending.marks, listing->marks.data,
                      listing->marks.size);
}

void as_list_begin_line(Assembler *as) {
    Listing *listing = as->listing;
    listing->is_listed =
        as->pass == FINAL_PASS && listing->level > 0 && as->root->here.file == as->main_file;
    listing->asks_for_page = listing->has_new_error = false;
    listing->first_item = listing->items.size / sizeof(ListedItem);
    listing->marks.size = 0;
}

void as_list_item(Assembler *as, SmalValue value, unsigned size) {
    ListedItem item = {as->location, value, size};
    buffer_append(&as->arena, &as->listing->items, &item, sizeof item);
}

void as_list_error(Assembler *as, Span span) {
    Buffer *marks = &as->listing->marks;
    as->listing->has_new_error = true;
    if (!span.start)
        return;

    size_t column = (size_t)(span.start - as->frame->user_frame->line.start);
    size_t width = span_size(span) ? span_size(span) : 1;
    if (marks->size < column + width) {
        buffer_reserve(&as->arena, marks, column + width - marks->size);
        memset(marks->data + marks->size, ' ', column + width - marks->size);
        marks->size = column + width;
    }
    memset(marks->data + column, '=', width);
}

void as_list_end_line(Assembler *as) {
    Listing *listing = as->listing;
    if (listing->is_listed)
        hold_line(as, as->frame);
    if (listing->has_new_error)
        hold_error(as);

    if (listing->text.size > MAX_LISTING_SIZE)
        as_give_up(as, SMAL_LIMIT, "the listing is larger than the limit of 256 MiB");
}

/* ---- Directives ---- */

static void set_heading(char *heading, Span text) {
    if (span_size(text) >= 2 && *text.start == '"' && text.end[-1] == '"')
        text = (Span){text.start + 1, text.end - 1};

    size_t size = span_size(text) < TITLE_SIZE ? span_size(text) : TITLE_SIZE;
    memcpy(heading, text.start, size);
    heading[size] = '\0';
}

void as_list_adjust_level(Assembler *as, int32_t change) {
    as->listing->level += change;
}

void as_list_title(Assembler *as, Span text) {
    set_heading(as->listing->title, text);
}

/* Pass 1 lists these lines alone, as a table of contents. */
void as_list_subtitle(Assembler *as, Span text) {
    Listing *listing = as->listing;
    if (as->pass != FINAL_PASS) {
        listing->is_listed = true;
        return;
    }

    set_heading(listing->subtitle, text);
    if (listing->is_listed) {
        write_pending(as, listing->first_item);
        write_header(as);
    }
}

void as_list_page(Assembler *as) {
    as->listing->asks_for_page = as->listing->is_listed;
}

/* ---- The whole ---- */

void as_start_listing(Assembler *as, const char *path) {
    Listing *listing = arena_allocate(&as->arena, sizeof *listing);
    listing->text.has_own_limit = true;
    listing->page_length = as->options->page_length;
    if (listing->page_length == 0)
        listing->page_length = DEFAULT_PAGE_LENGTH;

    set_heading(listing->title, span_of(path));
    as->listing = listing;
}

void as_list_begin_pass(Assembler *as) {
    as->listing->level = 1;
    as->listing->row = as->listing->page_length;
}

void as_list_end_pass(Assembler *as) {
    write_pending(as, as->listing->items.size / sizeof(ListedItem));
}

void as_finish_listing(Assembler *as) {
    Buffer *text = &as->listing->text;
    size_t errors = as->result->error_count;
    as_list_end_pass(as);

    if (errors == 0)
        buffer_print(&as->arena, text, "%20sno errors\n", "");
    else if (errors == 1)
        buffer_print(&as->arena, text, "%5s1 error in this assembly\n", "");
    else
        buffer_print(&as->arena, text, "%9s%zu errors in this assembly\n", "", errors);

    as->result->listing = as_take_text(as, text);
}
