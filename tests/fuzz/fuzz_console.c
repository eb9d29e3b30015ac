/* The command language.  An input is carried out as a script, and then read and run as a spec, on a
 * small program in memory.  Neither may crash or leak, and what a script prints must be fit for a
 * terminal and must not depend on the budget. */
#include "tests/support/memory_host.h"

#include <stdlib.h>
#include <string.h>

/* A script may raise the limit on steps, and source itself.  It then loses the rest of its turns.
 */
enum { STEP_LIMIT = 5000, MAX_STEPS = 200000, MAX_COMMANDS = 300 };

static const char *const paths[] = {"link.o"};

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* ---- The program ---- */

/* The fuzzer runs at the project's top. */
static void put_file(MemoryHost *memory, const char *name) {
    char text[4096] = "";
    FILE *file = must_have(fopen(phrase_of("tests/fuzz/console_program/%s", name).text, "r"));
    fread(text, 1, sizeof text - 1, file);
    fclose(file);
    memory_host_put(memory, name, text);
}

/* It is linked once, as assembling the monitor would take most of the time of each input. */
static void put_load_file(MemoryHost *memory) {
    SourceFiles sources = {.host = &memory->host};
    SourceText source = source_files_read(&sources, "main.a");
    SmalOptions options = {.files = source_files_callbacks(&sources), .want_table = true};
    SmalResult assembly;
    smal_assemble("main.a", source.text, source.size, &options, &assembly);

    SmalLinkInput input = {"main.a", assembly.object.text, assembly.object.size, &assembly.table};
    LinkRequest request = {.inputs = &input, .input_count = 1, .ram_size = STANDARD_RAM_SIZE};
    SmalLinkResult linked;
    if (!link_for_hawk(&request, &sources, &linked))
        abort();

    memory_host_put(memory, paths[0], linked.image.text);
    save_debug_file(&memory->host, (ObjectFile){paths[0], linked.image.text, linked.image.size},
                    &linked.table);
    smal_link_result_free(&linked);
    smal_result_free(&assembly);
    source_files_free(&sources);
}

/* A spec may write files, so each input gets its own copies. */
static MemoryHost *new_host(void) {
    static const char *const names[] = {"main.a", "more.a", "steps.spec", "screen.txt"};
    static MemoryHost *original;
    if (!original) {
        original = memory_host_create();
        for (size_t i = 0; i < COUNT_OF(names); i++)
            put_file(original, names[i]);
        put_load_file(original);
    }

    MemoryHost *memory = memory_host_create();
    for (size_t i = 0; i < original->file_count; i++)
        memory_host_put(memory, original->files[i].path, original->files[i].text);
    return memory;
}

/* ---- One input ---- */

static Debugger *new_debugger(const MemoryHost *memory) {
    Setup setup = standard_setup();
    setup.program.paths = paths;
    setup.program.path_count = COUNT_OF(paths);
    setup.program.main_is_optional = true;
    setup.max_steps = STEP_LIMIT;
    return debugger_create(&memory->host, &setup);
}

typedef struct {
    uint64_t steps, commands;
} Effort;

static bool is_too_much(Effort *effort, Activity activity, uint64_t budget) {
    if (activity == ACTIVITY_READING)
        effort->commands++;
    else
        effort->steps += budget;
    return effort->steps > MAX_STEPS || effort->commands > MAX_COMMANDS;
}

/* Returns what it printed, or NULL if it was given up with a command under way. */
static char *run_script(const MemoryHost *memory, const char *text, size_t size, uint64_t budget) {
    Capture printed;
    Output output = {.stream = capture_start(&printed)};
    Debugger *debugger = new_debugger(memory);
    Console *console = console_create(debugger, &(ConsoleSettings){.out = output, .err = output});

    Effort effort = {0};
    Activity activity;
    console_begin_script(console, "script", 1, text, size);
    do {
        activity = console_advance(console, budget);
    } while (activity != ACTIVITY_DONE && !is_too_much(&effort, activity, budget));

    char *line = copy_prefix(text, size);
    Completion completion = console_complete(console, line);
    free(completion.addition);
    free(completion.words);
    free(line);

    console_destroy(console);
    debugger_destroy(debugger);
    char *result = capture_finish(&printed);
    if (activity == ACTIVITY_DONE)
        return result;

    free(result);
    return NULL;
}

static void check_script(const MemoryHost *memory, const char *text, size_t size) {
    char *coarse = run_script(memory, text, size, STEP_LIMIT);
    char *fine = run_script(memory, text, size, 13);
    if (coarse && fine && strcmp(coarse, fine) != 0)
        abort();

    if (coarse) {
        char *inert = inert_copy(coarse);
        if (strcmp(inert, coarse) != 0)
            abort();
        free(inert);
    }
    free(coarse);
    free(fine);
}

static void run_spec(const MemoryHost *memory, const Spec *spec) {
    Debugger *debugger = new_debugger(memory);
    SpecRun *run = spec_run_create(spec, debugger, true);

    Effort effort = {0};
    for (;;) {
        Activity activity = spec_run_advance(run, STEP_LIMIT);
        if (activity == ACTIVITY_DONE)
            break;
        if (is_too_much(&effort, activity, STEP_LIMIT))
            spec_run_cancel(run);
    }

    spec_run_destroy(run);
    debugger_destroy(debugger);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    MemoryHost *memory = new_host();
    host_write_file(&memory->host, "script", data, size);
    check_script(memory, memory_host_get(memory, "script"), size);

    Spec spec;
    MachineConfig machine = standard_setup().machine;
    if (spec_read(&spec, &memory->host, "script", &machine, false))
        run_spec(memory, &spec);
    spec_free(&spec);

    memory_host_destroy(memory);
    return 0;
}
