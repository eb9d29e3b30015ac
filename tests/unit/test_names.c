/* What the core tells an editor about names: hover, definition, references, outline and bytes. */
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>
#include <string.h>

static Editing *with_program(void **state) {
    save_file(*state, "shared.h", fixture("shared.h"));
    save_file(*state, "twice.a", fixture("twice.a"));
    edit_file(*state, "main.a", fixture("main.a"));
    return *state;
}

static const char *hover_text(Editing *editing, const char *marked) {
    Hover hover = names_hover(AT(editing, marked));
    const char *text = "";
    for (size_t i = 0; i < hover.count; i++)
        text = text_of("%s%s\n", text, hover.parts[i].text);
    hover_free(&hover);
    return text;
}

static const char *definition_lines(Editing *editing, const char *marked) {
    return lines_of_places(names_definition(AT(editing, marked)));
}

static const char *reference_lines(Editing *editing, const char *marked) {
    return lines_of_places(names_references(AT(editing, marked)));
}

/* ---- Hover ---- */

static void a_symbol_has_its_value_at_that_line(void **state) {
    Editing *editing = with_program(state);
    assert_string_equal(hover_text(editing, "COUNT-|ARSIZE"),
                        "ARSIZE = 20 (#14)\n"
                        "Part of SHOW's activation record, defined at line 17.\n");
    assert_contains(hover_text(editing, "|ARSIZE  =       4"), "ARSIZE = 4 (#4)\n");
    assert_contains(hover_text(editing, "R2,COUNT|-"), "line 16.\nof digits\n");
    assert_string_equal(hover_text(editing, "; of |digits"), "");
}

static void a_label_has_its_linked_address(void **state) {
    Editing *editing = with_program(state);
    assert_contains(hover_text(editing, "|MAIN:"), "MAIN = #001000 (4096)\n");
    assert_string_equal(hover_text(editing, "CALL    |TWICE"),
                        "TWICE = #00102C (4140)\n"
                        "A routine, defined at line 8 of twice.a.\n"
                        "TWICE -- double a number\n"
                        "  given R3\n");
    assert_contains(hover_text(editing, "R3,|TOTAL"), "TOTAL = #010");
}

static void a_faulty_line_leaves_offsets_and_no_wrong_bytes(void **state) {
    Editing *editing = with_program(state);
    edit_file(editing, "main.a",
              text_of("%s LIS R3,1000\n LOAD R3,R2,,COUNT\n", fixture("main.a")));
    assert_contains(hover_text(editing, "R1,|SHOW"), "SHOW = the start of main.a + 20 (#14)\n");
    assert_contains(hover_text(editing, ",,|COUNT"), "COUNT = 4 (#4)\n");
    assert_contains(hover_text(editing, "|LIL     R1,PUTCHAR"),
                    "+#0024: E1 ?? ?? ??  LIL     R1,PUTCHAR\n");
    assert_contains(hover_text(editing, "|LIS R3"), "Load immediate short");
    assert_lacks(hover_text(editing, "|LIS R3"), "became");
}

static void a_line_shows_what_it_became(void **state) {
    Editing *editing = with_program(state);
    assert_string_equal(hover_text(editing, "|CALL"), "MACRO CALL routine\n"
                                                      "A macro, defined at line 4 of shared.h.\n"
                                                      "CALL routine -- call it\n"
                                                      "This line became 6 bytes:\n"
                                                      "#001008: E1 2C 10 00  LIL     R1,TWICE\n"
                                                      "#00100C: F1 B1        JSRS    R1,R1\n");
    assert_string_equal(hover_text(editing, "\"h|i\""),
                        "This line became 3 bytes:\n#001028: 68 69 00\n");
}

