/* Turns the mend that comes with a diagnostic into edits.
 *
 * Where the assembler names the mend, it is taken at its word.  Where a header's rule has refused a
 * place or an operand, only that header knows what it wants.  So each likely change is assembled,
 * and is offered only if it leaves nothing wrong with the line. */
#include "language/workspace/edits.h"

#include "base/paths.h"
#include "program/source_names.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Workspace *workspace;
    const WorkspaceDiagnostic *diagnostic;
    const WorkspaceModule *module;
    const char *path; /* the diagnostic's, as the workspace keeps it */
    QuickFixes fixes;
} Fixer;

/* Takes the title and the edits over.  The built-in files cannot be changed. */
static void offer(Fixer *fixer, char *title, WorkspaceEdits edits) {
    bool is_possible = edits.count > 0;
    for (size_t i = 0; i < edits.count; i++) {
        if (is_system_path(edits.items[i].path))
            is_possible = false;
    }

    if (is_possible) {
        APPEND(fixer->fixes.items, fixer->fixes.count, (QuickFix){title, edits});
        return;
    }
    free(title);
    workspace_edits_free(&edits);
}

static bool spells(Workspace *workspace, const char *path, TextRange range, const char *text) {
    WorkspaceText line = workspace_line(workspace, path, range.start.line);
    size_t start = range.start.column - 1, length = range.end.column - range.start.column;
    return length == strlen(text) && start + length <= line.size &&
           memcmp(line.text + start, text, length) == 0;
}

/* ---- Trials ---- */

/* What is wrong after one edit.  The workspace still has the old text, so this goes by the
 * assembler's own places. */
typedef struct {
    const Fixer *fixer;
    const char *edited_path;
    uint32_t faulty_line; /* where that has moved to */
    uint32_t new_line;    /* the one that the edit adds, or 0 */

    bool is_cured;           /* nothing is wrong with either line */
    bool is_operand_refused; /* the very one that was faulty, whatever else its line has */
} Outcome;

static bool is_on_line(const Fixer *fixer, SmalPlace place, const char *path, uint32_t line) {
    return place.file && line > 0 && place.line == line &&
           strcmp(workspace_path(fixer->workspace, place.file), path) == 0;
}

static void take_outcome(void *context, const SmalDiagnostic *left) {
    Outcome *outcome = context;
    const Fixer *fixer = outcome->fixer;
    const WorkspaceDiagnostic *faulty = fixer->diagnostic;
    bool is_at_line = is_on_line(fixer, left->place, fixer->path, outcome->faulty_line);
    bool is_in_body = is_on_line(fixer, left->in_macro, fixer->path, outcome->faulty_line);
    if (is_at_line || is_in_body ||
        is_on_line(fixer, left->place, outcome->edited_path, outcome->new_line))
        outcome->is_cured = false;

    /* An unknown name is reported only once, so its error may just have moved. */
    if (faulty->symbol && left->symbol && strcmp(left->symbol, faulty->symbol) == 0)
        outcome->is_cured = false;

    uint32_t column = faulty->range.start.column;
    bool is_at_operand = is_at_line && left->place.column <= column &&
                         column < left->place.column + left->place.length;
    if ((is_at_operand || is_in_body) &&
        (left->problem == SMAL_BAD_OPERAND || left->problem == SMAL_MISUSE_OF_RELOCATION))
        outcome->is_operand_refused = true;
}

static Outcome outcome_of(const Fixer *fixer, const WorkspaceEdit *edit) {
    Outcome outcome = {fixer, edit->path, fixer->diagnostic->range.start.line, .is_cured = true};
    if (strchr(edit->text, '\n'))
        outcome.new_line = edit->range.start.line + (edit->text[0] == '\n');
    if (outcome.new_line > 0 && outcome.new_line <= outcome.faulty_line &&
        edit->path == fixer->path)
        outcome.faulty_line++;

    TrialText trial = {.path = edit->path};
    char *text = text_with_edit(fixer->workspace, edit, &trial.size);
    trial.text = text;
    SmalResult result =
        workspace_try_watched(fixer->workspace, fixer->module, &trial, 1, (SmalObserver){0},
                              (Reporter){take_outcome, &outcome});
    smal_result_free(&result);
    free(text);
    return outcome;
}

