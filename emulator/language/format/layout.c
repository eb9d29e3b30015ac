/* Chooses the columns.  Heads start at 0, operations at 8 and operands at 16; within an IF or a
 * macro the last two move 2 to the right.  A field that is too long pushes the next one along.
 *
 * The comments beside the statements of a *paragraph*, the lines between two blank ones, share a
 * column.  That is 32, or 40 or 48 to clear a long statement, or less to keep a line within 80.  A
 * statement that still reaches it pushes its own comment to the next tab stop.
 *
 * A comment with no statement is either one of those, or a *remark*, which
 * stays at the margin or lines up with the operations.  Where it stood decides which, in such a way
 * that a second layout decides the same.
 *
 * The width comes before all this.  A line that was within 80 stays so, by closing its gaps. */
#include "language/format/placed_lines.h"

#include "base/numbers.h"

enum {
    OPERATION_COLUMN = 8,
    OPERATION_WIDTH = 8,
    INDENT = 2,
    MAX_INDENTS = 4,
    REMARK_LIMIT = 20, /* a comment that starts here or beyond is no remark */
    LEAST_COMMENT_COLUMN = 24,
    GREATEST_COMMENT_COLUMN = 48
};

static size_t operation_column(const PlacedLine *line) {
    return OPERATION_COLUMN + INDENT * (size_t)lesser(line->nesting, MAX_INDENTS);
}

/* Where the next field could start, after those that come before `field` have been placed. */
static size_t first_free_column(const PlacedLine *line, LineField field) {
    size_t column = 0;
    for (LineField each = 0; each < field; each++) {
        if (has_field(line, each))
            column = line->fields[each].wanted_column + line->fields[each].width + 1;
    }
    return column;
}

static void place_statement(PlacedLine *line) {
    size_t usual[] = {[LINE_HEAD] = 0,
                      [LINE_OPERATION] = operation_column(line),
                      [LINE_OPERANDS] = operation_column(line) + OPERATION_WIDTH};

    for (LineField each = 0; each < LINE_COMMENT; each++)
        line->fields[each].wanted_column =
            (size_t)greater(usual[each], first_free_column(line, each));
}

/* ---- Comments ---- */

/* A tab in a comment makes its width depend on its column. */
static size_t end_of_comment_at(const PlacedLine *line, size_t column) {
    SmalExtent extent = line->fields[LINE_COMMENT].extent;
    return column_after_text(line->syntax.text + extent.start, extent.end - extent.start, column);
}

static bool fits_at(const PlacedLine *line, size_t column) {
    return end_of_comment_at(line, column) <= LINE_WIDTH;
}

/* For a comment that fits somewhere. */
static size_t last_column_that_fits(const PlacedLine *line, size_t from) {
    size_t column = from;
    while (column > 0 && !fits_at(line, column))
        column--;
    return column;
}

static bool has_side_comment(const PlacedLine *line) {
    return has_field(line, LINE_COMMENT) && !line->is_remark && !line->is_left_alone;
}

static bool is_remark(const PlacedLine *line, const PlacedLine *above) {
    size_t column = line->fields[LINE_COMMENT].column;
    if (!has_field(line, LINE_COMMENT) || line->syntax.form != SMAL_LINE_NO_STATEMENT)
        return false;
    if (has_field(line, LINE_OPERATION) || column >= REMARK_LIMIT)
        return false;
    if (has_field(line, LINE_HEAD) || column == 0 || !fits_at(line, LEAST_COMMENT_COLUMN))
        return true;

    bool continues_comment =
        above && has_side_comment(above) && above->fields[LINE_COMMENT].column == column;
    return !continues_comment;
}

static void place_remark(PlacedLine *line) {
    PlacedField *comment = &line->fields[LINE_COMMENT];
    if (comment->column == 0)
        return;

    size_t least = first_free_column(line, LINE_COMMENT);
    size_t column = (size_t)greater(operation_column(line), least);
    if (!fits_at(line, column) && fits_at(line, comment->column))
        column = (size_t)greater(comment->column, least);
    comment->wanted_column = column;
}

static size_t tab_stop_from(size_t column) {
    return (column + SMAL_TAB_WIDTH - 1) / SMAL_TAB_WIDTH * SMAL_TAB_WIDTH;
}

