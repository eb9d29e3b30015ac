/* The changes that the language server offers.  Each is applied as an editor would apply it, and
 * the result must be the expected text, and must assemble and link. */
#include "tests/support/fixtures.h"
#include "tests/support/lsp_client.h"
#include "tests/support/testing.h"

#include <string.h>

#define HAWK "        USE     \"hawk.h\"\n"
#define WHOLE_FILE "{'start': {'line': 0, 'character': 0}, 'end': {'line': 99, 'character': 0}}"

static LspClient *client;

static int set_up(void **state) {
    client = lsp_start("{}");
    return scratch_enter(state);
}

static int tear_down(void **state) {
    lsp_stop(client);
    return scratch_leave(state);
}

static void put(const char *name, const char *text) {
    memory_host_put(client->memory, text_of("/p/%s", name), text);
}

static const char *saved(const char *name) {
    return memory_host_get(client->memory, text_of("/p/%s", name));
}

/* ---- Quick fixes ---- */

static const json_t *fixes_for(const char *text) {
    put("main.a", text);
    lsp_open(client, "/p/main.a", text);
    return lsp_ask(client, "textDocument/codeAction",
                   "{'textDocument': {'uri': 'file:///p/main.a'}, 'range': " WHOLE_FILE "}");
}

static void apply(const json_t *action) {
    const char *uri;
    json_t *edits;
    json_object_foreach((json_t *)json_at(action, "edit.changes"), uri, edits) {
        put(base_name(uri), keep(lsp_edited(saved(base_name(uri)), edits)));
    }
}

static void assert_folder_builds(void) {
    const char *folder = "/p";
    ProgramOptions options = {&folder, 1, .ram_size = STANDARD_RAM_SIZE};
    Program *program = program_build(&client->memory->host, &options);
    if (client->memory->message_count > 0)
        fail_msg("%s", client->memory->messages[0].message);
    assert_non_null(program);
    program_free(program);
}

static void assert_fix(const char *before, const char *title, const char *after) {
    const json_t *action = json_at(fixes_for(before), "0");
    assert_string_equal(json_text_member(action, "title", "none"), title);
    apply(action);
    assert_string_equal(saved("main.a"), after);
    assert_folder_builds();
}

/* A case expects the title of the first fix for its main.a, and each file that the fix changes. */
static void the_first_fix_is_as_expected(void **state) {
    const char *folder = *state;
    const TextList *names = fixture_sources(folder);
    for (size_t i = 0; i < names->count; i++)
        put(names->items[i], fixture(text_of("%s/%s", folder, names->items[i])));

    const json_t *action = json_at(fixes_for(fixture(text_of("%s/main.a", folder))), "0");
    apply(action);

    const char *result = text_of("%s\n", json_text_member(action, "title", "none"));
    for (size_t i = 0; i < names->count; i++) {
        const char *name = names->items[i];
        if (strcmp(saved(name), fixture(text_of("%s/%s", folder, name))) != 0)
            result = text_of("%s==> %s\n%s", result, name, saved(name));
    }
    assert_as_expected(folder, result);
    assert_folder_builds();
}

static void a_name_in_lower_case_is_changed(void **state) {
    (void)state;
    assert_fix(HAWK " CLR r3\n", "Change r3 to R3", HAWK " CLR R3\n");
    assert_fix(HAWK " nop\n", "Change nop to NOP", HAWK " NOP\n");
}

static void a_near_file_is_named(void **state) {
    (void)state;
    assert_fix(" USE \"hwak.h\"\n NOP\n", "Change to \"hawk.h\"", " USE \"hawk.h\"\n NOP\n");
}

static void a_label_gets_its_colon(void **state) {
    (void)state;
    assert_fix(HAWK "AGAIN   BR      AGAIN\n", "Add a colon after AGAIN",
               HAWK "AGAIN:  BR      AGAIN\n");
    assert_fix(HAWK "AGAIN\n BR AGAIN\n", "Add a colon after AGAIN", HAWK "AGAIN:\n BR AGAIN\n");
}

static void a_missing_use_goes_at_the_top(void **state) {
    (void)state;
    assert_fix(" NOP\n", "Add USE \"hawk.h\"", HAWK " NOP\n");
    assert_fix("; A\n; B\n\n NOP", "Add USE \"hawk.h\"", "; A\n; B\n" HAWK "\n NOP");
}

