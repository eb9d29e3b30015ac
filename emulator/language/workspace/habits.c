/* Mends the habits of other languages and of word processors: 0x1F, C's comments, curly quotes and
 * dashes.  The assembler gives up on a line at the first of them, so one fix mends all of that sort
 * in the line.  Such a line is not SMAL, and so is walked here by bytes and not by tokens. */
#include "language/workspace/edits.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const WorkspaceDiagnostic *diagnostic;
    const char *path;
    WorkspaceText line;
    WorkspaceEdits *edits;
} HabitLine;

/* Each list ends with null. */
static const char *const single_quotes[] = {"'", "\xE2\x80\x98", "\xE2\x80\x99", NULL};
static const char *const double_quotes[] = {"\"", "\xE2\x80\x9C", "\xE2\x80\x9D", NULL};
static const char *const dashes[] = {"\xE2\x80\x90", "\xE2\x80\x91", "\xE2\x80\x93",
                                     "\xE2\x80\x94", "\xE2\x88\x92", NULL};
static const char *const hex_prefixes[] = {"0x", "0X", "$", NULL};

static bool has_at(WorkspaceText line, size_t at, const char *text) {
    return at + strlen(text) <= line.size && memcmp(line.text + at, text, strlen(text)) == 0;
}

/* The size of whichever of the texts is there, or 0. */
static size_t size_of_any(WorkspaceText line, size_t at, const char *const *texts) {
    for (; *texts; texts++) {
        if (has_at(line, at, *texts))
            return strlen(*texts);
    }
    return 0;
}

static bool is_in_word(WorkspaceText line, size_t at) {
    return at < line.size && (isalnum((unsigned char)line.text[at]) || line.text[at] == '_');
}

/* Does nothing unless the diagnostic is about this sort of habit. */
static void replace(const HabitLine *habits, SmalMendKind kind, SmalExtent old, const char *text) {
    if (habits->diagnostic->mend_kind != kind)
        return;

    TextRange range = text_range_on_line(habits->diagnostic->range.start.line,
                                         (uint32_t)old.start + 1, (uint32_t)(old.end - old.start));
    add_edit(habits->edits, habits->path, range, copy_text(text));
}

/* ---- Each of these is given where something starts, and returns where it ends ---- */

static size_t pass_word(const HabitLine *habits, size_t start) {
    WorkspaceText line = habits->line;
    size_t digits = start + size_of_any(line, start, hex_prefixes), end = digits;
    bool is_hex = digits > start && is_in_word(line, digits);
    for (; is_in_word(line, end); end++) {
        if (!isxdigit((unsigned char)line.text[end]))
            is_hex = false;
    }

    if (is_hex)
        replace(habits, SMAL_MEND_HEX, (SmalExtent){start, digits}, "#");
    return end;
}

/* A plain quote is closed only by its like.  A curly one is closed by any of its family, but for an
 * apostrophe within a word. */
static size_t pass_string(const HabitLine *habits, size_t start, const char *const *family) {
    WorkspaceText line = habits->line;
    size_t inside = start + size_of_any(line, start, family);
    bool is_curly = inside > start + 1;

    for (size_t at = inside; at < line.size; at++) {
        size_t end = at + size_of_any(line, at, family);
        if (!is_curly && end == at + 1)
            return end;
        if (!is_curly || end == at || is_in_word(line, end))
            continue;

        /* In a macro's body an apostrophe would join names. */
        const char *plain = habits->diagnostic->is_in_macro ? "\"" : family[0];
        if (memchr(line.text + inside, plain[0], at - inside))
            plain = plain[0] == '"' ? "'" : "\"";
        replace(habits, SMAL_MEND_QUOTE, (SmalExtent){start, inside}, plain);
        replace(habits, SMAL_MEND_QUOTE, (SmalExtent){at, end}, plain);
        return end;
    }
    return inside;
}

/* A semicolon can stand for a comment only if that ends with its line. */
static size_t pass_block_comment(const HabitLine *habits, size_t start) {
    WorkspaceText line = habits->line;
    size_t close = start + 2;
    while (close < line.size && !has_at(line, close, "*/"))
        close++;
    if (close == line.size)
        return close;

    for (size_t at = close + 2; at < line.size; at++) {
        if (!isblank((unsigned char)line.text[at]))
            return line.size;
    }

    while (isblank((unsigned char)line.text[close - 1]))
        close--;
    replace(habits, SMAL_MEND_COMMENT, (SmalExtent){start, start + 2}, ";");
    replace(habits, SMAL_MEND_COMMENT, (SmalExtent){close, line.size}, "");
    return line.size;
}

static size_t pass_next(const HabitLine *habits, size_t at) {
    WorkspaceText line = habits->line;
    if (has_at(line, at, "//"))
        replace(habits, SMAL_MEND_COMMENT, (SmalExtent){at, at + 2}, ";");
    if (has_at(line, at, "//") || has_at(line, at, ";"))
        return line.size;
    if (has_at(line, at, "/*"))
        return pass_block_comment(habits, at);

    if (is_in_word(line, at) || has_at(line, at, "$"))
        return pass_word(habits, at);
    if (size_of_any(line, at, double_quotes) > 0)
        return pass_string(habits, at, double_quotes);

    bool joins_names = has_at(line, at, "'") && at > 0 && is_in_word(line, at - 1);
    if (size_of_any(line, at, single_quotes) > 0 && !joins_names)
        return pass_string(habits, at, single_quotes);

    size_t dash = size_of_any(line, at, dashes);
    if (dash == 0)
        return at + 1;
    replace(habits, SMAL_MEND_DASH, (SmalExtent){at, at + dash}, "-");
    return at + dash;
}

/* ---- The whole ---- */

static const char *title_of(SmalMendKind kind) {
    switch (kind) {
    case SMAL_MEND_HEX:
        return "Write hexadecimal with #";
    case SMAL_MEND_COMMENT:
        return "Start the comment with ;";
    case SMAL_MEND_QUOTE:
        return "Change to plain quotes";
    case SMAL_MEND_DASH:
        return "Change to a plain -";
    default:
        return NULL;
    }
}

const char *mend_habit(Workspace *workspace, const WorkspaceDiagnostic *diagnostic,
                       WorkspaceEdits *edits) {
    const char *title = title_of(diagnostic->mend_kind);
    if (!title)
        return NULL;

    const char *path = workspace_path(workspace, diagnostic->path);
    HabitLine habits = {diagnostic, path,
                        workspace_line(workspace, path, diagnostic->range.start.line), edits};
    for (size_t at = 0; at < habits.line.size;)
        at = pass_next(&habits, at);
    return title;
}