static bool is_cure(const Fixer *fixer, const WorkspaceEdit *edit) {
    return outcome_of(fixer, edit).is_cured;
}

/* ---- Names ---- */

static bool has_edit_at(const WorkspaceEdits *edits, const char *path, TextPosition start) {
    for (size_t i = 0; i < edits->count; i++) {
        const WorkspaceEdit *edit = &edits->items[i];
        if (edit->path == path && edit->range.start.line == start.line &&
            edit->range.start.column == start.column)
            return true;
    }
    return false;
}

/* One message stands for all the module's uses of the name, so all are changed. */
static void offer_near_name(Fixer *fixer) {
    const WorkspaceDiagnostic *diagnostic = fixer->diagnostic;
    const SmalIndex *index = &fixer->module->assembly.index;
    SmalEntityKind kind = SMAL_ENTITY_SYMBOL;
    if (diagnostic->problem == SMAL_INVALID_DIRECTIVE)
        kind = SMAL_ENTITY_MACRO;

    WorkspaceEdits edits = {0};
    if (spells(fixer->workspace, fixer->path, diagnostic->range, diagnostic->symbol))
        add_edit(&edits, fixer->path, diagnostic->range, copy_text(diagnostic->mend_text));

    uint32_t entity = smal_index_entity(index, kind, diagnostic->symbol);
    uint32_t first = entity == SMAL_NONE ? SMAL_NONE : index->entities[entity].first_mention;
    for (uint32_t i = first; i != SMAL_NONE; i = index->mentions[i].next) {
        const SmalMention *mention = &index->mentions[i];
        if (mention->is_pasted || mention->is_shared || mention->range.file == SMAL_NONE)
            continue;

        SmalRange at = mention->range;
        const char *path = workspace_path(fixer->workspace, index->files[at.file].path);
        TextRange range = text_range_on_line(at.line, at.column, at.length);
        if (spells(fixer->workspace, path, range, diagnostic->symbol) &&
            !has_edit_at(&edits, path, range.start))
            add_edit(&edits, path, range, copy_text(diagnostic->mend_text));
    }

    offer(fixer, format_text("Change %s to %s", diagnostic->symbol, diagnostic->mend_text), edits);
}

static void offer_near_file(Fixer *fixer) {
    const WorkspaceDiagnostic *diagnostic = fixer->diagnostic;
    SmalLine line = syntax_of_line(fixer->workspace, fixer->path, diagnostic->range.start.line);
    if (!is_line_of(&line, "USE") || strchr(diagnostic->mend_text, '"'))
        return;

    WorkspaceEdits edits = {0};
    add_edit(&edits, fixer->path, diagnostic->range, format_text("\"%s\"", diagnostic->mend_text));
    offer(fixer, format_text("Change to \"%s\"", diagnostic->mend_text), edits);
}

/* The colon takes the place of a blank if there is one to spare, so the columns stay put. */
static void offer_colon(Fixer *fixer) {
    const WorkspaceDiagnostic *diagnostic = fixer->diagnostic;
    if (!spells(fixer->workspace, fixer->path, diagnostic->range, diagnostic->symbol))
        return;

    TextPosition end = diagnostic->range.end;
    bool has_spare_blank =
        spells(fixer->workspace, fixer->path, text_range_on_line(end.line, end.column, 2), "  ");
    WorkspaceEdits edits = {0};
    add_edit(&edits, fixer->path, text_range_on_line(end.line, end.column, has_spare_blank),
             copy_text(":"));
    offer(fixer, format_text("Add a colon after %s", diagnostic->symbol), edits);
}

/* ---- Lines at the top of a module ---- */

/* The last line of each sort before the module's body begins, or 0. */
typedef struct {
    uint32_t heading; /* the title, or the comment that opens the file */
    uint32_t before_uses, standard_use, any_use, export, import;
} Preamble;

static bool uses_standard_header(const SmalLine *line) {
    size_t length = line->operands.end - line->operands.start;
    for (const SystemFile *file = system_files; file->name; file++) {
        if (length == strlen(file->name) + 2 &&
            memcmp(line->text + line->operands.start + 1, file->name, length - 2) == 0)
            return true;
    }
    return false;
}

