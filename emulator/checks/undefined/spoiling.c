/* Registers that the user's own routine, or one of the macros for exceptions, changes while its
 * caller still wants them.  Such a register becomes undefined, as after a call of the monitor.
 *
 * The hard part is that the routine may mean the register as a result, whatever its comment calls
 * it.  So it must really come back changed.  It is then spoilt if the routine's header comment says
 * that it returns nothing and uses that argument; if the routine is calling itself, and has saved
 * that argument in its record; or if all of these hold:
 *
 *   - the routine does not read what the caller had there, and has itself used what it leaves;
 *   - the comment does not give the register as a result;
 *   - the caller set it just before the call, for no other use; or counts a loop in it; or has
 *     lately set it, and the comment says that the routine uses it.
 *
 * It is spoilt too if the comment says that the routine uses it and gives R3, and the caller has
 * just saved it in a field that it never loads. */
#include "checks/parts.h"

#include "checks/header_comments.h"
#include "checks/source_text.h"

enum { LOOK_BACK = 12, LOOK_AHEAD = 12, MAX_OPENING = 32 }; /* instructions */

/* A spoilt set holds R3 to R7, and this if the routine need not be seen to have used them. */
enum { IS_CERTAIN = 1 };

/* ---- What the code shows ---- */

bool is_scratch_value(const Checker *checker, uint32_t setter) {
    Instruction maker = machine_instruction_at(checker->machine, setter), next = maker;
    for (int i = 0; i < LOOK_AHEAD && !(next.traits & JUMPS); i++) {
        next = machine_instruction_at(checker->machine, next.operands.next);
        if (next.writes & maker.writes)
            return false;
        if (next.reads & maker.writes)
            return true;
    }
    return false;
}

/* Sets of the registers that the straight run of code before a call gives values to. */
typedef struct {
    unsigned set, unread;
} CallersValues;

/* A second result is often set to 0 or -1 beforehand, for no reason. */
static CallersValues values_before(const Checker *checker, const Instruction *call) {
    CallersValues values = {0};
    unsigned used = 0;
    Instruction before = instruction_before(checker, call->address);

    for (int i = 0; i < LOOK_BACK && !may_jump(&before); i++) {
        uint32_t value = before.operands.value;
        bool clears_result =
            before.effect == EFFECT_CONSTANT && (value == 0 || value == UINT32_MAX);
        if (!clears_result) {
            values.set |= before.writes;
            values.unread |= before.writes & ~used;
        }
        used |= before.reads | before.writes;
        before = instruction_before(checker, before.address);
    }
    return values;
}

static unsigned counters_round(const Checker *checker, const Instruction *call) {
    CodeLoop loop = loop_round(checker, call->address);
    unsigned stepped = 0, set_otherwise = 0;

    for (uint32_t at = loop.start; at < loop.end;) {
        Instruction instruction = machine_instruction_at(checker->machine, at);
        at = instruction.operands.next;
        if (instruction.mnemonic == MNEMONIC_ADDSI)
            stepped |= instruction.writes;
        else
            set_otherwise |= instruction.writes;
    }
    return stepped & ~set_otherwise;
}

/* The arguments that a routine saves in its record, before it has changed them or made a call. */
static unsigned arguments_saved_by(const Checker *checker, uint32_t entry) {
    unsigned saved = 0, written = 0;
    Instruction next = machine_instruction_at(checker->machine, entry);
    for (int i = 0; i < MAX_OPENING && is_code(checker, next.address) && !is_call(&next); i++) {
        if (next.effect == EFFECT_STORE && next.operands.b == 2)
            saved |= next.reads & ~written;
        written |= next.writes;
        next = machine_instruction_at(checker->machine, next.operands.next);
    }
    return saved & ~(1U << 2 | 1U << 3);
}

/* A routine would not have saved an argument that its own calls give back, unless other routines
 * take that for a result too. */
static unsigned spoilt_by_recursion(Checker *checker, const Instruction *call, uint32_t entry,
                                    unsigned wanted) {
    wanted &= arguments_saved_by(checker, entry);
    Paths body = wanted ? body_of_routine(checker, entry) : (Paths){0};
    return paths_reach(&body, call->address) ? wanted & ~extra_results_of(checker, entry) : 0;
}

/* Whether any line of the call's own routine may read the field that a store names. */
static bool is_field_read(const Checker *checker, const Instruction *store) {
    uint32_t entry = entry_above(checker, store->address);
    Paths body = entry != NOWHERE ? body_of_routine(checker, entry) : (Paths){0};
    for (size_t i = 0; i < body.count; i++) {
        Instruction line = machine_instruction_at(checker->machine, body.addresses[i]);
        bool may_read = line.operands.b == 2 && line.written != 2 && line.effect != EFFECT_STORE &&
                        line.reads & 1U << 2;
        if (!may_read)
            continue;

        Phrase name = name_field(checker, line.address);
        bool is_link = line.effect == EFFECT_LOAD_PC || line.written == 1;
        if (!is_link && (name.text[0] == '\0' ||
                         strcmp(name.text, name_field(checker, store->address).text) == 0))
            return true;
    }
    return !paths_reach(&body, store->address);
}

