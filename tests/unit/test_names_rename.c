/* Renaming: what it changes, what it refuses, and that it never changes a program. */
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"

#include <stdlib.h>
#include <string.h>

#define HAWK " USE \"hawk.h\"\n"

/* The lines that would change, or the refusal. */
static const char *outcome_of(Editing *editing, const char *marked, const char *name) {
    Renaming renaming = names_rename(AT(editing, marked), name);
    const char *outcome = text_of("%s", renaming.refusal ? renaming.refusal : "");
    if (renaming.refusal)
        assert_int_equal(renaming.places.count, 0);
    else
        outcome = lines_of_places(renaming.places);

    renaming.places = (NamePlaces){0};
    renaming_free(&renaming);
    return outcome;
}

static const char *outcome_in(void **state, const char *text, const char *marked,
                              const char *name) {
    edit_file(*state, "a.a", text);
    return outcome_of(*state, marked, name);
}

/* ---- What it changes ---- */

static void a_field_is_renamed_in_its_own_routine(void **state) {
    const char *text = fixture("two_routines.a");
    assert_string_equal(outcome_in(state, text, "|RETAD", "LINK"), "a.a:5 a.a:7");
    assert_string_equal(outcome_in(state, text, "R2,|N", "SUM"), "a.a:6 a.a:8");
    assert_contains(outcome_in(state, text, "R2,|N", "RETAD"), "already defined at line 5");
    assert_contains(outcome_in(state, text, "R2,|N", "LIMIT"), "already defined at line 3");
}

static void assignments_that_depend_on_each_other_go_together(void **state) {
    assert_string_equal(outcome_in(state, "N = 0\nN = N+4\n B N\nN = 1\n", "B |N", "M"),
                        "a.a:1 a.a:2 a.a:2 a.a:3");
    assert_string_equal(outcome_in(state, fixture("assembled_if.a"), "B       |N", "M"),
                        "a.a:1 a.a:3 a.a:5");
    assert_string_equal(outcome_in(state, fixture("skipped_if.a"), "|N", "M"), "a.a:1 a.a:3 a.a:5");
    assert_string_equal(outcome_in(state, fixture("uncalled_macro.a"), "|N       =       1", "M"),
                        "a.a:2 a.a:4 a.a:5");
}

static void it_reaches_every_program_that_shares_a_module(void **state) {
    save_file(*state, "one.a", " INT MAIN\n EXT SORT\nMAIN: W SORT ; SORT\n");
    save_file(*state, "other.a", " INT MAIN\nMAIN: W SORT\nSORT: ASCII \"SORT\"\n");
    save_file(*state, "sort.a", " INT SORT\nSORT: W 0\n");
    save_file(*state, "two.a", " INT MAIN\n EXT SORT\nMAIN: W SORT\n");
    assert_string_equal(outcome_of(*state, "W |SORT", "ORDER"),
                        "one.a:2 one.a:3 sort.a:1 sort.a:2 two.a:2 two.a:3");
}

static void macros_formals_and_commons_are_renamed(void **state) {
    const char *text = fixture("macros.a");
    assert_string_equal(outcome_in(state, text, "|PUT     G", "STOW"), "a.a:2 a.a:5");
    assert_string_equal(outcome_in(state, text, "W       |value", "thing"), "a.a:2 a.a:3");
    assert_string_equal(outcome_in(state, text, "PUT     |G", "GLOBAL"), "a.a:1 a.a:5");
}

static void an_error_elsewhere_is_no_obstacle(void **state) {
    assert_string_equal(outcome_in(state, HAWK "L: BR L\n LOAD R3,,L\n BOGUS L\n", "|L:", "TOP"),
                        "a.a:2 a.a:2 a.a:3 a.a:4");
}

static void a_name_that_a_header_gave_up_is_the_users(void **state) {
    const char *text = fixture("header_names.a");
    assert_string_equal(outcome_in(state, text, "|PUTS", "SAY"), "a.a:4 a.a:4");
    assert_string_equal(outcome_in(state, text, "B       |FF", "ONE"), "a.a:5 a.a:6");
}

/* ---- What it refuses ---- */

