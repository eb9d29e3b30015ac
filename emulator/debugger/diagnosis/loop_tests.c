/* What the exits of a loop test.  For each, the reading goes back to the branch's last run, and
 * then to the step that set its flags.  The values that this took are followed home, and are
 * compared with those of its earlier runs. */
#include "debugger/diagnosis/loop_study.h"

/* ---- The values in a test ---- */

static void add_value(Suspects *values, unsigned number, uint32_t value) {
    values->items[values->count++] = (Quarry){.register_number = (uint8_t)number, .value = value};
}

/* A comparison tests its operands.  Any other instruction tests its result, which comes first. */
static Suspects tested_by(const PastStep *step) {
    bool loads = step->access == ACCESS_LOAD;
    if (step->written == 0 && !loads)
        return operands_of(step);

    Suspects values = {0};
    add_value(&values, step->written, step->result);
    values.items[0].word_address = step->word_address;

    bool has_pointer = loads || step->effect == EFFECT_EXTB || step->effect == EFFECT_EXTH;
    unsigned pointer = step->operands.b;
    if (has_pointer && pointer != 0 && pointer != STACK_POINTER && pointer != step->written)
        add_value(&values, pointer, step->b);
    return values;
}

static void begin_values(LoopStudy *study, LoopExit *exit, ExitStudy *progress,
                         const PastStep *step) {
    Suspects values = tested_by(step);
    exit->value_count = values.count;
    for (size_t i = 0; i < values.count; i++) {
        const Quarry *value = &values.items[i];
        exit->values[i].trail = (Trail){.subject = SUBJECT_TESTED,
                                        .user = step->address,
                                        .value = value->value,
                                        .register_number = value->register_number,
                                        .word_address = value->word_address};
        progress->trackers[i] = new_tracker(study->session, study->lookup, &exit->values[i].trail);
    }
}

static void note_earlier_test(LoopExit *exit, const PastStep *step) {
    Suspects values = tested_by(step);
    exit->test_count++;
    for (size_t i = 0; i < exit->value_count; i++) {
        TestedValue *value = &exit->values[i];
        if (!value->varies && values.items[i].value != value->trail.value) {
            value->varies = true;
            value->earlier = values.items[i].value;
        }
    }
}

/* ---- One exit ---- */

static void take_test(LoopStudy *study, LoopExit *exit, ExitStudy *progress, const PastStep *step) {
    exit->has_test = true;
    exit->test = step->address;
    progress->phase = SEEKING_EARLIER_TESTS;
    progress->test_is_live = step->is_live;
    if (!exit->test_is_monitors)
        begin_values(study, exit, progress, step);
}

/* Returns whether it wants the step before. */
static bool follow_exit(LoopStudy *study, LoopExit *exit, ExitStudy *progress,
                        const PastStep *step) {
    bool sets_flags = step->has_run && step->traits & SETS_FLAGS;
    if (progress->phase == SEEKING_BRANCH) {
        if (step->address == exit->branch && is_step_of_loop(study, step))
            progress->phase = SEEKING_TEST;
        return true;
    }

    if (progress->phase == SEEKING_TEST && sets_flags) {
        exit->test_is_monitors = step->owner == OWNER_SYSTEM;
        progress->phase = SEEKING_ENTRY;
    }
    if (progress->phase == SEEKING_ENTRY && step->owner != OWNER_SYSTEM)
        take_test(study, exit, progress, step);
    if (progress->phase != SEEKING_EARLIER_TESTS)
        return true;

    bool wants_more = step->time > study->loop->since;
    if (wants_more && step->address == exit->test && step->has_run &&
        step->is_live == progress->test_is_live)
        note_earlier_test(exit, step);

    for (size_t i = 0; i < exit->value_count; i++) {
        if (progress->trackers[i].is_active) {
            tracker_take(&progress->trackers[i], step);
            wants_more = true;
        }
    }
    return wants_more;
}

/* ---- A jump back through a register or a word ---- */

static bool follow_jump(LoopStudy *study, const PastStep *step) {
    if (study->jump_tracker.trail) {
        tracker_take(&study->jump_tracker, step);
        return study->jump_tracker.is_active;
    }

    if (step->address == study->loop->closing && step->has_run &&
        step->next_pc == study->loop->entry) {
        *study->jump_trail = trail_of_jump(step);
        study->jump_tracker = new_tracker(study->session, study->lookup, study->jump_trail);
    }
    return true;
}

bool follow_loop_tests(void *context, const PastStep *step) {
    LoopStudy *study = context;
    Loop *loop = study->loop;
    if (study->jump_trail)
        return follow_jump(study, step);

    bool wants_more = false;
    for (size_t i = 0; i < loop->exit_count; i++) {
        if (follow_exit(study, &loop->exits[i], &study->exits[i], step))
            wants_more = true;
    }
    return wants_more;
}

void finish_loop_tests(LoopStudy *study, TrailSource source) {
    tracker_finish(&study->jump_tracker, source);
    for (size_t i = 0; i < study->loop->exit_count; i++) {
        for (size_t k = 0; k < MAX_TESTED_VALUES; k++)
            tracker_finish(&study->exits[i].trackers[k], source);
    }
}
