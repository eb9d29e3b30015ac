/* Follows the user's changes to the machine.  What the user has set counts as written, and all else
 * stays as it was. */
#include "checks/parts.h"

static void follow_edit(Checker *checker, const Edit *edit) {
    checker->tainted &= ~(uint32_t)edit->registers;
    checker->users_registers |= edit->registers;
    for (unsigned number = 1; number < 16; number++) {
        if (edit->registers >> number & 1) {
            checker->provenances[number] = FROM_ANYTHING;
            checker->setters[number] = NOWHERE;
        }
    }
    if (edit->registers & 1U << FLAGS)
        checker->flags_provenance = FROM_ANYTHING;

    if (edit->has_word && edit->address < checker->machine->memory.size) {
        uint32_t word = edit->address / 4;
        checker->words[word].is_written = true;
        checker->words[word].shadow = (ShadowValue){0};
        checker->word_provenances[word] = FROM_ANYTHING;
        checker->records[word] = (RecordWord){0};
    }
}

void follow_edits(Checker *checker) {
    const Session *session = checker->session;
    bool has_call = false;
    while (checker->edits_seen < session->edit_count &&
           session->edits[checker->edits_seen].time <= checker->time) {
        const Edit *edit = &session->edits[checker->edits_seen++];
        follow_edit(checker, edit);
        has_call |= edit->is_call;
    }
    restart_loop_watch(checker);

    /* A call is a fresh start, but nothing is known of the steps since control was lost. */
    if (has_call && is_control_lost(checker)) {
        checker->control_lost_time = FOREVER;
        checker->tainted = 0;
        for (unsigned number = 1; number < 16; number++)
            checker->provenances[number] = FROM_ANYTHING;
    }
    if (has_call)
        follow_users_call(checker, checker->users_registers);
}

void follow_new_course(void *context, bool is_edit) {
    Checker *checker = context;
    uint64_t now = machine_time(checker->machine);
    if (!is_edit && now < checker->time)
        checker->is_stale = true;
    if (is_edit && !checker->is_stale && now == checker->time)
        follow_edits(checker);
}
