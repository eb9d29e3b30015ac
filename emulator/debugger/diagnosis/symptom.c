/* The reading starts at the failure, and goes back to the last step of the user's own code.  What
 * that step was says which value is bad:
 *
 *     a load or store that trapped        its pointer
 *     a COSET or COGET that trapped       COSTAT
 *     a jump to what is not a routine     its target, however long the data there ran as code
 *     the same, with a fixed target       none, as the line itself is at fault
 *     a call that the monitor refused     the argument that its contract does not allow
 *     a call in which the monitor trapped   the argument that the monitor's pointer came from */
#include "debugger/diagnosis/symptom.h"

#include "debugger/diagnosis/looks.h"

SymptomStudy new_symptom_study(const Session *session, const Lookup *lookup, Diagnosis *diagnosis) {
    SymptomStudy study = {.session = session,
                          .lookup = lookup,
                          .diagnosis = diagnosis,
                          .ancestry.diagnosis = diagnosis,
                          .failure = session->progress.failure,
                          .costat = session->machine->state.fpu.costat,
                          .end = session_time(session)};

    const Failure *failure = &study.failure;
    if (failure->kind != FAILURE_NONE)
        study.end = failure->time;

    /* A jump into the monitor's code for traps finds an old trap there, or none. */
    if (failure->kind == FAILURE_TRAP && failure->trap.time > 0 &&
        failure->trap.depth <= failure->depth)
        study.end = failure->trap.time;
    return study;
}

static void start_trail(SymptomStudy *study, Trail trail) {
    Diagnosis *diagnosis = study->diagnosis;
    size_t index = diagnosis->trail_count++;
    diagnosis->trails[index] = trail;
    study->trackers[index] = new_tracker(study->session, study->lookup, &diagnosis->trails[index]);
}

static void drop_trails(SymptomStudy *study) {
    study->diagnosis->trail_count = 0;
    for (size_t i = 0; i < MAX_TRAILS; i++)
        study->trackers[i].is_active = false;
}

/* ---- Traps ---- */

static Trail trail_of_pointer(const PastStep *step) {
    return (Trail){.subject = SUBJECT_POINTER,
                   .user = step->address,
                   .value = step->b,
                   .use = USE_ADDRESS,
                   .register_number = step->operands.b};
}

static void start_at_trap(SymptomStudy *study, const PastStep *step) {
    const Machine *machine = study->session->machine;
    if (step->traits & USES_FPU && step->owner == OWNER_USER && !machine->config.no_fpu &&
        study->failure.trap.vector == VECTOR_COPROCESSOR) {
        start_trail(study, (Trail){.subject = SUBJECT_COSTAT,
                                   .user = step->address,
                                   .value = study->costat,
                                   .register_number = COPROCESSOR_STATUS});
        return;
    }

    bool is_access = step->access == ACCESS_LOAD || step->access == ACCESS_STORE;
    if (step->has_run || !is_access || step->operands.b == 0 || step->owner == OWNER_NONE)
        return;

    start_trail(study, trail_of_pointer(step));
    study->trackers[0].is_in_failed_routine = step->owner == OWNER_SYSTEM;
}

/* ---- Calls of the monitor ---- */

static Trail trail_of_argument(const MonitorCall *call, const MonitorValue *given) {
    return (Trail){.subject = SUBJECT_ARGUMENT,
                   .user = call->site,
                   .value = monitor_argument(call, given),
                   .use = is_monitor_address(given->kind) ? USE_ADDRESS : USE_NUMBER,
                   .register_number = given->number};
}

/* The monitor's pointer has been followed back to its entry, and its trail starts afresh there. */
static void leave_failed_routine(SymptomStudy *study, const MonitorCall *call) {
    Tracker tracker = study->trackers[0];
    drop_trails(study);
    if (!tracker.is_active)
        return;

    for (const MonitorValue *given = monitor_routines[call->routine].given; given->name; given++) {
        if (given->number == tracker.quarry.register_number) {
            start_trail(study, trail_of_argument(call, given));
            return;
        }
    }

    start_trail(study, (Trail){.subject = SUBJECT_POINTER,
                               .user = call->site,
                               .value = tracker.quarry.value,
                               .use = tracker.quarry.use,
                               .register_number = tracker.quarry.register_number,
                               .word_address = tracker.quarry.word_address});
}

static void start_at_refusal(SymptomStudy *study, const MonitorCall *call) {
    const MonitorValue *given = monitor_routines[call->routine].given;
    const MachineConfig *config = &study->session->machine->config;

    if (call->routine == ROUTINE_PUTAT) {
        if (monitor_argument(call, &given[0]) >= config->columns)
            start_trail(study, trail_of_argument(call, &given[0]));
        if (monitor_argument(call, &given[1]) >= config->rows)
            start_trail(study, trail_of_argument(call, &given[1]));
    } else if (call->routine == ROUTINE_FREE) {
        start_trail(study, trail_of_argument(call, &given[0]));
    } else if (call->routine == ROUTINE_MALLOC) {
        /* A bad link in its chain shows at once, or at the word that it leads to. */
        for (size_t i = 0; i < study->last_load_count; i++)
            start_trail(study, (Trail){.subject = SUBJECT_HEAP_TAG,
                                       .user = call->site,
                                       .value = study->last_loads[i].value,
                                       .word_address = study->last_loads[i].word_address});
    }
}

