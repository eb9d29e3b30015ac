#include "report/diagnosis/trail_words.h"

#include "base/numbers.h"
#include "checks/source_text.h"
#include "debugger/diagnosis/looks.h"
#include "report/diagnosis/value_words.h"

#include <inttypes.h>

/* ---- Calls of the monitor ---- */

static Phrase say_argument(const Debugger *debugger, const MonitorValue *given, uint32_t value) {
    if (given->kind == MONITOR_SIGNED || given->kind == MONITOR_COUNT ||
        given->kind == MONITOR_WIDTH)
        return phrase_of("%d", (int32_t)value);
    if (given->kind == MONITOR_UNSIGNED)
        return phrase_of("%u", value);
    if (given->kind == MONITOR_CHARACTER && value >= ' ' && value <= '~')
        return phrase_of("'%c'", (char)value);
    return say_value(debugger, value);
}

static Phrase list_arguments(const Debugger *debugger, const MonitorCall *call) {
    Phrase list = {""};
    const char *joint = "";
    for (const MonitorValue *given = monitor_routines[call->routine].given; given->name; given++) {
        Phrase value = say_argument(debugger, given, monitor_argument(call, given));
        list = phrase_of("%s%s%s = %s", list.text, joint, given->name, value.text);
        joint = given[1].name && given[2].name ? ", " : " and ";
    }
    return list;
}

Phrase describe_monitor_call(const Debugger *debugger) {
    const MonitorCall *call = &debugger->diagnosis.monitor_call;
    const MonitorRoutine *routine = &monitor_routines[call->routine];
    if (!routine->given[0].name)
        return phrase_of("%s is under way, and takes no arguments", routine->name);

    Phrase words = phrase_of("%s was given %s", routine->name, list_arguments(debugger, call).text);
    const MachineConfig *config = &debugger->session->machine->config;
    if (monitor_call_is_long(&debugger->diagnosis))
        return phrase_of("%s, and has been running for %" PRIu64 " steps", words.text,
                         debugger->diagnosis.monitor_steps);
    if (!session_has_failed(debugger->session))
        return phrase_of("%s, and only happened to be under way when the run was stopped",
                         words.text);
    if (call->routine != ROUTINE_PUTAT)
        return words;
    return phrase_of("%s; the display has %u column%s and %u row%s, counted from 0", words.text,
                     config->columns, plural(config->columns), config->rows, plural(config->rows));
}

static const char *name_in_list(const MonitorValue *values, unsigned register_number) {
    for (; values->name; values++) {
        if (values->number == register_number)
            return values->name;
    }
    return NULL;
}

/* ---- The value ---- */

/* A counter passes through values that only happen to be addresses. */
static bool is_trail_of_count(const Trail *trail) {
    bool is_number = trail->use == USE_UNKNOWN || trail->use == USE_NUMBER;
    for (size_t i = 0; i < trail->line_count; i++) {
        const TrailLine *line = &trail->lines[i];
        if (line->turns_to_pointer || line->operand_count > 1)
            return false;
    }
    return is_number && trail->source == SOURCE_LINE &&
           magnitude_of(trail->origin.value) < MONITOR_END;
}

Phrase say_trail_number(const Debugger *debugger, const Trail *trail, uint32_t value) {
    bool is_shapeless =
        looks_of(debugger->session, debugger->lookup, value).kind == LOOKS_LIKE_NOTHING;
    if (is_trail_of_count(trail) || (trail->subject == SUBJECT_TESTED && is_shapeless))
        return phrase_of("%d", (int32_t)value);
    return say_number(debugger, value);
}

/* A word that has both text and other bytes may happen to have the bits of a float. */
static bool only_seems_float(const Debugger *debugger, uint32_t value, uint32_t address) {
    const SmalSpan *data = lookup_span(debugger->lookup, address);
    return data && data->kind == SMAL_SPAN_DATA &&
           looks_of(debugger->session, debugger->lookup, value).kind == LOOKS_FLOAT;
}

/* What a pointer has run on into is there by chance. */
static bool has_overrun(const Debugger *debugger, const Trail *trail) {
    const Findings *findings = &debugger->findings;
    return findings->count > 0 && findings->items[0].stray_word != 0 &&
           findings->items[0].stray_word / 4 == trail->value / 4;
}