static void a_macro_body_has_a_value_for_each_call(void **state) {
    Editing *editing = with_program(state);
    visit_file(editing, "shared.h");
    assert_contains(hover_text(editing, "R2,|ARSIZE"),
                    "4 (#4) in the call at line 9 of main.a\n"
                    "20 (#14) in the call at line 20 of main.a\n");
    assert_string_equal(definition_lines(editing, "R2,|ARSIZE"), "main.a:7 main.a:17");
    assert_contains(hover_text(editing, "|ADDI"), "line 9 of main.a, which is one of several");
    assert_contains(hover_text(editing, "R1,|routine"), "A formal of the macro CALL.");
    assert_string_equal(definition_lines(editing, "R1,|routine"), "shared.h:4");

    edit_file(editing, "a.a", fixture("uncalled_macro.a"));
    assert_string_equal(hover_text(editing, "B       |N"),
                        "N\nIts value depends on where this macro is called.\n");
    edit_file(editing, "a.a", fixture("pasted_labels.a"));
    assert_contains(hover_text(editing, "|L'n"), "several names, such as L1, L2.");
}

static void help_is_for_what_the_name_means_here(void **state) {
    Editing *editing = with_program(state);
    assert_contains(hover_text(editing, "|PUTCHAR"), "PUTCHAR (monitor routine, from stdio.h)");
    assert_contains(hover_text(editing, "|STORE"), "M[x + disp] = src");
    assert_contains(hover_text(editing, "|INT"), "Exports names");

    edit_file(editing, "twice.a",
              text_of("%s INT PUTCHAR\nPUTCHAR: ; mine\n NOP\n", fixture("twice.a")));
    visit_file(editing, "main.a");
    assert_contains(hover_text(editing, "|PUTCHAR"), "line 11 of twice.a.\nmine\n");

    edit_file(editing, "/q/old.a", fixture("old_names.a"));
    assert_contains(hover_text(editing, "|PUTS"), "PUTSTR (monitor routine");
    assert_string_equal(hover_text(editing, "|ADD\n        B"),
                        "MACRO ADD\nA macro, defined at line 4.\n");
    assert_contains(hover_text(editing, "|DEF"), "DEF (function)");
}

static void a_module_of_data_may_import_from_the_system(void **state) {
    Editing *editing = *state;
    edit_file(editing, "table.a", " EXT PUTCHAR,UNUSED\n W PUTCHAR,UNUSED\n");
    assert_contains(hover_text(editing, "W |PUTCHAR"), "of monitor-display.inc.\nPUTCHAR -- ");
    assert_contains(hover_text(editing, "|UNUSED"), "which the linker supplies");
}

static void another_cpu_is_told_nothing_of_the_hawk(void **state) {
    Editing *editing = *state;
    save_file(editing, "cpu.h", "R1 = 9\n MACRO ADD =n ; A += n\n B #F1,n\n ENDMAC\n");
    edit_file(editing, "a.a", fixture("other_cpu.a"));

    assert_string_equal(hover_text(editing, "|ADD"), "MACRO ADD =n\n"
                                                     "A macro, defined at line 2 of cpu.h.\n"
                                                     "A += n\n"
                                                     "This line became 2 bytes:\n"
                                                     "#000010: F1 09\n");
    assert_contains(hover_text(editing, "|R1"), "R1 = 9 (#9)\nA constant");
    assert_contains(hover_text(editing, "W       |PUTCHAR"), "An import that no module exports");
    assert_string_equal(definition_lines(editing, "W       |PUTCHAR"), "a.a:2");
    assert_lacks(hover_text(editing, "|EXT"), "LIL");
    assert_string_equal(hover_text(editing, "|LIL"), "");
}

static void a_header_comment_may_be_written_in_several_ways(void **state) {
    Editing *editing = *state;
    edit_file(editing, "a.a", fixture("header_comments.a"));
    assert_contains(hover_text(editing, "|ONE"), ".\nexpects R3\nreturns R4\n");
    assert_contains(hover_text(editing, "|TWO"), "line 13.\nAdds them.\n");
    assert_contains(hover_text(editing, "|FOUR"), ".\nTHREE, FOUR -- both\n");
}

/* ---- Definitions and references ---- */

