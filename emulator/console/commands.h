/* The commands of the language.  Each reads its operands from debugger->at, and returns false
 * after an error.  command_table.c gives them their names and help. */
#ifndef CONSOLE_COMMANDS_H
#define CONSOLE_COMMANDS_H

#include "console/scanner.h"

typedef bool Action(Debugger *debugger);

/* commands_running.c */
Action command_continue, command_step, command_next, command_nexti, command_finish, command_until,
    command_call, command_reverse_step, command_reverse_next, command_reverse_finish,
    command_reverse_continue, command_last_write;

/* commands_stopping.c */
Action command_break, command_tbreak, command_watch, command_delete, command_info;

/* commands_looking.c */
Action command_regs, command_print, command_examine, command_list, command_disassemble,
    command_backtrace;

/* commands_acting.c */
Action command_set, command_type, command_screen;

/* commands_expecting.c */
Action command_expect;

/* commands_setting_up.c */
Action command_restart, command_run, command_reload, command_case, command_link, command_display,
    command_limit, command_check, command_quit;

/* scripts.c */
Action command_source;

/* Reads the command's name; the action is NULL for a line that has none. */
bool read_action(Debugger *debugger, Action **action);

/* Reads what follows `case`.  The caller frees the name, which is NULL after an error. */
char *read_case_heading(Debugger *debugger, double *points);

/* Runs each line of a script, which is named in debugger->script.  Returns whether all went well.
 */
bool debugger_run_script(Debugger *debugger, const char *text, size_t size);

#endif
