/* One row for each command: its names, its help and what completes it. */
#include "console/commands.h"

#include <string.h>

#define PLACE_HELP "PLACE is a label, FILE:LINE, FILE:LABEL or an address."
#define LINE_HELP "\nA bare number is a line of the present file, unless it is an address of yours."
#define TARGET_HELP "TARGET is R1 to R15, an address, or M[ADDRESS]."

enum { STEPS = NEEDS_MACHINE | IS_REPEATABLE, ASIDE = NEEDS_MACHINE | CAN_RUN_ASIDE };

// clang-format off
const Command commands[] = {
    {.name = "Forwards"},
    {"continue", "c", "", command_continue, NEEDS_MACHINE,
     .summary = "run until a breakpoint, the end, or a wait for a key"},
    {"step", "s", "[N]", command_step, STEPS, .summary = "run N instructions"},
    {"stepi", "si", "[N]", command_step, STEPS, .summary = "the same"},
    {"step-line", NULL, "[N]", command_step_line, STEPS,
     .summary = "run N lines, going into your own routines"},
    {"next", "n", "[N]", command_next, STEPS,
     .summary = "run N lines, and any calls that they make"},
    {"nexti", "ni", "[N]", command_nexti, STEPS, .summary = "the same, by instructions"},
    {"finish", "fin", "", command_finish, NEEDS_MACHINE,
     .summary = "run until this routine returns"},
    {"until", "u", "PLACE", command_until, NEEDS_MACHINE, .summary = "run to there",
     PLACE_HELP "\n`until poll` runs until the program is about to read the keyboard's status.",
     {"poll"}},
    {"start", NULL, "", command_start, .summary = "restart, and run to MAIN"},
    {"restart", NULL, "", command_restart, .summary = "power on again, keeping the breakpoints"},
    {"run", "r", "", command_run, .summary = "restart and continue"},
    {"reload", NULL, "", command_reload, .summary = "assemble the sources again, and restart"},

    {.name = "Backwards"},
    {"reverse-step", "rs", "[N]", command_reverse_step, STEPS, .summary = "undo N instructions"},
    {"reverse-stepi", "rsi", "[N]", command_reverse_step, STEPS, .summary = "the same"},
    {"reverse-step-line", NULL, "[N]", command_reverse_step_line, STEPS,
     .summary = "undo N lines, going into your own routines"},
    {"reverse-next", "rn", "[N]", command_reverse_next, STEPS,
     .summary = "undo N lines, and any calls that they made"},
    {"reverse-finish", "rf", "", command_reverse_finish, NEEDS_MACHINE,
     .summary = "go back to this routine's call, or to the trap"},
    {"reverse-continue", "rc", "", command_reverse_continue, NEEDS_MACHINE,
     .summary = "go back to a breakpoint, or to power-on"},
    {"goto-step", NULL, "N", command_goto_step, NEEDS_MACHINE,
     .summary = "go to N steps from power-on, either way",
     "It passes all breakpoints.  `info history` gives the number of the present step."},
    {"last-write", NULL, "TARGET", command_last_write, NEEDS_MACHINE,
     .summary = "name the line that last changed it", TARGET_HELP},

    {.name = "Stopping"},
    {"break", "b", "PLACE [if EXPR]", command_break, NEEDS_MACHINE,
     .summary = "stop there, going either way", PLACE_HELP LINE_HELP},
    {"tbreak", NULL, "PLACE [if EXPR]", command_tbreak, NEEDS_MACHINE,
     .summary = "the same, once", PLACE_HELP LINE_HELP},
    {"watch", NULL, "TARGET [if EXPR]", command_watch, NEEDS_MACHINE,
     .summary = "stop when it changes, going either way",
     TARGET_HELP "\nAny other expression, such as R3 > 50, is watched for a change in its value."},
    {"rwatch", NULL, "ADDRESS [if EXPR]", command_rwatch, NEEDS_MACHINE,
     .summary = "stop when that word is read"},
    {"disable", NULL, "[NUMBER...]", command_disable, NEEDS_MACHINE,
     .summary = "keep those, or all, but do not stop at them"},
    {"enable", "en", "[NUMBER...]", command_enable, NEEDS_MACHINE,
     .summary = "stop at them again"},
    {"ignore", NULL, "NUMBER COUNT", command_ignore, NEEDS_MACHINE,
     .summary = "pass that one the next COUNT times"},
    {"condition", NULL, "NUMBER [EXPR]", command_condition, NEEDS_MACHINE,
     .summary = "change or remove its condition"},
    {"delete", "d", "[NUMBER...]", command_delete, NEEDS_MACHINE,
     .summary = "remove those breakpoints and watchpoints, or all"},
    {"info", "i", "[TOPIC]", command_info, ASIDE,
     .summary = "list the breakpoints, or tell of a topic",
     "The topics are breakpoints, display, registers, float, line, modules and history, and:\n"
     "  locals           the fields of the selected frame's activation record\n"
     "  frame            where that record is, and which line wrote each word\n"
     "  common [NAME]    the common blocks and their fields\n"
     "  heap             the heap's blocks, and the line that allocated each\n"
     "  symbols [TEXT]   your symbols, or any with TEXT in their names\n"
     "  symbol ADDRESS   the label at or just before that address",
     {"breakpoints", "registers", "float", "line", "modules", "history", "locals", "frame",
      "common", "heap", "symbols", "display"}},

    {.name = "Looking"},
    {"regs", NULL, "", command_regs, ASIDE, .summary = "print the registers and counters"},
    {"print", "p", "EXPR", command_print, ASIDE, .summary = "print a value",
     "EXPR has C's operators, registers, symbols, M[ADDRESS], #1F, 0x1F, 'X', $NAME,\n"
     "PSW.N, cell(ROW,COL), count('X'), random(N), string(ADDRESS) == \"text\" and\n"
     "near(WORD, 1.5, 0.001).  print/x, /d, /u, /c, /t and /f choose the format."},
    {"printf", NULL, "\"FORMAT\",EXPR...", command_printf, ASIDE,
     .summary = "print values, as C does",
     "%d, %u, %x, %o and %c print a value, %f, %e and %g a floating-point word,\n"
     "and %s the string at an address: printf \"%s is %4d\\n\", NAME, R3"},
    {"x", NULL, "[/NFS] ADDRESS", command_examine, ASIDE, .summary = "print memory",
     "N is a count, F a format (x, d, u, c, t, f, s for strings, i for instructions),\n"
     "and S a size (b, h, w): x/8dw TABLE"},
    {"list", "l", "[PLACE]", command_list, ASIDE,
     .summary = "print the source there, or go on", PLACE_HELP},
    {"disassemble", "disas", "[PLACE[,END]]", command_disassemble, ASIDE,
     .summary = "print the instructions there", PLACE_HELP},
    {"display", NULL, "ROWSxCOLS|EXPR", command_display,
     .summary = "size the display; or print EXPR at every stop",
     "An expression takes print's formats, and /s and /i as x does.\n"
     "With no operand it prints them all.  A size restarts the machine."},
    {"undisplay", NULL, "[NUMBER...]", command_undisplay,
     .summary = "stop printing those, or all"},
    {"backtrace", "bt", "[full] [N]", command_backtrace, ASIDE | IS_REPEATABLE,
     .summary = "print the calls that are under way",
     "`backtrace full` also prints the fields of each one's activation record.", {"full"}},
    {"where", NULL, "[full] [N]", command_backtrace, ASIDE | IS_REPEATABLE,
     .summary = "the same"},
    {"frame", NULL, "[N]", command_frame, NEEDS_MACHINE,
     .summary = "select that level of the backtrace",
     "print, list, finish, `info frame` and `info locals` then speak of that call.\n"
     "Running in either direction selects level 0 again."},
    {"up", NULL, "[N]", command_up, NEEDS_MACHINE | IS_REPEATABLE,
     .summary = "select the frame that called this one"},
    {"down", NULL, "[N]", command_down, NEEDS_MACHINE | IS_REPEATABLE,
     .summary = "select the frame that this one called"},
    {"screen", NULL, "[save NAME]", command_screen, ASIDE,
     .summary = "print the display, or remember it", .keywords = {"save"}},

    {.name = "Acting"},
    {"set", NULL, "WHAT = EXPR", command_set, NEEDS_MACHINE,
     .summary = "change a register, M[ADDRESS] or $NAME",
     "In the past, set, type, input and call start a new future."},
    {"type", NULL, "\"TEXT\"", command_type, ASIDE,
     .summary = "queue keys, with C's escapes", "type (EXPR) queues the key with that code."},
    {"input", NULL, "\"TEXT\"", command_input,
     .summary = "give the stream device its input",
     "input file FILE gives it a file's bytes.  Several in a row add up.", {"file"}},
    {"call", NULL, "NAME(ARGS)", command_call, NEEDS_MACHINE,
     .summary = "run one routine, with arguments in R3 up"},

    {.name = "Repeating and choosing"},
    {"repeat", NULL, "N", command_repeat, .summary = "do the lines up to `end` N times"},
    {"while", NULL, "EXPR", command_while, NEEDS_MACHINE,
     .summary = "do the lines up to `end` for as long as it is not 0"},
    {"if", NULL, "EXPR", command_if, NEEDS_MACHINE,
     .summary = "do the lines up to `else` or `end` if it is not 0"},
    {"else", NULL, "", command_else, .summary = "and otherwise these, up to `end`"},
    {"end", NULL, "", command_end, .summary = "close a repeat, while or if"},

    {.name = "Asserting"},
    {"expect", NULL, "WHAT[, \"WHY\"]", command_expect, NEEDS_MACHINE,
     .summary = "fail unless it is so",
     "expect EXPR\nexpect screen FILE\nexpect screen contains \"TEXT\"\n"
     "expect screen same NAME\nexpect screen changed NAME\n"
     "expect output FILE\nexpect output contains \"TEXT\"\n"
     "expect ended\nexpect idle\nexpect running\nexpect trap\n"
     "expect style [except RULE,...]\n"
     "Any of them may end with a comma and a message, which is shown if it fails.",
     {"screen", "output", "contains", "same", "changed", "ended", "idle", "running", "trap", "style"}},

    {.name = "Setting up"},
    {"case", NULL, "\"NAME\" [POINTS]", command_case,
     .summary = "start a case, on a fresh machine",
     "Negative POINTS are lost if the case fails.  With `hidden` after them,\n"
     "students are shown only the case's name and points."},
    {"files", NULL, "[exactly] NAME...", command_files,
     .summary = "build the program from just these files",
     "Each is found at any depth and in any letter case.  With `exactly`,\n"
     "any other .a file is a failure.", {"exactly"}},
    {"link", NULL, "FILE", command_link, .summary = "add a module, and restart"},
    {"machine", NULL, "KIND...", command_machine,
     .summary = "choose another kind of Hawk, and restart",
     "KIND is sparrowhawk, no-fpu, no-monitor or ram SIZE, as in the options of those names.",
     {"sparrowhawk", "no-fpu", "no-monitor", "ram"}},
    {"limit", NULL, "STEPS", command_limit, .summary = "fail a run that goes on past STEPS"},
    {"check", NULL, "on|off [NAME...]", command_check,
     .summary = "turn the run-time checks, or some of them, on or off", .keywords = {"on", "off"}},
    {"source", NULL, "FILE", command_source, .summary = "carry out the commands in a file"},
    {"help", "h", "[NAME]", command_help, CAN_RUN_ASIDE,
     .summary = "explain a command, instruction, routine or check",
     "NAME is a command, instruction, directive, monitor routine, check or warning:\n"
     "help step, help ADDSI, help PUTAT, help clobbered"},
    {"quit", "q", "", command_quit, .summary = "leave"},
};
// clang-format on