static void some_names_cannot_be_renamed_at_all(void **state) {
    static const char *const cases[][3] = {
        {HAWK " LIS R3,1\n", "|LIS", "LIS is a name of the standard file hawk.h"},
        {HAWK " LIS R3,1\n", "|R3", "R3 is a name of the standard file hawk.h"},
        {HAWK, "|USE", "USE is a directive"},
        {HAWK, "|hawk.h", "this is a file"},
        {"L: B 1 ; L\n", "; |L", "There is no name here"},
        {HAWK " INT MAIN\nMAIN: NOP\n", "|MAIN", "The monitor calls MAIN"},
        {HAWK " EXT PUTCHAR\n W PUTCHAR\n", "|PUTCHAR", "a name of the monitor"},
        {HAWK " COMMON RANDNEXT,4\n", "|RANDNEXT", "a name of the monitor"},
        {" EXT FAR\n W FAR\n", "|FAR", "none of this program's sources exports it"},
        {" W NOWHERE\n", "|NOWHERE", "NOWHERE is not defined"},
        {" MACRO M n\nL'n: B 0\n ENDMAC\n M 1\n W L1\n", "|L1", "from pieces, at line"},
        {" MACRO M n\nn: B 0\nn'END: B 0\n ENDMAC\n M TOP\n", "|TOP", "another name too"},
        {"L: B 1\n USE \"lost.h\"\n", "|L", "uses \"lost.h\", which cannot be read"},
        {"L: B 1\n MACRO M\n M\n ENDMAC\n M\n W L\n", "|L", "cannot be assembled to its end"}};

    Editing *editing = *state;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(outcome_in(state, cases[i][0], cases[i][1], "FRESH"), cases[i][2]);
        Renaming prepared = names_prepare_rename(AT(editing, cases[i][1]));
        assert_contains(prepared.refusal, cases[i][2]);
        renaming_free(&prepared);
    }

    visit_file(editing, "<hawk>/monitor.a");
    assert_contains(outcome_of(editing, "|STARTUP:", "GO"), "monitor.a is built in");
}

static void some_new_names_will_not_do(void **state) {
    static const char *const cases[][4] = {
        {"L: B 1\n", "|L", "2ND", "is not a name"},
        {"L: B 1\n", "|L", "A B", "is not a name"},
        {"L: B 1\n", "|L", "", "is not a name"},
        {"L: B 1\n", "|L", "__L", "two underscores"},
        {"L: B 1\nM: B 2\n", "|L", "M", "M is already defined at line 2 of a.a."},
        {HAWK "L: B 1\n", "|L:", "R3", "R3 is already defined by hawk.h."},
        {"L: B DEF(M)\n", "|L", "M", "M is already used at line 1"},
        {"L: B 1\n IF 0\nM: B 2\n ENDIF\n", "|L", "M", "M is already used at line 3"},
        {HAWK " INT L\nL: B 1\n", "|L:", "TIMES", "TIMES is a name of the monitor."},
        {HAWK " INT L\nL: B 1\n", "|L:", "UNUSED", "UNUSED is a name of the monitor."},
        {" MACRO M\n ENDMAC\n", "MACRO |M", "W", "W is a directive."},
        {HAWK " MACRO M\n ENDMAC\n", "MACRO |M", "ADD", "ADD is already defined by hawk.h."},
        {"L: B 1\n MACRO M x\n W L\n ENDMAC\n", "|L", "x", "has a formal named x"},
        {" MACRO M x,y\n ENDMAC\n", "|x", "y", "The macro already has y"},
        {" MACRO M x\n W x,#A\n ENDMAC\n", "|x", "A", "The macro already has A, at line 2"},
        {" MACRO M x\nx: ASCII \"x\"\n ENDMAC\n M TOP\n", "|TOP", "TIP", "the same bytes"},
        {" MACRO M x\nx: B 256-LEN(x)\n ENDMAC\n M TOP\n", "|TOP", "LONGER", "the same bytes"},
        {" MACRO M x\nx: B 252+LEN(x)\n ENDMAC\n M TOP\n", "|TOP", "LONGER", "be an error"}};

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(outcome_in(state, cases[i][0], cases[i][1], cases[i][2]), cases[i][3]);

    assert_contains(outcome_in(state, fixture("borrowed_field.a"), "|Q", "P"),
                    "the meaning of P at line 8 of a.a would change");
}

static void an_export_must_be_new_to_the_whole_program(void **state) {
    save_file(*state, "main.a", " INT MAIN\n EXT F,G\nMAIN: W F,G\n");
    save_file(*state, "g.a", " INT G,H\nG: W 0\nH: W 0\nPRIVATE: W 0\n");
    save_file(*state, "f.a", " INT F\nF: W 0\n");
    assert_contains(outcome_of(*state, "|F:", "H"), "H is already defined at line 3 of g.a");
    assert_string_equal(outcome_of(*state, "|F:", "PRIVATE"), "f.a:1 f.a:2 main.a:2 main.a:3");

    save_file(*state, "g.a", " INT G\nG: W 0\n IF 0\n EXT F\n ENDIF\n");
    visit_file(*state, "f.a");
    assert_contains(outcome_of(*state, "|F:", "E"), "line 4 of g.a, which is not assembled");
}

static void a_header_that_other_programs_may_use_is_left_alone(void **state) {
    save_file(*state, "/course/lib/far.h", "FAR = 1\n");
    save_file(*state, "/course/two/near.h", "NEAR = 1\n");
    save_file(*state, "/course/one/b.a", " USE \"../two/near.h\"\n B NEAR\n");
    edit_file(*state, "/course/two/a.a", " USE \"../lib/far.h\"\n USE \"near.h\"\n B FAR,NEAR\n");
    assert_contains(outcome_of(*state, "|FAR", "X"), "outside this program's folder");
    assert_contains(outcome_of(*state, "|NEAR", "X"), "/course/one/b.a uses too");

    edit_file(*state, "/course/one/b.a", " USE \"../two/near.h\"\n B NEAR\n");
    assert_string_equal(outcome_of(*state, "|NEAR", "X"), "b.a:2 a.a:3 near.h:1");

    save_file(*state, "/alone/x/y.h", "N = 1\n");
    assert_contains(outcome_of(*state, "|N", "X"), "No source here uses y.h");
}

