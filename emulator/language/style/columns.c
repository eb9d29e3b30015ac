/* ragged-columns.  Any columns will do, so long as neighbours agree on them.  Lines are compared
 * within a *group*: instructions, or data, with no blank line or directive between.  A group has
 * one finding at most, and a field that is where `hawk fmt` would put it never has one. */
#include "language/style/rules.h"

#include "base/numbers.h"

typedef enum { GROUP_NONE, GROUP_CODE, GROUP_DATA } GroupKind;

typedef struct {
    const StyleFile *file;
    GroupKind kind;
    const PlacedLine *first, *end; /* with any labels and comments between the statements */
} LineGroup;

/* Columns beyond this are not counted in looking for the commonest. */
enum { MAX_COUNTED_COLUMN = 128 };

static GroupKind group_kind_of(const PlacedLine *line) {
    const SmalLine *syntax = &line->syntax;
    if (syntax->form != SMAL_LINE_OPERATION || line->is_left_alone ||
        !has_field(line, LINE_OPERATION))
        return GROUP_NONE;
    if (syntax->text[line->fields[LINE_OPERATION].extent.start] == '.')
        return GROUP_NONE;

    if (operation_is_one_of(syntax, "B H T W ASCII"))
        return GROUP_DATA;
    if (operation_is_one_of(syntax, "USE EXT INT COMMON S END IF ELSEIF ELSE ENDIF MACRO ENDMAC "
                                    "LIST PAGE ALIGN"))
        return GROUP_NONE;
    return GROUP_CODE;
}

static size_t column_of(const PlacedLine *line, LineField field) {
    return line->fields[field].column;
}

static size_t end_column_before(const PlacedLine *line, LineField field) {
    size_t column = 0;
    for (LineField each = 0; each < field; each++) {
        if (has_field(line, each))
            column = column_of(line, each) + line->fields[each].width;
    }
    return column;
}

static bool could_start_at(const PlacedLine *line, LineField field, size_t column) {
    size_t end = end_column_before(line, field);
    return end == 0 || end < column;
}

static bool is_as_formatted(const PlacedLine *line, LineField field) {
    return column_of(line, field) == line->fields[field].wanted_column;
}

static bool is_member_with(const LineGroup *group, const PlacedLine *line, LineField field) {
    return group_kind_of(line) == group->kind && has_field(line, field);
}

/* The first line that has the field in its commonest column, or null. */
static const PlacedLine *model_line(const LineGroup *group, LineField field) {
    size_t counts[MAX_COUNTED_COLUMN] = {0};
    for (const PlacedLine *line = group->first; line < group->end; line++) {
        if (is_member_with(group, line, field) && column_of(line, field) < MAX_COUNTED_COLUMN)
            counts[column_of(line, field)]++;
    }

    const PlacedLine *model = NULL;
    for (const PlacedLine *line = group->first; line < group->end; line++) {
        if (!is_member_with(group, line, field) || column_of(line, field) >= MAX_COUNTED_COLUMN)
            continue;
        if (!model || counts[column_of(line, field)] > counts[column_of(model, field)])
            model = line;
    }
    return model;
}

static void blame(const LineGroup *group, const PlacedLine *line, const PlacedLine *model,
                  LineField field) {
    static const char *const subjects[] = {[LINE_OPERATION] = "this operation does",
                                           [LINE_OPERANDS] = "these operands do",
                                           [LINE_COMMENT] = "this comment does"};

    add_style_finding(group->file, STYLE_RAGGED_COLUMNS, line, line->fields[field].extent,
                      "%s not line up with line %u; hawk fmt aligns the columns", subjects[field],
                      line_number(group->file, model));
}

/* ---- Operations.  This and the like return whether they made a finding. ---- */

static bool is_branch(const PlacedLine *line) {
    const SmalLine *syntax = &line->syntax;
    char initial = syntax->text[syntax->operation.start];
    return (initial == 'B' || initial == 'J') && !operation_is_one_of(syntax, "B BITTST JSR JSRS");
}

/* Some indent the body of a loop or an if, which begins and ends at a label or a branch. */
static bool shows_structure(const PlacedLine *above, const PlacedLine *line) {
    size_t from = column_of(above, LINE_OPERATION), to = column_of(line, LINE_OPERATION);
    if (greater(from, to) - lesser(from, to) < 2)
        return false;

    bool has_line_between = line > above + 1;
    if (to > from)
        return has_line_between || is_branch(above) || has_field(above, LINE_HEAD) ||
               has_field(line, LINE_HEAD);
    return has_line_between || is_branch(above) || is_branch(line) || has_field(line, LINE_HEAD);
}

static bool blame_operation_in_margin(const LineGroup *group) {
    for (const PlacedLine *line = group->first; line < group->end; line++) {
        if (is_member_with(group, line, LINE_OPERATION) && column_of(line, LINE_OPERATION) == 0) {
            add_style_finding(group->file, STYLE_RAGGED_COLUMNS, line,
                              line->fields[LINE_OPERATION].extent,
                              "this operation is in the column of the labels; hawk fmt aligns "
                              "the columns");
            return true;
        }
    }
    return false;
}

