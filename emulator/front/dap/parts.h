/* The inside of the adapter, shared by its files.
 *
 * A request has a handler, which returns false after `refuse`, or fills in the body of the answer.
 * Events that a handler sends are kept back until its answer has gone. */
#ifndef FRONT_DAP_PARTS_H
#define FRONT_DAP_PARTS_H

#include "front/dap/adapter.h"
#include "front/dap/folder_host.h"
#include "posix/pacer.h"

enum { THREAD_ID = 1 };

/* What a launch asked for.  It owns all that its setup points to. */
typedef struct {
    json_t *arguments;
    char *folder;
    TextList paths, use_folders;
    char *input;
    size_t input_size;
    Setup setup;
    uint64_t speed;
    bool stops_on_entry, is_undebugged, is_checked, has_display_events;
} Launch;

typedef enum {
    CLIENT_AT_LINE,
    CLIENT_AT_FUNCTION,
    CLIENT_AT_INSTRUCTION,
    CLIENT_ON_DATA
} ClientBreakpointKind;

/* A breakpoint as the client asked for it, which may not have a place yet. */
typedef struct {
    json_int_t id;
    ClientBreakpointKind kind;
    char *path; /* for a line */
    json_t *wish;
    unsigned numbers[2]; /* the debugger's, or 0; to stop at reads and at writes takes two */
    Phrase problem;      /* why it has none */
    json_t *state;       /* as the client was last told it */
} ClientBreakpoint;

typedef enum {
    PHASE_UNLAUNCHED,
    PHASE_CONFIGURING, /* there is a machine, and configurationDone has yet to come */
    PHASE_STOPPED,
    PHASE_MOVING,
    PHASE_COMMANDING, /* a line from the debug console is being carried out */
    PHASE_RETURNING,  /* to the moment of a fault, which is then announced */
    PHASE_TERMINATED
} AdapterPhase;

/* The motion or command that is under way. */
typedef struct {
    Activity activity;    /* of its latest slice */
    uint64_t resume_time; /* by the clock; FOREVER while only a key can help */
    uint64_t paced_time;  /* the earliest that a key can make that */
    const char *goal;     /* the reason to give when it reaches its goal */
    bool has_had_slice, is_paused;
    bool is_abandoned; /* for a restart or the session's end, so its stop is not announced */
    bool ends_session;
} AdapterJob;

/* What is enough to tell whether a command has moved or changed the machine. */
typedef struct {
    uint64_t moves, futures;
    uint32_t pc;
} MachineStamp;

typedef struct {
    Console *console;
    Capture printed; /* by the command that is under way */
    json_t *request; /* that began it, until that has been answered */
    MachineStamp before;
    unsigned slices;
    bool has_continued;
    StopNotice notice; /* of its last motion; without a report if there was none */
    Stop stop;
    uint64_t notice_moves;
    size_t client_level, level; /* the frame that the client last chose, and that commands did */
} DebugConsole;

typedef struct {
    char *text; /* as it was last sent; null if it has not been */
    uint32_t rows, columns;
    uint64_t sent_time;
    uint64_t changes_at_poll;
    unsigned quiet_polls;
    bool is_in_line; /* the last output was the display's, and has no newline yet */
    bool has_told_of_keys;
    Capture streams[2]; /* by channel: what the stream device has written and has not been sent */
} ProgramOutput;

struct Adapter {
    MessageSink sink;
    json_int_t last_seq;
    json_t *kept_events; /* while a request is being handled, and otherwise null */
    json_t *held_requests;
    json_t *request; /* that is being handled; a handler that sets it to null will answer later */
    char *refusal;
    bool is_initialized, is_configured, is_over;
    json_int_t first_line, first_column;
    bool takes_invalidated;
    bool needs_continued_first; /* before the answer; see send_continued */

    FolderHost rooted;
    Launch launch;
    Debugger *debugger;
    char *first_build_error;
    CheckSet checks; /* that the exception filters ask for */

    AdapterPhase phase;
    AdapterJob job;
    Pacer pacer;
    DebugConsole console;
    ProgramOutput output;

    StopNotice notice;
    Stop stop;          /* that the notice is of */
    uint64_t stop_time; /* before any return to a fault */
    MachineStamp stamp; /* when it was announced */
    bool shows_monitor; /* the user has gone into it on purpose */

    ClientBreakpoint *breakpoints;
    size_t breakpoint_count;
    json_int_t last_breakpoint_id;
    unsigned last_seen_number; /* of the debugger's breakpoints */

