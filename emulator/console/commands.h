/* The inside of the console, shared by its commands.
 *
 * A command is a function that reads its operands from the line, acts, and returns whether it
 * succeeded.  If not, it leaves a mistake in the scanner for the console to print.  One that moves
 * the machine ends with console_await, naming the function that is to go on afterwards. */
#ifndef CONSOLE_COMMANDS_H
#define CONSOLE_COMMANDS_H

#include "console/console.h"
#include "console/flow/script.h"
#include "debugger/records/records.h"
#include "program/macros/macro_lines.h"

typedef bool CommandAction(Console *console, Scanner *line);

enum { MAX_SOURCE_DEPTH = 16 };

typedef struct {
    char *name, *text;
} SavedScreen;

/* What commands can change in a breakpoint. */
typedef struct {
    unsigned number;
    bool is_disabled;
    uint64_t hits_to_ignore;
    char *condition;
} BreakpointSettings;

/* What each `case` starts from: whatever was set before the first. */
typedef struct {
    bool is_known;
    Setup setup;
    size_t added_module_count;
    unsigned last_breakpoint, last_display;
    BreakpointSettings *breakpoints;
    size_t breakpoint_count;
    char *input; /* null if none was given */
    size_t input_size;
} CaseStart;

typedef struct {
    uint64_t passes, still_passes, changing_passes, steps, builds;
    uint64_t last_changes, last_steps_run, last_builds; /* the debugger's, at the last pass */
} LoopEffort;

/* What has happened since the last `case`. */
typedef struct {
    uint64_t random_seed;
    LoopEffort loops;
    bool has_given_input;
    uint64_t input_step; /* the debugger's count of steps run, when it last did */
    bool has_expected_trap;
    bool has_run_own_code, has_called_own_routine;

    /* See expecting/monitor_results.c.  A phrase is empty if there is no such routine. */
    Phrase monitor_routine;   /* the last that `call` named */
    bool has_monitors_result; /* that was the last to run, and owed nothing to the submission */
    Phrase tested_monitor_routine; /* the last of which an `expect` has judged such a result */
} CaseNotes;

/* Lines that are kept until the block that they open has its `end`. */
typedef struct {
    char *path, *text; /* the text is null if there are none */
    size_t size;
    unsigned first_number;
    size_t depth;
} HeldLines;

/* Where a bare `list` goes on, unless the machine has moved since. */
typedef struct {
    uint32_t file, line;
    uint64_t moves;
    bool is_in_header; /* the console's `listed_header`, and not `file` */
} ListPosition;

/* The records that a command is waiting to show; see naming/record_search.c. */
typedef struct {
    size_t level, end_level;                    /* the frames that may not be settled yet */
    Records (*find_blocks)(Debugger *debugger); /* null if it shows none */

    /* The rest is private. */
    Records blocks;
    size_t settled_block_count;
    bool are_blocks_fresh; /* nothing has been searched since they were found */
    unsigned slices_left;
    bool is_under_way;
} RecordSearch;

struct Console {
    Debugger *debugger;
    ConsoleSettings settings;
    Reporter outer_reporter;
    ConsoleResult result;

    Script scripts[1 + MAX_SOURCE_DEPTH]; /* the innermost is last */
    size_t script_count;
    Script *kept_scripts; /* while grading, each file that has been sourced, as yet unrun */
    size_t kept_script_count;
    Scanner line;
    const char *operands;  /* where they start in the line */
    CommandAction *sequel; /* not null while a motion or a search for records is under way */
    RecordSearch record_search;
    bool is_cancelled;
    HeldLines held;
    char *const *later_lines; /* in a spec, those of the case that have not been begun */
    size_t later_line_count;
    const TextList *spec_names;   /* in a spec, the names in its commands; otherwise null */
    struct NameTally *name_tally; /* in a spec, which of them the program lacks; otherwise null */
    uint64_t draw_count;          /* see flow/random.c */

