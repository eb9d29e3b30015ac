/* The workspace, over a host that is only memory: its texts, what it assembles again, and how it
 * divides a folder into programs. */
#include "tests/support/memory_host.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

static MemoryHost *memory;
static Workspace *workspace;

static int set_up(void **state) {
    memory = memory_host_create();
    workspace = workspace_create(&memory->host);
    return scratch_enter(state);
}

static int tear_down(void **state) {
    workspace_destroy(workspace);
    memory_host_destroy(memory);
    return scratch_leave(state);
}

static void put(const char *name, const char *text) {
    memory_host_put(memory, text_of("/p/%s", name), text);
    workspace_refresh(workspace);
}

static void open_text(const char *name, const char *text) {
    workspace_open(workspace, text_of("/p/%s", name), text, strlen(text));
}

/* A module that exports one name, and uses another if that is not empty. */
static void put_module(const char *name, const char *exported, const char *imported) {
    const char *use = *imported ? text_of(" EXT %s\n W %s\n", imported, imported) : "";
    put(name, text_of(" INT %s\n%s: W 0\n%s", exported, exported, use));
}

static const char *sources_of(const char *name) {
    TextList paths = workspace_sources_of(workspace, text_of("/p/%s", name));
    const char *names = "";
    for (size_t i = 0; i < paths.count; i++)
        names = text_of("%s%s%s", names, i > 0 ? " " : "", base_name(paths.items[i]));
    text_list_free(&paths);
    return names;
}

static const WorkspaceModule *module_of(const char *name) {
    WorkspaceModules modules = workspace_modules_of(workspace, text_of("/p/%s", name));
    assert_int_equal(modules.count, 1);
    return modules.items[0];
}

/* ---- Texts ---- */

static void an_open_text_hides_the_file_until_it_is_closed(void **state) {
    (void)state;
    put("a.a", "saved\r\n");
    open_text("a.a", "\xEF\xBB\xBFone\r\ntwo");
    put("a.a", "saved again\n");
    assert_string_equal(workspace_text(workspace, "/p/x/../a.a").text, "one\ntwo\n");
    assert_int_equal(workspace_line_count(workspace, "/p/a.a"), 2);
    assert_int_equal(workspace_line(workspace, "/p/a.a", 2).size, 3);
    assert_int_equal(workspace_line(workspace, "/p/a.a", 3).size, 0);

    workspace_close(workspace, "/p/a.a");
    assert_string_equal(workspace_text(workspace, "/p/a.a").text, "saved again\n");
}

static void only_what_changed_is_assembled_again(void **state) {
    (void)state;
    put("main.a", " USE \"size.h\"\n INT MAIN\nMAIN: W SIZE\n");
    put("size.h", "SIZE = 4\n");
    put_module("other.a", "OTHER", "");
    const WorkspaceModule *other = module_of("other.a");
    assert_int_equal(module_of("main.a")->assembly.error_count, 0);
    assert_false(workspace_refresh(workspace));

    put("size.h", "WIDTH = 4\n");
    assert_int_equal(module_of("main.a")->assembly.error_count, 1);
    assert_ptr_equal(module_of("other.a"), other);
}

static void a_missing_header_is_noticed_when_it_comes(void **state) {
    (void)state;
    open_text("main.a", " USE \"size.h\"\n W SIZE\n");
    assert_int_not_equal(module_of("main.a")->assembly.error_count, 0);
    put("size.h", "SIZE = 4\n");
    assert_int_equal(module_of("main.a")->assembly.error_count, 0);
}

static void a_trial_changes_nothing(void **state) {
    (void)state;
    put("main.a", " USE \"size.h\"\n B SIZE\n");
    put("size.h", "SIZE = 4\n");
    const WorkspaceModule *module = module_of("main.a");

    TrialText text = {"/p/size.h", "SIZE = 5\n", 9};
    SmalResult result = workspace_try(workspace, module, &text, 1);
    assert_contains(result.object.text, "B#05");
    assert_contains(module_of("main.a")->assembly.object.text, "B#04");
    smal_result_free(&result);
}