static void note_use(Preamble *preamble, const SmalLine *line, uint32_t number) {
    if (preamble->any_use == 0)
        preamble->before_uses = number - 1;
    if (preamble->standard_use == preamble->any_use && uses_standard_header(line))
        preamble->standard_use = number;
    preamble->any_use = number;
}

static Preamble preamble_of(Workspace *workspace, const char *path) {
    Preamble preamble = {0};
    for (uint32_t number = 1; number <= workspace_line_count(workspace, path); number++) {
        SmalLine line = syntax_of_line(workspace, path, number);
        bool is_comment = line.form == SMAL_LINE_NO_STATEMENT && line.comment.start < line.size;
        if (line.labels.end > 0)
            break;

        if (is_line_of(&line, "USE"))
            note_use(&preamble, &line, number);
        else if (is_line_of(&line, "INT"))
            preamble.export = number;
        else if (is_line_of(&line, "EXT"))
            preamble.import = number;
        else if (is_line_of(&line, "TITLE") || (is_comment && preamble.heading == number - 1))
            preamble.heading = number;
        else if (line.form != SMAL_LINE_NO_STATEMENT && !is_line_of(&line, "S"))
            break;
    }
    return preamble;
}

static uint32_t first_of(uint32_t line, uint32_t otherwise) {
    return line > 0 ? line : otherwise;
}

/* The instructions come before all else, and the standard headers before the program's own. */
static void offer_use(Fixer *fixer) {
    const char *path = fixer->module->path, *header = fixer->diagnostic->mend_text;
    Preamble preamble = preamble_of(fixer->workspace, path);
    uint32_t above = preamble.any_use > 0 ? preamble.before_uses : preamble.heading;
    if (strcmp(header, "hawk.h") != 0)
        above = first_of(preamble.standard_use, above);

    char *quoted = format_text("\"%s\"", header);
    WorkspaceEdits edits = {0};
    add_line_below(fixer->workspace, &edits, path, above, "USE", quoted);
    offer(fixer, format_text("Add USE %s", quoted), edits);
    free(quoted);
}

static void add_export(const Fixer *fixer, WorkspaceEdits *edits, const WorkspaceModule *module) {
    Preamble top = preamble_of(fixer->workspace, module->path);
    uint32_t above = first_of(top.export, first_of(top.any_use, top.heading));
    add_line_below(fixer->workspace, edits, module->path, above, "INT", fixer->diagnostic->symbol);
}

static void offer_export(Fixer *fixer) {
    WorkspaceEdits edits = {0};
    add_export(fixer, &edits, fixer->module);
    offer(
        fixer,
        format_text("Add INT %s to %s", fixer->diagnostic->symbol, base_name(fixer->module->path)),
        edits);
}

/* The assembler sees one module at a time, so cannot know that another has the name. */
static void offer_import(Fixer *fixer) {
    const char *path = fixer->module->path, *name = fixer->diagnostic->symbol;
    const WorkspaceModule *owner = owner_of_name(fixer->workspace, fixer->module, name);
    if (!owner)
        return;

    Preamble top = preamble_of(fixer->workspace, path);
    uint32_t above = first_of(top.import, first_of(top.export, first_of(top.any_use, top.heading)));
    WorkspaceEdits edits = {0};
    add_line_below(fixer->workspace, &edits, path, above, "EXT", name);

    /* A branch, for one, reaches only the labels of its own module. */
    if (outcome_of(fixer, &edits.items[0]).is_operand_refused) {
        workspace_edits_free(&edits);
        return;
    }

    const char *owner_name = base_name(owner->path);
    if (text_set_has(&owner->exports, name)) {
        offer(fixer, format_text("Add EXT %s, for the one in %s", name, owner_name), edits);
        return;
    }
    add_export(fixer, &edits, owner);
    offer(fixer, format_text("Add EXT %s here, and INT %s to %s", name, name, owner_name), edits);
}

/* ---- Changes that are tried first ---- */

