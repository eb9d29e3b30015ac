/* Asks every question at random places in real sources, and in mangled copies of them.  Whatever
 * the answers say, each range must be in its file, and must hold what it is said to. */
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>
#include <string.h>

/* ---- Ranges ---- */

static bool comes_before(TextPosition one, TextPosition other) {
    return one.line < other.line || (one.line == other.line && one.column < other.column);
}

static bool encloses(TextRange outer, TextRange inner) {
    return !comes_before(inner.start, outer.start) && !comes_before(outer.end, inner.end);
}

static void expect_position(Workspace *workspace, const char *path, TextPosition position) {
    assert_in_range(position.line, 1, workspace_line_count(workspace, path) + 1);
    assert_in_range(position.column, 1, workspace_line(workspace, path, position.line).size + 1);
}

static void expect_range(Workspace *workspace, const char *path, TextRange range) {
    expect_position(workspace, path, range.start);
    expect_position(workspace, path, range.end);
    assert_false(comes_before(range.end, range.start));
}

static void expect_spelling(Workspace *workspace, const char *path, TextRange range,
                            const char *name) {
    expect_range(workspace, path, range);
    assert_int_equal(range.end.column - range.start.column, strlen(name));
    assert_memory_equal(workspace_line(workspace, path, range.start.line).text +
                            range.start.column - 1,
                        name, strlen(name));
}

static void expect_places(Workspace *workspace, NamePlaces places) {
    for (size_t i = 0; i < places.count; i++)
        expect_range(workspace, places.items[i].path, places.items[i].range);
    name_places_free(&places);
}

/* ---- Questions ---- */

static void ask_about_file(Workspace *workspace, const char *path) {
    Outline outline = names_outline(workspace, path);
    for (size_t i = 0; i < outline.count; i++) {
        const OutlineItem *item = &outline.items[i];
        expect_spelling(workspace, path, item->range, item->name);
        expect_range(workspace, path, item->whole);
        assert_true(encloses(item->whole, item->range));
        if (item->parent != NO_OUTLINE_PARENT)
            assert_true(encloses(outline.items[item->parent].whole, item->whole));
    }
    outline_free(&outline);

    SourceTokens tokens = names_tokens(workspace, path);
    for (size_t i = 0; i < tokens.count; i++) {
        TextRange range = tokens.items[i].range;
        expect_range(workspace, path, range);
        assert_true(range.start.line == range.end.line && range.start.column < range.end.column);
        assert_false(i > 0 && comes_before(range.start, tokens.items[i - 1].range.end));
    }
    source_tokens_free(&tokens);

    FileBytes bytes = names_bytes(workspace, path);
    for (size_t i = 0; i < bytes.count; i++) {
        assert_in_range(bytes.items[i].line, 1, workspace_line_count(workspace, path));
        assert_in_range(bytes.items[i].size_in_rows, 1, bytes.items[i].size);
    }
    file_bytes_free(&bytes);
}

static void ask_for_help(Workspace *workspace, const char *path, TextPosition position) {
    TextRange cursor = {position, position};
    Hover hover = names_hover(workspace, path, position);
    if (hover.count > 0) {
        expect_range(workspace, path, hover.range);
        assert_int_equal(hover.range.start.line, position.line);
    }
    hover_free(&hover);

    NameChoices choices = names_complete(workspace, path, position);
    if (choices.count > 0) {
        expect_range(workspace, path, choices.range);
        assert_true(encloses(choices.range, cursor));
        assert_in_range(choices.use_line, 1, position.line);
    }
    name_choices_free(&choices);

    Signatures forms = names_signatures(workspace, path, position);
    for (size_t i = 0; i < forms.count; i++) {
        const Signature *form = &forms.items[i];
        assert_true(forms.active < forms.count && form->active_operand <= form->operand_count);
        for (size_t j = 0; j < form->operand_count; j++)
            assert_in_range(form->operands[j].extent.end, 1, strlen(form->text));
    }
    signatures_free(&forms);
}

static void ask_at(Workspace *workspace, const char *path, TextPosition position) {
    ask_for_help(workspace, path, position);
    expect_places(workspace, names_definition(workspace, path, position));
    expect_places(workspace, names_references(workspace, path, position));

    Renaming renaming = names_rename(workspace, path, position, "FRESH");
    assert_true(renaming.refusal || renaming.places.count > 0);
    for (size_t i = 0; i < renaming.places.count; i++) {
        const NamePlace *place = &renaming.places.items[i];
        assert_false(is_system_path(place->path));
        expect_spelling(workspace, place->path, place->range, renaming.old_name);
    }
    renaming_free(&renaming);
}

/* Most of a line is blanks and comment, so most cursors are put on a token. */
static TextPosition random_cursor(Workspace *workspace, const char *path, uint32_t line,
                                  uint64_t *seed) {
    WorkspaceText text = workspace_line(workspace, path, line);
    SmalLine parsed = smal_line_parse(text.text, text.size);
    SmalExtent extent = {0, text.size + 1};
    if (random_below(seed, 4) > 0)
        extent = parsed.statement;

    size_t offset = extent.start + random_below(seed, (uint32_t)(extent.end - extent.start) + 1);
    return (TextPosition){line, (uint32_t)offset + 1};
}