const size_t command_count = COUNT_OF(commands);

/* ---- Finding a command by its name ---- */

size_t command_name_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-");
}

static bool is_exactly(const char *name, const char *word, size_t length) {
    if (!name || name[0] != word[0])
        return false;
    return strncmp(name, word, length) == 0 && name[length] == '\0';
}

/* Scripts cut these names short, so no other command is a rival to them: `e` is `expect`, though
 * there is `enable`.  A command that is added must not go here. */
static const char *const senior_names[] = {
    "backtrace",      "break",        "call",         "case",          "check",
    "continue",       "delete",       "disassemble",  "display",       "expect",
    "finish",         "help",         "info",         "last-write",    "limit",
    "link",           "list",         "next",         "nexti",         "print",
    "quit",           "regs",         "reload",       "restart",       "reverse-continue",
    "reverse-finish", "reverse-next", "reverse-step", "reverse-stepi", "run",
    "screen",         "set",          "source",       "step",          "stepi",
    "tbreak",         "type",         "until",        "watch",         "where"};

static bool is_senior(const Command *command) {
    for (size_t i = 0; i < COUNT_OF(senior_names); i++) {
        if (strcmp(senior_names[i], command->name) == 0)
            return true;
    }
    return false;
}

/* "stepi" is no rival to "step". */
static const Command *match_start(const char *word, size_t length, bool among_seniors,
                                  const Command **rival) {
    const Command *found = NULL;
    for (const Command *each = commands; each < commands + command_count; each++) {
        if (!each->action || is_senior(each) != among_seniors)
            continue;
        if (strncmp(each->name, word, length) != 0)
            continue;

        if (!found)
            found = each;
        else if (strncmp(each->name, found->name, strlen(found->name)) != 0)
            *rival = each;
    }
    return found;
}

