/* A program under the user's control: what `hawk run`, the panel, the console and the grader all
 * drive.  It takes data and gives data, and prints nothing.
 *
 *     Debugger *debugger = debugger_create(&host, &setup);
 *     if (debugger_start(debugger)) {
 *         debugger_add_breakpoint(debugger, &request, &error);           breakpoints.h
 *         debugger_begin(debugger, &(Motion){.kind = MOTION_CONTINUE});  motion.h
 *         while (debugger_advance(debugger, budget) != ACTIVITY_DONE)
 *             continue;
 *         debugger_evaluate(debugger, "R3", &value, &error);             expression.h
 *     }
 *     debugger_destroy(debugger);
 *
 * A debugger has a program from its first build, and a machine from debugger_start until it powers
 * off.  Breakpoints, displays and variables outlast both. */
#ifndef DEBUGGER_DEBUGGER_H
#define DEBUGGER_DEBUGGER_H

#include "checks/checker.h"
#include "debugger/diagnosis/diagnosis.h"
#include "debugger/displays.h"
#include "debugger/motion.h"
#include "history/streams.h"
#include "profile/coverage.h"
#include "program/text_set.h"

/* Is shown each step that runs forwards.  `flush` returns false if the trace has been lost. */
typedef struct {
    void (*take_step)(void *context, const Debugger *debugger, const Step *step);
    bool (*flush)(void *context);
    void *context;
} Tracer;

/* Takes the messages of breakpoints that log. */
typedef struct {
    void (*take)(void *context, const Breakpoint *breakpoint, const char *text);
    void *context;
} Logger;

/* What its pointers refer to must outlive the debugger. */
typedef struct {
    ProgramOptions program;
    MachineConfig machine;

    const char *keys; /* queued at each power-on */
    size_t key_count;
    ByteSource key_source; /* read as needed, after those */
    ByteSource stream_input;
    ByteSink stream_output;

    uint64_t max_steps; /* since power-on; FOREVER for no limit */
    bool is_checked;
    CheckSet checks;              /* the set that is on then, and in the replay after a crash */
    uint64_t max_explained_steps; /* if not 0, no replay after a crash covers more */

    Tracer tracer;
    bool is_profiled;
    Coverage *coverage;       /* if not null, each machine's profile is added to it */
    bool omits_added_modules; /* from the coverage */
} Setup;

/* The standard machine and the usual checks, with no program yet. */
Setup standard_setup(void);

typedef struct {
    const char *name;
    uint32_t value;
} Variable;

typedef struct {
    uint64_t steps, cycles;
} RunCost;

/* The routines that the user has called; see call.c. */
typedef struct {
    struct UserCall *items;
    size_t *pending, *returned; /* indexes of those */
    size_t count, pending_count, returned_count;

    /* The monitor's start-up overwrites registers that the user has set before the first call.  The
     * call gets the user's, and the program those of the start-up. */
    uint16_t preset_registers; /* as an Edit has them */
    MachineState before_start_up, after_start_up;
} UserCalls;

struct Debugger {
    /* A client may change these between motions.  The setup's program and machine take effect at
     * the next build and the next power-on. */
    Host host;
    Setup setup;
    TextList added_modules; /* paths; each takes the place of a file with the same base name */
    uint64_t random_key;    /* decides what `random` gives, in the expressions that are read next */
    bool distrusts_symbols; /* the program's own cannot hide `steps`, `CYC` and their like */
    Logger logger;
    bool stops_at_findings;
    bool stops_at_known_findings; /* in a replay too, unless that sets out from just before one */
    bool waits_for_keys; /* a motion then reports polling and idleness, and does not stop for it */
    bool is_result_wanted; /* of a call, so the checks ask that R3 has a value when that returns */

