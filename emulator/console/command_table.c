/* One row for each command: its names, its help and what completes it. */
#include "console/commands.h"

#include "posix/files.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name, *alias, *operands;
    Action *action;
    bool needs_machine;
    const char *keywords[7]; /* that complete it; without any, symbols do */
    const char *summary, *details;
} Command;

static Action command_help;

#define PLACE_HELP "PLACE is a label, FILE:LINE, FILE:LABEL or an address."
#define TARGET_HELP "TARGET is R1 to R15, an address, or M[ADDRESS]."

/* A row with no action is a heading. */
// clang-format off
static const Command commands[] = {
    {.name = "Forwards"},
    {"continue", "c", "", command_continue, true,
     .summary = "run until a breakpoint, the end, or a wait for a key"},
    {"step", "s", "[N]", command_step, true, .summary = "run N instructions"},
    {"stepi", "si", "[N]", command_step, true, .summary = "the same"},
    {"next", "n", "[N]", command_next, true,
     .summary = "run N lines, and any calls that they make"},
    {"nexti", "ni", "[N]", command_nexti, true, .summary = "the same, by instructions"},
    {"finish", "fin", "", command_finish, true, .summary = "run until this routine returns"},
    {"until", "u", "PLACE", command_until, true, .summary = "run to there", PLACE_HELP},
    {"restart", NULL, "", command_restart, false,
     .summary = "power on again, keeping the breakpoints"},
    {"run", "r", "", command_run, false, .summary = "restart and continue"},
    {"reload", NULL, "", command_reload, false,
     .summary = "assemble the sources again, and restart"},
    {.name = "Backwards"},
    {"reverse-step", "rs", "[N]", command_reverse_step, true, .summary = "undo N instructions"},
    {"reverse-stepi", "rsi", "[N]", command_reverse_step, true, .summary = "the same"},
    {"reverse-next", "rn", "[N]", command_reverse_next, true,
     .summary = "undo N lines, and any calls that they made"},
    {"reverse-finish", "rf", "", command_reverse_finish, true,
     .summary = "go back to this routine's call, or to the trap"},
    {"reverse-continue", "rc", "", command_reverse_continue, true,
     .summary = "go back to a breakpoint, or to power-on"},
    {"last-write", NULL, "TARGET", command_last_write, true,
     .summary = "name the line that last changed it", TARGET_HELP},
    {.name = "Stopping"},
    {"break", "b", "PLACE [if EXPR]", command_break, true,
     .summary = "stop there, going either way", PLACE_HELP},
    {"tbreak", NULL, "PLACE [if EXPR]", command_tbreak, true,
     .summary = "the same, once", PLACE_HELP},
    {"watch", NULL, "TARGET [if EXPR]", command_watch, true,
     .summary = "stop when it changes, going either way", TARGET_HELP},
    {"delete", "d", "[NUMBER...]", command_delete, true,
     .summary = "remove those breakpoints and watchpoints, or all"},
    {"info", "i", "[TOPIC]", command_info, true,
     {"breakpoints", "registers", "float", "line", "modules", "history"},
     .summary = "list the breakpoints, or tell of a topic",
     "The topics are breakpoints, registers, float, line, modules and history."},
    {.name = "Looking"},
    {"regs", NULL, "", command_regs, true, .summary = "print the registers and counters"},
    {"print", "p", "EXPR", command_print, true, .summary = "print a value",
     "EXPR has C's operators, registers, symbols, M[ADDRESS], #1F, 0x1F, 'X', $NAME,\n"
     "cell(ROW,COL) and count('X').  print/x, /d, /u, /c, /t and /f choose the format."},
    {"x", NULL, "[/NFS] ADDRESS", command_examine, true, .summary = "print memory",
     "N is a count, F a format (x, d, u, c, t, f, s for strings, i for instructions),\n"
     "and S a size (b, h, w): x/8dw TABLE"},
    {"list", "l", "[PLACE]", command_list, true,
     .summary = "print the source there, or go on", PLACE_HELP},
    {"disassemble", "disas", "[PLACE[,END]]", command_disassemble, true,
     .summary = "print the instructions there", PLACE_HELP},
    {"backtrace", "bt", "[N]", command_backtrace, true,
     .summary = "print the calls that are under way"},
    {"where", NULL, "[N]", command_backtrace, true, .summary = "the same"},
    {"screen", NULL, "[save NAME]", command_screen, true, {"save"},
     .summary = "print the display, or remember it"},
    {.name = "Acting"},
    {"set", NULL, "WHAT = EXPR", command_set, true,
     .summary = "change a register, M[ADDRESS] or $NAME",
     "In the past, set, type and call start a new future."},
    {"type", NULL, "\"TEXT\"", command_type, true, .summary = "queue keys, with C's escapes",
     "type (EXPR) queues the key with that code."},
    {"call", NULL, "NAME(ARGS)", command_call, true,
     .summary = "run one routine, with arguments in R3 up"},
    {.name = "Asserting"},
    {"expect", NULL, "WHAT", command_expect, true,
     {"screen", "contains", "same", "changed", "ended", "idle"}, .summary = "fail unless it is so",
     "expect EXPR\nexpect screen FILE\nexpect screen contains \"TEXT\"\n"
     "expect screen same NAME\nexpect screen changed NAME\nexpect ended\nexpect idle"},
    {.name = "Setting up"},
    {"case", NULL, "\"NAME\" [POINTS]", command_case, false,
     .summary = "start a case, on a fresh machine"},
    {"link", NULL, "FILE", command_link, false, .summary = "add a module, and restart"},
    {"display", NULL, "ROWSxCOLS", command_display, false,
     .summary = "size the display, and restart"},
    {"limit", NULL, "STEPS", command_limit, false, .summary = "fail a run that goes on past STEPS"},
    {"check", NULL, "on|off [NAME...]", command_check, false, {"on", "off"},
     .summary = "turn the run-time checks, or some of them, on or off"},
    {"source", NULL, "FILE", command_source, false, .summary = "carry out the commands in a file"},
    {"help", "h", "[COMMAND]", command_help, false, .summary = "list the commands, or explain one"},
    {"quit", "q", "", command_quit, false, .summary = "leave"},
};
// clang-format on

