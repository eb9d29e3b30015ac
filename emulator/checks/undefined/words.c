/* What to say of a word of the stack or the heap that the program has not written. */
#include "checks/undefined/uses.h"

#include "checks/source_text.h"

/* The call of the monitor is in some other routine than the reader's. */
static bool is_spoilt_elsewhere(const Checker *checker, Origin origin, uint32_t reader) {
    Paths routine = body_of_routine(checker, users_call(checker)->frame.entry);
    if (!paths_reach(&routine, reader))
        routine = body_of_routine(checker, entry_above(checker, reader));
    return routine.count > 0 && !paths_reach(&routine, origin.address);
}

/* The reader is a call of the monitor, which has loaded the word as part of a string. */
static bool is_read_as_string(const Checker *checker, uint32_t reader) {
    const ShadowCall *call = checker->call;
    if (call->monitor_site != reader)
        return false;

    const MonitorEntry *entry = &checker->monitor_entry;
    for (const MonitorValue *given = monitor_routines[entry->routine].given; given->name; given++) {
        if (given->kind == MONITOR_STRING)
            return true;
    }
    return false;
}

static Remark describe_string(const Checker *checker, Origin origin, uint32_t reader) {
    const char *routine = monitor_routines[checker->monitor_entry.routine].name;
    if (checker->monitor_entry.appends_to_nothing)
        return remark(reader,
                      "this has %s add to a buffer that holds no string yet; use STRCPY for the "
                      "first part, or store a zero at its start",
                      routine);
    return remark(reader,
                  "this has %s read bytes of the %s that the program has not written; check where "
                  "the string starts, and store a zero after its last character",
                  routine, origin.kind == ORIGIN_HEAP ? "heap" : "stack");
}

bool loads_unsaved_link(const Checker *checker, const Instruction *load) {
    Instruction jump = end_of_run(checker, load->address);
    return load->effect == EFFECT_LOAD && load->written == 1 && load->operands.b == 2 &&
           checker->call != checker->calls && checker->call->link_slot == NOWHERE &&
           !checker->call->entered_monitor && is_return(&jump);
}

/* The line of this call that stored at the load's offset, with R2 as at its entry; or NOWHERE. */
static uint32_t store_before_move(const Checker *checker, const Instruction *load) {
    const ShadowCall *call = users_call(checker);
    uint32_t address = call->frame.stack + load->operands.value;
    if (!(load->traits & USES_MEMORY) || load->operands.b != 2 || call == checker->calls ||
        address >= checker->machine->memory.size || checker->words[address / 4].shadow.undefined)
        return NOWHERE;

    const RecordWord *word = &checker->records[address / 4];
    Instruction store = machine_instruction_at(checker->machine, word->site);
    bool is_same_offset = store.effect == EFFECT_STORE && store.operands.b == 2 &&
                          store.operands.value == load->operands.value;
    bool has_moved = call->stack_move_count > 0 && call->stack_moves[0].site < load->address;
    return word->owner == call->serial && is_same_offset && has_moved ? store.address : NOWHERE;
}

uint32_t store_passed_by(const Checker *checker, uint32_t reader) {
    Instruction load = machine_instruction_at(checker->machine, reader);
    if (!(load.traits & USES_MEMORY) || load.operands.b != 2)
        return NOWHERE;

    bool has_way_round = false;
    Instruction line = load;
    while (line.effect != EFFECT_STORE || line.operands.b != 2 ||
           line.operands.value != load.operands.value) {
        if (reader - line.address >= MAX_WALK || checker->code_marks[line.address / 2] & IS_ROUTINE)
            return NOWHERE;

        has_way_round |= label_at(checker->lookup, line.address) != NULL;
        line = instruction_before(checker, line.address);
        if (line.effect == EFFECT_ILLEGAL || line.written == 2)
            return NOWHERE;
    }

    /* If it has ever run, it may have this time too, and stored what was itself undefined. */
    Instruction above = instruction_before(checker, line.address);
    bool may_have_run = !(checker->code_marks[line.address / 2] & IS_UNINSPECTED) &&
                        (has_call_between(checker, line.address, reader) ||
                         above.effect == EFFECT_STUFFB || above.effect == EFFECT_STUFFH);
    return has_way_round && !may_have_run ? line.address : NOWHERE;
}

