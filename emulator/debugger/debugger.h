/* A program under the user's control: what `hawk debug`, the panel and `hawk run` all drive.
 *
 *     Debugger *debugger = debugger_create(&setup, stdout, stderr);
 *     debugger_execute(debugger, "break MAIN");
 *     debugger_execute(debugger, "continue");
 *
 * The program is built, and the machine made, when a command first needs them. */
#ifndef DEBUGGER_DEBUGGER_H
#define DEBUGGER_DEBUGGER_H

#include "base/allocation.h"
#include "debugger/breakpoints.h"
#include "history/streams.h"
#include "program/lookup.h"

typedef struct Coverage Coverage;
typedef struct Profile Profile;

/* What its pointers refer to must outlive the debugger. */
typedef struct {
    ProgramOptions program;
    MachineConfig machine;
    const char *keys; /* queued at each power-on */
    size_t key_count;
    FILE *key_source; /* read as needed, after those */
    uint64_t max_steps;
    uint64_t speed;       /* instructions a second, or 0 for no limit */
    bool is_grading;      /* says only what went wrong, and takes a crash for no end */
    bool updates_screens; /* `expect screen FILE` writes the file */
    bool is_checked;
    unsigned checks; /* the set that is on then, and in the replay after a crash */
    FILE *trace;
    bool is_profiled;
    Coverage *coverage; /* if not null, each machine's profile is added to it */
    Streams *streams;   /* without them the input is empty, and output goes nowhere */
} Setup;

/* How a front end stays alive during a long command.  Any member may be null. */
typedef struct {
    /* Called as the program runs forwards: with STOP_TIME every so often, and with STOP_POLL or
     * STOP_IDLE when it would take a key.  It may draw and type keys, and must let `delay_ms` pass,
     * which is what keeps the speed down.  Returns false to stop the run.  Without it, an idle
     * program stops. */
    bool (*attend)(void *context, Stop why, int delay_ms);
    /* Called during a search backwards, when the machine must not be touched. */
    bool (*is_interrupted)(void *context);
    void *context;
    bool waits_for_keys; /* wants to be called with STOP_POLL */
} FrontEnd;

typedef struct {
    char *name;
    uint32_t value;
    char *text; /* for a saved screen */
} Named;

/* A `call`.  It is kept after it returns, as a new future may start inside it. */
typedef struct {
    uint64_t time, return_time, depth;
    MachineState program_state; /* what the program gets back when it runs on */
    bool has_resumed;
    uint32_t entry, link, stack_gap;
    bool had_ended;
    Failure failure;
} UserCall;

typedef struct Checker Checker;
typedef struct Findings Findings;

struct Debugger {
    Setup setup;
    FrontEnd front_end;
    FILE *out, *err;
    Program *program;
    Lookup *lookup;
    Session *session; /* a new one after `restart`, `reload` and the like */
    Breakpoints breakpoints;
    Checker *checker; /* null while the checks are off */
    Findings *findings;
    Profile *profile;     /* of the present machine, if the setup asks for one */
    FILE *finding_stream; /* if not null, each is printed there as soon as it is found */
    bool stops_at_findings;
    Stop last_stop;
    bool runs_past_end; /* as the panel's keys do: from address 0 the program starts again */
    bool wants_quit;
    bool build_has_failed; /* and so there is no program */
    bool is_repeatable;    /* the last command was one that an empty line may do again */

    /* Where the present command comes from, for messages and for finding the files it names. */
    const char *script; /* null at a prompt */
    unsigned line_number;
    Named *named_files; /* every file that a command has named, so that no output replaces one */
    size_t named_file_count;

    /* The rest is private. */
    const char *line, *at; /* the command, and how far it has been read */
    Named *variables, *screens, *updated_files;
    size_t variable_count, screen_count, updated_file_count;
    unsigned source_depth;
    KeySource key_source;
    char *build_errors;
    UserCall *calls;
    size_t call_count;
    char **linked; /* by `link` */
    size_t linked_count;
    bool has_cases;
    Setup case_setup; /* with the next two, what each `case` starts from */
    size_t case_linked_count;
    unsigned case_breakpoint_number;
    uint32_t list_file, list_line; /* where a bare `list` goes on; line 0 means at the PC */
    bool is_new_program, was_given_monitor;
    uint32_t last_called;
    uint64_t unattended_steps, paced_until;
};

Debugger *debugger_create(const Setup *setup, FILE *out, FILE *err);
void debugger_destroy(Debugger *debugger);

/* Builds the program from its files again.  After an error the old one is still there; otherwise
 * there is no session until debugger_start. */
bool debugger_build(Debugger *debugger);

/* Powers on a fresh machine, building the program first if need be. */
bool debugger_start(Debugger *debugger);

/* Whether the checks are on, and have found something. */
bool debugger_has_findings(const Debugger *debugger);

/* Starts or stops the checker, to match the setup. */
void debugger_apply_checks(Debugger *debugger);

/* Ends the profile, and adds it to any coverage.  Powering off does this too. */
void debugger_collect_coverage(Debugger *debugger);

/* The next command that needs a machine, or a program too, then makes a new one. */
void debugger_power_off(Debugger *debugger);
void debugger_forget_program(Debugger *debugger);

/* Carries out one line of the command language.  Returns false if it was in error, or was an
 * `expect` that failed. */
bool debugger_execute(Debugger *debugger, const char *line);

/* Completes the word that ends `line` from the commands, their keywords, symbols and files. Returns
 * the text to add, which may be empty, and in `words` all that the word could be.  The caller frees
 * the text and the array, but not the words. */
char *debugger_complete(Debugger *debugger, const char *line, const char ***words, size_t *count);

/* These run without printing, for a front end that shows the outcome in its own way. */
Stop debugger_continue(Debugger *debugger);
Stop debugger_step(Debugger *debugger, uint64_t count);
Stop debugger_finish(Debugger *debugger);
Stop debugger_reverse_step(Debugger *debugger, uint64_t count);
Stop debugger_reverse_continue(Debugger *debugger);

/* Says why a run stopped, in a line or a few; nothing for a plain step. */
void print_stop_reason(Debugger *debugger, FILE *stream, Stop stop);

#endif