/* The set that the straight run of code before the call saves and then uses for something else,
 * though no line loads the saved value back. */
static unsigned never_reloaded(const Checker *checker, const Instruction *call) {
    unsigned reused = 0, forgotten = 0;
    Instruction before = instruction_before(checker, call->address);
    for (int i = 0; i < LOOK_BACK && !may_jump(&before); i++) {
        unsigned saved =
            before.effect == EFFECT_STORE ? before.reads & reused & SCRATCH_REGISTERS : 0;
        if (saved && name_field(checker, before.address).text[0] != '\0' &&
            !is_field_read(checker, &before))
            forgotten |= saved;
        reused |= before.writes;
        before = instruction_before(checker, before.address);
    }
    return forgotten;
}

static unsigned spoilt_by_call(Checker *checker, const Instruction *call) {
    uint32_t entry = routine_called_by(checker, call);
    if (entry == NOWHERE || is_system_code(checker, entry) || only_reads_pc(checker, call))
        return 0;

    unsigned wanted = scratch_read_from(checker, call->operands.next);
    if (wanted == 0)
        return 0;

    HeaderComment comment = header_comment_of(checker->lookup, entry);
    wanted &= ~comment.others;
    unsigned arguments = wanted & comment.spoilt & (comment.given | 1U << 3);
    if (comment.returns_nothing && arguments)
        return arguments | IS_CERTAIN;

    /* R3 is the usual result, whatever the comment leaves unsaid. */
    wanted &= ~(1U << 3);
    if (wanted == 0)
        return 0;

    arguments = spoilt_by_recursion(checker, call, entry, wanted);
    if (arguments)
        return arguments | IS_CERTAIN;

    unsigned used = comment.promises_r3 ? wanted & comment.spoilt : 0;
    unsigned forgotten = used ? used & never_reloaded(checker, call) : 0;
    if (forgotten)
        return forgotten | IS_CERTAIN;

    CallersValues values = values_before(checker, call);
    wanted &= values.unread | counters_round(checker, call) | (values.set & comment.spoilt);
    return wanted ? wanted & ~scratch_read_from(checker, entry) : 0;
}

unsigned registers_spoilt_by(Checker *checker, const Instruction *instruction) {
    if (is_call(instruction))
        return spoilt_by_call(checker, instruction);
    if (ends_guard_macro(checker, instruction))
        return scratch_read_from(checker, instruction->operands.next) & 1U << 3;
    return 0;
}

/* ---- The run ---- */

static void spoil(Checker *checker, unsigned number, uint32_t site) {
    make_undefined(checker, number,
                   (Origin){NOWHERE, site, ORIGIN_CLOBBERED, (uint8_t)number, ROUTINE_UNKNOWN,
                            (uint8_t)shadow_depth(checker)});
}

void follow_spoiling(Checker *checker, const Step *step) {
    const MachineState *state = &checker->machine->state;
    const Instruction *instruction = step->instruction;
    if (instruction->effect == EFFECT_STORE && instruction->operands.next == state->pc) {
        spoil(checker, 3, instruction->address);
        return;
    }
    if (!has_returned_to(checker, instruction, state->pc))
        return;

    const ShadowCall *callee = &checker->call[1];
    unsigned set = checker->spoilt_sets[state->pc / 2];
    for (unsigned number = FIRST_SCRATCH; number <= LAST_SCRATCH; number++) {
        bool is_changed = state->r[number] != callee->entry_registers[number];
        if (!(set >> number & 1) || !is_changed || is_tainted(checker, number))
            continue;
        if (set & IS_CERTAIN || is_scratch_value(checker, checker->setters[number]))
            spoil(checker, number, callee->frame.site);
    }
}

Phrase name_spoiler(const Checker *checker, Origin origin) {
    Instruction spoiler = machine_instruction_at(checker->machine, origin.address);
    if (is_call(&spoiler) && routine_called_by(checker, &spoiler) == NOWHERE)
        return phrase_of("a routine");
    if (is_call(&spoiler))
        return name_address(checker->lookup, routine_called_by(checker, &spoiler));

    SmalLine line = parsed_line_at(checker->lookup, origin.address);
    return phrase_of("%.*s", (int)(line.operation.end - line.operation.start),
                     line.text + line.operation.start);
}
