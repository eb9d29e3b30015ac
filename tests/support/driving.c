#include "tests/support/driving.h"

#include "posix/posix_host.h"
#include "tests/support/machine_match.h"

#include <stdlib.h>

enum { MAX_DEBUGGERS = 32, PIECE_COUNT = 60, MAX_PIECE_KINDS = 100 };

static MemoryHost *memory;
static Debugger *debuggers[MAX_DEBUGGERS];
static const char *paths[MAX_DEBUGGERS];
static size_t debugger_count;

/* ---- The host ---- */

static void load_folder(const char *folder, const char *name_in_memory) {
    Host disk = posix_host();
    TextList names = {0};
    assert_null(host_list_folder(&disk, folder, &names));

    for (size_t i = 0; i < names.count; i++) {
        const char *path = keep(join_path(folder, names.items[i]));
        const char *name = keep(join_path(name_in_memory, names.items[i]));
        if (!host_is_folder(&disk, path))
            memory_host_put(memory, name, read_text(path));
        else if (names.items[i][0] != '.')
            load_folder(path, name);
    }
    text_list_free(&names);
}

int core_enter(void **state) {
    memory = memory_host_create();
    int status = scratch_enter(state);
    load_folder(project_path("tests/unit/programs"), "");
    load_folder(project_path("programs/examples"), "");
    return status;
}

int core_leave(void **state) {
    destroy_debuggers();
    memory_host_destroy(memory);
    assert_outcome(shell("ls -A"), 0, "", "");
    return scratch_leave(state);
}

MemoryHost *test_host(void) {
    return memory;
}

/* ---- Debuggers ---- */

Debugger *debugger_for(const char *path, Setup setup) {
    assert_true(debugger_count < MAX_DEBUGGERS);
    paths[debugger_count] = path;
    setup.program.paths = &paths[debugger_count];
    setup.program.path_count = 1;

    Debugger *debugger = debugger_create(&memory->host, &setup);
    debuggers[debugger_count++] = debugger;
    return debugger;
}

Debugger *start_program(const char *path, Setup setup) {
    Debugger *debugger = debugger_for(path, setup);
    if (!debugger_start(debugger))
        fail_msg("%s: %s", path, memory->messages[memory->message_count - 1].message);
    return debugger;
}

void destroy_debuggers(void) {
    while (debugger_count > 0)
        debugger_destroy(debuggers[--debugger_count]);
}

Stop move(Debugger *debugger, Motion motion) {
    debugger_begin(debugger, &motion);
    for (;;) {
        Activity activity = debugger_advance(debugger, FOREVER);
        if (activity == ACTIVITY_DONE)
            return debugger->stop;
        assert_int_not_equal(activity, ACTIVITY_IDLE);
    }
}

uint32_t value_of(const Debugger *debugger, const char *expression) {
    uint32_t value = 0;
    Phrase error;
    if (!debugger_evaluate(debugger, expression, &value, &error))
        fail_msg("%s: %s", expression, error.text);
    return value;
}

void assert_same_machines(const Debugger *one, const Debugger *other, const char *what) {
    const Session *first = one->session, *second = other->session;
    const char *difference = machine_difference(first->machine, second->machine);
    if (!difference && first->progress.keys_delivered != second->progress.keys_delivered)
        difference = "keys";
    if (difference)
        fail_msg("%s: the %s differ, at times %d and %d", what, difference,
                 (int)session_time(first), (int)session_time(second));
}

/* ---- Random programs ---- */

/* See random_pieces.txt. */
static void print_piece(FILE *stream, const char *piece, uint64_t *seed) {
    for (const char *at = piece; *at != '\n'; at++) {
        if (*at == '@')
            fprintf(stream, "R%u", 3 + random_below(seed, 7));
        else if (*at == '$')
            fprintf(stream, "%u", 1 + random_below(seed, 15));
        else if (*at == '~')
            fprintf(stream, "%u", 1 + random_below(seed, 4000));
        else
            fputc(*at == '|' ? '\n' : *at, stream);
    }
    fputc('\n', stream);
}

void put_random_program(uint64_t *seed) {
    const char *kinds[MAX_PIECE_KINDS];
    uint32_t kind_count = 0;
    for (const char *line = memory_host_get(memory, "random_pieces.txt"); *line;
         line = strchr(line, '\n') + 1) {
        assert_true(kind_count < MAX_PIECE_KINDS);
        if (*line != ';')
            kinds[kind_count++] = line;
    }

    Capture source;
    fputs(memory_host_get(memory, "random_start.inc"), capture_start(&source));
    for (int i = 0; i < PIECE_COUNT; i++)
        print_piece(source.stream, kinds[random_below(seed, kind_count)], seed);
    fputs("JUMP LOOP\n", source.stream);
    memory_host_put(memory, "random.a", keep(capture_finish(&source)));
}
