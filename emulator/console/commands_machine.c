/* `machine` and `input`: what kind of Hawk the program runs on, and what its stream device reads.
 */
#include "console/operands.h"

#include <stdlib.h>
#include <string.h>

/* ---- machine ---- */

static bool read_ram(Scanner *line, Setup *setup) {
    const char *start = scan_next(line);
    char *size = copy_prefix(start, strcspn(start, " \t,;"));
    line->at += strlen(size);
    const char *failure = read_ram_size(size, &setup->machine.ram_size);
    free(size);
    if (failure)
        return scan_fail_at(line, start, "%s", failure);

    setup->program.ram_size = setup->machine.ram_size;
    return true;
}

static bool accept_choice(Scanner *line, const char *name) {
    if (strcspn(scan_next(line), " \t,;") != strlen(name))
        return false;
    return scan_accept(line, name);
}

/* choice = "sparrowhawk" | "no-fpu" | "no-monitor" | "ram" size */
static bool read_choice(Scanner *line, Setup *setup) {
    if (accept_choice(line, "ram"))
        return read_ram(line, setup);

    if (accept_choice(line, "sparrowhawk")) {
        setup->machine.sparrowhawk = true;
        setup->program.sparrowhawk = true;
    } else if (accept_choice(line, "no-fpu")) {
        setup->machine.no_fpu = true;
    } else if (accept_choice(line, "no-monitor")) {
        setup->program.no_monitor = true;
    } else {
        return scan_fail(line, "expected sparrowhawk, no-fpu, no-monitor or ram SIZE");
    }
    return true;
}

/* machine = choice { [ "," ] choice } */
bool read_machine(Scanner *line, Setup *setup) {
    do {
        if (!read_choice(line, setup))
            return false;
        scan_accept(line, ",");
    } while (scan_peek(line));
    return true;
}

bool needs_other_build(const Setup *one, const Setup *other) {
    return one->program.sparrowhawk != other->program.sparrowhawk ||
           one->program.no_monitor != other->program.no_monitor ||
           one->program.ram_size != other->program.ram_size;
}

bool command_machine(Console *console, Scanner *line) {
    Debugger *debugger = console->debugger;
    Setup old = debugger->setup, chosen = old;
    if (!read_machine(line, &chosen))
        return false;

    /* A script may have more to choose before the program can be built. */
    debugger->setup = chosen;
    if (console_script_path(console)) {
        if (needs_other_build(&old, &chosen))
            debugger_forget_program(debugger);
        debugger_power_off(debugger);
        return true;
    }

    if (needs_other_build(&old, &chosen)) {
        if (!console_build_with(console, debugger_build)) {
            debugger->setup = old;
            return false;
        }
    }
    return console_start_again(console);
}

/* ---- input ---- */

/* Several in a row add up.  Once the program has run, the next takes the place of what is left. */
static void give_input(Console *console, const char *bytes, size_t size) {
    Debugger *debugger = console->debugger;
    CaseNotes *notes = &console->case_notes;
    bool adds = notes->has_given_input && notes->input_step == debugger->steps_run;
    debugger_give_input(debugger, bytes, size, adds);

    notes->has_given_input = true;
    notes->input_step = debugger->steps_run;
}

static bool give_file(Console *console, Scanner *line) {
    const char *start = scan_next(line);
    char *path = read_last_path(console, line);
    if (!path)
        return false;

    FileContents file = host_read_file(&console->debugger->host, path);
    if (file.failure)
        scan_fail_at(line, start, "cannot read %s: %s", path, file.failure);
    else
        give_input(console, file.bytes, file.size);

    free(file.bytes);
    free(path);
    return !file.failure;
}

/* input = "file" path | string */
bool command_input(Console *console, Scanner *line) {
    if (scan_accept_word(line, "file"))
        return give_file(console, line);

    size_t size;
    char *text = scan_string(line, "`file` and its name, or the text", &size);
    if (!text)
        return false;

    bool is_whole = scan_end(line);
    if (is_whole)
        give_input(console, text, size);
    free(text);
    return is_whole;
}
