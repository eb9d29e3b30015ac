/* What the core offers while a line is being typed: completions and signatures. */
#include "tests/support/editing.h"
#include "tests/support/fixtures.h"

#include <string.h>

/* The line has a bar at the cursor, and goes after the 15 lines of start.a. */
static void type_line(Editing *editing, const char *marked) {
    int before = (int)strcspn(marked, "|");
    edit_file(editing, "main.a",
              text_of("%s%.*s%s", fixture("start.a"), before, marked, marked + before + 1));
}

static TextPosition typing_cursor(const char *marked) {
    TextPosition position = {16, 1};
    for (const char *at = marked; *at != '|'; at++) {
        position.column++;
        if (*at == '\n')
            position = (TextPosition){position.line + 1, 1};
    }
    return position;
}

static NameChoices choices_for(Editing *editing, const char *marked) {
    type_line(editing, marked);
    return names_complete(editing->workspace, editing->path, typing_cursor(marked));
}

/* Each name has a blank on either side, and a caret marks the start. */
static const char *names_of_choices(NameChoices choices) {
    Capture names;
    FILE *stream = capture_start(&names);
    fputs("^ ", stream);
    for (size_t i = 0; i < choices.count; i++)
        fprintf(stream, "%s ", choices.items[i].name);
    name_choices_free(&choices);
    return keep(capture_finish(&names));
}

static const char *offered(Editing *editing, const char *marked) {
    return names_of_choices(choices_for(editing, marked));
}

static const NameChoice *choice_named(const NameChoices *choices, const char *name) {
    size_t i = 0;
    while (i + 1 < choices->count && strcmp(choices->items[i].name, name) != 0)
        i++;
    assert_string_equal(choices->items[i].name, name);
    return &choices->items[i];
}

/* ---- Completion ---- */

static void operations_are_offered_in_their_place(void **state) {
    static const char *const places[] = {"|", "  LO|", "HERE: |", "HERE:|", " LO|AD R3,R2,0"};
    for (size_t i = 0; i < COUNT_OF(places); i++) {
        const char *names = offered(*state, places[i]);
        assert_contains(names, " LOAD ");
        assert_contains(names, " SWAP ");
        assert_contains(names, " ASCII ");
        assert_lacks(names, " R3 ");
        assert_lacks(names, "__");
    }
    assert_contains(offered(*state, " .|"), " .KIND ");
}

static void the_likeliest_operands_come_first(void **state) {
    const char *names = offered(*state, " LOAD R3,R2,|");
    assert_contains(names, "^ ARSIZE RETAD AGAIN LIMIT MAIN WORK PC R0 R1 ");
    assert_contains(names, " PUTCHAR ");
    assert_contains(names, " OLD ");
    assert_lacks(names, " LOAD ");

    assert_contains(offered(*state, " ADD R3,R|"), "^ PC R0 R1 R2 ");
    assert_contains(offered(*state, "X = LIMIT+|"), " LIMIT ");
    assert_contains(offered(*state, " MACRO M count\n LIS R3,|\n ENDMAC\n"), "^ count ");
}

static void a_choice_has_what_is_true_at_the_cursor(void **state) {
    NameChoices choices = choices_for(*state, " LOAD R3,R2,AR|S");
    assert_int_equal(choices.range.start.column, 13);
    assert_int_equal(choices.range.end.column, 16);
    assert_string_equal(choice_named(&choices, "ARSIZE")->detail, "= 8");
    assert_null(choice_named(&choices, "PUTCHAR")->needed_line);
    assert_contains(choice_named(&choices, "MALLOC")->needed_line, "USE     \"stdlib.h\"\n");
    assert_int_equal(choices.use_line, 3);
    name_choices_free(&choices);

    choices = choices_for(*state, " SW|");
    const NameChoice *swap = choice_named(&choices, "SWAP");
    assert_string_equal(swap->about, "SWAP a,b -- exchange them");
    assert_int_equal(swap->operands.count, 2);
    assert_string_equal(swap->operands.items[1], "other");
    name_choices_free(&choices);

    choices = choices_for(*state, " SW| R3,4");
    assert_int_equal(choice_named(&choices, "SWAP")->operands.count, 0);
    name_choices_free(&choices);
}

static void nothing_is_offered_where_no_known_name_can_go(void **state) {
    static const char *const places[] = {
        "; LO|",           " NOP ; |",    " ASCII \"R|\"",   " ASCII \"open |", " LIS R3,#F|",
        " LIS R3,1|",      "NE|W: NOP",   "NE|W = 4",        " MACRO NE|",      " TITLE R|",
        " LIS R3,LIMIT |", " COMMON NE|", " USE \"hawk.h\"|"};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_string_equal(offered(*state, places[i]), "^ ");
}