static size_t column_that_clears(const PlacedLine *lines, size_t count) {
    size_t column = USUAL_COMMENT_COLUMN, widest = 0;
    for (size_t i = 0; i < count; i++) {
        if (has_side_comment(&lines[i]))
            widest = (size_t)greater(widest, lines[i].fields[LINE_COMMENT].width);
    }

    for (size_t i = 0; i < count; i++) {
        size_t stop = tab_stop_from(first_free_column(&lines[i], LINE_COMMENT));
        bool has_room = stop <= GREATEST_COMMENT_COLUMN && stop + widest <= LINE_WIDTH;
        if (has_side_comment(&lines[i]) && has_room)
            column = (size_t)greater(column, stop);
    }
    return column;
}

static size_t paragraph_column(const PlacedLine *lines, size_t count) {
    size_t column = column_that_clears(lines, count);
    for (size_t i = 0; i < count; i++) {
        const PlacedLine *line = &lines[i];
        if (!has_side_comment(line) || fits_at(line, column))
            continue;

        size_t least = (size_t)greater(first_free_column(line, LINE_COMMENT), LEAST_COMMENT_COLUMN);
        if (fits_at(line, least))
            column = last_column_that_fits(line, column);
    }
    return column;
}

static void place_side_comment(PlacedLine *line, size_t column) {
    PlacedField *comment = &line->fields[LINE_COMMENT];
    size_t least = first_free_column(line, LINE_COMMENT);
    if (column < least)
        column = tab_stop_from(least);

    if (line->syntax.form == SMAL_LINE_NO_STATEMENT)
        least = (size_t)greater(least, REMARK_LIMIT);
    if (!fits_at(line, column) && fits_at(line, least))
        column = last_column_that_fits(line, column);
    comment->wanted_column = column;
}

/* ---- Keeping within the width ---- */

static size_t end_of_line_at(const PlacedLine *line, LineField last, size_t column) {
    if (last == LINE_COMMENT)
        return end_of_comment_at(line, column);
    return column + line->fields[last].width;
}

/* Fields that touched may still do so, and an operation that was at the margin may stay there. */
static size_t least_column(const PlacedLine *line, LineField field) {
    size_t old_end = 0, new_end = 0;
    for (LineField each = 0; each < field; each++) {
        if (has_field(line, each)) {
            old_end = line->fields[each].column + line->fields[each].width;
            new_end = line->fields[each].wanted_column + line->fields[each].width;
        }
    }
    return line->fields[field].column > old_end ? new_end + 1 : new_end;
}

/* Closes the gaps from the right, and no further than it must. */
static void keep_within_width(PlacedLine *line) {
    PlacedField *fields = line->fields;
    LineField last = LINE_COMMENT;
    while (last > 0 && !has_field(line, last))
        last--;
    if (line->is_left_alone || end_of_line_at(line, last, fields[last].column) > LINE_WIDTH)
        return;

    for (LineField field = last; field > LINE_HEAD; field--) {
        while (has_field(line, field) && fields[field].wanted_column > least_column(line, field) &&
               end_of_line_at(line, last, fields[last].wanted_column) > LINE_WIDTH) {
            for (LineField each = field; each <= last; each++)
                fields[each].wanted_column -= has_field(line, each);
        }
    }
}

/* A remark just under a side comment would be taken for the rest of it. */
static void keep_remark_apart(PlacedLine *line, const PlacedLine *above) {
    size_t *column = &line->fields[LINE_COMMENT].wanted_column;
    if (!line->is_remark || has_field(line, LINE_HEAD) || !has_side_comment(above))
        return;
    if (*column == above->fields[LINE_COMMENT].wanted_column && fits_at(line, LEAST_COMMENT_COLUMN))
        (*column)++;
}

/* ---- The whole ---- */

static void place_paragraph(PlacedLine *lines, size_t count) {
    for (size_t i = 0; i < count; i++) {
        PlacedLine *line = &lines[i];
        line->is_remark = is_remark(line, i > 0 ? line - 1 : NULL);
        if (line->is_left_alone)
            continue;

        place_statement(line);
        if (line->is_remark)
            place_remark(line);

        /* A long label has pushed it out among the side comments. */
        if (line->fields[LINE_COMMENT].wanted_column >= REMARK_LIMIT)
            line->is_remark = false;
    }

    size_t column = paragraph_column(lines, count);
    for (size_t i = 0; i < count; i++) {
        if (has_side_comment(&lines[i]))
            place_side_comment(&lines[i], column);
        keep_within_width(&lines[i]);
        if (i > 0)
            keep_remark_apart(&lines[i], &lines[i - 1]);
    }
}

void choose_columns(PlacedLines *lines) {
    for (size_t first = 0; first < lines->count; first++) {
        size_t end = first;
        while (end < lines->count && !is_blank_line(&lines->items[end]))
            end++;

        place_paragraph(&lines->items[first], end - first);
        first = end;
    }
}