static void try_own_header(Fixer *fixer, const char *folder, const char *name) {
    char *path = join_path(folder, name);
    WorkspaceText header = workspace_text(fixer->workspace, path);
    bool is_likely = header.text && strstr(header.text, fixer->diagnostic->symbol) &&
                     !module_reads(fixer->module, workspace_path(fixer->workspace, path));
    free(path);
    if (!is_likely)
        return;

    Preamble top = preamble_of(fixer->workspace, fixer->module->path);
    char *quoted = format_text("\"%s\"", name);
    WorkspaceEdits edits = {0};
    add_line_below(fixer->workspace, &edits, fixer->module->path,
                   first_of(top.any_use, top.heading), "USE", quoted);

    if (is_cure(fixer, &edits.items[0]))
        offer(fixer, format_text("Add USE %s", quoted), edits);
    else
        workspace_edits_free(&edits);
    free(quoted);
}

/* The assembler looks for a missing name only in the standard headers. */
static void offer_own_headers(Fixer *fixer) {
    char *folder = folder_of(fixer->module->path);
    TextList names = {0};
    host_list_folder(workspace_host(fixer->workspace), folder, &names);
    for (size_t i = 0; i < names.count; i++) {
        if (names.items[i][0] != '.' && is_header_name(names.items[i]))
            try_own_header(fixer, folder, names.items[i]);
    }

    text_list_free(&names);
    free(folder);
}

/* The line above a statement, its labels, and the comment that belongs to them. */
static uint32_t line_above_labels(Workspace *workspace, const char *path, uint32_t number) {
    uint32_t above = number - 1;
    bool has_passed_gap = false;
    for (uint32_t i = number - 1; i > 0; i--) {
        SmalLine line = syntax_of_line(workspace, path, i);
        if (line.form != SMAL_LINE_NO_STATEMENT)
            break;

        if (line.labels.end > 0)
            has_passed_gap = false;
        else if (line.comment.start != 0 || line.size == 0)
            has_passed_gap = true;
        if (!has_passed_gap)
            above = i - 1;
    }
    return above;
}

static void offer_alignment(Fixer *fixer, const char *path, uint32_t number) {
    static const char *const sizes[] = {"2", "4"};
    if (number > workspace_line_count(fixer->workspace, path))
        return;

    uint32_t above = line_above_labels(fixer->workspace, path, number);
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        WorkspaceEdits edits = {0};
        add_line_below(fixer->workspace, &edits, path, above, "ALIGN", sizes[i]);
        if (is_cure(fixer, &edits.items[0])) {
            offer(fixer, format_text("Add ALIGN %s", sizes[i]), edits);
            return;
        }
        workspace_edits_free(&edits);
    }
}

/* The operand may be a label that is out of line. */
static void offer_alignment_of_label(Fixer *fixer) {
    const SmalIndex *index = &fixer->module->assembly.index;
    TextPosition at = fixer->diagnostic->range.start;
    uint32_t mention =
        smal_index_mention_at(index, smal_index_file(index, fixer->path), at.line, at.column, 0);
    if (mention == SMAL_NONE || index->mentions[mention].definition == SMAL_NONE)
        return;

    const SmalMention *label = &index->mentions[index->mentions[mention].definition];
    if (label->symbol_kind == SMAL_SYMBOL_LABEL && label->has_value && label->value.offset % 2 == 1)
        offer_alignment(fixer,
                        workspace_path(fixer->workspace, index->files[label->range.file].path),
                        label->range.line);
}

/* Each does what the first was meant to, for a last operand that the first cannot take. */
static const struct {
    const char *written, *better;
    bool is_for_number; /* only where a number has been written in place of a register */
} other_instructions[] = {
    {"LIS", "LIL", false},    {"LIS", "LIW", false}, {"LIL", "LIW", false},
    {"ADDSI", "ADDI", false}, {"BR", "JUMP", false}, {"CMP", "CMPI", true},
    {"ADD", "ADDI", true},    {"MOVE", "LIS", true}, {"MOVE", "LIL", true},
};

static bool is_at_last_operand(const SmalLine *line, TextRange range, bool must_be_number) {
    if (range.end.column - 1 != line->operands.end)
        return false;

    SmalLineToken token = {0};
    while (must_be_number && smal_line_next_token(line, &token)) {
        if (token.extent.start >= range.start.column - 1 && token.kind == SMAL_TOKEN_NAME)
            return false;
    }
    return true;
}