/* ---- Programs ---- */

static void a_folder_with_one_main_is_one_program(void **state) {
    (void)state;
    put_module("main.a", "MAIN", "DRAW");
    put_module("draw.a", "DRAW", "");
    put_module("calls_draw.a", "CALLER", "DRAW");
    put_module("not_yet_called.a", "LATER", "PUTCHAR");
    assert_string_equal(sources_of("draw.a"), "main.a calls_draw.a draw.a not_yet_called.a");
}

static void each_main_takes_only_what_it_needs(void **state) {
    (void)state;
    put_module("one.a", "MAIN", "DRAW");
    put_module("two.a", "MAIN", "SORT");
    put_module("draw.a", "DRAW", "PLOT");
    put_module("plot.a", "PLOT", "");
    put_module("sort.a", "SORT", "PLOT");
    assert_string_equal(sources_of("one.a"), "draw.a one.a plot.a");
    assert_string_equal(sources_of("sort.a"), "plot.a sort.a two.a");
    assert_int_equal(workspace_programs_of(workspace, "/p/plot.a").count, 2);
}

static void an_old_copy_is_left_out(void **state) {
    (void)state;
    static const char *const names[] = {"draw_old.a", "Copy of draw.a", "draw (1).a", "backup.a"};
    put_module("main.a", "MAIN", "DRAW");
    put_module("draw.a", "DRAW", "");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        put_module(names[i], "DRAW", "");
        assert_string_equal(sources_of("main.a"), "main.a draw.a");
    }
}

static void an_old_copy_does_not_stand_in_for_a_name_that_has_gone(void **state) {
    (void)state;
    put("main.a", " INT MAIN\n EXT GONE,DRAW\nMAIN: W GONE,DRAW\n");
    put_module("draw.a", "DRAW", "");
    put("my_old_draw.a", " INT DRAW,GONE\nDRAW:\nGONE: W 0\n");
    assert_string_equal(sources_of("main.a"), "main.a draw.a");
}

static void of_two_versions_the_one_that_has_what_is_needed_is_taken(void **state) {
    (void)state;
    put("main.a", " INT MAIN\n EXT DRAW,NEW\nMAIN: W DRAW,NEW\n");
    put_module("draw.a", "DRAW", "");
    put("draw2.a", " INT DRAW,NEW\nDRAW:\nNEW: W 0\n");
    assert_string_equal(sources_of("main.a"), "main.a draw2.a");
}

static void modules_with_little_in_common_are_not_versions(void **state) {
    (void)state;
    put("main.a", " INT MAIN\n EXT PUSH,SORT\nMAIN: W PUSH,SORT\n");
    put("list.a", " INT INIT,PUSH\nINIT:\nPUSH: W 0\n");
    put("sortlist.a", " INT INIT,SORT\nINIT:\nSORT: W 0\n");
    assert_string_equal(sources_of("main.a"), "main.a list.a sortlist.a");
}

static void each_exercise_takes_the_module_that_is_named_like_it(void **state) {
    (void)state;
    put_module("mp1.a", "MAIN", "HELP");
    put_module("mp2.a", "MAIN", "HELP");
    put_module("mp1lib.a", "HELP", "");
    put_module("mp2lib.a", "HELP", "");
    assert_string_equal(sources_of("mp1lib.a"), "mp1.a mp1lib.a");
    assert_string_equal(sources_of("mp2.a"), "mp2.a mp2lib.a");
}

static void an_exercise_does_not_replace_the_monitors_routine_for_the_others(void **state) {
    (void)state;
    put("one.a", " USE \"string.h\"\n INT MAIN\nMAIN: W STRLEN\n");
    put_module("two.a", "MAIN", "STRLEN");
    put_module("strlen.a", "STRLEN", "");
    assert_string_equal(sources_of("one.a"), "one.a");
    assert_string_equal(sources_of("two.a"), "strlen.a two.a");
}

