/* The script that `make run` and `make test` use to install what is missing.  Its package managers
 * and sudo are stand-ins here, on a PATH that holds nothing else. */
#include "tests/support/testing.h"

static void add_command(const char *name, const char *body) {
    write_text(text_of("bin/%s", name), text_of("#!/bin/sh\n%s\n", body));
    assert_outcome(shell("chmod +x bin/%s", name), 0, "", "");
}

static void fake_machine(const char *manager, int user) {
    assert_outcome(shell("rm -rf bin && mkdir bin && : > log && for tool in env chmod; do "
                         "ln -s \"$(command -v $tool)\" bin; done"),
                   0, "", "");
    add_command("id", text_of("echo %d", user));
    add_command("sudo", "printf 'sudo ' >> log; exec \"$@\"");
    add_command(manager,
                text_of("echo %s \"$*\" >> log; echo > bin/tmux; chmod +x bin/tmux", manager));
}

static Outcome ensure_tmux(const char *settings) {
    return shell(
        "HAWK_INSTALL= %s PATH=\"$PWD/bin\" /bin/sh \"$ROOT/emulator/packaging/packages.sh\" tmux",
        settings);
}

static void each_package_manager_is_known(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"apt-get", "sudo apt-get update -qq\n"
                    "sudo apt-get install -y -qq --no-install-recommends tmux\n"},
        {"dnf", "sudo dnf install -y tmux\n"},
        {"pacman", "sudo pacman -S --needed --noconfirm tmux\n"},
        {"brew", "brew install tmux\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        fake_machine(cases[i][0], 1000);
        assert_contains(ensure_tmux("").err, "Missing: tmux");
        assert_outcome(ensure_tmux(""), 0, "", "");
        assert_string_equal(read_text("log"), cases[i][1]);
    }
}

static void root_needs_no_sudo(void **state) {
    (void)state;
    fake_machine("dnf", 0);
    assert_outcome(ensure_tmux(""), 0, "", NULL);
    assert_string_equal(read_text("log"), "dnf install -y tmux\n");
}

static void a_variable_turns_installing_off(void **state) {
    (void)state;
    fake_machine("dnf", 0);
    assert_outcome(ensure_tmux("HAWK_INSTALL=no"), 1, "", NULL);
    assert_string_equal(read_text("log"), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {SCRATCH_TEST(each_package_manager_is_known),
                                       SCRATCH_TEST(root_needs_no_sudo),
                                       SCRATCH_TEST(a_variable_turns_installing_off)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