static void no_ext_is_offered_where_only_a_label_of_this_module_will_do(void **state) {
    (void)state;
    static const char *const uses[] = {" BLE WIPE\n",
                                       " BR DRAW\n",
                                       " JSR R1,DRAW\n",
                                       " JUMP WIPE\n",
                                       " LOAD R3,WIPE+4\n",
                                       " MACRO GO to\n BR to\n ENDMAC\n GO WIPE\n",
                                       " MACRO GO\n BR WIPE\n ENDMAC\n GO\n"};
    put("draw.a", " INT DRAW\nDRAW: W 0\nWIPE: W 0\n");
    for (size_t i = 0; i < COUNT_OF(uses); i++)
        assert_json(fixes_for(text_of(HAWK " INT MAIN\nMAIN:%s", uses[i])), "[]");

    assert_json(json_at(fixes_for(HAWK " INT MAIN\nMAIN: LIL R1,DRAW\n"), "0.title"),
                "'Add EXT DRAW, for the one in draw.a'");
    assert_json(json_at(fixes_for(HAWK " INT MAIN\nMAIN: W DRAW,WIPE\n"), "0.title"),
                "'Add EXT DRAW, for the one in draw.a'");
}

static void an_instruction_is_changed_to_one_that_takes_the_operand(void **state) {
    (void)state;
    assert_fix(HAWK " LIS R3,200\n", "Change LIS to LIL", HAWK " LIL R3,200\n");
    assert_fix(HAWK " ADDSI   R3,20\n", "Change ADDSI to ADDI", HAWK " ADDI    R3,20\n");
    assert_fix(HAWK "\tCMP\tR5,2\n", "Change CMP to CMPI", HAWK "\tCMPI\tR5,2\n");
    assert_fix(HAWK " MOVE R3,500\n", "Change MOVE to LIL", HAWK " LIL  R3,500\n");
    assert_fix(HAWK " BR FAR\n . = .+600\nFAR: NOP\n", "Change BR to JUMP",
               HAWK " JUMP FAR\n . = .+600\nFAR: NOP\n");
}

static void the_habits_of_other_languages_are_mended(void **state) {
    (void)state;
    const char *hex = "Write hexadecimal with #", *comment = "Start the comment with ;";
    assert_fix(HAWK " LIS R3,0x10\n", hex, HAWK " LIS R3,#10\n");
    assert_fix("A0x1: W 0xff,$1F,\"0x1\",0X2 ; 0x3\n", hex, "A0x1: W #ff,#1F,\"0x1\",#2 ; 0x3\n");
    assert_fix(HAWK " LIS R3,8 // a // b\n", comment, HAWK " LIS R3,8 ; a // b\n");
    assert_fix("// it's\n W 0\n", comment, "; it's\n W 0\n");
    assert_fix(" ASCII \"//\" /* two */ \n", comment, " ASCII \"//\" ; two\n");

    assert_json(fixes_for(" W 0xZ\n"), "[]");
    assert_json(fixes_for(" W 1 /* one */ ,2\n"), "[]");
    assert_json(fixes_for("/* to be continued\n"), "[]");
}

static void the_characters_of_a_word_processor_are_mended(void **state) {
    (void)state;
    const char *quotes = "Change to plain quotes";
    assert_fix(HAWK " LIS R3,‘a’ ; ‘a’\n", quotes, HAWK " LIS R3,'a' ; ‘a’\n");
    assert_fix(" ASCII “a;b”,”c\",‘it's’\n", quotes, " ASCII \"a;b\",\"c\",\"it's\"\n");
    assert_fix(" USE “hawk.h”\n NOP\n", quotes, " USE \"hawk.h\"\n NOP\n");
    assert_fix(" W –1,3−2 ; a – b\n", "Change to a plain -", " W -1,3-2 ; a – b\n");
}

static void a_mark_in_a_macro_has_its_fix(void **state) {
    (void)state;
    static const char *const cases[][3] = {
        {" LILL R1,n", "Change LILL to LIL", " LIL R1,n"},
        {" LIS n,300", "Change LIS to LIL", " LIL n,300"},
        {" LIS n,0x10", "Write hexadecimal with #", " LIS n,#10"},
        {" LIS n,‘a’", "Change to plain quotes", " LIS n,\"a\""}};

    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put("defs.h", text_of(" MACRO M n\n%s\n ENDMAC\n", cases[i][0]));
        lsp_open(client, "/p/defs.h", saved("defs.h"));
        fixes_for(HAWK " USE \"defs.h\"\n M R10\n M R3\n");
        const json_t *fixes =
            lsp_ask(client, "textDocument/codeAction",
                    "{'textDocument': {'uri': 'file:///p/defs.h'}, 'range': " WHOLE_FILE "}");
        assert_int_equal(json_array_size(fixes), 1);
        assert_string_equal(json_text_member(json_at(fixes, "0"), "title", ""), cases[i][1]);

        apply(json_at(fixes, "0"));
        assert_string_equal(saved("defs.h"), text_of(" MACRO M n\n%s\n ENDMAC\n", cases[i][2]));
        assert_folder_builds();
    }
}