/* A command may be cut short, so long as it can be only one. */
const Command *match_command(const char *word, size_t length, const Command **rival) {
    *rival = NULL;
    for (const Command *each = commands; each < commands + command_count; each++) {
        bool is_named =
            is_exactly(each->name, word, length) || is_exactly(each->alias, word, length);
        if (each->action && is_named)
            return each;
    }

    const Command *senior = match_start(word, length, true, rival);
    if (senior)
        return senior;
    return match_start(word, length, false, rival);
}

CommandLineKind kind_of_command_line(const char *line) {
    const char *word = line + strspn(line, " \t");
    size_t length = command_name_length(word);
    const Command *rival;
    const Command *command = match_command(word, length, &rival);

    if (length == 0 || !command || rival)
        return LINE_IS_NO_COMMAND;
    if (command->traits & CAN_RUN_ASIDE && !strchr(line, '\n'))
        return LINE_CAN_RUN_ASIDE;
    return LINE_NEEDS_HALT;
}

static const Command *read_command_name(Scanner *line) {
    const char *word = scan_next(line);
    size_t length = command_name_length(word);
    const Command *rival;
    const Command *command = match_command(word, length, &rival);
    line->at += length;

    if (length == 0 || !command) {
        scan_fail_at(line, word, "'%.*s' is not a command; `help` lists them",
                     (int)strcspn(word, " \t"), word);
        return NULL;
    }
    if (rival) {
        scan_fail_at(line, word, "'%.*s' could be %s or %s", (int)length, word, command->name,
                     rival->name);
        return NULL;
    }
    return command;
}

const Command *read_command(Scanner *line) {
    char first = scan_peek(line);
    if (first == '\0' || first == '#') /* gdb's comments are harmless too */
        return NULL;
    return read_command_name(line);
}