static bool blame_ragged_operations(const LineGroup *group) {
    const PlacedLine *model = model_line(group, LINE_OPERATION), *above = NULL;
    if (!model)
        return false;

    size_t usual = column_of(model, LINE_OPERATION);
    for (const PlacedLine *line = group->first; line < group->end; line++) {
        if (!is_member_with(group, line, LINE_OPERATION))
            continue;

        size_t column = column_of(line, LINE_OPERATION);
        bool is_pushed = !could_start_at(line, LINE_OPERATION, (size_t)lesser(usual, column - 1));
        if (is_pushed && has_field(line, LINE_HEAD))
            continue;

        const PlacedLine *previous = above;
        above = line;
        if (!previous || column_of(previous, LINE_OPERATION) == column ||
            shows_structure(previous, line))
            continue;

        const PlacedLine *stray = line, *neighbour = previous;
        if (column == usual || is_as_formatted(line, LINE_OPERATION)) {
            stray = previous;
            neighbour = line;
        }
        if (!is_as_formatted(stray, LINE_OPERATION)) {
            blame(group, stray, neighbour, LINE_OPERATION);
            return true;
        }
    }
    return false;
}

/* ---- Operands ---- */

static size_t gap_before_operands(const PlacedLine *line) {
    return column_of(line, LINE_OPERANDS) - end_column_before(line, LINE_OPERANDS);
}

/* As when there is always one space after the operation. */
static bool has_even_gaps(const LineGroup *group, const PlacedLine *model) {
    for (const PlacedLine *line = group->first; line < group->end; line++) {
        if (is_member_with(group, line, LINE_OPERANDS) &&
            gap_before_operands(line) != gap_before_operands(model))
            return false;
    }
    return true;
}

/* Numbers in a table may well be aligned on the right, so data is not checked. */
static bool blame_ragged_operands(const LineGroup *group) {
    const PlacedLine *model = model_line(group, LINE_OPERANDS);
    if (group->kind == GROUP_DATA || !model || has_even_gaps(group, model))
        return false;

    size_t usual = column_of(model, LINE_OPERANDS);
    for (const PlacedLine *line = group->first; line < group->end; line++) {
        if (!is_member_with(group, line, LINE_OPERANDS) || column_of(line, LINE_OPERANDS) == usual)
            continue;

        bool is_shifted = column_of(line, LINE_OPERATION) != column_of(model, LINE_OPERATION);
        bool is_model_pushed =
            gap_before_operands(line) > 1 &&
            !could_start_at(model, LINE_OPERANDS, column_of(line, LINE_OPERANDS));
        if (is_shifted || is_model_pushed)
            continue;

        /* The calls of a macro may be a table too. */
        char initial = line->syntax.text[line->fields[LINE_OPERANDS].extent.start];
        if (initial == '-' || (initial >= '0' && initial <= '9'))
            continue;

        if (could_start_at(line, LINE_OPERANDS, usual) && !is_as_formatted(line, LINE_OPERANDS)) {
            blame(group, line, model, LINE_OPERANDS);
            return true;
        }
    }
    return false;
}

/* ---- Comments ---- */

static bool has_free_comment(const LineGroup *group, const PlacedLine *line) {
    return is_member_with(group, line, LINE_COMMENT) &&
           could_start_at(line, LINE_COMMENT, USUAL_COMMENT_COLUMN) &&
           !is_as_formatted(line, LINE_COMMENT);
}

/* Comments are often pushed aside, or indented in even steps to show structure.  They are ragged
 * only if they are in three columns, of which some are odd and some even. */
static bool blame_ragged_comments(const LineGroup *group) {
    const PlacedLine *model = model_line(group, LINE_COMMENT);
    if (!model)
        return false;

    size_t usual = column_of(model, LINE_COMMENT);
    const PlacedLine *stray = NULL;
    bool has_third_column = false, has_odd_step = false;

    for (const PlacedLine *line = group->first; line < group->end; line++) {
        size_t column = column_of(line, LINE_COMMENT);
        if (!has_free_comment(group, line) || column == usual)
            continue;

        if (!stray)
            stray = line;
        if (column != column_of(stray, LINE_COMMENT))
            has_third_column = true;
        if (column % 2 != usual % 2)
            has_odd_step = true;
    }

    if (has_third_column && has_odd_step)
        blame(group, stray, model, LINE_COMMENT);
    return has_third_column && has_odd_step;
}

/* ---- The whole ---- */

static bool has_labels(const StyleFile *file) {
    for (size_t i = 0; i < file->lines.count && !file->lines.items[i].is_after_end; i++) {
        if (file->lines.items[i].syntax.labels.end > 0)
            return true;
    }
    return false;
}

static bool continues_group(const LineGroup *group, const PlacedLine *line) {
    if (line->syntax.form == SMAL_LINE_NO_STATEMENT)
        return !is_blank_line(line);
    return group_kind_of(line) == group->kind;
}

void check_columns(const StyleFile *file) {
    bool has_label_column = has_labels(file), has_blamed_margin = false;

    for (size_t at = 0; at < file->lines.count;) {
        const PlacedLine *first = &file->lines.items[at];
        LineGroup group = {file, group_kind_of(first), first, first + 1};
        at++;
        if (group.kind == GROUP_NONE)
            continue;

        for (; at < file->lines.count && continues_group(&group, group.end); at++)
            group.end++;

        /* A group gets one finding at most. */
        if (has_label_column && !has_blamed_margin) {
            has_blamed_margin = blame_operation_in_margin(&group);
            if (has_blamed_margin)
                continue;
        }
        if (blame_ragged_operations(&group))
            continue;
        if (blame_ragged_operands(&group))
            continue;
        blame_ragged_comments(&group);
    }
}
