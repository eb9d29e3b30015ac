/* A debugger's program and machine, from their making to their end. */
#include "debugger/job.h"

#include "debugger/expression/known.h"
#include "debugger/records/keeper.h"
#include "machine/devices.h"

#include <stdlib.h>
#include <string.h>

Setup standard_setup(void) {
    return (Setup){.program.ram_size = STANDARD_RAM_SIZE,
                   .machine = {.ram_size = STANDARD_RAM_SIZE, .rows = 24, .columns = 80},
                   .max_steps = FOREVER,
                   .checks = USUAL_CHECKS};
}

Debugger *debugger_create(const Host *host, const Setup *setup) {
    Debugger *debugger = allocate(1, sizeof *debugger);
    *debugger = (Debugger){.host = *host,
                           .setup = *setup,
                           .job = allocate(1, sizeof(Job)),
                           .key_log.bytes.store = host->spool_store,
                           .streams.input.bytes.store = host->spool_store};
    return debugger;
}

void debugger_destroy(Debugger *debugger) {
    job_free(debugger->job);
    debugger_forget_program(debugger);
    breakpoints_free(&debugger->breakpoints);
    debugger_delete_displays_after(debugger, 0);
    free(debugger->displays.items);

    text_set_free(&debugger->variable_names);
    free(debugger->variables);

    for (size_t i = 0; i < debugger->name_list_count; i++)
        text_list_free(&debugger->name_lists[i]);
    free(debugger->name_lists);

    text_list_free(&debugger->added_modules);
    input_log_free(&debugger->key_log);
    streams_free(&debugger->streams);
    user_calls_clear(&debugger->calls);
    free(debugger);
}

/* ---- Checks and measurements ---- */

void debugger_apply_checks(Debugger *debugger) {
    checker_destroy(debugger->checker);
    debugger->checker = NULL;
    if (debugger->setup.is_checked && debugger->session)
        debugger->checker = checker_create(debugger->session, debugger->lookup,
                                           debugger->setup.checks, &debugger->findings);
}

bool debugger_has_findings(const Debugger *debugger) {
    return debugger->checker && debugger->findings.count > 0;
}

bool debugger_has_crashed(const Debugger *debugger) {
    return session_has_failed(debugger->session) || debugger->stop.reason == STOP_LIMIT;
}

void debugger_collect_coverage(Debugger *debugger) {
    if (debugger->profile && debugger->setup.coverage) {
        TextList left_out = {0};
        if (debugger->setup.omits_added_modules)
            left_out = debugger->added_modules;
        coverage_add_run(debugger->setup.coverage, debugger->profile, debugger->lookup, &left_out);
    }

    profile_free(debugger->profile);
    debugger->profile = NULL;
}

/* ---- The program ---- */

void debugger_forget_program(Debugger *debugger) {
    debugger_power_off(debugger);
    known_expressions_destroy(debugger->known_expressions);
    lookup_free(debugger->lookup);
    program_free(debugger->program);

    debugger->known_expressions = NULL;
    debugger->lookup = NULL;
    debugger->program = NULL;
    debugger->was_given_monitor = false;
    debugger->build_has_failed = false;
}

bool debugger_build(Debugger *debugger) {
    ProgramOptions options = debugger->setup.program;
    options.added_paths = (const char *const *)debugger->added_modules.items;
    options.added_path_count = debugger->added_modules.count;

    Program *program = program_build(&debugger->host, &options);
    if (!program) {
        debugger->build_has_failed = !debugger->program;
        return false;
    }

    debugger_forget_program(debugger);
    debugger->program = program;
    debugger->lookup = lookup_new(program);
    debugger->known_expressions = known_expressions_create();
    debugger->is_new_program = true;
    debugger->builds++;
    return true;
}

void debugger_want_files(Debugger *debugger, TextList names) {
    APPEND(debugger->name_lists, debugger->name_list_count, names);
    debugger->setup.program.wanted_names = names;
    debugger_forget_program(debugger);
}

uint32_t debugger_module(const Debugger *debugger) {
    if (debugger->selected_level > 0) {
        uint32_t place = selected_user_place(debugger);
        return place == NO_PLACE ? NO_MODULE : lookup_module(debugger->lookup, place);
    }
    return present_module(debugger->session, debugger->lookup);
}

/* ---- The machine ---- */

