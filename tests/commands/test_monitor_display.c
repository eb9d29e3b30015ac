/* The monitor's output on displays of any size, against a model. */
#include "tests/support/snippet.h"

#include <string.h>

typedef struct {
    int columns, size, cursor;
    char *cells;
} Model;

static void model_store(Model *model, int character) {
    if (model->cursor >= 0 && model->cursor < model->size)
        model->cells[model->cursor] = (char)character;
    model->cursor++;
}

static void model_print(Model *model, int character) {
    size_t kept = (size_t)(model->size - model->columns);
    for (; model->cursor >= model->size; model->cursor -= model->columns) {
        memmove(model->cells, model->cells + model->columns, kept);
        memset(model->cells + kept, ' ', (size_t)model->columns);
    }
    model_store(model, character);
}

static void model_put(Model *model, int character) {
    int column = (model->cursor % model->columns + model->columns) % model->columns;
    if (character >= ' ')
        model_print(model, character);
    if (character == '\b' && model->cursor > 0)
        model->cursor--;
    for (int blanks = 8 - column % 8; character == '\t' && blanks > 0; blanks--)
        model_store(model, ' ');
    if (character == '\n' || character == '\r')
        model->cursor -= column;
    if (character == '\n' || character == '\v')
        model->cursor += model->columns;
    if (character == '\f') {
        memset(model->cells, ' ', (size_t)model->size);
        model->cursor = 0;
    }
}

static const char *model_screen(const Model *model) {
    Capture capture;
    FILE *screen = capture_start(&capture);
    int empty_rows = 0;
    for (int start = 0; start < model->size; start += model->columns) {
        int length = model->columns;
        while (length > 0 && model->cells[start + length - 1] == ' ')
            length--;
        for (; length > 0 && empty_rows > 0; empty_rows--)
            fputc('\n', screen);
        if (length > 0)
            fprintf(screen, "%.*s\n", length, model->cells + start);
        else
            empty_rows++;
    }
    return keep(capture_finish(&capture));
}

static int random_character(uint64_t *seed) {
    static const char controls[] = "\b\t\n\n\n\v\r\a\016";
    if (random_below(seed, 150) == 0)
        return '\f';
    if (random_below(seed, 3) == 0)
        return controls[random_below(seed, sizeof controls - 1)];
    return '!' + (int)random_below(seed, 94);
}

/* Most places are near the foot, so that large displays scroll too. */
static void move_at_random(Model *model, uint64_t *seed, FILE *program) {
    uint32_t reach = (uint32_t)(random_below(seed, 4) ? model->columns : model->size + 9);
    model->cursor = model->size - 1 - (int)random_below(seed, reach);
    fprintf(program, " CALL PUTAT,%d,%d\n", model->cursor % model->columns,
            model->cursor / model->columns);
}

static void check_random_output(int rows, int columns, uint64_t *seed) {
    Model model = {columns, rows * columns, 0, allocate((size_t)rows, (size_t)columns)};
    keep(model.cells);
    model_put(&model, '\f');
    Capture capture;
    FILE *program = capture_start(&capture);
    for (uint32_t count = 20 + random_below(seed, 200); count > 0; count--) {
        if (random_below(seed, 25) == 0)
            move_at_random(&model, seed, program);
        int character = random_character(seed);
        model_put(&model, character);
        fprintf(program, " CALL PUTCHAR,%d\n", character);
    }
    const char *lines = keep(capture_finish(&capture));
    assert_outcome(run_snippet(text_of("--display %dx%d", rows, columns), lines), 0,
                   model_screen(&model), "");
}

static void output_matches_the_model_at_every_size(void **state) {
    (void)state;
    static const int sizes[][2] = {{1, 1}, {1, 9}, {9, 1},   {2, 2},  {3, 6},
                                   {5, 7}, {4, 8}, {24, 80}, {9, 79}, {100, 240}};
    uint64_t seed = 1;
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        for (int round = 0; round < 6; round++)
            check_random_output(sizes[i][0], sizes[i][1], &seed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(output_matches_the_model_at_every_size),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