static Phrase say_bad_value(const Debugger *debugger, const Trail *trail) {
    Phrase number = say_number(debugger, trail->value), looks = say_looks(debugger, trail->value);
    if (trail->value == 0 && trail->use == USE_ADDRESS)
        return phrase_of("0, a null pointer");

    if (trail->use == USE_NUMBER)
        number = phrase_of("%d", (int32_t)trail->value);

    bool is_plain = trail->use == USE_NUMBER &&
                    (magnitude_of(trail->value) < MONITOR_END || is_trail_of_count(trail));

    /* The finding has said which block the pointer belongs to. */
    LooksKind kind = looks_of(debugger->session, debugger->lookup, trail->value).kind;
    bool is_region = kind == LOOKS_STACK || kind == LOOKS_HEAP || kind == LOOKS_RAM;
    if (trail->subject == SUBJECT_FINDING && (is_region || has_overrun(debugger, trail)))
        return number;

    bool is_from_text = trail->source == SOURCE_ASSEMBLED &&
                        only_seems_float(debugger, trail->value, trail->origin.word_address);
    if (is_plain || is_from_text || looks.text[0] == '\0')
        return number;
    return phrase_of("%s, which looks like %s", number.text, looks.text);
}

static const char *name_missing_bits(uint32_t costat) {
    if (costat & COSTAT_FPU_ENABLED)
        return "FPSEL";
    return (costat & COSTAT_SELECTION) == COSTAT_FPU_SELECTED ? "FPENAB" : "FPENAB and FPSEL";
}

Phrase describe_trail(const Debugger *debugger, const Trail *trail) {
    Phrase holder = say_holder(debugger, trail->register_number, trail->word_address);
    Phrase value = say_bad_value(debugger, trail);
    Phrase user = name_line(debugger->lookup, trail->user);
    const MonitorRoutine *routine = &monitor_routines[debugger->diagnosis.monitor_call.routine];

    switch (trail->subject) {
    case SUBJECT_POINTER:
        if (trail->register_number == STACK_POINTER)
            return phrase_of("The stack pointer, R2, was %s", value.text);
        return phrase_of("The pointer, in %s, was %s", holder.text, value.text);
    case SUBJECT_TARGET:
        return phrase_of("The jump at %s took its target from %s, which held %s", user.text,
                         holder.text, value.text);
    case SUBJECT_ARGUMENT:
        return phrase_of("The argument `%s`, in %s, was %s",
                         name_in_list(routine->given, trail->register_number), holder.text,
                         value.text);
    case SUBJECT_HEAP_TAG:
        return phrase_of(
            "MALLOC keeps a word of its own between blocks, and the one at #%06X held %s",
            trail->word_address, say_value(debugger, trail->value).text);
    case SUBJECT_COSTAT:
        return phrase_of("COSTAT was #%04X, which lacks %s", trail->value,
                         name_missing_bits(trail->value));
    case SUBJECT_FINDING:
        return phrase_of("The pointer that the checks found at fault at %s, in %s, was %s",
                         user.text, holder.text, value.text);
    case SUBJECT_ADDEND:
        return phrase_of("The other part of the sum at %s, in %s, was %s", user.text, holder.text,
                         value.text);
    default:
        return phrase_of("%s was %s", holder.text, say_value(debugger, trail->value).text);
    }
}

/* ---- Its lines ---- */

static Phrase describe_monitor_deed(const Debugger *debugger, const TrailLine *line) {
    const MonitorCall *call = &line->monitor_call;
    const MonitorRoutine *routine = &monitor_routines[call->routine];
    Phrase value = say_value(debugger, line->value);
    if (line->register_number == 0)
        return phrase_of("%s stores %s in %s", routine->name, value.text,
                         say_word(debugger, line->word_address).text);

    if (call->routine == ROUTINE_MALLOC && line->register_number == 3 && line->value == 0) {
        bool is_too_large = call->arguments[0] >= debugger->session->machine->config.ram_size;
        return phrase_of("MALLOC returns 0, as %s for %u byte%s",
                         is_too_large ? "all of RAM is too small"
                                      : "the heap is full: it has no room",
                         call->arguments[0], plural(call->arguments[0]));
    }

    if (call->routine == ROUTINE_UNKNOWN)
        return phrase_of("leads into the monitor, which leaves %s in R%u", value.text,
                         line->register_number);
    if (!name_in_list(routine->returns, line->register_number))
        return phrase_of("%s may change R%u, and leaves %s there", routine->name,
                         line->register_number, say_number(debugger, line->value).text);

    Phrase result =
        phrase_of("%s returns %s in R%u", routine->name, value.text, line->register_number);
    if (!routine->given[0].name)
        return result;
    return phrase_of("%s, given %s", result.text, list_arguments(debugger, call).text);
}

