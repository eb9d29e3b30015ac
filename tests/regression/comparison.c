#include "tests/regression/comparison.h"

#include "tests/support/player.h"
#include "tests/support/testing.h"

#include <stdlib.h>
#include <string.h>

void typing_add(Typing *keys, int key, int times) {
    for (int i = 0; i < times; i++)
        APPEND(keys->items, keys->count, key);
}

void typing_add_text(Typing *keys, const char *text) {
    for (; *text; text++)
        typing_add(keys, (unsigned char)*text, 1);
}

void typing_free(Typing *keys) {
    free(keys->items);
    *keys = (Typing){0};
}

Subject subject_build(const char *const *paths) {
    Program *program = build_project_program(paths);
    Capture capture;
    FILE *out = capture_start(&capture);
    for (size_t i = 0; paths[i]; i++)
        fprintf(out, "%s%s", i > 0 ? " " : "", paths[i]);
    return (Subject){program, capture_finish(&capture)};
}

void subject_free(Subject *subject) {
    program_free(subject->program);
    free(subject->paths);
}

typedef struct {
    const Subject *subject;
    int rows, columns;
    Reference reference;
    Player *player;
    const Typing *keys;
    size_t keys_given;
    FILE *record; /* may be null */
} Play;

/* As --type takes it, inside the shell's single quotes. */
static void print_key(FILE *out, int key) {
    if (key < ' ' || key > '~' || key == '\'' || key == '\\')
        fprintf(out, "\\%03o", (unsigned)key);
    else
        fputc(key, out);
}

static void print_command(FILE *out, const Play *play) {
    const Reference *reference = &play->reference;
    const char *pause = reference->keys_to_pause ? reference->keys_to_pause(reference->game) : "";
    fprintf(out, "--- to repeat it from the project's top%s:\n",
            *pause ? " (with a pause added, so that the run ends)" : "");
    fprintf(out, "hawk run %s --display %dx%d --type '", play->subject->paths, play->rows,
            play->columns);
    for (size_t i = 0; i < play->keys_given; i++) {
        int key = play->keys->items[i];
        print_key(out, key == NO_KEY ? reference->ignored_key : key);
    }
    for (; *pause; pause++)
        print_key(out, (unsigned char)*pause);
    fputs("'\n", out);
}

static void print_display(FILE *out, const char *whose, const char *screen, bool has_ended) {
    fprintf(out, "--- %s%s:\n%s", whose, has_ended ? " (ended)" : "", screen);
}

static char *compare_now(const Play *play) {
    const Reference *reference = &play->reference;
    char *expected = reference->screen(reference->game), *report = NULL;
    if (play->record)
        fprintf(play->record, "%s\f", expected);

    const char *actual = player_screen(play->player);
    bool should_end = reference->has_ended && reference->has_ended(reference->game);
    bool has_ended = player_has_ended(play->player);
    if (strcmp(expected, actual) != 0 || should_end != has_ended) {
        Capture capture;
        FILE *out = capture_start(&capture);
        fprintf(out, "mismatch after %zu of %zu keys\n", play->keys_given, play->keys->count);
        print_display(out, "reference", expected, should_end);
        print_display(out, "emulated", actual, has_ended);
        print_command(out, play);
        report = capture_finish(&capture);
    }
    free(expected);
    return report;
}

static void give_next_key(Play *play) {
    int key = play->keys->items[play->keys_given++];
    if (play->record)
        fprintf(play->record, "key %d\n", key);

    play->reference.press(play->reference.game, key);
    if (key == NO_KEY)
        player_wait(play->player);
    else
        player_press(play->player, key);
}

static char *play_through(const Subject *subject, int rows, int columns, Reference reference,
                          const Typing *keys, FILE *record) {
    Player *player = player_start(subject->program, (unsigned)rows, (unsigned)columns);
    Play play = {subject, rows, columns, reference, player, keys, 0, record};
    char *report = compare_now(&play);
    while (!report && play.keys_given < keys->count && !player_has_ended(player)) {
        give_next_key(&play);
        report = compare_now(&play);
    }
    player_free(player);
    return report;
}

char *find_mismatch(const Subject *subject, int rows, int columns, Reference reference,
                    const Typing *keys) {
    return play_through(subject, rows, columns, reference, keys, NULL);
}

void assert_same_play(const Subject *subject, int rows, int columns, Reference reference,
                      const Typing *keys) {
    const char *record_path = getenv("RECORD_PLAYS");
    FILE *record = record_path ? must_have(fopen(record_path, "a")) : NULL;
    if (record)
        fprintf(record, "play %d %d %s\n", rows, columns, subject->paths);

    char *report = play_through(subject, rows, columns, reference, keys, record);
    if (record)
        fclose(record);
    if (!report)
        return;
    fputs(report, stderr);
    free(report);
    fail();
}