static void a_definition_may_be_in_any_file(void **state) {
    Editing *editing = with_program(state);
    assert_string_equal(definition_lines(editing, "CALL    |TWICE"), "twice.a:8");
    assert_string_equal(definition_lines(editing, "EXT     TWICE|"), "twice.a:8");
    assert_string_equal(definition_lines(editing, "INT     |MAIN"), "main.a:8");
    assert_string_equal(definition_lines(editing, "COUNT-|ARSIZE"), "main.a:17");
    assert_string_equal(definition_lines(editing, "|PUSH"), "shared.h:8");
    assert_string_equal(definition_lines(editing, "|\"shared"), "shared.h:1");
    assert_string_equal(definition_lines(editing, "R3,|TOTAL"), "shared.h:2");
    assert_string_equal(definition_lines(editing, "|INT"), "");

    visit_file(editing, "twice.a");
    assert_string_equal(definition_lines(editing, "|TOTAL"), "shared.h:2");
}

/* Makes the file of the definition the current one, and returns its line. */
static const char *follow_definition(Editing *editing, const char *marked) {
    NamePlaces places = names_definition(AT(editing, marked));
    assert_int_equal(places.count, 1);
    NamePlace place = places.items[0];
    name_places_free(&places);

    visit_file(editing, place.path);
    WorkspaceText line = workspace_line(editing->workspace, place.path, place.range.start.line);
    return text_of("%s %.*s", base_name(place.path), (int)line.size, line.text);
}

static void the_built_in_files_can_be_explored(void **state) {
    Editing *editing = with_program(state);
    assert_contains(follow_definition(editing, "|PUTCHAR"), "monitor-display.inc PUTCHAR:");

    visit_file(editing, "<hawk>/monitor-print.inc");
    assert_contains(hover_text(editing, "|MOVE    R7"), "MOVE (instruction");
    assert_contains(hover_text(editing, "ADDSI   R2,|ARSIZE"), "ARSIZE = 4 (#4)");
    assert_contains(follow_definition(editing, "R1,|PUTCHAR"), "monitor-display.inc PUTCHAR:");

    visit_file(editing, "<hawk>/stdio.h");
    assert_contains(follow_definition(editing, "EXT |PUTSTR"), "monitor-print.inc PUTSTR:");

    visit_file(editing, "main.a");
    assert_contains(follow_definition(editing, "|STORE"), "hawk.h         __long  STORE,");
    assert_contains(follow_definition(editing, "|__long  STORE,"), "MACRO   __long name");
    assert_contains(follow_definition(editing, "#F0+|dst,opcode\n"), "MACRO name:code =dst");

    visit_file(editing, "<hawk>/exceptions.h");
    assert_contains(hover_text(editing, "|LOADS R3,R3"), "LOADS (instruction");
}

static void references_are_to_one_thing(void **state) {
    Editing *editing = with_program(state);
    assert_string_equal(reference_lines(editing, "|TWICE"),
                        "main.a:5 main.a:10 twice.a:2 twice.a:8");
    assert_string_equal(reference_lines(editing, "|TOTAL"), "main.a:21 shared.h:2 twice.a:3");
    assert_string_equal(reference_lines(editing, "|DONE"), "main.a:12 main.a:12");
    assert_string_equal(reference_lines(editing, "|RETAD"), "main.a:6 main.a:8");
    assert_string_equal(reference_lines(editing, "|PUSH"), "main.a:9 main.a:20 shared.h:8");

    /* PUSH uses both routines' ARSIZE. */
    assert_string_equal(reference_lines(editing, "|ARSIZE"),
                        "main.a:7 main.a:17 main.a:19 shared.h:9");
}

static void text_that_is_not_assembled_is_understood_too(void **state) {
    Editing *editing = *state;
    edit_file(editing, "a.a", fixture("unassembled.a"));
    assert_string_equal(reference_lines(editing, "|N       =       1"), "a.a:1 a.a:3");
    assert_contains(hover_text(editing, "|N\nLOST"), "N = 1 (#1)");
    assert_string_equal(definition_lines(editing, "W       |LOST"), "a.a:4");
    assert_string_equal(reference_lines(editing, "W       |LOST"), "a.a:4 a.a:4");
}

/* ---- Outlines ---- */