static Phrase describe_load(const Debugger *debugger, const Trail *trail, const TrailLine *line) {
    Phrase word = say_word(debugger, line->word_address);
    if (line->turns_to_pointer && is_assembled_text(debugger->lookup, line->word_address))
        return phrase_of("loads %s from %s, which holds bytes and not an address, through R%u",
                         say_number(debugger, line->value).text, word.text, line->source_register);
    const SmalSpan *span = lookup_span(debugger->lookup, line->word_address);
    if (line->turns_to_pointer && span && span->kind == SMAL_SPAN_WORDS &&
        !is_system_address(debugger->lookup, line->word_address))
        return phrase_of("loads 0, and no address, from %s at %s, through R%u", word.text,
                         name_line(debugger->lookup, line->word_address).text,
                         line->source_register);
    if (line->turns_to_pointer)
        return phrase_of("loads %s from %s, where you have no data, through R%u",
                         say_number(debugger, line->value).text, word.text, line->source_register);
    if (is_trail_of_count(trail))
        return phrase_of("loads %d from %s", (int32_t)line->value, word.text);
    if (only_seems_float(debugger, line->value, line->word_address))
        return phrase_of("loads %s from %s", say_number(debugger, line->value).text, word.text);
    return phrase_of("loads %s from %s", say_value(debugger, line->value).text, word.text);
}

static Phrase describe_store(const Debugger *debugger, const TrailLine *line, Phrase value) {
    Phrase word = say_word(debugger, line->word_address);
    if (line->turns_to_pointer)
        return phrase_of("stores %s there, through R%u", value.text, line->source_register);
    return phrase_of("stores %s in %s", value.text, word.text);
}

static Phrase describe_arithmetic(const Debugger *debugger, const Trail *trail,
                                  const TrailLine *line) {
    Instruction maker = machine_instruction_at(debugger->session->machine, line->address);
    if (maker.effect == EFFECT_COGET && maker.operands.value / 2 == 1 &&
        !fpu_is_in_long_mode(&debugger->session->machine->state.fpu))
        return phrase_of("gets the floating-point number %g in R%u",
                         (double)float_of_word(line->value), line->register_number);

    Phrase result = phrase_of("makes R%u %s", line->register_number,
                              say_trail_number(debugger, trail, line->value).text);
    if (line->operand_count == 0)
        return result;

    result = phrase_of("%s, from %s", result.text,
                       say_trail_number(debugger, trail, line->operands[0]).text);
    if (line->operand_count == 1)
        return result;
    return phrase_of("%s and %s", result.text,
                     say_trail_number(debugger, trail, line->operands[1]).text);
}

static Phrase describe_deed(const Debugger *debugger, const Trail *trail, const TrailLine *line) {
    unsigned number = line->register_number;
    switch (line->deed) {
    case DEED_SETS:
        if (number == COPROCESSOR_STATUS)
            return phrase_of("sets COSTAT");
        if (line->use == USE_NUMBER &&
            looks_of(debugger->session, debugger->lookup, line->value).kind == LOOKS_RAM)
            return phrase_of("sets R%u to %u", number, line->value);
        return phrase_of("sets R%u to %s", number, say_value(debugger, line->value).text);
    case DEED_COPIES:
        return phrase_of("copies it from R%u", line->source_register);
    case DEED_COMPUTES:
        return describe_arithmetic(debugger, trail, line);
    case DEED_LOADS:
        return describe_load(debugger, trail, line);
    case DEED_STORES:
        return describe_store(debugger, line, say_trail_number(debugger, trail, line->value));
    case DEED_PASSES:
        return phrase_of("passes it to %s in R%u",
                         name_address(debugger->lookup, line->callee).text, number);
    case DEED_GETS_BACK:
        return phrase_of("%s leaves it in R%u", name_address(debugger->lookup, line->callee).text,
                         number);
    case DEED_LINKS:
        return phrase_of("puts this call's return address in R%u", number);
    default:
        return describe_monitor_deed(debugger, line);
    }
}

Phrase describe_trail_line(const Debugger *debugger, const Trail *trail, const TrailLine *line) {
    Phrase deed = describe_deed(debugger, trail, line);
    if (line->repeats == 1)
        return deed;
    return phrase_of("%s (the last of %" PRIu64 " times)", deed.text, line->repeats);
}

/* ---- Its end ---- */

static uint32_t first_word_of(const Trail *trail) {
    return trail->line_count > 0 ? trail->origin.word_address : trail->word_address;
}

static bool stores_first_word(const Trail *trail) {
    for (size_t i = 0; i < trail->line_count; i++) {
        const TrailLine *line = &trail->lines[i];
        if (line->deed == DEED_STORES && line->word_address == first_word_of(trail))
            return true;
    }
    return false;
}

