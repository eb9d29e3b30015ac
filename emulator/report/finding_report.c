#include "report/finding_report.h"

#include "report/diagnostics.h"
#include "report/place_report.h"
#include "smal/line.h"

#include <stdlib.h>

static SmalPlace place_of_span(const Lookup *lookup, const SmalSpan *span) {
    SmalPlace place = {.file = file_of_span(lookup, span), .line = span->line};
    place.text = text_of_span(lookup, span, &place.text_size);
    if (place.text) {
        SmalExtent statement = smal_line_parse(place.text, place.text_size).statement;
        place.column = (uint32_t)statement.start + 1;
        place.length = (uint32_t)(statement.end - statement.start);
    }
    return place;
}

/* `name` is somewhere to keep the name of an address that has no line. */
static SmalPlace place_of(const Lookup *lookup, uint32_t address, Phrase *name) {
    const SmalSpan *span = lookup_span(lookup, address);
    if (!span || span->line == 0) {
        *name = name_place(lookup, address);
        return (SmalPlace){.file = name->text};
    }
    return place_of_span(lookup, span);
}

static SmalPlace place_of_remark(const Lookup *lookup, const Remark *remark, Phrase *name) {
    if (remark->line != 0)
        return place_of_span(lookup, &(SmalSpan){.file = remark->file, .line = remark->line});
    if (remark->address == NOWHERE)
        return (SmalPlace){.file = "hawk"};
    return place_of(lookup, remark->address, name);
}

void print_error_at(Output output, const Lookup *lookup, uint32_t address, const char *message) {
    Phrase name;
    SmalPlace place = place_of(lookup, address, &name);
    print_diagnostic(output,
                     &(SmalDiagnostic){.severity = SMAL_ERROR, .message = message, .place = place});
}

void print_note_at(Output output, const Lookup *lookup, uint32_t address, const char *message) {
    Phrase name;
    SmalPlace place = place_of(lookup, address, &name);
    print_diagnostic(output,
                     &(SmalDiagnostic){.severity = SMAL_NOTE, .message = message, .place = place});
}

void print_finding(Output output, const Lookup *lookup, const Finding *finding) {
    Phrase cause_name, note_names[MAX_FINDING_NOTES];
    SmalNote notes[MAX_FINDING_NOTES];
    char *message = format_text("%s [%s]", finding->cause.message, check_names[finding->check]);
    SmalDiagnostic diagnostic = {.severity = SMAL_ERROR,
                                 .message = message,
                                 .place = place_of_remark(lookup, &finding->cause, &cause_name),
                                 .notes = notes};

    for (size_t i = 0; i < MAX_FINDING_NOTES; i++) {
        const Remark *note = &finding->notes[i];
        if (note->message)
            notes[diagnostic.note_count++] =
                (SmalNote){note->message, place_of_remark(lookup, note, &note_names[i])};
    }

    print_diagnostic(output, &diagnostic);
    print_backtrace(output.stream, lookup, &finding->backtrace, "    ", SHORT_BACKTRACE);
    free(message);
}

static void print_new_warnings(Output output, const Lookup *lookup, Findings *findings) {
    for (size_t i = 0; i < findings->warning_count; i++) {
        Warning *warning = &findings->warnings[i];
        if (warning->is_shown)
            continue;

        Phrase name;
        SmalPlace place = place_of_remark(lookup, &warning->remark, &name);
        char *message =
            format_text("%s [%s]", warning->remark.message, check_names[warning->check]);
        print_diagnostic(output, &(SmalDiagnostic){
                                     .severity = SMAL_WARNING, .message = message, .place = place});
        free(message);
        warning->is_shown = true;
    }
}

static void print_new_notices(Output output, const Lookup *lookup, Findings *findings) {
    for (size_t i = 0; i < findings->notice_count; i++) {
        Notice *notice = &findings->notices[i];
        if (notice->is_shown)
            continue;

        Phrase name;
        SmalPlace place = place_of_remark(lookup, &notice->remark, &name);
        print_diagnostic(output, &(SmalDiagnostic){.severity = SMAL_NOTE,
                                                   .message = notice->remark.message,
                                                   .place = place});
        notice->is_shown = true;
    }
}

void print_new_findings(Output output, const Lookup *lookup, Findings *findings) {
    print_new_warnings(output, lookup, findings);
    while (findings->shown_count < findings->count) {
        print_finding(output, lookup, &findings->items[findings->shown_count]);
        findings->shown_count++;
    }

    print_new_notices(output, lookup, findings);
    fflush(output.stream);
}
