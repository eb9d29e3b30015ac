#include "report/diagnosis/trail_report.h"

#include "base/numbers.h"
#include "report/diagnosis/trail_words.h"
#include "report/diagnosis/value_words.h"
#include "report/finding_report.h"
#include "report/place_report.h"
#include "smal/line.h"

#include <string.h>

/* The latest lines say how the value arrived, and the earliest how it was made. */
enum { LATEST_ROWS = 4, EARLIEST_ROWS = 5, WIDEST_STATEMENT = 28 };

Phrase say_statement(const Debugger *debugger, uint32_t address) {
    const SmalSpan *span = line_at(debugger->lookup, address);
    size_t length;
    const char *text = span ? text_of_span(debugger->lookup, span, &length) : NULL;
    Disassembly instruction = disassemble_at(debugger->lookup, debugger->session->machine, address);
    if (!text) {
        text = instruction.text;
        length = strlen(text);
    }

    SmalLine line = smal_line_parse(text, length);
    int operation_size = (int)(line.operation.end - line.operation.start);
    int operands_size = (int)(line.operands.end - line.operands.start);
    return phrase_of("%.*s%s%.*s", operation_size, text + line.operation.start,
                     operands_size > 0 ? " " : "", operands_size, text + line.operands.start);
}

static bool is_shown(const Trail *trail, size_t index) {
    if (trail->has_gap)
        return index < LATEST_ROWS + EARLIEST_ROWS - 1 || index == trail->line_count - 1;
    return trail->line_count <= LATEST_ROWS + EARLIEST_ROWS + 1 || index < LATEST_ROWS ||
           index >= trail->line_count - EARLIEST_ROWS;
}

void print_trail_lines(FILE *stream, const Debugger *debugger, const Trail *trail,
                       const char *indent) {
    uint64_t place_width = 0, statement_width = 0;
    for (size_t i = 0; i < trail->line_count; i++) {
        uint32_t address = trail->lines[i].address;
        if (!is_shown(trail, i))
            continue;
        place_width = greater(place_width, strlen(name_line(debugger->lookup, address).text));
        statement_width = greater(statement_width, strlen(say_statement(debugger, address).text));
    }
    statement_width = lesser(statement_width, WIDEST_STATEMENT);

    for (size_t i = 0; i < trail->line_count; i++) {
        const TrailLine *line = &trail->lines[i];
        if (is_shown(trail, i))
            print_safely(stream, "%s%-*s  %-*s  %s\n", indent, (int)place_width,
                         name_line(debugger->lookup, line->address).text, (int)statement_width,
                         say_statement(debugger, line->address).text,
                         describe_trail_line(debugger, trail, line).text);
        else if (is_shown(trail, i - 1))
            fprintf(stream, "%s... more lines, which are left out\n", indent);
    }

    Phrase source = describe_trail_source(debugger, trail);
    if (source.text[0] != '\0')
        print_safely(stream, "%s%s.\n", indent, source.text);
}

bool have_same_lines(const Trail *one, const Trail *other) {
    if (one->line_count != other->line_count || one->line_count == 0 ||
        one->register_number != other->register_number)
        return false;

    for (size_t i = 0; i < one->line_count; i++) {
        if (one->lines[i].address != other->lines[i].address)
            return false;
    }
    return true;
}

bool ends_with_trail(const Trail *whole, const Trail *part) {
    if (part->line_count == 0 || part->line_count > whole->line_count)
        return false;

    const TrailLine *lines = whole->lines + whole->line_count - part->line_count;
    for (size_t i = 0; i < part->line_count; i++) {
        if (lines[i].time != part->lines[i].time)
            return false;
    }
    return true;
}

Phrase describe_limit_test(const Debugger *debugger, const Trail *trail) {
    const LimitTest *test = &trail->limit_test;
    if (!test->is_known)
        return (Phrase){""};

    if (test->was_negative)
        return phrase_of("`%s` found that %d is less than its limit, as this branch is for signed "
                         "numbers; an unsigned one would take it for too large",
                         say_statement(debugger, test->compare).text, (int32_t)test->value);
    return phrase_of("`%s` found %s equal to its limit, and so this %s; should that value have "
                     "been let through?",
                     say_statement(debugger, test->compare).text,
                     say_number(debugger, test->value).text,
                     test->was_taken ? "branched" : "did not branch");
}

Phrase describe_stray_jump(const Debugger *debugger) {
    const Lookup *lookup = debugger->lookup;
    uint32_t target = debugger->diagnosis.stray_target;
    const SmalSpan *span = lookup_span(lookup, target);
    if (!debugger->diagnosis.has_jumped_astray)
        return (Phrase){""};

    Phrase name = name_address(lookup, target);
    if (!span)
        return phrase_of("this jumped to %s, where you have no code", name.text);
    if (span->kind != SMAL_SPAN_CODE)
        return phrase_of("this jumped to %s, which is data, and that ran as if it were code",
                         name.text);
    return phrase_of("this jumped to %s, in the middle of the instruction at %s", name.text,
                     name_line(lookup, target).text);
}

void print_trail(Output output, const Debugger *debugger, const Trail *trail) {
    const char *lead = "";
    if (trail->line_count > 0)
        lead = trail->line_count == 1 ? " It came from:" : " It came from, latest first:";
    print_safely(output.stream, "%s.%s\n", describe_trail(debugger, trail).text, lead);
    print_trail_lines(output.stream, debugger, trail, "    ");

    Phrase slip = describe_slip(debugger, trail);
    if (slip.text[0] != '\0')
        print_note_at(output, debugger->lookup, trail->origin.address, slip.text);

    Phrase test = describe_limit_test(debugger, trail);
    if (test.text[0] != '\0')
        print_note_at(output, debugger->lookup, trail->limit_test.branch, test.text);
}