/* A line that ran many times is shown with its last word, and the trail may end at an earlier. */
static bool is_first_word_shown(const Trail *trail) {
    return trail->line_count == 0 ||
           trail->lines[trail->line_count - 1].word_address == first_word_of(trail);
}

static Phrase describe_assembled_word(const Debugger *debugger, uint32_t address, bool is_shown) {
    const char *word = is_shown ? "That word" : "It began with a word that";
    if (!is_users_line_at(debugger->lookup, address))
        return phrase_of("%s is as it was when the program was loaded", word);
    return phrase_of("%s was assembled at %s", word, name_line(debugger->lookup, address).text);
}

static Phrase describe_startup(unsigned register_number) {
    if (register_number == 0)
        return phrase_of("That word is as the monitor left it, before MAIN began");
    if (register_number == 1)
        return phrase_of("R1 held the return address of MAIN");
    if (register_number == STACK_POINTER)
        return phrase_of("R2 began at the start of the stack");
    return phrase_of("No line had set R%u, so it was as the monitor left it before MAIN began",
                     register_number);
}

Phrase describe_trail_source(const Debugger *debugger, const Trail *trail) {
    switch (trail->source) {
    case SOURCE_ASSEMBLED:
        return describe_assembled_word(debugger, first_word_of(trail), is_first_word_shown(trail));
    case SOURCE_UNSTORED:
        return phrase_of("%s had been stored in %s",
                         stores_first_word(trail) ? "Until then, nothing" : "Nothing",
                         say_word(debugger, first_word_of(trail)).text);
    case SOURCE_UNSET:
        if (trail->source_register == COPROCESSOR_STATUS)
            return phrase_of("No line had set COSTAT");
        return phrase_of("No line had put anything in R%u", trail->source_register);
    case SOURCE_STARTUP:
        return describe_startup(trail->source_register);
    case SOURCE_COMMAND:
        return phrase_of("A command, such as `call` or `set`, had put it there");
    case SOURCE_TOO_OLD:
        return phrase_of("The trail is cut short here: it is followed for only %" PRIu64 " steps",
                         debugger->diagnosis.reach);
    case SOURCE_LOST:
        return phrase_of("The trail is cut short here: it could not be followed further");
    default:
        return (Phrase){""};
    }
}

/* LEA reaches only what is near, in the same module. */
static Phrase say_taking_address(const Debugger *debugger, const TrailLine *load) {
    const Lookup *lookup = debugger->lookup;
    bool is_near = load->word_address < ROM_SIZE && lookup_module(lookup, load->word_address) ==
                                                        lookup_module(lookup, load->address);
    return phrase_of("%s R%u,%s", is_near ? "LEA" : "LIL", load->register_number,
                     name_variable(lookup, load->word_address).text);
}

static Phrase describe_address_for_load(const Debugger *debugger, const TrailLine *line) {
    if (line->source_register != 0)
        return phrase_of("this gives the address of a field, and not the word that is stored "
                         "there; to get the word, write LOAD");

    Phrase name = name_variable(debugger->lookup, line->value);
    unsigned number = line->register_number;
    Phrase fault =
        phrase_of("this gives the address of %s, and not the word that is stored there", name.text);
    if (line->value >= ROM_SIZE)
        return phrase_of("%s; to get the word, follow it with LOADS R%u,R%u", fault.text, number,
                         number);
    return phrase_of("%s; to get the word, write LOAD R%u,%s in place of LEA or LIL", fault.text,
                     number, name.text);
}

Phrase describe_slip(const Debugger *debugger, const Trail *trail) {
    const TrailLine *line = &trail->origin;
    if (trail->slip == SLIP_NONE)
        return (Phrase){""};
    if (trail->slip == SLIP_ADDRESS_FOR_LOAD)
        return describe_address_for_load(debugger, line);

    Phrase name = name_variable(debugger->lookup, line->word_address);
    Phrase mend = say_taking_address(debugger, line);

    SmalLine source = parsed_line_at(debugger->lookup, line->address);
    int length = (int)(source.operation.end - source.operation.start);
    if (length > 0 && !has_operation(&source, "LOAD") && !has_operation(&source, "LOADCC"))
        return phrase_of("a LOAD in the macro %.*s gets the word that is stored at %s, and not its "
                         "address; if you meant the address, the macro needs LEA or LIL there, or "
                         "this call needs a word that holds it",
                         length, source.text + source.operation.start, name.text);
    if (trail->slip == SLIP_PERHAPS_LOAD)
        return phrase_of("LOAD gets the word that is stored at %s, and not its address; if you "
                         "meant the address, write %s",
                         name.text, mend.text);
    return phrase_of("LOAD gets the word that is stored at %s, and not its address; write %s",
                     name.text, mend.text);
}
