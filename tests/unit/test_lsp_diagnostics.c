/* What the language server marks: where, in which files, and above all where it marks nothing. */
#include "tests/support/fixtures.h"
#include "tests/support/lsp_client.h"
#include "tests/support/testing.h"

#include "posix/posix_host.h"

#include <string.h>

#define CALLS_DRAW " INT MAIN\n EXT DRAW\nMAIN: W DRAW\n"
#define DRAW " INT DRAW\nDRAW: W 0\n"

static LspClient *client;

static int set_up(void **state) {
    client = lsp_start("{'textDocument': {'publishDiagnostics': {'relatedInformation': true}}}");
    return scratch_enter(state);
}

static int tear_down(void **state) {
    lsp_stop(client);
    return scratch_leave(state);
}

static void put(const char *name, const char *text) {
    memory_host_put(client->memory, text_of("/p/%s", name), text);
}

static void open_text(const char *name, const char *text) {
    lsp_open(client, text_of("/p/%s", name), text);
}

static void open_saved(const char *name) {
    open_text(name, memory_host_get(client->memory, text_of("/p/%s", name)));
}

static const json_t *diagnostics_of(const char *name) {
    return lsp_diagnostics(client, text_of("/p/%s", name));
}

/* A line for each but the hints: its line from 1, and the first line of its message. */
static const char *marks_in(const char *name) {
    static const char *const levels[] = {"", "error", "warning", "note"};
    const json_t *list = diagnostics_of(name);
    const char *text = "";
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *each = json_array_get(list, i);
        json_int_t severity = json_integer_member(each, "severity", 0);
        const char *message = json_text_member(each, "message", "");
        if (severity < 4)
            text = text_of("%s%d: %s: %.*s\n", text,
                           (int)json_integer_value(json_at(each, "range.start.line")) + 1,
                           levels[severity], (int)strcspn(message, "\n"), message);
    }
    return text;
}

/* A case's files are all saved and then opened.  It expects each one's name, and its marks. */
static void the_marks_are_as_expected(void **state) {
    const char *folder = *state;
    const TextList *names = fixture_sources(folder);
    for (size_t i = 0; i < names->count; i++)
        put(names->items[i], fixture(text_of("%s/%s", folder, names->items[i])));
    for (size_t i = 0; i < names->count; i++)
        open_saved(names->items[i]);

    const char *marks = "";
    for (size_t i = 0; i < names->count; i++) {
        assert_non_null(diagnostics_of(names->items[i]));
        marks = text_of("%s==> %s\n%s", marks, names->items[i], marks_in(names->items[i]));
    }
    assert_as_expected(folder, marks);
}

/* ---- Errors, warnings and hints ---- */

static void an_error_comes_and_goes_with_the_text(void **state) {
    (void)state;
    put("main.a", " W 0\n");
    open_text("main.a", "LOOP: W LOPO\n");
    assert_json(json_at(diagnostics_of("main.a"), "0.range"),
                "{'start': {'line': 0, 'character': 8}, 'end': {'line': 0, 'character': 12}}");
    assert_string_equal(marks_in("main.a"),
                        "1: error: 'LOPO' is not defined; did you mean 'LOOP'?\n");

    open_text("main.a", "LOOP: W LOOP\n");
    assert_string_equal(marks_in("main.a"), "");

    open_text("main.a", "LOOP: W LOPO\n");
    lsp_close(client, "/p/main.a");
    assert_json(diagnostics_of("main.a"), "[]");
}

static void warnings_and_hints_have_their_names(void **state) {
    (void)state;
    open_text("main.a", "        W       2+3*4\n");
    assert_json(json_at(diagnostics_of("main.a"), "0.severity"), "2");
    assert_json(json_at(diagnostics_of("main.a"), "0.code"), "'precedence'");
    assert_json(json_at(diagnostics_of("main.a"), "1.severity"), "4");
    assert_json(json_at(diagnostics_of("main.a"), "1.code"), "'missing-title'");
}

static void a_note_in_a_macro_covers_the_line_as_it_is_written(void **state) {
    (void)state;
    open_text("main.a", " MACRO M argument\n B argument ; a byte\n ENDMAC\n M 300\n");
    assert_json(json_at(diagnostics_of("main.a"), "0.relatedInformation"),
                "[{'location': {'uri': 'file:///p/main.a', 'range': {'start': {'line': 1, "
                "'character': 1}, 'end': {'line': 1, 'character': 11}}}, "
                "'message': 'in the expansion of the macro M'}]");
}