static void files_are_offered_after_use(void **state) {
    save_file(*state, "board.h", "");
    save_file(*state, "notes.txt", "");
    save_file(*state, "more/deep.h", "");

    const char *names = offered(*state, " USE \"|\"");
    assert_contains(names, "^ board.h ascii.h ");
    assert_contains(names, " more/ ");
    assert_lacks(names, "notes");
    assert_contains(offered(*state, " USE \"st|"), " stdlib.h ");
    assert_contains(offered(*state, " USE |"), " \"board.h\" ");
    assert_string_equal(offered(*state, " USE \"more/|\""), "^ deep.h ");
}

static void int_and_ext_are_offered_what_they_can_take(void **state) {
    save_file(*state, "lib.a", " INT SORT\nSORT: W 0\nHIDDEN: W 0\n");
    const char *names = offered(*state, " EXT |");
    assert_contains(names, "^ SORT ");
    assert_contains(names, " MALLOC ");
    assert_lacks(names, " HIDDEN ");

    names = offered(*state, " INT |");
    assert_contains(names, "^ WORK ");
    assert_lacks(names, " MAIN ");
    assert_lacks(names, " R1 ");
}

static void another_cpu_is_offered_only_its_own(void **state) {
    Editing *editing = *state;
    TextList files = save_project_folder(editing, "programs/toy");
    text_list_free(&files);
    visit_file(editing, "countdown.a");

    const char *names = names_of_choices(names_complete(AT(editing, "|HALT")));
    assert_contains(names, "^ ENCODE HALT JNZ LDI OUT SUBI ASCII ");
    assert_lacks(names, " LOAD ");
    assert_string_equal(names_of_choices(names_complete(AT(editing, "JNZ     |"))),
                        "^ AGAIN ABS DEF FWD LEN REL TYP ");
    assert_string_equal(names_of_choices(names_complete(AT(editing, "\"|toy.h"))),
                        "^ toy.h ascii.h ");
}

/* ---- Signatures ---- */

/* The active form, with its active operand in brackets. */
static const char *signature_for(Editing *editing, const char *marked) {
    type_line(editing, marked);
    Signatures all = names_signatures(editing->workspace, editing->path, typing_cursor(marked));
    if (all.count == 0)
        return "";

    const Signature *form = &all.items[all.active];
    const char *text = text_of("%s", form->text);
    if (form->active_operand < form->operand_count) {
        SmalExtent at = form->operands[form->active_operand].extent;
        text = text_of("%.*s[%.*s]%s", (int)at.start, text, (int)(at.end - at.start),
                       text + at.start, text + at.end);
    }
    signatures_free(&all);
    return text;
}

static void a_signature_follows_the_cursor(void **state) {
    static const char *const cases[][2] = {
        {" LIS |", "LIS [dst],const"},
        {" LOAD R3,|", "LOAD dst,[label]"},
        {" LOAD R3,R2,|", "LOAD dst,x,[disp]"},
        {" LOAD R3,|R2,4", "LOAD dst,[x],disp"},
        {" LIS R3,1,|", "LIS dst,const"},
        {" SWAP (1,2|", "SWAP [one],other"},
        {" SWAP \",\",|", "SWAP one,[other]"},
        {" W 1,2,|", "W [value],..."},
        {" COMMON X,|", "COMMON name,[size]"},
        {" LIS|", ""},
        {" LIS R3,1    |", ""},
        {" LIS R3, ; |", ""},
        {" UNKNOWN |", ""},
        {" .KIND k\n MACRO J =p:k\n ENDMAC\n MACRO J =p:k,=q:k\n ENDMAC\n J |", "J [p]"},
        {" .KIND k\n MACRO J =p:k\n ENDMAC\n MACRO J =p:k,=q:k\n ENDMAC\n J 1,|", "J p,[q]"}};

    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_string_equal(signature_for(*state, cases[i][0]), cases[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        EDITING_TEST(operations_are_offered_in_their_place),
        EDITING_TEST(the_likeliest_operands_come_first),
        EDITING_TEST(a_choice_has_what_is_true_at_the_cursor),
        EDITING_TEST(nothing_is_offered_where_no_known_name_can_go),
        EDITING_TEST(files_are_offered_after_use),
        EDITING_TEST(int_and_ext_are_offered_what_they_can_take),
        EDITING_TEST(another_cpu_is_offered_only_its_own),
        EDITING_TEST(a_signature_follows_the_cursor),
    };
    return run_with_fixtures("names_typing", tests, COUNT_OF(tests), NULL);
}