    TreeBranch *branches; /* that the client has been given since the last stop */
    size_t branch_count;
    json_int_t first_reference;
};

typedef bool RequestHandler(Adapter *adapter, const json_t *arguments, json_t *body);

/* messages.c.  All of these take over the JSON that they are given, but for a request. */
bool refuse(Adapter *adapter, const char *format, ...) PRINTF_LIKE(2); /* returns false */
void send_answer(Adapter *adapter, const json_t *request, json_t *body);
void send_refusal(Adapter *adapter, const json_t *request, const char *why);
void send_event(Adapter *adapter, const char *name, json_t *body);
void send_output(Adapter *adapter, const char *category, const char *text);
void send_output_at(Adapter *adapter, const char *category, const char *text, ShownLine line,
                    uint32_t column);
void send_continued(Adapter *adapter);
void send_kept_events(Adapter *adapter);
json_t *json_address(uint32_t address);
bool read_address_member(Adapter *adapter, const json_t *object, const char *name,
                         int64_t *address);
size_t count_member(const json_t *object, const char *name, size_t fallback); /* 0 is none */

/* sources.c */
void set_source_and_line(Adapter *adapter, json_t *object, const char *name, ShownLine line);
char *path_of_source(const json_t *source); /* NULL if it names none */
RequestHandler handle_source, handle_loaded_sources;

/* launch_arguments.c */
bool read_launch(Adapter *adapter, const json_t *arguments, Launch *launch);
void launch_free(Launch *launch);

/* launching.c */
RequestHandler handle_launch, handle_configuration_done, handle_restart, handle_exception_filters;
json_t *exception_filters(void);

/* running.c */
void begin_motion(Adapter *adapter, Motion motion, const char *goal);
void begin_job(Adapter *adapter, AdapterPhase phase, const char *goal);
void advance_job(Adapter *adapter);
int milliseconds_to_wait(const Adapter *adapter);
void abandon_job(Adapter *adapter);
void wake_job(Adapter *adapter); /* after a key */
RequestHandler handle_continue, handle_next, handle_step_in, handle_step_out, handle_step_back,
    handle_step_back_in, handle_step_back_out, handle_reverse_continue, handle_pause, handle_type;

static inline bool has_job(const Adapter *adapter) {
    return adapter->phase >= PHASE_MOVING && adapter->phase <= PHASE_RETURNING;
}

/* stopping.c */
MachineStamp stamp_of(const Debugger *debugger);
void report_motion(Adapter *adapter);
void show_notice(Adapter *adapter, StopNotice notice, Stop stop); /* takes the notice over */
void show_plain_stop(Adapter *adapter);
void announce_stop(Adapter *adapter);
void announce_edit(Adapter *adapter);
void send_new_findings(Adapter *adapter);
void end_session(Adapter *adapter);
RequestHandler handle_exception_info, handle_terminate;

/* client_breakpoints.c */
void place_breakpoints(Adapter *adapter);
void unplace_breakpoints(Adapter *adapter);
void follow_breakpoints(Adapter *adapter); /* tells the client what a command has done to them */
void client_breakpoints_free(Adapter *adapter);
const ClientBreakpoint *client_breakpoint_numbered(const Adapter *adapter, unsigned number);
RequestHandler handle_line_breakpoints, handle_function_breakpoints, handle_instruction_breakpoints,
    handle_data_breakpoints;

/* placing.c: gives it its numbers, or a problem */
void place_breakpoint(Adapter *adapter, ClientBreakpoint *breakpoint);

/* stack.c */
bool read_level(Adapter *adapter, const json_t *arguments, size_t *level);
RequestHandler handle_threads, handle_stack_trace;

/* variables.c */
void forget_branches(Adapter *adapter);
bool evaluate_expression(Adapter *adapter, size_t level, const char *text, json_t *body);
RequestHandler handle_scopes, handle_variables, handle_set_variable, handle_set_expression,
    handle_data_breakpoint_info;

/* memory.c */
RequestHandler handle_read_memory, handle_write_memory, handle_disassemble;

/* debug_console.c */
void renew_debug_console(Adapter *adapter);
void destroy_debug_console(Adapter *adapter);
void follow_command(Adapter *adapter, Activity activity); /* after each slice but its last */
void report_command(Adapter *adapter);
RequestHandler handle_evaluate, handle_completions;

/* program_output.c */
ByteSink program_output_sink(Adapter *adapter);
void send_program_output(Adapter *adapter, Activity activity); /* ACTIVITY_DONE for a stop */
void end_display_line(Adapter *adapter);
void forget_program_output(Adapter *adapter);

#endif