    TextList updated_files;
    TextSet named_files;
    TextSet input_files;       /* which --update must not write */
    TextSet string_parameters; /* see command_call.c */
    SavedScreen *screens;
    size_t screen_count;
    CaseStart case_start;
    CaseNotes case_notes;
    bool has_read_output;
    ListPosition list;
    MacroHeader listed_header;

    /* In grading. */
    Spool build_messages;    /* of the last build */
    char *first_build_error; /* likewise, as a phrase; or null */
    TextList own_warnings;   /* from each build that succeeded, about the submission's own files */
};

/* ---- console.c ---- */

/* Begins the motion, and returns true. */
bool console_await(Console *console, const Motion *motion, CommandAction *sequel);

/* Prints the scanner's mistake now, so that details can follow it. */
void console_print_mistake(Console *console);

void console_print_note(const Console *console, Phrase note);

/* One line of a file, which is normalised already.  It is held if it is in a block. */
void console_begin_line(Console *console, const char *path, unsigned number, const char *line);

/* The script that the present line comes from. */
Script *console_script(Console *console);

/* The file that the present line comes from; null at a prompt. */
const char *console_script_path(const Console *console);

/* ---- naming/record_search.c ---- */

/* As console_await, but what is begun is the search that settles those records. */
bool console_await_records(Console *console, RecordSearch wanted, CommandAction *sequel);

Activity advance_record_search(Console *console);
void end_record_search(Console *console);

/* ---- building.c ---- */

Reporter console_reporter(Console *console);

/* Does a debugger's function that may build the program, and says what there is to say of that. */
bool console_build_with(Console *console, bool (*action)(Debugger *debugger));

/* ---- The commands; command_table.c gives them their names and help ---- */

typedef struct Command {
    const char *name, *alias, *operands;
    CommandAction *action; /* a row with none is a heading */
    unsigned traits;
    const char *summary, *details;
    const char *keywords[12]; /* that complete it; without any, symbols do */
} Command;

enum { NEEDS_MACHINE = 1, IS_REPEATABLE = 2, CAN_RUN_ASIDE = 4 };

extern const Command commands[];
extern const size_t command_count;

/* The length of the word that could be a command's name. */
size_t command_name_length(const char *text);

/* The first that the word names or is the start of, or NULL.  `rival` is another, or NULL. */
const Command *match_command(const char *word, size_t length, const Command **rival);

/* Gives NULL for a line with no command, and after a mistake. */
const Command *read_command(Scanner *line);

/* command_help.c */
CommandAction command_help;

/* commands_running.c */
CommandAction command_continue, command_step, command_next, command_nexti, command_finish,
    command_until, command_reverse_step, command_reverse_next, command_reverse_finish,
    command_reverse_continue, command_last_write, command_step_line, command_reverse_step_line,
    command_goto_step;

/* Begins a motion whose operands have been read, and shows its stop. */
bool console_move(Console *console, Scanner *line, Motion motion);

/* Says what there is to say of a motion that is done, and returns false if it was a failure. */
CommandAction conclude_motion;

/* As print_stop, or with a null stop as print_present_place, unless the front end does that. */
void console_show_stop(Console *console, const Stop *stop);

/* command_call.c */
CommandAction command_call;

/* Reads its operands with no program.  Notes the parameters that they show to take strings, and,
 * unless that list is null, the variables that the call would set. */
bool survey_call(Scanner *line, TextSet *string_parameters, TextSet *variables);

/* commands_stopping.c */
CommandAction *read_topic(Scanner *line); /* of `info` */
CommandAction command_break, command_tbreak, command_watch, command_rwatch, command_delete,
    command_enable, command_disable, command_ignore, command_condition, command_info;

/* commands_looking.c */
CommandAction command_regs, command_print, command_examine, command_disassemble, command_backtrace;

/* Reads the /FORMAT of print, display or x, if there is one. */
bool check_format(Scanner *line, const Command *command);

/* In double quotes, with C's escapes. */
void print_quoted(FILE *stream, const char *text, size_t size);

