#include "report/diagnosis/loop_report.h"

#include "base/numbers.h"
#include "report/diagnosis/trail_report.h"
#include "report/diagnosis/trail_words.h"
#include "report/diagnosis/value_words.h"

#include <inttypes.h>

/* ---- Sentences ---- */

static Phrase say_line(const Debugger *debugger, uint32_t address) {
    return phrase_of("`%s` at %s", say_statement(debugger, address).text,
                     name_line(debugger->lookup, address).text);
}

static bool has_lost_way(const Debugger *debugger) {
    const Findings *findings = &debugger->findings;
    return findings_end_looking(findings) &&
           findings->items[findings->count - 1].check != CHECK_ENDLESS_LOOP;
}

/* Rounds are counted within one call.  A program that has lost its way, as by a throw with the
 * wrong R2, may seem to be in a new call each time round. */
static bool may_have_more_rounds(const Debugger *debugger) {
    const Loop *loop = &debugger->diagnosis.loop;
    return loop->began_sooner || (loop->kind == LOOP_BRANCHES && has_lost_way(debugger));
}

/* A loop may be sound, and on its way to its end, when the program crashes or loses its way. */
static bool may_be_sound(const Debugger *debugger) {
    return session_has_failed(debugger->session) || has_lost_way(debugger);
}

Phrase describe_loop(const Debugger *debugger) {
    const Loop *loop = &debugger->diagnosis.loop;
    const Lookup *lookup = debugger->lookup;
    Phrase rounds =
        phrase_of("%s%" PRIu64 " time%s", may_have_more_rounds(debugger) ? "at least " : "",
                  loop->rounds, plural(loop->rounds));

    if (loop->kind == LOOP_RECURSES)
        return phrase_of("The recursion of %s has not ended: the call at %s was made %s, and has "
                         "not returned",
                         name_address(lookup, loop->entry).text,
                         name_line(lookup, loop->closing).text, rounds.text);
    if (loop->kind == LOOP_JUMPS_BACK && is_system_address(lookup, loop->entry))
        return phrase_of("The program is in a loop: %s has jumped to #%06X, inside the monitor, %s",
                         say_line(debugger, loop->closing).text, loop->entry, rounds.text);
    if (loop->kind == LOOP_JUMPS_BACK)
        return phrase_of("The program is in a loop: %s has jumped back to %s %s",
                         say_line(debugger, loop->closing).text,
                         name_line(lookup, loop->entry).text, rounds.text);
    return phrase_of("The loop from %s to %s %s %s", name_line(lookup, loop->first).text,
                     name_line(lookup, loop->last).text,
                     may_be_sound(debugger) ? "was under way, and had gone round"
                                            : "has not ended, after going round",
                     rounds.text);
}

static bool is_cut_off(const Debugger *debugger, const LoopExit *exit) {
    const Loop *loop = &debugger->diagnosis.loop;
    return exit->branch > loop->shortcut && exit->test_count < loop->shortcut_rounds / 2;
}

Phrase describe_loop_exit(const Debugger *debugger, const LoopExit *exit) {
    const Loop *loop = &debugger->diagnosis.loop;
    Phrase branch = say_line(debugger, exit->branch);
    if (is_cut_off(debugger, exit))
        return phrase_of("It could end at %s, but its last %" PRIu64 " rounds have not got past %s",
                         branch.text, loop->shortcut_rounds,
                         say_line(debugger, loop->shortcut).text);

    /* The calls that have returned went the other way. */
    bool recurses = loop->kind == LOOP_RECURSES;
    const char *scope = recurses ? " in the calls under way" : "";
    const char *as_yet = !recurses && may_be_sound(debugger) ? "so far " : "";
    if (exit->is_always_taken)
        return phrase_of("It would end if %s did not branch, but %sthat always does%s", branch.text,
                         as_yet, scope);
    return phrase_of("It would end if %s branched, but %sthat never does%s", branch.text, as_yet,
                     scope);
}

Phrase describe_loop_test(const Debugger *debugger, const LoopExit *exit) {
    if (!exit->has_test)
        return phrase_of("No line was seen to set the flags that the branch tests");

    Phrase test = say_line(debugger, exit->test);
    if (exit->test_is_monitors)
        return phrase_of("The branch tests flags that the monitor left, after the call %s",
                         test.text);
    if (exit->test_count == 0 && !is_cut_off(debugger, exit))
        return phrase_of("Nothing in the loop sets the flags that the branch tests; they are still "
                         "those of %s",
                         test.text);
    return phrase_of("The branch tests the flags from %s", test.text);
}

