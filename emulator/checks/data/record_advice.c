/* What to say of a word that its record has lost, as records.c defines that. */
#include "checks/parts.h"

#include "checks/source_text.h"

enum { MAX_RECORD_WORDS = 16384 };

/* ---- The size of a record ---- */

/* As far as the routine has used it yet, and as far as its lines store named fields.  A line that
 * subtracts from a field's name is taken to run while R2 is at `moved_stack`. */
static uint32_t size_of_record(const Checker *checker, const ShadowCall *owner,
                               uint32_t moved_stack) {
    uint32_t first = owner->frame.stack / 4, size = 0;
    for (uint32_t i = 0; i < MAX_RECORD_WORDS && first + i < checker->heap_low / 4; i++) {
        if (checker->records[first + i].owner == owner->serial)
            size = 4 * (i + 1);
    }

    Paths routine = body_of_routine(checker, owner->frame.entry);
    for (size_t i = 0; i < routine.count; i++) {
        Instruction store = machine_instruction_at(checker->machine, routine.addresses[i]);
        if (store.effect != EFFECT_STORE || checker->fields[store.address / 2] < FIRST_NAMED_FIELD)
            continue;

        /* A jump may have led into another routine. */
        uint32_t entry = entry_above(checker, store.address);
        if (entry != NOWHERE && entry != owner->frame.entry)
            continue;

        /* A sum may reach into the next record, for an argument. */
        SmalLine line = parsed_line_at(checker->lookup, store.address);
        if (has_text_in_either_case(line.text, line.operands, "+"))
            continue;

        uint32_t offset = store.operands.value;
        if (last_operand_subtracts(&line))
            offset += moved_stack - owner->frame.stack;
        if (offset < 4 * MAX_RECORD_WORDS && offset % 4 == 0 && offset >= size)
            size = offset + 4;
    }
    return size;
}

/* A note at the line that defines a name, or else at the site that uses it. */
static Remark at_definition(const Checker *checker, const char *name, Remark note) {
    note.line = line_that_defines(checker->lookup, note.address, name);
    if (note.line != 0)
        note.file = lookup_span(checker->lookup, note.address)->file;
    return note;
}

Remark note_on_constant(const Checker *checker, uint32_t site, bool skips_subtracted) {
    SmalLine line = parsed_line_at(checker->lookup, site);
    Phrase name = name_in_last_operand(&line, skips_subtracted);
    if (line_that_defines(checker->lookup, site, name.text) == 0)
        return (Remark){0};
    return at_definition(checker, name.text, remark(site, "%s is defined here", name.text));
}

static Phrase name_size(const Checker *checker, const RecordWord *word) {
    SmalLine line = parsed_line_at(checker->lookup, word->losing_move);
    Phrase name = name_in_last_operand(&line, false);
    if (line_that_defines(checker->lookup, word->losing_move, name.text) == 0)
        return phrase_of("the record's size");
    return name;
}

Remark note_on_short_record(const Checker *checker, uint32_t address) {
    const RecordWord *word = &checker->records[address / 4];
    const ShadowCall *owner = owner_of(checker, word);
    if (!owner || word->loss != LOST_TO_CALLEE || word->losing_move == NOWHERE)
        return (Remark){0};

    Phrase size = name_size(checker, word);
    return at_definition(checker, size.text,
                         remark(word->losing_move, "%s is %d, and must be at least %u", size.text,
                                (int32_t)(word->losing_stack - owner->frame.stack),
                                size_of_record(checker, owner, word->losing_stack)));
}

/* ---- The cause ---- */

static Phrase describe_word(const Checker *checker, const ShadowCall *owner, uint32_t address) {
    const RecordWord *word = &checker->records[address / 4];
    Phrase name = name_field(checker, word->site);
    if (word->field == GUARD_FIELD)
        name = phrase_of("the exception guard");
    else if (name.text[0] == '\0')
        name = phrase_of("the word");

    return phrase_of("%s at offset %u of the activation record of %s", name.text,
                     address - owner->frame.stack,
                     name_address(checker->lookup, owner->frame.entry).text);
}