static void a_slip_in_a_macro_is_marked_once_where_it_is_typed(void **state) {
    (void)state;
    put("main.a", " USE \"defs.h\"\n" CALLS_DRAW " M 1\n M 2\n");
    put("draw.a", " USE \"defs.h\"\n" DRAW "SIZE = 4\n M 100\n");
    open_text("defs.h", " MACRO M argument\n\tW argument,SIZZE ; SIZZE\n ENDMAC\n");
    assert_string_equal(marks_in("main.a"), "5: error: 'SIZZE' is not defined\n"
                                            "6: error: 'SIZZE' is not defined\n");
    assert_string_equal(marks_in("draw.a"),
                        "5: error: 'SIZZE' is not defined; did you mean 'SIZE'?\n");

    assert_int_equal(json_array_size(diagnostics_of("defs.h")), 1);
    assert_json(json_at(diagnostics_of("defs.h"), "0.range"),
                "{'start': {'line': 1, 'character': 12}, 'end': {'line': 1, 'character': 17}}");
    assert_json(json_at(diagnostics_of("defs.h"), "0.relatedInformation.0.message"),
                "'by way of this call'");

    open_text("defs.h", " MACRO M argument\n W argument\n ENDMAC\n");
    assert_string_equal(marks_in("defs.h"), "");
}

static void a_macro_is_not_marked_for_the_fault_of_its_caller(void **state) {
    (void)state;
    static const char *const callers[] = {
        " USE \"hawk.h\"\n M 300\n",     " USE \"hawk.h\"\n M NOWHERE\n", " USE \"hawk.h\"\n M\n",
        " USE \"hawk.h\"\n B 1\n M 1\n", " USE \"hawk.h\"\n REFUSE\n",    " M 1\n"};
    put("defs.h", fixture("sound_macros.h"));
    for (size_t i = 0; i < COUNT_OF(callers); i++) {
        open_text("main.a", text_of(" USE \"defs.h\"\n%s", callers[i]));
        assert_contains(marks_in("main.a"), "error");
        assert_string_equal(marks_in("defs.h"), "");
    }
}

static void a_plain_client_gets_notes_in_the_message(void **state) {
    (void)state;
    lsp_stop(client);
    client = lsp_start("{}");
    open_text("main.a", " MACRO M a\n B a\n ENDMAC\n M 300\n");
    assert_null(json_at(diagnostics_of("main.a"), "0.relatedInformation"));
    assert_contains(json_string_value(json_at(diagnostics_of("main.a"), "0.message")),
                    "\nmain.a:2: in the expansion of the macro M");
}

/* The file is not a .a, as test_format.c would assemble it. */
static void an_endless_macro_is_an_error_at_its_call(void **state) {
    (void)state;
    open_text("main.a", fixture("endless_macro.txt"));
    assert_string_equal(marks_in("main.a"),
                        "7: error: this takes more work to assemble than an editor can wait for; "
                        "does a macro call itself without end?\n");

    const json_t *response = lsp_request(client, "textDocument/formatting",
                                         "{'textDocument': {'uri': 'file:///p/main.a'}}");
    assert_contains(json_string_value(json_at(response, "error.message")), "stops at a limit");
}

static const char *repeated(const char *start, const char *line, int count) {
    Capture capture;
    fputs(start, capture_start(&capture));
    for (int i = 0; i < count; i++)
        fputs(line, capture.stream);
    return keep(capture_finish(&capture));
}

static void a_long_source_is_not_taken_for_an_endless_one(void **state) {
    (void)state;
    open_text("main.a", repeated(" USE \"sparrowhawk.h\"\n", " LOAD R3,R2,4\n", 1500));
    assert_string_equal(marks_in("main.a"), "");
}

static void errors_that_are_not_shown_are_counted(void **state) {
    (void)state;
    open_text("main.a", repeated("", " B 300\n", 120));
    assert_contains(marks_in("main.a"), "\n100: error: ");
    assert_lacks(marks_in("main.a"), "\n101: ");
    assert_contains(marks_in("main.a"), "note: only the first 100 errors are shown, of 120");
}

/* ---- Other files ---- */

