/* missing-title, long-line and mixed-tabs, which need only the text. */
#include "language/style/rules.h"

#include <string.h>

/* ---- missing-title ---- */

static bool has_title(const StyleFile *file) {
    for (size_t i = 0; i < file->lines.count && !file->lines.items[i].is_after_end; i++) {
        const SmalLine *line = &file->lines.items[i].syntax;
        if (!operation_is_one_of(line, "TITLE"))
            continue;

        const char *text = line->text + line->operands.start;
        if (strspn(text, "\" \t") < line->operands.end - line->operands.start)
            return true;
    }
    return false;
}

/* The title may come from a macro of a header. */
void check_title(const StyleModule *module) {
    for (uint32_t i = 0; i < module->index->file_count; i++) {
        bool may_give_title = i == SMAL_MAIN_FILE || module->files[i].gets_findings;
        if (may_give_title && has_title(&module->files[i]))
            return;
    }

    add_style_finding(&module->files[SMAL_MAIN_FILE], STYLE_MISSING_TITLE, NULL, (SmalExtent){0},
                      "this file has no TITLE; start it with one that says what it is");
}

/* ---- long-line ---- */

/* The first byte of the character that passes the margin. */
static size_t first_byte_beyond(const char *text, size_t size) {
    size_t column = 0, at = 0;
    while (at < size) {
        size_t length = utf8_length(text + at, size - at);
        if (length == 0)
            length = 1;

        column = column_after_text(text + at, length, column);
        if (column > LINE_WIDTH)
            break;
        at += length;
    }
    return at;
}

void check_line_lengths(const StyleFile *file) {
    for (size_t i = 0; i < file->lines.count; i++) {
        const PlacedLine *line = &file->lines.items[i];
        const char *text = line->syntax.text;

        size_t size = line->syntax.size;
        while (size > 0 && (text[size - 1] == ' ' || text[size - 1] == '\t'))
            size--;

        size_t width = column_after_text(text, size, 0);
        if (width > LINE_WIDTH && !line->is_after_end)
            add_style_finding(file, STYLE_LONG_LINE, line,
                              (SmalExtent){first_byte_beyond(text, size), size},
                              "this line is %zu columns wide; keep within %d", width, LINE_WIDTH);
    }
}

/* ---- mixed-tabs ----
 *
 * The harm is that columns which line up in one editor do not in another.  So it is no mixture to
 * indent with tabs and place comments with spaces, or to add a few spaces after the tabs.  It is
 * one to put a space before a tab, or to reach the same field by tabs here and by spaces there. */

typedef struct {
    const PlacedLine *first_line;
    SmalExtent first_gap;
    size_t count;
} GapTally;

typedef struct {
    GapTally space_before_tab;
    GapTally tabs[LINE_FIELD_COUNT], spaces[LINE_FIELD_COUNT];
} GapTallies;

static void count_gap(GapTally *tally, const PlacedLine *line, SmalExtent gap) {
    if (tally->count == 0)
        *tally = (GapTally){line, gap, 0};
    tally->count++;
}

static bool has_space_before_tab(const char *text, SmalExtent gap) {
    for (size_t at = gap.start; at + 1 < gap.end; at++) {
        if (text[at] == ' ' && text[at + 1] == '\t')
            return true;
    }
    return false;
}

static void count_gaps(GapTallies *tallies, const PlacedLine *line) {
    const char *text = line->syntax.text;
    size_t end_of_last = 0;
    bool is_muddled = false;

    for (LineField each = 0; each < LINE_FIELD_COUNT; each++) {
        const PlacedField *field = &line->fields[each];
        if (!has_field(line, each))
            continue;

        SmalExtent gap = {end_of_last, field->extent.start};
        end_of_last = field->extent.end;
        LineField place = each == LINE_COMMENT && line->is_remark ? LINE_OPERATION : each;

        if (has_space_before_tab(text, gap)) {
            if (!is_muddled)
                count_gap(&tallies->space_before_tab, line, gap);
            is_muddled = true;
        } else if (memchr(text + gap.start, '\t', gap.end - gap.start)) {
            count_gap(&tallies->tabs[place], line, gap);
        } else if (gap.end - gap.start > 1) {
            bool reaches_tab_stop = field->column % SMAL_TAB_WIDTH == 0;
            bool is_indent = gap.start == 0 && field->column >= SMAL_TAB_WIDTH / 2;
            if (reaches_tab_stop || is_indent)
                count_gap(&tallies->spaces[place], line, gap);
        }
    }
}

static void blame_fewer(const StyleFile *file, const GapTally *tabs, const GapTally *spaces) {
    bool blames_tabs = tabs->count <= spaces->count;
    const GapTally *fewer = blames_tabs ? tabs : spaces;
    const GapTally *more = blames_tabs ? spaces : tabs;

    add_style_finding(file, STYLE_MIXED_TABS, fewer->first_line, fewer->first_gap,
                      "this line has %s where line %u has %s; use one or the other throughout",
                      blames_tabs ? "a tab" : "spaces", line_number(file, more->first_line),
                      blames_tabs ? "spaces" : "a tab");
}

/* One finding is enough, as the mend is for the whole file. */
void check_tabs(const StyleFile *file) {
    GapTallies tallies = {0};
    for (size_t i = 0; i < file->lines.count; i++) {
        if (!file->lines.items[i].is_left_alone)
            count_gaps(&tallies, &file->lines.items[i]);
    }

    const GapTally *muddled = &tallies.space_before_tab;
    if (muddled->count > 0) {
        add_style_finding(file, STYLE_MIXED_TABS, muddled->first_line, muddled->first_gap,
                          "tabs are mixed with spaces %s; use one or the other throughout",
                          muddled->count > 1 ? "here and on later lines" : "here");
        return;
    }

    for (LineField each = 0; each < LINE_FIELD_COUNT; each++) {
        if (tallies.tabs[each].count > 0 && tallies.spaces[each].count > 0) {
            blame_fewer(file, &tallies.tabs[each], &tallies.spaces[each]);
            return;
        }
    }
}
