#include "tests/support/player.h"

#include "hawk.h"
#include "posix/posix_host.h"
#include "tests/support/testing.h"

#include <stdlib.h>

enum { MAX_STEPS_PER_KEY = 100000000, MAX_PATHS = 16 };

struct Player {
    Session *session;
    char *screen;
};

Program *build_from_disk(const ProgramOptions *options, const char **messages) {
    static Host host; /* it must outlive the program */
    Capture capture;
    Output output = {.stream = capture_start(&capture)};
    host = posix_host();
    host.reporter = reporter_on(&output);

    Program *program = program_build(&host, options);
    host.reporter = (Reporter){0};
    *messages = keep(capture_finish(&capture));
    return program;
}

Program *build_project_program(const char *const *paths) {
    const char *full_paths[MAX_PATHS];
    ProgramOptions options = {.paths = full_paths, .ram_size = STANDARD_RAM_SIZE};
    for (; paths[options.path_count]; options.path_count++) {
        assert_true(options.path_count < MAX_PATHS);
        full_paths[options.path_count] = project_path(paths[options.path_count]);
    }

    const char *messages;
    Program *program = build_from_disk(&options, &messages);
    assert_string_equal(messages, "");
    assert_non_null(program);
    return program;
}

static void run_to_poll(Player *player) {
    Session *session = player->session;
    if (session_has_ended(session))
        return;

    Stretch stretch = {.until = session_time(session) + MAX_STEPS_PER_KEY, .stops_at_poll = true};
    if (session_run(session, stretch) == PAUSE_TIME)
        fail_msg("the program does not read the keyboard, and shows:\n%s", player_screen(player));
    if (session_has_failed(session))
        fail_msg("the program failed, and shows:\n%s", player_screen(player));
}

Player *player_start(const Program *program, unsigned rows, unsigned columns) {
    MachineConfig config = {.ram_size = STANDARD_RAM_SIZE, .rows = rows, .columns = columns};
    Player *player = allocate(1, sizeof *player);
    player->session = session_create(program, &config, NULL);
    run_to_poll(player);
    return player;
}

void player_press(Player *player, int key) {
    session_type(player->session, &(char){(char)key}, 1);
    run_to_poll(player);
}

void player_wait(Player *player) {
    run_to_poll(player);
}

const char *player_screen(Player *player) {
    free(player->screen);
    player->screen = screen_text(player->session->machine);
    return player->screen;
}

bool player_has_ended(const Player *player) {
    return session_has_ended(player->session);
}

void player_free(Player *player) {
    session_destroy(player->session);
    free(player->screen);
    free(player);
}
