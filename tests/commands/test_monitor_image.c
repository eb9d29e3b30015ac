/* What the emulator relies on in the monitor's image: its signature, and its Sparrowhawk form. */
#include "hawk.h"
#include "tests/support/player.h"
#include "tests/support/testing.h"

enum { ABORT_POINTER = 0xFFC, MAX_STEPS = 100000 };

static Program *build_main(bool sparrowhawk) {
    const char *path = "main.a";
    ProgramOptions options = {
        .paths = &path, .path_count = 1, .ram_size = STANDARD_RAM_SIZE, .sparrowhawk = sparrowhawk};
    const char *messages;
    Program *program = build_from_disk(&options, &messages);
    assert_non_null(program);
    return program;
}

static Session *start(const Program *program, bool sparrowhawk) {
    MachineConfig config = {
        .ram_size = STANDARD_RAM_SIZE, .rows = 3, .columns = 40, .sparrowhawk = sparrowhawk};
    return session_create(program, &config, NULL);
}

static const char *string_at(const Image *image, uint32_t address) {
    const char *text = "";
    for (uint8_t byte; (byte = (uint8_t)image_word(image, address)) != 0; address++)
        text = text_of("%s%c", text, byte);
    return text;
}

static void copy_program(const char *name) {
    copy_from_tests("support/snippet.inc", "snippet.inc");
    copy_from_tests(text_of("commands/monitor_image/%s", name), "main.a");
}

static void check_sentence(const char *name, const char *part) {
    copy_program(name);
    Program *program = build_main(false);
    Session *session = start(program, false);
    session_add_mark(session, image_word(&program->image, ABORT_POINTER));
    assert_int_equal(session_run(session, (Stretch){.until = MAX_STEPS}), PAUSE_MARK);
    assert_contains(string_at(&program->image, session->machine->state.r[3]), part);
    assert_int_equal(calls_depth(&session->machine->calls), 2); /* MAIN and the routine */
    session_destroy(session);
    program_free(program);
}

static void an_abort_points_at_a_sentence_from_inside_the_routine(void **state) {
    (void)state;
    check_sentence("off_the_display.a", "off the display");
    check_sentence("frees_null.a", "did not come from MALLOC");
    check_sentence("frees_above.a", "did not come from MALLOC");
    check_sentence("frees_twice.a", "already free");
    check_sentence("overruns.a", "past the end of a block");
}

static void the_monitor_starts_prints_and_reports_on_the_sparrowhawk(void **state) {
    (void)state;
    copy_program("short_call.a");
    Program *program = build_main(true);
    Session *session = start(program, true);
    assert_int_equal(session_run(session, (Stretch){.until = MAX_STEPS}), PAUSE_ENDED);
    assert_string_equal(keep(screen_text(session->machine)),
                        " 40\nInstruction Trap.  Trap PC = #00001008\n");
    session_destroy(session);
    program_free(program);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(an_abort_points_at_a_sentence_from_inside_the_routine),
        SCRATCH_TEST(the_monitor_starts_prints_and_reports_on_the_sparrowhawk),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