/* To fetch a value is not to change it, unless it may be fetched from a new place each time. */
static bool is_left_alone(const Loop *loop, const LoopExit *exit, const Trail *trail) {
    bool pointer_is_still = exit->value_count == 2 && !exit->values[1].varies;
    if (trail->register_number == 0 && exit->value_count == 2 && !pointer_is_still)
        return false;

    /* Its trail leaves out the pushes and pops that balance. */
    if (trail->register_number == STACK_POINTER)
        return false;

    /* Each call of a recursion has a record of its own, and so reads a new word. */
    if (loop->kind == LOOP_RECURSES && trail->source == SOURCE_UNSTORED)
        return false;

    for (size_t i = 0; i < trail->line_count; i++) {
        const TrailLine *line = &trail->lines[i];
        bool has_pointer = line->source_register != 0 && line->source_register != STACK_POINTER;
        bool only_carries = line->deed == DEED_COPIES || line->deed == DEED_PASSES;
        if (line->deed == DEED_LOADS)
            only_carries = !has_pointer || (line->address == exit->test && pointer_is_still);
        if (line->time > loop->since && !only_carries)
            return false;
    }
    return true;
}

Phrase describe_tested_value(const Debugger *debugger, const LoopExit *exit,
                             const TestedValue *value) {
    const Loop *loop = &debugger->diagnosis.loop;
    const Trail *trail = &value->trail;
    Phrase holder = say_holder(debugger, trail->register_number, trail->word_address);
    Phrase last = say_value(debugger, trail->value);
    if (trail->register_number == 0)
        holder.text[0] = 'T';
    if (trail->register_number == 0 && exit->value_count > 1 && exit->values[1].varies)
        holder = phrase_of("The word that R%u points to", exit->values[1].trail.register_number);

    if (exit->test_count < 2)
        return phrase_of("%s was %s there", holder.text, last.text);
    if (value->varies)
        return phrase_of("%s changes: it was %s, and then %s", holder.text,
                         say_trail_number(debugger, trail, value->earlier).text,
                         say_trail_number(debugger, trail, trail->value).text);
    if (!is_left_alone(loop, exit, trail))
        return phrase_of("%s is %s every time", holder.text, last.text);

    bool is_fetched = trail->line_count > 0 && trail->lines[0].time > loop->since &&
                      trail->lines[0].deed != DEED_PASSES;
    return phrase_of("%s is %s every time, as no line of the %s changes %s", holder.text, last.text,
                     loop->kind == LOOP_RECURSES ? "recursion" : "loop",
                     is_fetched ? "what it comes from" : "it");
}

/* ---- The account ---- */

static bool was_shown(const Diagnosis *diagnosis, const LoopExit *exit, const Trail *trail) {
    for (size_t i = 0; i < diagnosis->trail_count; i++) {
        if (have_same_lines(&diagnosis->trails[i], trail))
            return true;
    }

    for (const LoopExit *earlier = diagnosis->loop.exits; earlier < exit; earlier++) {
        for (size_t i = 0; i < earlier->value_count; i++) {
            if (have_same_lines(&earlier->values[i].trail, trail))
                return true;
        }
    }
    return false;
}

static void print_exit(FILE *stream, const Debugger *debugger, const LoopExit *exit) {
    print_safely(stream, "%s.\n", describe_loop_exit(debugger, exit).text);
    print_safely(stream, "    %s.\n", describe_loop_test(debugger, exit).text);

    for (size_t i = 0; i < exit->value_count; i++) {
        const TestedValue *value = &exit->values[i];
        Phrase sentence = describe_tested_value(debugger, exit, value);
        if (was_shown(&debugger->diagnosis, exit, &value->trail)) {
            print_safely(stream, "    %s. Its lines are above.\n", sentence.text);
            continue;
        }

        print_safely(stream, "    %s.%s\n", sentence.text,
                     value->trail.line_count > 0 ? " It came from:" : "");
        print_trail_lines(stream, debugger, &value->trail, "        ");
    }
}

void print_loop(FILE *stream, const Debugger *debugger) {
    const Loop *loop = &debugger->diagnosis.loop;
    if (loop->kind == LOOP_NONE)
        return;

    print_safely(stream, "%s.\n", describe_loop(debugger).text);
    for (size_t i = 0; i < loop->exit_count; i++)
        print_exit(stream, debugger, &loop->exits[i]);

    if (loop->exit_count > 0 && loop->may_have_other_exits)
        fputs("It may have other ways out, which are not shown.\n", stream);
    if (loop->exit_count > 0 || loop->may_have_other_exits)
        return;

    if (loop->kind == LOOP_RECURSES)
        fputs("No branch on the way to that call avoids it, so there is no base case.\n", stream);
    else if (loop->kind == LOOP_BRANCHES)
        fputs("None of its branches leads out of it.\n", stream);
}