/* It has a string with no end, or is padding a number to an absurd width. */
static void start_at_long_call(SymptomStudy *study, const MonitorCall *call) {
    for (const MonitorValue *given = monitor_routines[call->routine].given; given->name; given++) {
        bool is_width = given->kind == MONITOR_WIDTH;
        if (given->kind == MONITOR_STRING ||
            (is_width && monitor_argument(call, given) >= MONITOR_END))
            start_trail(study, trail_of_argument(call, given));
    }
}

static void take_monitor_call(SymptomStudy *study, const PastStep *step) {
    Diagnosis *diagnosis = study->diagnosis;
    diagnosis->monitor_call = monitor_call_of(study->lookup, step);
    diagnosis->monitor_steps = study->end - step->time;

    if (study->failure.kind == FAILURE_TRAP)
        leave_failed_routine(study, &diagnosis->monitor_call);
    else if (study->failure.kind == FAILURE_ABORT)
        start_at_refusal(study, &diagnosis->monitor_call);
    else if (monitor_call_is_long(diagnosis))
        start_at_long_call(study, &diagnosis->monitor_call);
}

/* ---- The user's last step ---- */

/* With no debug table, any call of the monitor beyond its vectors is taken to be good. */
static bool enters_monitor_routine(const SymptomStudy *study, const PastStep *step) {
    if (!step->has_run || code_owner(study->session, study->lookup, step->next_pc) != OWNER_SYSTEM)
        return false;
    if (is_system_address(study->lookup, step->next_pc))
        return monitor_call_of(study->lookup, step).routine != ROUTINE_UNKNOWN;
    return past_step_calls(step) && step->next_pc >= VECTOR_COUNT * VECTOR_SPACING;
}

static void note_stray_jump(Diagnosis *diagnosis, const PastStep *step) {
    diagnosis->has_jumped_astray = true;
    diagnosis->stray_target = step->next_pc;
}

/* The last line of some code is a call, and the step has made that call or come back from it. */
static bool runs_on_after_call(SymptomStudy *study, const PastStep *step) {
    bool is_call = enters_monitor_routine(study, step);
    if (!is_call && step->depth_after >= step->depth)
        return false;

    uint32_t site = is_call ? step->address : step->ended_site;
    if (!is_users_code_at(study->session, study->lookup, site))
        return false;

    Instruction call = machine_instruction_at(study->session->machine, site);
    uint32_t end = call.operands.next;
    if (call.written != 1 || !(call.traits & JUMPS) || (!is_call && step->next_pc != end) ||
        is_users_code_at(study->session, study->lookup, end))
        return false;

    study->diagnosis->failing_address = site;
    study->diagnosis->has_run_on = true;
    return true;
}

static void take_users_last_step(SymptomStudy *study, const PastStep *step) {
    study->has_reached_user = true;
    if (study->failure.kind != FAILURE_NONE) {
        study->diagnosis->failing_time = step->time;
        study->diagnosis->failing_address = step->address;
    }

    if (enters_monitor_routine(study, step) && !study->has_passed_data) {
        take_monitor_call(study, step);
        return;
    }
    if (!step->has_run || study->failure.kind == FAILURE_NONE)
        return;

    drop_trails(study);
    if (runs_on_after_call(study, step))
        return;

    study->is_return = step->effect == EFFECT_LOAD_PC && step->operands.b == 2;
    bool names_target = step->operands.b == 0 && step->effect != EFFECT_LOAD_PC;
    bool has_bad_pointer = step->effect == EFFECT_LOAD_PC && step->operands.b != 0 &&
                           (is_senseless_load(study->session, study->lookup, step) ||
                            is_assembled_text(study->lookup, step->word_address));
    if (has_bad_pointer)
        start_trail(study, trail_of_pointer(step));
    else if (effect_jumps_by_value(step->effect) && !names_target)
        start_trail(study, trail_of_jump(step));
    else if (study->has_passed_data && step->next_pc != step->operands.next)
        note_stray_jump(study->diagnosis, step);
    else if (step->next_pc == step->operands.next)
        study->diagnosis->has_run_on =
            !is_users_code_at(study->session, study->lookup, step->next_pc);
}

static bool is_inside_instruction(const SymptomStudy *study, const SmalSpan *span,
                                  uint32_t address) {
    uint32_t at = span->start.offset;
    while (at < address)
        at = machine_instruction_at(study->session->machine, at).operands.next;
    return at != address;
}

