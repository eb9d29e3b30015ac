/* Notes that lead from where a fault shows to where it was made.  Each states a plain fact about a
 * line, and is left out if there is any doubt of that. */
#include "checks/parts.h"

#include <stdlib.h>

static bool is_same_line(const Checker *checker, const Remark *one, const Remark *other) {
    const SmalSpan *first = line_at(checker->lookup, one->address);
    const SmalSpan *second = line_at(checker->lookup, other->address);
    return one->message && first && second && one->line == other->line &&
           first->file == second->file && first->line == second->line;
}

void add_note(const Checker *checker, Finding *finding, Remark note) {
    size_t count = MAX_FINDING_NOTES;
    while (count > 0 && !finding->notes[count - 1].message)
        count--;

    bool is_wanted =
        note.message && count < MAX_FINDING_NOTES && !is_same_line(checker, &finding->cause, &note);
    for (size_t i = 0; i < count; i++)
        is_wanted &= !is_same_line(checker, &finding->notes[i], &note);

    if (is_wanted)
        finding->notes[count] = note;
    else
        free(note.message);
}

bool is_users_line(const Checker *checker, uint32_t site) {
    return site != NOWHERE && !is_system_code(checker, site) && line_at(checker->lookup, site);
}

void note_choice_of_routine(const Checker *checker, Finding *finding, uint32_t call_site) {
    Instruction load = instruction_before(checker, call_site);
    if (load.written == 1 && !may_jump(&load))
        add_note(checker, finding,
                 remark(load.address, "%s is chosen here",
                        monitor_routines[checker->monitor_entry.routine].name));
}

Phrase describe_access(const Checker *checker, const Step *step) {
    const char *verb = step->access == ACCESS_STORE ? "store" : "load";
    if (user_site(checker, step) == step->instruction->address)
        return phrase_of("%ss", verb);
    return phrase_of("has %s %s", monitor_routines[checker->monitor_entry.routine].name, verb);
}