static void nothing_is_offered_that_would_not_help(void **state) {
    (void)state;
    assert_json(fixes_for(HAWK " LIS R3,R4\n"), "[]");
    assert_json(fixes_for(HAWK " CMP R5,R0\n"), "[]");
    assert_json(fixes_for(HAWK " CMP 2,R5\n"), "[]");
    assert_json(fixes_for(HAWK " CLR R17\n"), "[]");
    assert_json(fixes_for(HAWK " BBS .\n"), "[]");
    assert_json(fixes_for(" .KIND even\n .REJECT ABS(?)&1=1\n MACRO OP:even\n H 0\n ENDMAC\n"
                          " B 1\n OP\n"),
                "[]");
}

static void a_fix_suits_the_way_that_the_file_was_saved(void **state) {
    (void)state;
    assert_fix("\tUSE\t\"hawk.h\"\r\n\tLIS\tR3,LF\r\n", "Add USE \"ascii.h\"",
               "\tUSE\t\"hawk.h\"\r\n\tUSE\t\"ascii.h\"\r\n\tLIS\tR3,LF\r\n");
    assert_fix("\xEF\xBB\xBFLOOP: ASCII \"é😀\",ABS(LOPO)", "Change LOPO to LOOP",
               "\xEF\xBB\xBFLOOP: ASCII \"é😀\",ABS(LOOP)");
    assert_fix(HAWK " B 1\nCOUNT: W 0", "Add ALIGN 4", HAWK " B 1\n        ALIGN   4\nCOUNT: W 0");
}

static void fixes_are_only_for_the_lines_and_kinds_asked_about(void **state) {
    (void)state;
    static const char FORMAT[] =
        "{'textDocument': {'uri': 'file:///p/main.a'}, 'context': {'only': ['%s']}, 'range': "
        "{'start': {'line': %d, 'character': 0}, 'end': {'line': %d, 'character': 0}}}";
    const char *method = "textDocument/codeAction";
    lsp_open(client, "/p/main.a", "LOOP: W 0\n W LOPO\n");

    assert_int_equal(json_array_size(lsp_ask(client, method, FORMAT, "quickfix", 1, 1)), 1);
    assert_json(lsp_ask(client, method, FORMAT, "quickfix", 0, 1), "[]");
    assert_json(lsp_ask(client, method, FORMAT, "refactor", 1, 1), "[]");
}

/* ---- Formatting ---- */

static const char *formatted(const char *text) {
    lsp_open(client, "/p/main.a", text);
    return keep(lsp_edited(text, lsp_ask(client, "textDocument/formatting",
                                         "{'textDocument': {'uri': 'file:///p/main.a'}}")));
}

static void formatting_gives_what_hawk_fmt_does(void **state) {
    (void)state;
    static const char *const texts[] = {
        " USE \"hawk.h\"\nGO: LIS R3,1 ; one  \n\tBR\tGO;again\n  \n",
        "\xEF\xBB\xBF USE \"hawk.h\"\r\nS1: ASCII \"é 😀\tx\" ; ü\r\n LAOD R3\r\n NOP",
    };

    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        write_text("main.a", texts[i]);
        const char *expected = shell("hawk fmt main.a").out;
        assert_string_not_equal(expected, texts[i]);
        assert_string_equal(formatted(texts[i]), expected);
    }
}

static void a_range_is_formatted_alone(void **state) {
    (void)state;
    const char *text = " W 1\n W 2\n W 3\n";
    lsp_open(client, "/p/main.a", text);
    const json_t *edits =
        lsp_ask(client, "textDocument/rangeFormatting",
                "{'textDocument': {'uri': 'file:///p/main.a'}, 'range': "
                "{'start': {'line': 1, 'character': 0}, 'end': {'line': 2, 'character': 0}}}");
    assert_string_equal(keep(lsp_edited(text, edits)), " W 1\n        W       2\n W 3\n");
}

#define EDITOR_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITOR_TEST(a_name_in_lower_case_is_changed),
        EDITOR_TEST(a_near_file_is_named),
        EDITOR_TEST(a_label_gets_its_colon),
        EDITOR_TEST(a_missing_use_goes_at_the_top),
        EDITOR_TEST(an_instruction_is_changed_to_one_that_takes_the_operand),
        EDITOR_TEST(no_ext_is_offered_where_only_a_label_of_this_module_will_do),
        EDITOR_TEST(the_habits_of_other_languages_are_mended),
        EDITOR_TEST(the_characters_of_a_word_processor_are_mended),
        EDITOR_TEST(a_mark_in_a_macro_has_its_fix),
        EDITOR_TEST(nothing_is_offered_that_would_not_help),
        EDITOR_TEST(a_fix_suits_the_way_that_the_file_was_saved),
        EDITOR_TEST(fixes_are_only_for_the_lines_and_kinds_asked_about),
        EDITOR_TEST(formatting_gives_what_hawk_fmt_does),
        EDITOR_TEST(a_range_is_formatted_alone),
    };
    const struct CMUnitTest each_case = EDITOR_TEST(the_first_fix_is_as_expected);
    return run_with_fixtures("lsp_edits", tests, COUNT_OF(tests), &each_case);
}