/* Also there: what `display` does when it is not given a size, and what goes with that. */
CommandAction display_expression, command_undisplay, info_display;
void console_show_displays(const Console *console);

/* naming/commands_records.c */
CommandAction command_frame, command_up, command_down, backtrace_full, info_locals, info_frame,
    info_common, info_heap;
void print_selected_frame(const Console *console);

/* naming/commands_symbols.c */
CommandAction info_symbols, info_symbol;

/* Notes each constant in an expression whose value may not be that of the selected line. */
void note_doubtful_constants(const Console *console, const char *expression);

/* naming/offset_notes.c.  Each says so if a field's name is used as though it were its value. */
void note_printed_offset(const Console *console, const char *text);
void note_displayed_offset(const Console *console, const char *text);
void note_offset_in_condition(const Console *console, const Breakpoint *breakpoint);
void note_idle_watchpoint(const Console *console, const Breakpoint *watch); /* or if it is on ROM */

/* command_list.c */
CommandAction command_list;

/* The file that a bare line number is in: the one just listed, or else the user's present one.
 * NULL if there is none. */
const char *console_present_path(const Console *console);

/* Says that a number has been taken as an address, if that file has a line of that number. */
void console_note_bare_address(const Console *console, uint64_t number);

/* command_printf.c */
CommandAction command_printf;
bool check_printf(Scanner *line);

/* commands_acting.c */
CommandAction command_set, command_type, command_screen;
SavedScreen *find_saved_screen(const Console *console, const char *name);

/* The operands of `set` and `type`.  With a null debugger, they are only checked. */
bool read_and_set(Debugger *debugger, Scanner *line);
char *read_keys(const Debugger *debugger, Scanner *line, size_t *count); /* the caller frees them */

/* If `set` is for a variable, moves to its name and returns its length.  Otherwise 0. */
size_t accept_variable_to_set(Scanner *line);

/* flow/commands_flow.c */
CommandAction command_repeat, command_while, command_if, command_else, command_end;
bool read_else(Scanner *line);

/* Goes past the block that the present line opens, after a mistake in that line. */
void skip_block(Script *script);

/* Says which pass each loop around the present line has reached. */
void print_passes(const Console *console, FILE *stream);

/* flow/random.c.  `count` is of the lines that may draw, and goes on from earlier lines. */
void number_draws(Script *script, uint64_t *count);
uint64_t random_seed_of(const char *case_name);
uint64_t present_random_key(const Console *console);

/* commands_machine.c */
CommandAction command_machine, command_input;

/* Reads what follows `machine`, to the end of the line, and changes the setup to suit. */
bool read_machine(Scanner *line, Setup *setup);

/* Whether a program that was built for one setup has to be built again for the other. */
bool needs_other_build(const Setup *one, const Setup *other);

/* expecting/commands_expecting.c */
CommandAction command_expect;

/* Whether the next command is `expect trap`. */
bool is_trap_awaited(const Console *console);

/* expecting/unfinished_calls.c.  In a spec, they fail if a routine has not returned, and the lines
 * to come take it that it has.  The first follows the `call` itself, and the second a motion. */
CommandAction check_wait_in_call, check_unfinished_call;
bool spec_goes_on_to_read_r3(const Console *console); /* before its next call */

/* expecting/monitor_results.c */
void note_called_routine(Console *console, Phrase name, uint32_t entry,
                         Expression *const *arguments, size_t count);

/* commands_setting_up.c */
bool console_start_again(Console *console);
bool is_display_size(const char *text);
bool read_last_display_size(Scanner *line, MachineConfig *config);
bool read_limit(Scanner *line, uint64_t *steps);
bool read_check(Scanner *line, bool *turns_on, CheckSet *named);
CommandAction command_restart, command_run, command_start, command_reload, command_case,
    command_link, command_display, command_limit, command_check, command_quit;

/* spec/command_files.c */
CommandAction command_files;

/* console.c */
CommandAction command_source;

#endif