static const char *outline_text(Editing *editing) {
    static const char *const kinds[NAME_KIND_COUNT] = {
        [NAME_ROUTINE] = "routine", [NAME_LABEL] = "label", [NAME_DATA] = "data",
        [NAME_COMMON] = "common",   [NAME_FIELD] = "field", [NAME_CONSTANT] = "constant",
        [NAME_MACRO] = "macro"};

    Outline outline = names_outline(editing->workspace, editing->path);
    const char *text = "";
    for (size_t i = 0; i < outline.count; i++) {
        const OutlineItem *item = &outline.items[i];
        text = text_of("%s%s %s %u-%u", text, kinds[item->kind], item->name, item->whole.start.line,
                       item->whole.end.line);
        if (item->parent != NO_OUTLINE_PARENT)
            text = text_of("%s in %s", text, outline.items[item->parent].name);
        text = text_of("%s\n", text);
    }
    outline_free(&outline);
    return text;
}

static void an_outline_has_routines_with_their_members(void **state) {
    Editing *editing = with_program(state);
    assert_string_equal(outline_text(editing), "field RETAD 6-6 in MAIN\n"
                                               "field ARSIZE 7-7 in MAIN\n"
                                               "routine MAIN 6-12\n"
                                               "label DONE 12-12 in MAIN\n"
                                               "field RETAD 15-15 in SHOW\n"
                                               "field COUNT 16-16 in SHOW\n"
                                               "field ARSIZE 17-17 in SHOW\n"
                                               "routine SHOW 14-22\n"
                                               "data TEXT 23-23\n");
    visit_file(editing, "shared.h");
    assert_string_equal(outline_text(editing),
                        "common TOTAL 2-2\nmacro CALL 3-7\nmacro PUSH 8-10\n");

    edit_file(editing, "a.a", fixture("macro_outline.a"));
    assert_string_equal(outline_text(editing), "macro SAY 1-3\ndata HI 4-4\ndata ROW 5-5\n"
                                               "data HO 5-5\nmacro OPEN 6-8\n");
}

static void a_search_covers_the_folder(void **state) {
    Editing *editing = with_program(state);
    TextList folders = {0};
    text_list_add(&folders, "/p");
    FoundNames found = names_search(editing->workspace, &folders, "dn");
    assert_int_equal(found.count, 2);
    assert_string_equal(found.items[0].routine, "MAIN");
    assert_string_equal(found.items[1].routine, "TWICE");
    assert_string_equal(found.items[1].place.path, "/p/twice.a");
    found_names_free(&found);

    found = names_search(editing->workspace, &folders, "push");
    assert_int_equal(found.count, 1);
    found_names_free(&found);
    text_list_free(&folders);
}

/* ---- Tokens and bytes ---- */

static SourceToken token_starting(Editing *editing, const char *marked) {
    TextPosition start = cursor_at(editing, marked);
    SourceTokens tokens = names_tokens(editing->workspace, editing->path);
    SourceToken found = {0};
    for (size_t i = 0; i < tokens.count; i++) {
        if (memcmp(&tokens.items[i].range.start, &start, sizeof start) == 0)
            found = tokens.items[i];
    }
    source_tokens_free(&tokens);
    return found;
}

static void each_name_has_its_kind(void **state) {
    static const struct {
        const char *marked;
        NameKind kind;
    } cases[] = {{"|USE", NAME_DIRECTIVE},  {"|STORE", NAME_INSTRUCTION}, {"|CALL", NAME_MACRO},
                 {"|TWICE", NAME_ROUTINE},  {"|PUTCHAR", NAME_ROUTINE},   {"|R1", NAME_REGISTER},
                 {"R2,|RETAD", NAME_FIELD}, {"|DONE", NAME_LABEL},        {"|TEXT", NAME_DATA},
                 {"R3,|TOTAL", NAME_COMMON}};

    Editing *editing = with_program(state);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_int_equal(token_starting(editing, cases[i].marked).kind, cases[i].kind);
    assert_true(token_starting(editing, "|PUTCHAR").is_standard);
    assert_true(token_starting(editing, "|SHOW:").is_definition);
    assert_false(token_starting(editing, "R1,|SHOW").is_definition);
}

