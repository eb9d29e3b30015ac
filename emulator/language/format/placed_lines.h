/* A source as lines of four fields, each with the column that it has and the one that it should
 * have.  The formatter moves the fields, and the rules of style look at them.
 *
 *     AGAIN:  LOAD    R3,R2,COUNT     ; fetch it
 *     LIMIT   =       80
 *     head    operation               comment
 *                     operands
 *
 *     PlacedLines lines;
 *     if (placed_lines_read(&lines, text, size, &index))
 *         ... lines.items[i].fields[LINE_COMMENT].wanted_column ...
 *     placed_lines_free(&lines);
 *
 * The blanks between fields mean nothing to the assembler.  Those within a field may. */
#ifndef LANGUAGE_FORMAT_PLACED_LINES_H
#define LANGUAGE_FORMAT_PLACED_LINES_H

#include "report/display_width.h"
#include "smal/index.h"
#include "smal/line.h"

/* Columns count from 0. */
enum { USUAL_COMMENT_COLUMN = 32, LINE_WIDTH = 80 };

enum { MAX_SOURCE_LINES = 200000 };
#define TOO_MANY_LINES "it has more than the limit of 200,000 lines"

typedef enum { LINE_HEAD, LINE_OPERATION, LINE_OPERANDS, LINE_COMMENT, LINE_FIELD_COUNT } LineField;

typedef struct {
    SmalExtent extent; /* empty if the line has no such field */
    size_t column, width;
    size_t wanted_column;
} PlacedField;

typedef struct {
    SmalLine syntax;
    PlacedField fields[LINE_FIELD_COUNT];
    size_t nesting; /* of the IFs and macro definitions around it */
    bool is_after_end;
    bool is_left_alone; /* it is not understood, or to move it might change its meaning */
    bool is_remark;     /* its comment heads the lines below, and is not one beside a statement */
} PlacedLine;

typedef struct {
    PlacedLine *items;
    size_t count;
} PlacedLines;

/* The text must outlive the lines, and may have any line ends.  The index says which operations
 * exist.  Returns false if there are too many lines. */
bool placed_lines_read(PlacedLines *lines, const char *text, size_t size, const SmalIndex *index);
void placed_lines_free(PlacedLines *lines);

/* The last stage of reading, in layout.c.  Fills in `wanted_column` and `is_remark`. */
void choose_columns(PlacedLines *lines);

static inline bool has_field(const PlacedLine *line, LineField field) {
    return line->fields[field].extent.end > line->fields[field].extent.start;
}

bool is_blank_line(const PlacedLine *line);

/* Whether the text is one of `words`, which has a blank between each two. */
bool is_one_of(const char *text, size_t size, const char *words);
bool operation_is_one_of(const SmalLine *line, const char *words);

#endif