static void ask_at_random(Editing *editing, unsigned count, uint64_t *seed) {
    Workspace *workspace = editing->workspace;
    ask_about_file(workspace, editing->path);
    for (unsigned i = 0; i < count; i++) {
        uint32_t line = random_below(seed, workspace_line_count(workspace, editing->path) + 3);
        ask_at(workspace, editing->path, random_cursor(workspace, editing->path, line, seed));
    }
}

/* ---- Mangling ---- */

/* Replaces a few bytes with a scrap, and returns their line. */
static uint32_t mangle(Editing *editing, uint64_t *seed) {
    static const char *const scraps[] = {"",
                                         "",
                                         "'",
                                         "\"",
                                         "(",
                                         ")",
                                         ",",
                                         ":",
                                         "=",
                                         ";",
                                         "\n",
                                         "\r",
                                         "\t",
                                         ".",
                                         "\xC3\xA9",
                                         "\xFF",
                                         "\x1A",
                                         "\n MACRO ",
                                         "\n MACRO M x,=y:k,(z)\n",
                                         "\n ENDMAC\n",
                                         "\n IF 0\n",
                                         "\n ENDIF\n",
                                         "\n END\n",
                                         "\n USE ",
                                         "\n. = 3\n",
                                         "\n INT ",
                                         "\n EXT ",
                                         "\n COMMON ",
                                         "\n .WEAK ",
                                         "\nARSIZE = ARSIZE+"};

    WorkspaceText old = workspace_text(editing->workspace, editing->path);
    size_t start = random_below(seed, (uint32_t)old.size + 1), end = start + random_below(seed, 6);
    if (end > old.size)
        end = old.size;

    uint32_t line = 1;
    for (size_t i = 0; i < start; i++)
        line += old.text[i] == '\n';

    char *text = format_text("%.*s%s%s", (int)start, old.text,
                             scraps[random_below(seed, COUNT_OF(scraps))], old.text + end);
    workspace_open(editing->workspace, editing->path, text, strlen(text));
    free(text);
    return line;
}

static void sweep_folder(Editing *editing, const char *folder) {
    TextList files = save_project_folder(editing, folder);
    uint64_t seed = 16;

    for (unsigned round = 0; round < 2 * test_effort(); round++) {
        visit_file(editing, files.items[random_below(&seed, (uint32_t)files.count)]);
        ask_at_random(editing, 8, &seed);

        for (unsigned i = 0; i < 6; i++) {
            uint32_t line = mangle(editing, &seed) + random_below(&seed, 2);
            ask_at(editing->workspace, editing->path,
                   random_cursor(editing->workspace, editing->path, line, &seed));
        }
        ask_at_random(editing, 8, &seed);
        workspace_close(editing->workspace, editing->path);
    }
    text_list_free(&files);
}

static void sweeps_life(void **state) {
    sweep_folder(*state, "programs/mp5");
}

static void sweeps_battleships(void **state) {
    sweep_folder(*state, "programs/battleships");
}

static void sweeps_unrelated_examples(void **state) {
    sweep_folder(*state, "programs/examples");
}

static void sweeps_another_cpu(void **state) {
    sweep_folder(*state, "programs/toy");
}

static void sweeps_the_built_in_files(void **state) {
    uint64_t seed = 17;
    for (const SystemFile *file = system_files; file->name; file++) {
        visit_file(*state, file->path);
        ask_at_random(*state, 2 * test_effort(), &seed);
    }
}

static void ask_everywhere(Editing *editing, const char *text) {
    Workspace *workspace = editing->workspace;
    edit_file(editing, "odd.a", text);
    ask_about_file(workspace, editing->path);
    for (uint32_t line = 0; line <= workspace_line_count(workspace, editing->path) + 2; line++) {
        size_t size = workspace_line(workspace, editing->path, line).size;
        for (uint32_t column = 0; column <= size + 2; column++)
            ask_at(workspace, editing->path, (TextPosition){line, column});
    }
}

static void sweeps_every_place_of_odd_texts(void **state) {
    Editing *editing = *state;
    ask_everywhere(editing, "");
    ask_everywhere(editing, "\xEF\xBB\xBFZ:B: .WEAK C = Z\r\n.WEAK D: W D\r");

    const TextList *names = fixture_sources("odd");
    for (size_t i = 0; i < names->count; i++)
        ask_everywhere(editing, fixture(text_of("odd/%s", names->items[i])));

    ask_about_file(editing->workspace, "/p/missing.a");
    ask_at(editing->workspace, "/p/missing.a", (TextPosition){1, 1});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITING_TEST(sweeps_life),
        EDITING_TEST(sweeps_battleships),
        EDITING_TEST(sweeps_unrelated_examples),
        EDITING_TEST(sweeps_another_cpu),
        EDITING_TEST(sweeps_the_built_in_files),
        EDITING_TEST(sweeps_every_place_of_odd_texts),
    };
    return run_with_fixtures("names_sweep", tests, COUNT_OF(tests), NULL);
}
