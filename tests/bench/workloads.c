#include "tests/bench/workloads.h"

#include "tests/bench/native.h"
#include "tests/reference/mp5.h"

#include <stdlib.h>
#include <string.h>

enum { LIFE_ROWS = 100, LIFE_COLUMNS = 240 };

/* A space starts the game, and each later key lets one generation pass.  The last stops it. */
static char *life_keys(uint32_t generations) {
    char *keys = allocate(generations + 2, 1);
    memset(keys, 'x', generations);
    keys[0] = ' ';
    keys[generations] = ' ';
    return keys;
}

static char *life_screen(uint32_t generations) {
    Mp5 *game = mp5_start(&conway_rule, standard_pattern, LIFE_ROWS, LIFE_COLUMNS);
    char *keys = life_keys(generations);
    for (const char *key = keys; *key; key++)
        mp5_press(game, *key);
    free(keys);

    char *screen = mp5_screen(game);
    mp5_free(game);
    return screen;
}

static uint32_t native_life(uint32_t generations) {
    char *screen = life_screen(generations);
    uint32_t length = (uint32_t)strlen(screen);
    free(screen);
    return length;
}

const Workload workloads[WORKLOAD_COUNT] = {
    {.name = "alu", .native = native_alu, .rounds = 50000},
    {.name = "sieve", .native = native_sieve, .rounds = 2600},
    {.name = "calls", .native = native_calls, .rounds = 2000},
    {.name = "mp5", .native = native_life, .rounds = 250, .is_life = true},
};

const Workload *find_workload(const char *name) {
    for (size_t i = 0; i < WORKLOAD_COUNT; i++) {
        if (strcmp(workloads[i].name, name) == 0)
            return &workloads[i];
    }
    return NULL;
}

static Measure measure_life(uint32_t generations, const char *options) {
    write_text("keys", keep(life_keys(generations)));
    Measure run =
        measure("hawk run --registers %s \"$ROOT/programs/mp5\" --display %dx%d --keys keys",
                options, LIFE_ROWS, LIFE_COLUMNS);

    /* The registers follow the screen. */
    const char *expected = text_of("%spc=", keep(life_screen(generations)));
    require(strncmp(run.out, expected, strlen(expected)) == 0, "mp5");
    return run;
}

/* `setting` is a line of SMAL for workload.inc to see. */
static Measure measure_source(const Workload *workload, uint32_t rounds, const char *setting,
                              const char *options) {
    write_text("main.a",
               text_of("ROUNDS = %u\n%s\nUSE \"%s.a\"\n", rounds, setting, workload->name));
    Measure run = measure("hawk run --registers %s -U \"$ROOT/tests/bench\" main.a", options);

    const char *expected = text_of("r3=%08X\n", workload->native(rounds));
    require(strstr(run.out, expected), workload->name);
    return run;
}

Measure measure_in_rom(const Workload *workload, uint32_t rounds, const char *options) {
    if (workload->is_life)
        return measure_life(rounds, options);
    return measure_source(workload, rounds, "", options);
}

Measure measure_in_ram(const Workload *workload) {
    return measure_source(workload, workload->rounds, "IN_RAM = 1", "");
}
