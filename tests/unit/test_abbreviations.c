/* Scripts cut commands short.  Whatever commands are added, each word that version 1.0 took for a
 * command must still mean that one.  The table is as that version answered `help WORD`. */
#include "console/commands.h"
#include "tests/support/testing.h"

#include <string.h>

/* Every start of the name, from the shortest on, means it; and so does the alias. */
static const struct {
    const char *name, *shortest, *alias;
} released[] = {
    {"continue", "c", NULL},
    {"step", "s", NULL},
    {"stepi", "stepi", "si"},
    {"next", "n", NULL},
    {"nexti", "nexti", "ni"},
    {"finish", "f", NULL},
    {"until", "u", NULL},
    {"restart", "res", NULL},
    {"run", "r", NULL},
    {"reload", "rel", NULL},
    {"reverse-step", "reverse-s", "rs"},
    {"reverse-stepi", "reverse-stepi", "rsi"},
    {"reverse-next", "reverse-n", "rn"},
    {"reverse-finish", "reverse-f", "rf"},
    {"reverse-continue", "reverse-c", "rc"},
    {"last-write", "la", NULL},
    {"break", "b", NULL},
    {"tbreak", "tb", NULL},
    {"watch", "wa", NULL},
    {"delete", "d", NULL},
    {"info", "i", NULL},
    {"regs", "reg", NULL},
    {"print", "p", NULL},
    {"x", "x", NULL},
    {"list", "lis", "l"},
    {"disassemble", "disa", NULL},
    {"backtrace", "ba", "bt"},
    {"where", "wh", NULL},
    {"screen", "sc", NULL},
    {"set", "se", NULL},
    {"type", "ty", NULL},
    {"call", "cal", NULL},
    {"expect", "e", NULL},
    {"case", "cas", NULL},
    {"link", "lin", NULL},
    {"display", "disp", NULL},
    {"limit", "lim", NULL},
    {"check", "ch", NULL},
    {"source", "so", NULL},
    {"help", "h", NULL},
    {"quit", "q", NULL},
};

static const char *meaning_of(const char *word, size_t length) {
    const Command *rival;
    const Command *command = match_command(word, length, &rival);
    if (!command)
        return "nothing";
    return rival ? "several" : command->name;
}

static void every_released_abbreviation_keeps_its_meaning(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(released); i++) {
        const char *name = released[i].name, *alias = released[i].alias;
        for (size_t length = strlen(released[i].shortest); length <= strlen(name); length++)
            assert_string_equal(meaning_of(name, length), name);
        if (alias)
            assert_string_equal(meaning_of(alias, strlen(alias)), name);
    }
}

static void every_command_answers_to_its_whole_name(void **state) {
    (void)state;
    for (size_t i = 0; i < command_count; i++) {
        const char *name = commands[i].name;
        if (commands[i].action)
            assert_string_equal(meaning_of(name, strlen(name)), name);
    }
}

static void later_commands_can_be_cut_short_too(void **state) {
    (void)state;
    static const char *const meanings[][2] = {
        {"sta", "start"},      {"step-", "step-line"}, {"disab", "disable"}, {"en", "enable"},
        {"cond", "condition"}, {"und", "undisplay"},   {"rw", "rwatch"},     {"dis", "several"}};
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        assert_string_equal(meaning_of(meanings[i][0], strlen(meanings[i][0])), meanings[i][1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_released_abbreviation_keeps_its_meaning),
        cmocka_unit_test(every_command_answers_to_its_whole_name),
        cmocka_unit_test(later_commands_can_be_cut_short_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
