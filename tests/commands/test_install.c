/* `make install` and what it installs.  .ci/install goes on to the tarball and the package. */
#include "tests/support/testing.h"

#define MAKE "MAKEFLAGS= make -s -C \"$ROOT\" BUILD=\"$BUILD\" "
#define PLACES " DESTDIR=\"$PWD/a stage\" PREFIX=\"/it's R&D\""
#define INSTALLED "\"a stage/it's R&D\""

static const char *const commands[] = {"smal",       "hawklink",  "hawk",    "hawk run",
                                       "hawk debug", "hawk test", "hawk dis"};

/* The names of the options in a text's lines, sorted. */
#define OPTION_NAMES "grep -oE '(^| )-[-?A-Za-z]+' | sed 's/^ //; s/NAME$//' | sort -u"

static const char *options_in_help(const char *command) {
    const char *options =
        shell("%s --help | awk -F '  +' '/^  -/ { print $2 }' | " OPTION_NAMES, command).out;
    assert_contains(options, "--version\n");
    return options;
}

static void man_pages_have_the_options_of_help(void **state) {
    (void)state;
    static const char *const pages[] = {"smal", "hawklink", "hawk"};
    for (size_t i = 0; i < COUNT_OF(pages); i++)
        assert_outcome(shell("awk 'is_tag; { is_tag = /^[.]TP/ }' \"$ROOT/docs/man/%s.1\" | "
                             "tr -d '\\\\' | " OPTION_NAMES,
                             pages[i]),
                       0, options_in_help(pages[i]), "");
}

/* What bash offers for the last word of a line, sorted. */
static const char *completions(const char *line) {
    write_text(".complete", ". \"$ROOT/emulator/packaging/completion.bash\"\n"
                            "COMP_WORDS=(\"$@\") COMP_CWORD=$(($# - 1))\n"
                            "_hawk_complete \"$1\" \"${@: -1}\" \"${@: -2:1}\"\n"
                            "for word in \"${COMPREPLY[@]}\"; do echo \"$word\"; done\n");
    Outcome outcome = shell("bash .complete %s | sort", line);
    assert_outcome(outcome, 0, NULL, "");
    return outcome.out;
}

static void completion_has_the_options_of_help(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        assert_string_equal(completions(text_of("%s -", commands[i])),
                            options_in_help(commands[i]));
    assert_string_equal(completions("hawk ''"),
                        shell("hawk --help | awk '/^ +hawk / { print $2 }' | sort").out);
    assert_string_equal(completions("hawk test --format ''"),
                        shell("hawk --help | sed -n 's/^  --format NAME *//p' | "
                              "sed 's/ or / /' | tr -s ', ' '\\n\\n' | sort")
                            .out);
}

static void completion_offers_the_files_that_fit(void **state) {
    (void)state;
    assert_outcome(shell("mkdir mine && touch 'my life.a' my.o my.spec my.txt"), 0, "", "");
    assert_string_equal(completions("smal32 my"), "my life.a\n");
    assert_string_equal(completions("hawklink -d m"), "mine\nmy.o\n");
    assert_string_equal(completions("hawk run --check my."), "my.o\n");
    assert_string_equal(completions("hawk test my."), "my.spec\n");
    assert_string_equal(completions("hawk run --keys my.t"), "my.txt\n");
    assert_string_equal(completions("hawk run --keys = my.t"), "my.txt\n");
    assert_string_equal(completions("hawk -U m"), "mine\n");
    assert_string_equal(completions("hawk run --max-steps m"), "");
}

static void the_installed_copy_works(void **state) {
    (void)state;
    assert_outcome(shell("umask 077 && " MAKE "install" PLACES), 0, NULL, "");
    assert_outcome(shell("cd " INSTALLED " && find . ! -perm -444 && bin/smal32 --version && "
                         "bin/hawk run share/hawk-toolchain/programs/examples/hello.a"),
                   0, text_of("%sHello, world!\n", shell("smal --version").out), "");
    const char *page = read_text("a stage/it's R&D/share/man/man1/smal32.1");
    assert_contains(page, " /it's R&D/share/");
    assert_lacks(page, "@");
}

static void uninstall_removes_only_what_install_made(void **state) {
    (void)state;
    assert_outcome(shell(MAKE "install" PLACES " && " MAKE "install" PLACES), 0, NULL, "");
    assert_outcome(shell("cd " INSTALLED " && touch bin/other share/hawk-toolchain/programs/mine"),
                   0, "", "");
    assert_outcome(shell(MAKE "uninstall" PLACES), 0, NULL, "");
    assert_outcome(shell("cd " INSTALLED " && find . ! -type d -o -path '*hawk*' | sort"), 0,
                   "./bin/other\n./share/hawk-toolchain\n./share/hawk-toolchain/programs\n"
                   "./share/hawk-toolchain/programs/mine\n",
                   "");
}

static void a_missing_library_is_named(void **state) {
    (void)state;
    write_text("jansson.h", "#error as good as missing\n");
    Outcome outcome = shell("ln -s \"$ROOT\"/* . && "
                            "MAKEFLAGS= make -s BUILD=new CPPFLAGS=-I.");
    assert_outcome(outcome, 2, "", NULL);
    assert_contains(outcome.err, "Missing: jansson \nerror: ");
    assert_contains(outcome.err, "install");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(man_pages_have_the_options_of_help),
                                       SCRATCH_TEST(completion_has_the_options_of_help),
                                       SCRATCH_TEST(completion_offers_the_files_that_fit),
                                       SCRATCH_TEST(the_installed_copy_works),
                                       SCRATCH_TEST(uninstall_removes_only_what_install_made),
                                       SCRATCH_TEST(a_missing_library_is_named)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