static void expect_bytes_of_image(const LineBytes *line, const Image *image) {
    for (size_t i = 0; i < line->row_count; i++) {
        const BytesRow *row = &line->rows[i];
        uint32_t address = (uint32_t)strtoul(row->address + 1, NULL, 16);
        for (size_t at = 0; at < strlen(row->bytes); at += 3) {
            uint32_t byte = image_word(image, address + (uint32_t)at / 3) & 0xFF;
            assert_memory_equal(row->bytes + at, phrase_of("%02X", byte).text, 2);
        }
    }
}

static void the_bytes_of_lines_are_those_of_the_linked_image(void **state) {
    Editing *editing = *state;
    TextList names = save_project_folder(editing, "programs/mp5");
    const char *folder = "/p";
    Program *program =
        program_build(&editing->memory->host,
                      &(ProgramOptions){&folder, .path_count = 1, .ram_size = STANDARD_RAM_SIZE});
    assert_non_null(program);

    size_t shown = 0, stored = 0;
    for (size_t i = 0; i < names.count; i++) {
        FileBytes bytes = names_bytes(editing->workspace, text_of("/p/%s", names.items[i]));
        for (size_t j = 0; j < bytes.count; j++) {
            expect_bytes_of_image(&bytes.items[j], &program->image);
            if (has_suffix(names.items[i], ".a")) /* a header's bytes are those of its USE too */
                shown += bytes.items[j].size;
        }
        file_bytes_free(&bytes);
    }

    for (size_t i = 0; i < program->table.span_count; i++) {
        if (!program->table.modules[program->table.spans[i].module].is_system)
            stored += program->table.spans[i].size;
    }
    assert_int_equal(shown, stored);
    program_free(program);
    text_list_free(&names);
}

static void a_copy_of_the_header_and_the_sparrowhawk_are_disassembled(void **state) {
    Editing *editing = *state;
    edit_file(editing, "a.a", " USE \"sparrowhawk.h\"\nL: LOAD R3,R2,8\n");
    assert_contains(hover_text(editing, "|LOAD"), "+#0006: F3 D3  LOADS   R3,R3\n");

    save_file(editing, "hawk.h", read_text(project_path("programs/system/hawk.h")));
    edit_file(editing, "a.a", " USE \"hawk.h\"\nL: JSR R1,L\n");
    assert_contains(hover_text(editing, "|JSR"), "JSR (instruction");
    assert_contains(hover_text(editing, "|JSR"), "+#0000: F1 30 FC FF  JSR     R1,L\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITING_TEST(a_symbol_has_its_value_at_that_line),
        EDITING_TEST(a_label_has_its_linked_address),
        EDITING_TEST(a_faulty_line_leaves_offsets_and_no_wrong_bytes),
        EDITING_TEST(a_line_shows_what_it_became),
        EDITING_TEST(a_macro_body_has_a_value_for_each_call),
        EDITING_TEST(help_is_for_what_the_name_means_here),
        EDITING_TEST(a_module_of_data_may_import_from_the_system),
        EDITING_TEST(another_cpu_is_told_nothing_of_the_hawk),
        EDITING_TEST(a_header_comment_may_be_written_in_several_ways),
        EDITING_TEST(a_definition_may_be_in_any_file),
        EDITING_TEST(the_built_in_files_can_be_explored),
        EDITING_TEST(references_are_to_one_thing),
        EDITING_TEST(text_that_is_not_assembled_is_understood_too),
        EDITING_TEST(an_outline_has_routines_with_their_members),
        EDITING_TEST(a_search_covers_the_folder),
        EDITING_TEST(each_name_has_its_kind),
        EDITING_TEST(the_bytes_of_lines_are_those_of_the_linked_image),
        EDITING_TEST(a_copy_of_the_header_and_the_sparrowhawk_are_disassembled),
    };
    return run_with_fixtures("names", tests, COUNT_OF(tests), NULL);
}