/* Words of data may be instructions written by hand, but hardly if they lead out of the program. */
static bool runs_by_accident(const SymptomStudy *study, const PastStep *step) {
    const SmalSpan *span = lookup_span(study->lookup, step->address);
    if (!span || study->failure.kind == FAILURE_NONE)
        return false;
    if (span->kind == SMAL_SPAN_CODE)
        return !span->is_presumed_code && is_inside_instruction(study, span, step->address);
    return study->has_passed_data && !effect_jumps_by_value(step->effect);
}

static void note_monitors_load(SymptomStudy *study, const PastStep *step) {
    size_t count = study->last_load_count;
    if (count == MAX_TRAILS ||
        (count > 0 && study->last_loads[count - 1].word_address == step->word_address))
        return;
    study->last_loads[study->last_load_count++] =
        (Quarry){.word_address = step->word_address, .value = step->result};
}

static void approach_user(SymptomStudy *study, const PastStep *step) {
    bool is_failing_step = step->time == study->end && step->has_trapped;
    if (is_failing_step && study->failure.kind == FAILURE_TRAP)
        start_at_trap(study, step);

    if (step->owner == OWNER_USER && !runs_by_accident(study, step)) {
        take_users_last_step(study, step);
        return;
    }

    if (step->owner != OWNER_SYSTEM)
        study->has_passed_data = true;
    if (!is_failing_step && study->trackers[0].is_active)
        tracker_take(&study->trackers[0], step);
    if (step->access == ACCESS_LOAD && step->word_address >= ROM_SIZE &&
        study->session->exits.is_present)
        note_monitors_load(study, step);
}

/* ---- The trails ---- */

static void follow_rival(SymptomStudy *study, const PastStep *step) {
    const Quarry *rival = &study->trackers[0].rival;
    study->sum_time = step->time;
    start_trail(study, (Trail){.subject = SUBJECT_ADDEND,
                               .user = step->address,
                               .value = rival->value,
                               .use = rival->use,
                               .register_number = rival->register_number});
}

static void begin_ancestry(SymptomStudy *study) {
    const Diagnosis *diagnosis = study->diagnosis;
    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        TrailSubject subject = diagnosis->trails[i].subject;
        if (subject != SUBJECT_HEAP_TAG && subject != SUBJECT_COSTAT)
            ancestry_add(&study->ancestry, &diagnosis->trails[i]);
    }
}

bool follow_symptom(void *context, const PastStep *step) {
    SymptomStudy *study = context;
    if (!study->has_reached_user) {
        /* A command, and not a line, sent it where it failed. */
        if (step->is_edited && step->time < study->end)
            return false;

        approach_user(study, step);
        if (study->has_reached_user)
            begin_ancestry(study);
        return true;
    }

    size_t count = study->diagnosis->trail_count;
    bool wants_more = ancestry_take(&study->ancestry, step);
    for (size_t i = 0; i < count; i++) {
        Tracker *tracker = &study->trackers[i];
        if (tracker->is_active)
            tracker_take(tracker, step);
        wants_more |= tracker->is_active;
    }

    /* What has overwritten a return address or a tag is at fault for its place, not its value. */
    bool is_overwritten =
        study->is_return || study->diagnosis->trails[0].subject == SUBJECT_HEAP_TAG;
    if (count == 1 && study->trackers[0].has_rival && !is_overwritten)
        follow_rival(study, step);
    return wants_more;
}

/* One part of a tied sum is an index, so a slip counts only if the other plainly is that. */
static void settle_tie(SymptomStudy *study) {
    Trail *trails = study->diagnosis->trails;
    bool is_index[2] = {is_trail_of_index(&trails[0], study->sum_time),
                        is_trail_of_index(&trails[1], study->sum_time)};
    for (size_t i = 0; i < 2; i++) {
        if (!is_index[1 - i])
            trails[i].slip = SLIP_NONE;
    }

    if (is_index[1] && !is_index[0])
        study->diagnosis->trail_count = 1;
}

static bool shows_damage(const Trail *trail) {
    MonitorRoutineId writer = trail->lines[0].monitor_call.routine;
    return trail->line_count > 0 && writer != ROUTINE_MALLOC && writer != ROUTINE_FREE;
}

/* Keeps the trail of the first word that MALLOC met and had not written itself. */
static void settle_heap_tags(Diagnosis *diagnosis) {
    size_t index = diagnosis->trail_count;
    while (index > 0 && !shows_damage(&diagnosis->trails[index - 1]))
        index--;

    diagnosis->trail_count = index > 0;
    if (index > 1)
        diagnosis->trails[0] = diagnosis->trails[index - 1];
}

void finish_symptom(SymptomStudy *study, TrailSource source) {
    if (!study->has_reached_user)
        drop_trails(study);

    for (size_t i = 0; i < study->diagnosis->trail_count; i++)
        tracker_finish(&study->trackers[i], source);
    if (study->sum_time != 0)
        settle_tie(study);
    if (study->diagnosis->trails[0].subject == SUBJECT_HEAP_TAG)
        settle_heap_tags(study->diagnosis);
}
