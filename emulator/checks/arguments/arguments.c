/* Looks at a monitor routine's arguments as it is entered, by the contracts of program/monitor.h.
 * An argument that is undefined, or a null pointer, is left to the checks of those. */
#include "checks/arguments/arguments.h"

Finding *new_argument_finding(const CallArgument *argument, uint32_t identity) {
    Checker *checker = argument->checker;
    if (is_check_on(checker, CHECK_BAD_ARGUMENT))
        mark_as_reported(checker, argument->number);

    Finding *finding = new_finding(checker, argument->step, CHECK_BAD_ARGUMENT, identity);
    bool has_results = !monitor_routines[checker->call->routine].prints;
    if (has_results && checker->last_met_time == checker->time)
        go_astray(checker);
    return finding;
}

static bool takes_number_in(const CallArgument *argument) {
    const MonitorValue *given = argument->routine->given;
    while (given->name && given->number != argument->number)
        given++;
    return given->name && !is_monitor_address(given->kind);
}

Finding *report_argument(const CallArgument *argument, Phrase fault) {
    const Checker *checker = argument->checker;
    uint32_t site = argument->step->instruction->address;
    uint32_t setter = checker->setters[argument->number];
    bool is_users = is_users_line(checker, setter);

    Finding *finding = new_argument_finding(argument, is_users ? setter : site);
    if (!finding)
        return NULL;

    finding->argument = (uint8_t)argument->number;
    finding->cause = remark(site, "this gives %s %s", argument->routine->name, fault.text);
    if (is_users)
        finding->notes[0] = remark(setter, "R%u was set here", argument->number);

    /* An address that was loaded has come from somewhere, whatever it is now. */
    Instruction maker = machine_instruction_at(checker->machine, setter);
    bool is_loaded_pointer = is_users && maker.effect == EFFECT_LOAD && maker.operands.b != 0 &&
                             !takes_number_in(argument);
    if (is_loaded_pointer ||
        is_pointer_into_its_data(checker, checker->provenances[argument->number], argument->value))
        finding->pointer =
            (FaultyPointer){checker->time, argument->value, (uint8_t)argument->number,
                            .is_for_number = takes_number_in(argument)};
    return finding;
}

void report_with_choice(const CallArgument *argument, Phrase fault) {
    Finding *finding = report_argument(argument, fault);
    if (finding)
        note_choice_of_routine(argument->checker, finding, argument->step->instruction->address);
}

uint32_t maker_of(const CallArgument *argument) {
    const Checker *checker = argument->checker;
    uint32_t site = checker->setters[argument->number];
    Instruction setter = machine_instruction_at(checker->machine, site);
    bool is_copy = setter.mnemonic == MNEMONIC_MOVE &&
                   checker->machine->state.r[setter.operands.b] == argument->value;
    return is_copy ? checker->setters[setter.operands.b] : site;
}

bool is_still_display_size(const CallArgument *argument) {
    const MachineConfig *config = &argument->checker->machine->config;
    uint32_t given = argument->number == 3 ? config->columns : config->rows;
    return argument->checker->provenances[argument->number] == FROM_DISPLAY_SIZE &&
           argument->value == given;
}

void report_display_size(const CallArgument *argument) {
    report_argument(argument,
                    phrase_of("no %s: R%u still holds %u, the display's %s, which MAIN was given; "
                              "set R%u first",
                              argument->name, argument->number, argument->value,
                              argument->number == 3 ? "columns" : "rows", argument->number));
}

/* ---- An argument in the wrong register ---- */

typedef struct {
    const MonitorValue *missing; /* NULL if there is no such mistake */
    Instruction setter;
} StrayArgument;

/* In the straight run of code before a call, one register is set for nothing, and the routine's
 * second or third argument is only what other work has left. */
static StrayArgument find_stray_argument(const Checker *checker, const Instruction *call) {
    const MonitorRoutine *routine =
        &monitor_routines[monitor_routine_at(checker, routine_called_by(checker, call))];
    StrayArgument stray = {0};
    unsigned lost = routine->undefined | monitor_registers_of(routine->returns);
    unsigned read = 0, set_for_call = 0;

    Instruction instruction = instruction_before(checker, call->address);
    for (; !may_jump(&instruction);
         instruction = instruction_before(checker, instruction.address)) {
        set_for_call |= instruction.writes & ~read;
        read |= instruction.reads | instruction.writes;
        bool is_argument = instruction.writes & monitor_registers_of(routine->given);
        if (!is_argument && instruction.writes & lost && !stray.setter.written &&
            makes_unused_value(checker, &instruction, ANY_RESULTS))
            stray.setter = instruction;
    }

    for (const MonitorValue *given = routine->given; given->name; given++) {
        if (stray.setter.written && given->number > 3 && !(set_for_call >> given->number & 1))
            stray.missing = given;
    }
    return stray;
}

bool has_unused_argument(const Checker *checker, const Instruction *call) {
    return find_stray_argument(checker, call).missing != NULL;
}

/* An argument that is undefined has a finding of its own, with a note on the other register. */
static void check_stray_argument(Checker *checker, const Step *step,
                                 const MonitorRoutine *routine) {
    StrayArgument stray = find_stray_argument(checker, step->instruction);
    if (!stray.missing)
        return;

    bool is_known = has_finding(checker, CHECK_BAD_ARGUMENT, stray.setter.address);
    if (is_tainted(checker, stray.missing->number) && !is_known)
        return;

    CallArgument argument = {.checker = checker, .step = step, .number = stray.missing->number};
    Finding *finding = new_argument_finding(&argument, stray.setter.address);
    if (!finding)
        return;

    finding->cause =
        remark(stray.setter.address, "this sets R%u, which %s does not use; its %s goes in R%u",
               stray.setter.written, routine->name, stray.missing->name, stray.missing->number);
    finding->notes[0] = remark(step->instruction->address, "this is the call");
}

void check_arguments(Checker *checker, const Step *step) {
    const MonitorRoutine *routine = &monitor_routines[checker->call->routine];
    if (checker->code_marks[step->instruction->address / 2] & HAS_UNUSED_ARGUMENT)
        check_stray_argument(checker, step, routine);

    for (const MonitorValue *given = routine->given; given->name; given++) {
        CallArgument argument = {checker,     step,
                                 routine,     given->number,
                                 given->name, checker->machine->state.r[given->number]};
        if (is_tainted(checker, given->number)) {
            /* A short string fills only part of a word. */
            bool is_partly_defined = checker->registers[given->number].undefined != UINT32_MAX;
            if (given->kind == MONITOR_STRING && is_partly_defined)
                report_load_for_address(&argument);
            continue;
        }

        if (given->kind == MONITOR_STRING)
            check_string_argument(&argument);
        else if (given->kind == MONITOR_BUFFER && is_still_display_size(&argument))
            report_display_size(&argument);
        else
            check_number_argument(&argument, given->kind);
    }
}