static const Command *const commands_end = commands + COUNT_OF(commands);

static size_t command_length(const char *text) {
    return strspn(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ-");
}

static bool is_word(const char *word, const char *text, size_t length) {
    return word && strlen(word) == length && strncmp(word, text, length) == 0;
}

/* A command may be cut short, so long as it can be only one; "stepi" is no rival to "step". */
static const Command *match(const char *text, size_t length, const Command **rival) {
    const Command *found = *rival = NULL;
    for (const Command *each = commands; each < commands_end; each++) {
        if (!each->action)
            continue;
        if (is_word(each->name, text, length) || is_word(each->alias, text, length)) {
            *rival = NULL;
            return each;
        }
        if (strncmp(each->name, text, length) == 0 &&
            !(found && strncmp(each->name, found->name, strlen(found->name)) == 0))
            *(found ? rival : &found) = each;
    }
    return found;
}

static const Command *read_command(Debugger *debugger) {
    const char *start = debugger->at;
    size_t length = command_length(start);
    const Command *rival, *command = match(start, length, &rival);
    debugger->at += length;
    if (length > 0 && command && !rival)
        return command;
    if (length > 0 && command)
        complain_at(debugger, start, "'%.*s' could be %s or %s", (int)length, start, command->name,
                    rival->name);
    else
        complain_at(debugger, start, "'%.*s' is not a command; `help` lists them",
                    (int)strcspn(start, " \t"), start);
    return NULL;
}

static void print_row(FILE *stream, const Command *command) {
    int width = fprintf(stream, "  %s%s%s %s", command->name, command->alias ? ", " : "",
                        command->alias ? command->alias : "", command->operands);
    fprintf(stream, "%*s%s\n", width < 27 ? 27 - width : 1, "", command->summary);
}

static bool command_help(Debugger *debugger) {
    if (scan_peek(debugger)) {
        const Command *command = read_command(debugger);
        if (command)
            print_row(debugger->out, command);
        if (command && command->details)
            fprintf(debugger->out, "%s\n", command->details);
        return command;
    }
    for (const Command *each = commands; each < commands_end; each++) {
        if (each->action)
            print_row(debugger->out, each);
        else
            fprintf(debugger->out, "%s:\n", each->name);
    }
    return true;
}

static bool is_empty(Debugger *debugger) {
    return !scan_peek(debugger) || *debugger->at == '#'; /* gdb's comments are harmless too */
}

bool read_action(Debugger *debugger, Action **action) {
    *action = NULL;
    if (is_empty(debugger))
        return true;
    const Command *command = read_command(debugger);
    *action = command ? command->action : NULL;
    return command;
}

bool debugger_execute(Debugger *debugger, const char *line) {
    debugger->line = debugger->at = line;
    bool is_right = true;
    if (!is_empty(debugger)) {
        const Command *command = read_command(debugger);
        is_right = command &&
                   (!command->needs_machine || debugger->session || debugger_start(debugger)) &&
                   command->action(debugger);
        debugger->is_repeatable = command && strcmp(command->operands, "[N]") == 0;
    }
    debugger->line = debugger->at = NULL;
    return is_right;
}

/* Completion */

typedef struct {
    const char *prefix;
    const char **words;
    size_t count;
} Completions;

static void offer(Completions *completions, const char *word) {
    bool is_repeat = completions->count > 0 && word &&
                     strcmp(word, completions->words[completions->count - 1]) == 0;
    if (word && !is_repeat && strncmp(word, completions->prefix, strlen(completions->prefix)) == 0)
        APPEND(completions->words, completions->count, word);
}

static void offer_symbols(Completions *completions, const Debugger *debugger) {
    size_t count;
    const SmalSymbol *const *symbols = lookup_all_symbols(debugger->lookup, &count);
    for (size_t i = 0; i < count; i++)
        if (symbols[i]->name[0] != '_' || completions->prefix[0] == '_')
            offer(completions, symbols[i]->name);
    for (size_t i = 0; i < debugger->program->table.file_count; i++)
        offer(completions, base_name(debugger->program->table.files[i]));
}

static char *shared_ending(const Completions *completions) {
    if (completions->count == 0)
        return copy_text("");
    const char *first = completions->words[0];
    size_t typed = strlen(completions->prefix), shared = strlen(first);
    for (size_t i = 1; i < completions->count; i++)
        while (strncmp(first, completions->words[i], shared) != 0)
            shared--;
    const char *after = completions->count > 1 ? "" : strchr(first, '.') ? ":" : " ";
    return format_text("%.*s%s", (int)(shared - typed), first + typed, after);
}

char *debugger_complete(Debugger *debugger, const char *line, const char ***words, size_t *count) {
    size_t start = strlen(line);
    size_t first = strspn(line, " \t"), length = command_length(line + first);
    const Command *rival, *command = match(line + first, length, &rival);
    bool wants_command = !line[first + length] || (command && command->action == command_help);
    for (; start > 0; start--)
        if (strchr(wants_command ? " \t" : " \t()[],+-*/%&|^!~<>=:?", line[start - 1]))
            break;
    Completions completions = {line + start, NULL, 0};
    for (const Command *each = commands; wants_command && each < commands_end; each++)
        offer(&completions, each->action ? each->name : NULL);
    for (size_t i = 0; !wants_command && command && i < COUNT_OF(command->keywords); i++)
        offer(&completions, command->keywords[i]);
    if (!wants_command && completions.count == 0 && debugger->lookup)
        offer_symbols(&completions, debugger);
    *count = completions.count;
    *words = completions.words;
    return shared_ending(&completions);
}