static void an_old_main_leaves_the_folder_one_program(void **state) {
    (void)state;
    put_module("game.a", "MAIN", "DRAW");
    put_module("backup.a", "MAIN", "DRAW");
    put_module("draw.a", "DRAW", "");
    put_module("later.a", "LATER", "");
    assert_string_equal(sources_of("draw.a"), "draw.a game.a later.a");
    assert_string_equal(sources_of("backup.a"), "backup.a draw.a");
}

static void a_module_that_fills_a_common_block_goes_with_it(void **state) {
    (void)state;
    put("one.a", " INT MAIN\n COMMON TABLE,4\nMAIN: W TABLE\n");
    put_module("two.a", "MAIN", "");
    put("table.a", " COMMON TABLE,4\n. = TABLE\n W 7\n");
    assert_string_equal(sources_of("one.a"), "one.a table.a");
    assert_string_equal(sources_of("two.a"), "two.a");
}

static void a_source_of_any_name_finds_its_modules(void **state) {
    (void)state;
    put_module("main.a", "MAIN", "");
    put_module("draw.a", "DRAW", "");
    put_module("try.txt", "MAIN", "DRAW");
    put("libc.a", "!<arch>\n");
    assert_string_equal(sources_of("try.txt"), "draw.a try.txt");
    assert_string_equal(sources_of("libc.a"), "");
}

static void a_header_is_read_through_its_users(void **state) {
    (void)state;
    put("main.a", " USE \"include/size.h\"\n INT MAIN\nMAIN: W SIZE\n");
    put("include/size.h", "SIZE = 4\n");
    put("unused.h", " W NOTHING\n");
    assert_string_equal(module_of("include/size.h")->path, "/p/main.a");
    assert_string_equal(sources_of("include/size.h"), "main.a");

    assert_true(module_of("unused.h")->is_lone_header);
    assert_string_equal(sources_of("unused.h"), "");
}

static void the_system_is_there_to_be_asked(void **state) {
    (void)state;
    WorkspaceModules system = workspace_system_modules(workspace);
    assert_int_equal(system.count, 2);
    assert_true(text_set_has(&system.items[0]->exports, "PUTCHAR"));
    assert_true(text_set_has(&system.items[1]->exports, "READBYTE"));
    assert_non_null(workspace_text(workspace, "<hawk>/stdio.h").text);
}

#define WORKSPACE_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        WORKSPACE_TEST(an_open_text_hides_the_file_until_it_is_closed),
        WORKSPACE_TEST(only_what_changed_is_assembled_again),
        WORKSPACE_TEST(a_missing_header_is_noticed_when_it_comes),
        WORKSPACE_TEST(a_trial_changes_nothing),
        WORKSPACE_TEST(a_folder_with_one_main_is_one_program),
        WORKSPACE_TEST(each_main_takes_only_what_it_needs),
        WORKSPACE_TEST(an_old_copy_is_left_out),
        WORKSPACE_TEST(an_old_copy_does_not_stand_in_for_a_name_that_has_gone),
        WORKSPACE_TEST(of_two_versions_the_one_that_has_what_is_needed_is_taken),
        WORKSPACE_TEST(modules_with_little_in_common_are_not_versions),
        WORKSPACE_TEST(each_exercise_takes_the_module_that_is_named_like_it),
        WORKSPACE_TEST(an_exercise_does_not_replace_the_monitors_routine_for_the_others),
        WORKSPACE_TEST(an_old_main_leaves_the_folder_one_program),
        WORKSPACE_TEST(a_module_that_fills_a_common_block_goes_with_it),
        WORKSPACE_TEST(a_source_of_any_name_finds_its_modules),
        WORKSPACE_TEST(a_header_is_read_through_its_users),
        WORKSPACE_TEST(the_system_is_there_to_be_asked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