/* The field was written as X, where R2 had moved and X-ARSIZE was meant. */
static bool forgets_to_subtract(const Checker *checker, const ShadowCall *owner, uint32_t address) {
    const RecordWord *word = &checker->records[address / 4];
    SmalLine line = parsed_line_at(checker->lookup, word->site);
    uint32_t offset = machine_instruction_at(checker->machine, word->site).operands.value;
    return word->field >= FIRST_NAMED_FIELD && word->losing_stack != owner->frame.stack &&
           address - offset == word->losing_stack && !last_operand_subtracts(&line);
}

/* The same for a guard: its macro ran when R2 had already been moved for the call. */
static bool installs_guard_late(const Checker *checker, const ShadowCall *owner, uint32_t address) {
    const RecordWord *word = &checker->records[address / 4];
    SmalLine line = parsed_line_at(checker->lookup, word->site);
    uint32_t offset = machine_instruction_at(checker->machine, word->site).operands.value;
    return word->field == GUARD_FIELD && word->losing_stack != owner->frame.stack &&
           address - offset == word->losing_stack &&
           !has_text_in_either_case(line.text, line.operands, "-");
}

static void explain_callee(const Checker *checker, Finding *finding, const ShadowCall *owner,
                           uint32_t address) {
    const RecordWord *word = &checker->records[address / 4];
    Phrase field = describe_word(checker, owner, address);
    uint32_t size = size_of_record(checker, owner, word->losing_stack);

    if (forgets_to_subtract(checker, owner, address)) {
        Phrase name = name_field(checker, word->site);
        finding->cause = remark(word->site,
                                "this stores %s beyond the activation record, as R2 has already "
                                "been moved past that; write %s-%s",
                                name.text, name.text, name_size(checker, word).text);
        finding->notes[2] = remark(word->losing_call, "so this call overwrites it");
    } else if (installs_guard_late(checker, owner, address)) {
        finding->cause =
            remark(word->site, "this puts the guard beyond the activation record, as R2 has "
                               "already been moved past that; install it before R2 is moved");
        finding->notes[2] = remark(word->losing_call, "so this call overwrites it");
    } else if (word->losing_stack == owner->frame.stack) {
        finding->cause =
            remark(word->losing_call,
                   "this call overwrites %s, as R2 has not been moved past the record; "
                   "add at least %u to R2 before the call, and take it off afterwards",
                   field.text, size);
    } else {
        finding->cause =
            remark(word->losing_call,
                   "this call overwrites %s, as R2 has been moved by only %d bytes; "
                   "the record needs at least %u",
                   field.text, (int32_t)(word->losing_stack - owner->frame.stack), size);
        finding->notes[2] = note_on_short_record(checker, address);
    }

    uint32_t store = checker->writers[address / 4];
    if (store != word->losing_call)
        finding->notes[0] = remark(store, "this is the latest store that overwrote it");
}

static void explain_other_field(const Checker *checker, Finding *finding, const ShadowCall *owner,
                                uint32_t address) {
    const RecordWord *word = &checker->records[address / 4];
    uint32_t store = checker->writers[address / 4];
    Phrase field = describe_word(checker, owner, address);

    if (checker->fields[store / 2] == GUARD_FIELD || word->field == GUARD_FIELD)
        finding->cause = remark(store,
                                "this overwrites %s; a guard takes EXSIZE (12) bytes, which no "
                                "other field may share",
                                field.text);
    else
        finding->cause =
            remark(store, "this overwrites %s; give each field an offset of its own", field.text);

    finding->notes[0] = note_on_constant(checker, store, true);
    finding->notes[2] = note_on_constant(checker, word->site, true);
}

void explain_lost_word(const Checker *checker, Finding *finding, const ShadowCall *owner,
                       uint32_t address) {
    if (checker->records[address / 4].loss == LOST_TO_CALLEE)
        explain_callee(checker, finding, owner, address);
    else
        explain_other_field(checker, finding, owner, address);
}