/* ---- It never changes a program ---- */

static Program *build_folder(Editing *editing) {
    const char *folder = "/p";
    Program *program =
        program_build(&editing->memory->host,
                      &(ProgramOptions){&folder, .path_count = 1, .ram_size = STANDARD_RAM_SIZE});
    assert_non_null(program);
    return program;
}

/* The later places are replaced first, so that the earlier ones stay where they are. */
static void apply_renaming(Editing *editing, const NamePlaces *places, const char *name) {
    for (size_t i = places->count; i-- > 0;) {
        const NamePlace *place = &places->items[i];
        const char *text = memory_host_get(editing->memory, place->path), *line = text;
        for (uint32_t number = 1; number < place->range.start.line; number++)
            line = strchr(line, '\n') + 1;

        char *edited = format_text("%.*s%s%s", (int)(line - text + place->range.start.column - 1),
                                   text, name, line + place->range.end.column - 1);
        memory_host_put(editing->memory, place->path, edited);
        free(edited);
    }
}

/* Gives a name of the user's from a file chosen at random, and where it is written. */
static const char *choose_name(Editing *editing, const TextList *files, uint64_t *seed,
                               TextPosition *position) {
    visit_file(editing, files->items[random_below(seed, (uint32_t)files->count)]);
    SourceTokens tokens = names_tokens(editing->workspace, editing->path);
    const SourceToken *token;
    do {
        token = &tokens.items[random_below(seed, (uint32_t)tokens.count)];
    } while (token->kind == NAME_UNKNOWN || token->kind == NAME_DIRECTIVE || token->is_standard);

    TextRange range = token->range;
    source_tokens_free(&tokens);
    *position = range.start;
    return text_of("%.*s", (int)(range.end.column - range.start.column),
                   workspace_line(editing->workspace, editing->path, range.start.line).text +
                       range.start.column - 1);
}

/* The renamings build on one another.  One in three tries a name that the program has already. */
static void rename_at_random(Editing *editing, const char *folder) {
    unsigned rounds = 9 * test_effort(), done = 0;
    TextList files = save_project_folder(editing, folder);
    Program *original = build_folder(editing);
    uint64_t seed = 15;

    for (unsigned round = 0; round < rounds; round++) {
        TextPosition position;
        const char *name = text_of("new%u", round);
        if (round % 3 == 2)
            name = choose_name(editing, &files, &seed, &position);
        choose_name(editing, &files, &seed, &position);

        Renaming renaming = names_rename(editing->workspace, editing->path, position, name);
        apply_renaming(editing, &renaming.places, name);
        done += !renaming.refusal;
        renaming_free(&renaming);
        workspace_refresh(editing->workspace);

        Program *renamed = build_folder(editing);
        assert_int_equal(renamed->image.byte_count, original->image.byte_count);
        assert_memory_equal(renamed->image.bytes, original->image.bytes,
                            original->image.byte_count);
        program_free(renamed);
    }

    assert_true(done > rounds / 2);
    program_free(original);
    text_list_free(&files);
}

static void life_stays_the_same(void **state) {
    rename_at_random(*state, "programs/mp5");
}

static void battleships_stays_the_same(void **state) {
    rename_at_random(*state, "programs/battleships");
}

static void chess_stays_the_same(void **state) {
    rename_at_random(*state, "programs/chess");
}

static void another_cpus_program_stays_the_same(void **state) {
    rename_at_random(*state, "programs/toy");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITING_TEST(a_field_is_renamed_in_its_own_routine),
        EDITING_TEST(assignments_that_depend_on_each_other_go_together),
        EDITING_TEST(it_reaches_every_program_that_shares_a_module),
        EDITING_TEST(macros_formals_and_commons_are_renamed),
        EDITING_TEST(an_error_elsewhere_is_no_obstacle),
        EDITING_TEST(a_name_that_a_header_gave_up_is_the_users),
        EDITING_TEST(some_names_cannot_be_renamed_at_all),
        EDITING_TEST(some_new_names_will_not_do),
        EDITING_TEST(an_export_must_be_new_to_the_whole_program),
        EDITING_TEST(a_header_that_other_programs_may_use_is_left_alone),
        EDITING_TEST(life_stays_the_same),
        EDITING_TEST(battleships_stays_the_same),
        EDITING_TEST(chess_stays_the_same),
        EDITING_TEST(another_cpus_program_stays_the_same),
    };
    return run_with_fixtures("names_rename", tests, COUNT_OF(tests), NULL);
}