    /* These are for reading.  The first five are null while there is no such thing. */
    Program *program;
    Lookup *lookup;
    Session *session;
    Checker *checker;
    Profile *profile;
    Findings findings;
    Breakpoints breakpoints;
    DisplayedExpressions displays;
    Stop stop;             /* of the last motion */
    Diagnosis diagnosis;   /* of that stop, if it has an explanation */
    bool build_has_failed; /* and so there is no program */
    uint64_t moves;        /* goes up whenever the machine is sent somewhere else, or is new */
    uint64_t builds, power_ons;
    uint64_t steps_run;          /* forwards, by all motions together, for keeping to a speed */
    uint64_t record_search_time; /* how far back a command's search for records has got, or 0 */

    /* The rest is private. */
    struct Job *job;
    struct RecordKeeper *record_keeper;         /* made when it is first needed */
    struct KnownExpressions *known_expressions; /* null while there is no program */
    size_t selected_level;
    uint32_t saved_register_slots[16]; /* of that frame; see records/selection.c */
    Variable *variables;
    size_t variable_count;
    TextSet variable_names; /* in the same order */
    UserCalls calls;
    uint32_t strings_start, strings_size; /* on the stack, from the calls so far */
    TextList *name_lists;                 /* each that the setup has wanted */
    size_t name_list_count;
    RunCost past_cost;
    InputLog key_log;
    Streams streams;
    bool is_new_program, was_given_monitor;
};

/* Both are copied.  The messages of each build go to the host's reporter. */
Debugger *debugger_create(const Host *host, const Setup *setup);

/* A motion may be under way. */
void debugger_destroy(Debugger *debugger);

/* ---- The program and the machine ---- */

/* Builds the program from its files again.  After an error the old one is still there; otherwise
 * there is no machine until debugger_start. */
bool debugger_build(Debugger *debugger);

/* Powers on a fresh machine, building the program first if need be. */
bool debugger_start(Debugger *debugger);

void debugger_power_off(Debugger *debugger);
void debugger_forget_program(Debugger *debugger);

/* From now on the program is just the files of these names.  The debugger takes over the list. */
void debugger_want_files(Debugger *debugger, TextList names);

/* The counts of steps and cycles, summed over every machine so far. */
RunCost debugger_total_cost(const Debugger *debugger);

/* A module that needed no linking has no monitor.  If the machine is still at power-on, this builds
 * the program again with one, until the next start, and keeps what has been set and typed. */
bool debugger_link_monitor(Debugger *debugger);

/* The depth of the innermost MOTION_CALL that has yet to return for the first time, or 0. */
uint64_t pending_call_depth(Debugger *debugger);

typedef struct {
    const char *bytes; /* null for an argument that is no string */
    size_t size;
} CallString;

/* Just before a call is begun, copies its strings to the stack, each with a zero after it, and
 * makes their addresses its arguments.  Returns false if there is no room. */
bool debugger_pass_strings(Debugger *debugger, const CallString *strings, Motion *call);

/* The module whose names come first: that of the selected frame, or of its first caller that is the
 * user's own. */
uint32_t debugger_module(const Debugger *debugger);

/* ---- Checks and measurements ---- */

/* Starts or stops the checker, to match the setup. */
void debugger_apply_checks(Debugger *debugger);

/* Whether the checks are on, and have found something. */
bool debugger_has_findings(const Debugger *debugger);

/* Whether the last motion found the program to have failed, or ran out of steps. */
bool debugger_has_crashed(const Debugger *debugger);

/* Ends the profile, and adds it to any coverage.  Powering off does this too. */
void debugger_collect_coverage(Debugger *debugger);

/* ---- Changing things ---- */

/* In the past, these and session_type start a new future.  They return false, and change nothing,
 * for what cannot be changed. */
bool debugger_set_register(Debugger *debugger, RegisterId id, uint32_t value);
bool debugger_set_word(Debugger *debugger, uint32_t address, uint32_t value);

/* The stream device reads these bytes from now on, and so does each fresh machine.  With `adds`,
 * they come after any that were given at this same step.  There need be no machine. */
void debugger_give_input(Debugger *debugger, const char *bytes, size_t size, bool adds);

/* The name has no $. */
void debugger_set_variable(Debugger *debugger, const char *name, size_t length, uint32_t value);
bool debugger_find_variable(const Debugger *debugger, const char *name, size_t length,
                            uint32_t *index);

#endif