static Remark describe_stack_word(const Checker *checker, Origin origin, uint32_t reader,
                                  const char *use) {
    if (is_guard_macro_at(checker->lookup, reader) && !goes_by_pointer(checker, reader))
        return remark(reader, "this removes a guard that was never installed; EXINSTALL must come "
                              "first, with the same field, and with R2 in the same place");

    if (origin.kind == ORIGIN_STACK && origin.number != 0)
        return remark(reader,
                      "this reads the word of the stack where R%u was saved; check where the "
                      "pointer came from, and how far it has gone",
                      origin.number);

    /* A word that was loaded only to have a byte stuffed into it is still in its register. */
    Instruction line = machine_instruction_at(checker->machine, reader);
    if (is_call(&line))
        return remark(reader, "an argument of this call holds bytes of the stack that were never "
                              "written; set the whole of each argument first");

    if (loads_unsaved_link(checker, &line))
        return remark(reader,
                      "this loads a word that is not the return address of %s, as that was never "
                      "stored; store R1 there on entry",
                      name_routine(checker).text);

    const char *mend = "store to it first";
    if (store_before_move(checker, &line) != NOWHERE)
        mend = "R2 has moved since the field was stored, so move it back first, or take that much "
               "off the offset";
    else if (goes_by_pointer(checker, reader))
        mend = "store to it first, or check how far the pointer has gone";
    else if (strcmp(use, AS_ADDRESS) == 0)
        mend = "store to it first, or use LEA if you want its address";
    else if (origin.kind == ORIGIN_STACK_CLOBBERED && !is_spoilt_elsewhere(checker, origin, reader))
        mend = "store to it first, and keep R2 above it during calls";

    if (origin.kind == ORIGIN_STACK) {
        const ShadowWord *word = &checker->words[origin.address / 4];
        bool has_some_bytes =
            word->is_written && word->shadow.undefined && word->shadow.undefined != UINT32_MAX;
        return remark(reader, "this reads %s of the stack that has never been written; %s",
                      has_some_bytes ? "a part of a word" : "a word", mend);
    }
    return remark(reader, "this reads a word of the stack that was last written by %s; %s",
                  monitor_routines[origin.routine].name, mend);
}

Remark describe_undefined_word(const Checker *checker, Origin origin, uint32_t reader,
                               const char *use) {
    if (is_read_as_string(checker, reader))
        return describe_string(checker, origin, reader);
    if (origin.kind == ORIGIN_HEAP)
        return remark(reader, "this reads a word of the heap that has never been written; store to "
                              "it first, or check that the pointer leads to the block that you "
                              "mean");
    return describe_stack_word(checker, origin, reader, use);
}

void note_undefined_word(const Checker *checker, Finding *finding, Origin origin) {
    uint32_t reader = finding->cause.address;
    if (is_read_as_string(checker, reader) && checker->monitor_entry.appends_to_nothing)
        note_choice_of_routine(checker, finding, reader);

    if (origin.kind == ORIGIN_HEAP)
        note_unset_field_of_block(checker, finding, origin);
    else
        note_unset_field_of_record(checker, finding);

    Instruction load = machine_instruction_at(checker->machine, reader);
    uint32_t earlier = store_before_move(checker, &load), passed = store_passed_by(checker, reader);
    if (earlier != NOWHERE) {
        add_note(checker, finding, remark(earlier, "it was stored here"));
        add_note(checker, finding,
                 remark(last_stack_move(users_call(checker)), "R2 was moved here"));
    } else if (passed != NOWHERE) {
        note_line_passed_by(checker, finding, passed);
    }

    note_stepping(checker, finding);
    if (origin.kind == ORIGIN_STACK && origin.number != 0 && checker->straying_site == reader)
        note_pointer(checker, finding, checker->straying_pointer);
}