RunCost debugger_total_cost(const Debugger *debugger) {
    RunCost cost = debugger->past_cost;
    if (debugger->session) {
        cost.steps += debugger->session->machine->state.steps;
        cost.cycles += debugger->session->machine->state.cyc;
    }
    return cost;
}

void debugger_power_off(Debugger *debugger) {
    debugger->past_cost = debugger_total_cost(debugger);
    debugger_collect_coverage(debugger);
    checker_destroy(debugger->checker);
    findings_free(&debugger->findings);
    record_keeper_destroy(debugger->record_keeper);
    session_destroy(debugger->session);

    debugger->record_keeper = NULL;
    debugger->selected_level = 0;
    debugger->diagnosis = (Diagnosis){0};
    debugger->checker = NULL;
    debugger->session = NULL;
}

static void connect_devices(Debugger *debugger) {
    const Setup *setup = &debugger->setup;
    Session *session = debugger->session;

    keys_add(&session->keys, setup->keys, setup->key_count);
    debugger->key_log.source = setup->key_source;
    if (setup->key_source.read)
        session->keys.source = &debugger->key_log;

    debugger->streams.input.source = setup->stream_input;
    debugger->streams.output = setup->stream_output;
    streams_attach(&debugger->streams, session);
}

static bool trace_step(void *context, const Step *step) {
    const Debugger *debugger = context;
    debugger->setup.tracer.take_step(debugger->setup.tracer.context, debugger, step);
    return false;
}

static void add_observers(Debugger *debugger) {
    if (debugger->setup.tracer.take_step)
        session_add_observer(debugger->session,
                             (Observer){.after_step = trace_step, .context = debugger});
    if (debugger->setup.is_profiled)
        debugger->profile = profile_create(debugger->session);

    debugger_apply_checks(debugger);
    breakpoints_attach(debugger, debugger->is_new_program);
}

bool debugger_start(Debugger *debugger) {
    if (!debugger->program || debugger->was_given_monitor) {
        if (!debugger_build(debugger))
            return false;
    }

    debugger_power_off(debugger);
    debugger->session =
        session_create(debugger->program, &debugger->setup.machine, debugger->host.spool_store);
    connect_devices(debugger);
    add_observers(debugger);

    debugger->is_new_program = false;
    debugger->stop = (Stop){.reason = STOP_NONE};
    user_calls_clear(&debugger->calls);
    debugger->strings_size = 0;
    debugger->moves++;
    debugger->power_ons++;
    return true;
}

/* ---- Changing things ---- */

bool debugger_set_register(Debugger *debugger, RegisterId id, uint32_t value) {
    Session *session = debugger->session;
    if (!register_write(&session->machine->state, id, value))
        return false;

    MachineState *resumed = state_to_resume(debugger);
    if (resumed)
        register_write(resumed, id, value);

    /* A program that had ended can run on from somewhere else. */
    if (id == REGISTER_PC) {
        session->progress.end_time = FOREVER;
        session->progress.failure.kind = FAILURE_NONE;
    }

    Edit edit = {0};
    if (id < REGISTER_PC)
        edit.registers = (uint16_t)(1U << id);
    else if (id == REGISTER_PSW || id >= REGISTER_C)
        edit.registers = 1;
    session_keep_edit(session, edit);
    return true;
}

bool debugger_set_word(Debugger *debugger, uint32_t address, uint32_t value) {
    if (!bus_poke(debugger->session->machine, address, value))
        return false;

    session_keep_edit(debugger->session, (Edit){.has_word = true, .address = address});
    return true;
}

void debugger_give_input(Debugger *debugger, const char *bytes, size_t size, bool adds) {
    streams_give_input(&debugger->streams, debugger->session, bytes, size, adds);
}

bool debugger_find_variable(const Debugger *debugger, const char *name, size_t length,
                            uint32_t *index) {
    uint32_t number = text_set_find(&debugger->variable_names, name, length);
    if (number != SMAL_NO_TEXT)
        *index = number;
    return number != SMAL_NO_TEXT;
}

void debugger_set_variable(Debugger *debugger, const char *name, size_t length, uint32_t value) {
    uint32_t index = text_set_add(&debugger->variable_names, name, length);
    Variable variable = {debugger->variable_names.texts.items[index], value};
    if (index < debugger->variable_count)
        debugger->variables[index] = variable;
    else
        APPEND(debugger->variables, debugger->variable_count, variable);
}
