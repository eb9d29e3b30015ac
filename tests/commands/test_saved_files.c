/* Files as people save them give what the clean file gives, and endless input ends at a limit. */
#include "tests/support/testing.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    const char *start, *space, *line_end, *end;
    enum { BYTES, LITTLE, BIG } encoding; /* UTF-16 widens each byte of the rest */
    bool has_mark, lacks_last_line_end;
} Form;

static const Form forms[] = {
    {.line_end = "\r\n"},
    {.line_end = "\r"},
    {.line_end = " \t\n"},
    {.end = "\n  \n\n"},
    {.start = "\xEF\xBB\xBF"},
    {.space = "\xA0"},
    {.space = "\xC2\xA0"},
    {.line_end = "\r\n", .end = "\x1A"},
    {.lacks_last_line_end = true},
    {.encoding = LITTLE},
    {.encoding = BIG},
    {.encoding = LITTLE, .has_mark = true, .line_end = "\r\n"},
    {.encoding = BIG, .has_mark = true, .space = "\xA0"},
};

static void put_unit(FILE *file, const Form *form, int unit) {
    if (form->encoding == BIG)
        fputc(unit >> 8, file);
    fputc(unit & 0xFF, file);
    if (form->encoding == LITTLE)
        fputc(unit >> 8, file);
}

static void put_text(FILE *file, const Form *form, const char *text) {
    for (; text && *text; text++)
        put_unit(file, form, (unsigned char)*text);
}

static void save(const char *path, const Form *form, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    if (form->has_mark)
        put_unit(file, form, 0xFEFF);
    put_text(file, form, form->start);
    for (size_t i = 0; i < strlen(text) - form->lacks_last_line_end; i++) {
        const char *other = text[i] == ' ' ? form->space : text[i] == '\n' ? form->line_end : NULL;
        put_text(file, form, other ? other : (char[]){text[i], '\0'});
    }
    put_text(file, form, form->end);
    assert_int_equal(fclose(file), 0);
}

static const char *results_in(const Form *form) {
    save("my main.a", form,
         " USE \"part.h\" ; caf\xE9 caf\xC3\xA9\n INT MAIN\n COMMON BLOCK, 8\n"
         "MAIN: PAIR 1 + 2, MAIN\n W BLOCK\n");
    save("part.h", form, " MACRO PAIR a, b\n W a, b\n ENDMAC\n");
    assert_outcome(shell("smal 'my main.a'"), 0, NULL, "");
    const char *object = read_text("my main.o");
    save("saved.o", form, object);
    save("control", form, " USE \"saved.o\"\n");
    save("load.o", form, "R=.\nW R\nH#1234\n");
    Outcome outcome = shell("hawklink -o one.o saved.o && hawklink -o two.o control && "
                            "cat one.o two.o && hawk dis load.o && "
                            "hawk dis --no-monitor saved.o && hawk dis --no-monitor control");
    assert_outcome(outcome, 0, NULL, "");
    return text_of("%s%s", object, outcome.out);
}

static void each_form_gives_what_the_clean_file_does(void **state) {
    (void)state;
    const char *clean = results_in(&(Form){0});
    assert_contains(clean, "W#00000003\nW R\nW RBLOCK\n");
    for (size_t i = 0; i < COUNT_OF(forms); i++)
        assert_string_equal(results_in(&forms[i]), clean);
}

static void unmarked_utf16_may_start_with_any_character(void **state) {
    (void)state;
    shell("printf ';\\000\\024\\040\\n\\000B\\000 \\0007\\000' > dash.a");
    assert_contains(shell("smal dash.a && cat dash.o").out, "B#07\n");
}

static void a_file_cut_in_a_number_is_refused(void **state) {
    (void)state;
    write_text("cut.o", "R=.\nH#1234\nW#0000");
    assert_contains(shell("hawk run cut.o").err, "it is cut off");
    assert_contains(shell("hawklink cut.o").err, "it is cut off");
}

static void endless_input_ends_at_a_named_limit(void **state) {
    (void)state;
    static const char *const commands[] = {"smal", "hawklink", "hawk run"};
    static const char *const bombs[][2] = {
        {"MACRO M\nM\nENDMAC\nM\n", "limit of 10,000"},
        {"USE \"bomb.a\"\nUSE \"bomb.a\"\n", "limit of 64;"},
        {"USE \"/dev/zero\"\n", "limit of 64 MiB"},
    };
    for (size_t i = 0; i < COUNT_OF(bombs); i++) {
        write_text("bomb.a", bombs[i][0]);
        for (size_t j = 0; j < COUNT_OF(commands); j++) {
            Outcome outcome = shell("%s bomb.a", commands[j]);
            assert_int_equal(outcome.status, 1);
            assert_contains(outcome.err, bombs[i][1]);
        }
    }
    write_text("bomb.a", "MACRO M x\nM x'x\nENDMAC\nM a\n");
    assert_contains(shell("smal bomb.a").err, "does a macro's argument grow without end?");
}

static void expansion_has_limits(void **state) {
    (void)state;
    shell("{ printf 'MACRO M\\n;%%01000000d\\nENDMAC\\n' 0; yes M | head -n 1100; } > text.a");
    assert_contains(shell("smal text.a").err, "limit of 1 GiB of text");
    shell("{ echo MACRO M; yes '' | head -n 10000; echo ENDMAC; yes M | head -n 5001; } > lines.a");
    assert_contains(shell("hawk run lines.a").err, "limit of 50 million lines");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_form_gives_what_the_clean_file_does),
        SCRATCH_TEST(unmarked_utf16_may_start_with_any_character),
        SCRATCH_TEST(a_file_cut_in_a_number_is_refused),
        SCRATCH_TEST(endless_input_ends_at_a_named_limit),
        SCRATCH_TEST(expansion_has_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