static void offer_other_instruction(Fixer *fixer) {
    TextRange faulty = fixer->diagnostic->range;
    SmalLine line = syntax_of_line(fixer->workspace, fixer->path, faulty.start.line);

    for (size_t i = 0; i < COUNT_OF(other_instructions); i++) {
        const char *written = other_instructions[i].written, *better = other_instructions[i].better;
        if (!is_line_of(&line, written) ||
            !is_at_last_operand(&line, faulty, other_instructions[i].is_for_number))
            continue;

        /* The operands stay in their column, unless a tab puts them there. */
        size_t start = line.operation.start, width = line.operands.start - start;
        char *text = format_text("%-*s ", (int)width - 1, better);
        if (memchr(line.text + start, '\t', width)) {
            width = strlen(written);
            text[strlen(better)] = '\0';
        }

        WorkspaceEdits edits = {0};
        add_edit(&edits, fixer->path,
                 text_range_on_line(faulty.start.line, (uint32_t)start + 1, (uint32_t)width), text);
        if (is_cure(fixer, &edits.items[0])) {
            offer(fixer, format_text("Change %s to %s", written, better), edits);
            return;
        }
        workspace_edits_free(&edits);
    }
}

/* ---- The whole ---- */

static void offer_mends_of_name(Fixer *fixer) {
    const WorkspaceDiagnostic *diagnostic = fixer->diagnostic;
    SmalMendKind kind = diagnostic->mend_kind;

    /* A file that has the very name is likelier than a name that is only near. */
    bool is_symbol = diagnostic->problem == SMAL_UNDEFINED_SYMBOL;
    bool is_unknown = (is_symbol || diagnostic->problem == SMAL_INVALID_DIRECTIVE) &&
                      !definition_named(fixer->module, diagnostic->symbol);

    /* A mark in a header's macro stands for every module that calls it, and these mend only one. */
    bool is_shared = diagnostic->is_in_macro && strcmp(fixer->path, fixer->module->path) != 0;
    if (is_unknown && !is_shared && kind != SMAL_MEND_USE) {
        offer_own_headers(fixer);
        if (is_symbol)
            offer_import(fixer);
    }

    if (kind == SMAL_MEND_NAME)
        offer_near_name(fixer);
    else if (kind == SMAL_MEND_COLON)
        offer_colon(fixer);
    else if (kind == SMAL_MEND_USE)
        offer_use(fixer);
    else if (kind == SMAL_MEND_EXPORT)
        offer_export(fixer);
}

static void offer_mends_of_place(Fixer *fixer) {
    SmalMendKind kind = fixer->diagnostic->mend_kind;
    if (kind == SMAL_MEND_FILE)
        offer_near_file(fixer);
    if (kind == SMAL_MEND_LOCATION)
        offer_alignment(fixer, fixer->path, fixer->diagnostic->range.start.line);
    if (kind == SMAL_MEND_OPERAND)
        offer_alignment_of_label(fixer);
    if (kind == SMAL_MEND_OPERAND && fixer->module->assembly.uses_machine_header)
        offer_other_instruction(fixer);

    WorkspaceEdits edits = {0};
    const char *title = mend_habit(fixer->workspace, fixer->diagnostic, &edits);
    if (title)
        offer(fixer, copy_text(title), edits);
}

QuickFixes workspace_fixes(Workspace *workspace, const WorkspaceDiagnostic *diagnostic) {
    Fixer fixer = {workspace, diagnostic, diagnostic->module,
                   .path = workspace_path(workspace, diagnostic->path)};
    if (fixer.module && diagnostic->symbol)
        offer_mends_of_name(&fixer);
    else if (fixer.module)
        offer_mends_of_place(&fixer);
    return fixer.fixes;
}

void quick_fixes_free(QuickFixes *fixes) {
    for (size_t i = 0; i < fixes->count; i++) {
        free(fixes->items[i].title);
        workspace_edits_free(&fixes->items[i].edits);
    }
    free(fixes->items);
    *fixes = (QuickFixes){0};
}
