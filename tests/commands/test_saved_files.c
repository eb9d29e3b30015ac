/* Files as people save them give what the clean file gives.  They are in saved_files/forms/. */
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
        if (text[i] == ' ' && form->space)
            put_text(file, form, form->space);
        else if (text[i] == '\n' && form->line_end)
            put_text(file, form, form->line_end);
        else
            put_unit(file, form, (unsigned char)text[i]);
    }
    put_text(file, form, form->end);
    assert_int_equal(fclose(file), 0);
}

static const char *clean_file(const char *name) {
    return read_text(project_path(text_of("tests/commands/saved_files/forms/%s", name)));
}

static const char *results_in(const Form *form) {
    save("my main.a", form, clean_file("main.a"));
    save("part.h", form, clean_file("part.h"));
    assert_outcome(shell("smal 'my main.a'"), 0, NULL, "");

    const char *object = read_text("my main.o");
    save("saved.o", form, object);
    save("control", form, clean_file("control"));
    save("load.o", form, clean_file("load.o"));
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

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_form_gives_what_the_clean_file_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
