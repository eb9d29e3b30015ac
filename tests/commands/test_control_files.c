/* Linking as the original does it: by assembling a hand-written control file. */
#include "tests/support/testing.h"

static void assemble(const char *name, const char *source) {
    write_text(text_of("%s.a", name), source);
    assert_outcome(shell("smal -L %s.a", name), 0, "", "");
}

static void check_link(const char *control, const char *image) {
    assemble("image", control);
    assert_string_equal(read_text("image.o"), image);
}

static void an_origin_makes_the_output_absolute(void **state) {
    (void)state;
    assemble("m", "L: W L\n");
    check_link(".=#400\nUSE 'm.o'\n", "R=.\n.=#00000400\nW#00000400\n.= R\n");
    check_link("USE 'm.o'\nUSE 'm.o'\n", "R=.\nW R\nW#00000004+R\n");
}

static void commons_go_where_c_says(void **state) {
    (void)state;
    assemble("m", "COMMON X,6\nCOMMON Y,4\nW X,Y\n");
    check_link("C=#8000\nUSE 'm.o'\n", "R=.\nW#00008000\nW#00008008\n");
    check_link("USE 'm.o'\nC=.\n", "R=.\nW#00000008+R\nW#00000010+R\n.=#00000014+R\n");
}

static void symbols_and_commons_can_be_supplied(void **state) {
    (void)state;
    assemble("m", "EXT E\nCOMMON X,4\nCOMMON Y,4\nW E,X,Y\n");
    check_link("C=#100\nRE=#FF00\nRX=#20\nUSE 'm.o'\n",
               "R=.\nW#0000FF00\nW#00000020\nW#00000100\n");
    check_link("C=#100\nRE=1\nSX=64\nUSE 'm.o'\n", "R=.\nW#00000001\nW#00000100\nW#00000140\n");
}

static void an_export_can_be_the_start(void **state) {
    (void)state;
    assemble("m", "INT GO\nW 1\nGO:\n");
    check_link("S RGO\nUSE 'm.o'\n", "R=.\nW#00000001\nS#00000004+R\n");
}

static void a_library_gives_only_what_is_wanted(void **state) {
    (void)state;
    assemble("m", "EXT X,Y\nW X\n");
    assemble("x", "INT X\nX: W 1\n");
    assemble("y", "INT Y\nY: W 2\n");
    check_link("USE 'm.o'\nIF FWD(RY)\nUSE 'y.o'\nENDIF\nIF FWD(RX)\nUSE 'x.o'\nENDIF\n",
               "R=.\nW#00000004+R\nW#00000001\n");
}

static void a_partial_link_can_be_linked_again(void **state) {
    (void)state;
    assemble("m", "EXT X\nINT GO\nGO: W X+1\n");
    assemble("x", "EXT GO\nINT X\nX: W GO\n");
    check_link("EXT X\nRX=X\nUSE 'm.o'\nGO=RGO\nINT GO\n", "R=.\nW#00000001+RX\nRGO= R\n");
    assert_outcome(shell("hawklink -m image.o x.o && cat link.o"), 0,
                   "R=.\n.=#00001000\nW#00001005\nW#00001000\n.= R\n", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_origin_makes_the_output_absolute),
        SCRATCH_TEST(commons_go_where_c_says),
        SCRATCH_TEST(symbols_and_commons_can_be_supplied),
        SCRATCH_TEST(an_export_can_be_the_start),
        SCRATCH_TEST(a_library_gives_only_what_is_wanted),
        SCRATCH_TEST(a_partial_link_can_be_linked_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