static void an_error_in_a_header_is_shown_once_and_cleared(void **state) {
    (void)state;
    put("size.h", " B SIZE\n");
    put("draw.a", "SIZE = 300\n USE \"size.h\"\n" DRAW);
    open_text("main.a", "SIZE = 300\n USE \"size.h\"\n" CALLS_DRAW);
    assert_int_equal(json_array_size(diagnostics_of("size.h")), 1);

    open_text("main.a", "SIZE = 3\n USE \"size.h\"\n" CALLS_DRAW);
    assert_int_equal(json_array_size(diagnostics_of("size.h")), 1);

    put("draw.a", DRAW);
    lsp_settle(client);
    assert_json(diagnostics_of("size.h"), "[]");
}

static void an_unsaved_header_breaks_its_users(void **state) {
    (void)state;
    put("size.h", "SIZE = 4\n");
    put("main.a", " USE \"size.h\"\n W SIZE\n");
    open_text("size.h", "WIDTH = 4\n");
    assert_string_equal(marks_in("main.a"), "2: error: 'SIZE' is not defined\n");

    lsp_close(client, "/p/size.h");
    assert_string_equal(marks_in("main.a"), "");
}

static void headers_are_found_in_the_folders_that_the_client_names(void **state) {
    (void)state;
    lsp_stop(client);
    client = lsp_create();
    memory_host_put(client->memory, "/course/lib/size.h", "SIZE = 4\n");
    lsp_ask(client, "initialize",
            "{'rootUri': 'file:///course', 'initializationOptions': {'useFolders': ['lib']}}");
    open_text("main.a", " USE \"size.h\"\n W SIZE\n");
    assert_string_equal(marks_in("main.a"), "");
}

/* ---- Linking ---- */

static void the_linker_sees_unsaved_modules(void **state) {
    (void)state;
    open_text("main.a", CALLS_DRAW);
    assert_string_equal(marks_in("main.a"),
                        "3: error: main.a uses DRAW, but no module exports it\n");
    assert_json(json_at(diagnostics_of("main.a"), "0.range.start.character"), "8");

    open_text("draw.a", DRAW);
    assert_string_equal(marks_in("main.a"), "");
}

static void two_modules_that_export_one_name_are_an_error(void **state) {
    (void)state;
    put("board.a", DRAW);
    put("ships.a", DRAW);
    open_text("main.a", CALLS_DRAW);
    assert_string_equal(marks_in("ships.a"),
                        "2: error: DRAW is exported by both board.a and ships.a\n");
}

static void a_main_that_is_not_exported_is_marked_at_its_label(void **state) {
    (void)state;
    open_text("main.a", " EXT PUTS\n\nMAIN: W PUTS\n");
    assert_string_equal(marks_in("main.a"),
                        "3: error: no module exports MAIN, where the program starts\n");
}

static void what_an_option_can_mend_is_no_error(void **state) {
    (void)state;
    put("given.o", "R=.\nW#00000000\nRDRAW= R\n");
    open_text("main.a", CALLS_DRAW " COMMON BIG,70000\n");
    assert_contains(marks_in("main.a"), "4: warning: COMMON BIG of main.a does not fit in RAM");
    assert_contains(marks_in("main.a"), "3: note: no source exports DRAW, so given.o must be");
    assert_lacks(marks_in("main.a"), "error");
}

/* ---- With no main ---- */

static const char *all_marks_in(const char *name) {
    return keep(json_dumps(diagnostics_of(name), 0));
}

static void with_no_main_a_slip_in_an_import_is_a_warning(void **state) {
    (void)state;
    put("draw.a", fixture("no_main/draw.a"));
    open_text("rules.a", fixture("no_main/rules.a"));
    assert_string_equal(marks_in("rules.a"),
                        "3: warning: rules.a uses REDRW, but no module exports it\n"
                        "4: warning: rules.a uses ERASE, but no module exports it\n"
                        "5: warning: rules.a uses PUTCHR, but no module exports it\n");
    assert_contains(all_marks_in("rules.a"), "did you mean PUTCHAR?");
    assert_contains(all_marks_in("rules.a"), "add INT ERASE");
}

static void with_no_main_any_other_open_import_is_a_hint(void **state) {
    (void)state;
    put("exercise.a", "COMPARE: W 0\n");
    open_text("library.a", " INT GETROW\n EXT COMPARE,SETROW,PUTHEX2\n"
                           "GETROW: W COMPARE,SETROW,PUTHEX2\n");
    assert_string_equal(marks_in("library.a"), "");
    assert_contains(all_marks_in("library.a"), "no module in this folder exports COMPARE");
    assert_contains(all_marks_in("library.a"), "no module in this folder exports SETROW");
    assert_contains(all_marks_in("library.a"), "no module in this folder exports PUTHEX2");

    open_text("one.a", " INT MAIN,COMPARE\nMAIN:\nCOMPARE: W 0\n");
    open_text("two.a", " INT MAIN\nMAIN: W 0\n");
    assert_string_equal(marks_in("library.a"), "");
    assert_lacks(all_marks_in("library.a"), "exports COMPARE");
}

/* ---- No false errors ---- */

static void old_copies_fault_nothing_that_is_in_use(void **state) {
    (void)state;
    put("main.a", CALLS_DRAW);
    put("main_old.a", " INT MAIN\n EXT DRAW,GONE\nMAIN: W DRAW,GONE\n");
    put("draw.a", DRAW);
    put("draw2.a", DRAW " EXT GONE2\n W GONE2\n");
    open_saved("main.a");
    open_saved("draw.a");
    assert_non_null(diagnostics_of("main.a"));
    assert_non_null(diagnostics_of("draw.a"));
    assert_string_equal(marks_in("main.a"), "");
    assert_string_equal(marks_in("draw.a"), "");
    assert_null(diagnostics_of("main_old.a"));

    open_saved("draw2.a");
    assert_string_equal(marks_in("draw2.a"),
                        "1: note: this seems to be a copy of draw.a, which is used in its place\n");
}

static void assert_folder_is_clean(const Host *host, const char *folder) {
    Workspace *workspace = workspace_create(host);
    TextList names = {0};
    assert_null(host_list_folder(host, folder, &names));
    for (size_t i = 0; i < names.count; i++) {
        const char *path = text_of("%s/%s", folder, names.items[i]);
        if (is_source_name(path) || is_header_name(path))
            workspace_open(workspace, path, read_text(path), strlen(read_text(path)));
    }

    WorkspaceDiagnostics all = workspace_diagnose(workspace);
    for (size_t i = 0; i < all.count; i++) {
        if (all.items[i].level != LEVEL_HINT)
            fail_msg("%s: %s", all.items[i].path, all.items[i].message);
    }
    text_list_free(&names);
    workspace_destroy(workspace);
}

static void every_folder_of_programs_is_clean(void **state) {
    (void)state;
    Host host = posix_host();
    TextList names = {0};
    assert_null(host_list_folder(&host, project_path("programs"), &names));
    assert_true(text_list_has(&names, "battleships"));

    for (size_t i = 0; i < names.count; i++) {
        const char *folder = project_path(text_of("programs/%s", names.items[i]));
        if (names.items[i][0] != '.' && host_is_folder(&host, folder))
            assert_folder_is_clean(&host, folder);
    }
    text_list_free(&names);
}

#define EDITOR_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(an_error_comes_and_goes_with_the_text),
        EDITOR_TEST(warnings_and_hints_have_their_names),
        EDITOR_TEST(a_note_in_a_macro_covers_the_line_as_it_is_written),
        EDITOR_TEST(a_slip_in_a_macro_is_marked_once_where_it_is_typed),
        EDITOR_TEST(a_macro_is_not_marked_for_the_fault_of_its_caller),
        EDITOR_TEST(a_plain_client_gets_notes_in_the_message),
        EDITOR_TEST(an_endless_macro_is_an_error_at_its_call),
        EDITOR_TEST(a_long_source_is_not_taken_for_an_endless_one),
        EDITOR_TEST(errors_that_are_not_shown_are_counted),
        EDITOR_TEST(an_error_in_a_header_is_shown_once_and_cleared),
        EDITOR_TEST(an_unsaved_header_breaks_its_users),
        EDITOR_TEST(headers_are_found_in_the_folders_that_the_client_names),
        EDITOR_TEST(the_linker_sees_unsaved_modules),
        EDITOR_TEST(two_modules_that_export_one_name_are_an_error),
        EDITOR_TEST(a_main_that_is_not_exported_is_marked_at_its_label),
        EDITOR_TEST(what_an_option_can_mend_is_no_error),
        EDITOR_TEST(with_no_main_a_slip_in_an_import_is_a_warning),
        EDITOR_TEST(with_no_main_any_other_open_import_is_a_hint),
        EDITOR_TEST(old_copies_fault_nothing_that_is_in_use),
        EDITOR_TEST(every_folder_of_programs_is_clean),
    };
    const struct CMUnitTest each_case = EDITOR_TEST(the_marks_are_as_expected);
    return run_with_fixtures("lsp_diagnostics", tests, COUNT_OF(tests), &each_case);
}
