/* One printer for each format.  Names and messages come from students, so each format first makes
 * them safe for a terminal, and then escapes whatever its own readers would take for syntax. */
#include "front/grade/reports.h"

#include "front/grade/json_reports.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

static double points_earned(const Grading *grading, const Submission *submission, size_t index) {
    return case_score(&grading->spec->cases[index], submission->verdicts[index].has_passed);
}

static size_t failure_count(const Grading *grading, const Submission *submission) {
    return grading->spec->case_count - submission->passed_count;
}

void print_prefixed_lines(FILE *stream, const char *prefix, const char *text) {
    while (*text) {
        size_t length = strcspn(text, "\n");
        fprintf(stream, "%s%.*s\n", prefix, (int)length, text);

        text += length;
        if (*text == '\n')
            text++;
    }
}

/* A list of these ends with one that is zeroed. */
typedef struct {
    char character;
    const char *replacement;
} ReportEscape;

static void print_escaped(FILE *stream, const char *text, const ReportEscape *escapes) {
    char *inert = inert_copy(text);

    for (const char *at = inert; *at; at++) {
        const ReportEscape *escape = escapes;
        while (escape->character && escape->character != *at)
            escape++;

        if (escape->character)
            fputs(escape->replacement, stream);
        else
            fputc(*at, stream);
    }
    free(inert);
}

/* Text */

static const ReportEscape one_line_escapes[] = {{'\n', "?"}, {0}};

void print_case_line(FILE *stream, const Case *graded, const Verdict *verdict) {
    fputs(verdict->has_passed ? "pass  " : "FAIL  ", stream);
    print_escaped(stream, graded->name, one_line_escapes);
    fprintf(stream, " (" POINTS_FORMAT "/" POINTS_FORMAT ")\n",
            case_score(graded, verdict->has_passed), case_max_score(graded));
}

static void print_text_cases(FILE *stream, const Grading *grading, const Submission *submission) {
    bool lists_passes = grading->count == 1;
    const char *previous_output = "";

    for (size_t i = 0; i < grading->spec->case_count; i++) {
        const Verdict *verdict = &submission->verdicts[i];
        if (verdict->has_passed && *verdict->output == '\0' && !lists_passes)
            continue;

        fputs("  ", stream);
        print_case_line(stream, &grading->spec->cases[i], verdict);

        if (!verdict->has_passed || *verdict->output) {
            const char *reason = verdict->output;
            if (strcmp(reason, previous_output) == 0)
                reason = "As above.";
            print_prefixed_lines(stream, "        ", reason);
        }
        previous_output = verdict->output;
    }
}

static void print_text_report(FILE *stream, const Grading *grading) {
    size_t perfect_count = 0;

    for (size_t i = 0; i < grading->count; i++) {
        const Submission *submission = &grading->submissions[i];
        print_escaped(stream, submission->name, one_line_escapes);
        fprintf(stream, ": " POINTS_FORMAT "/" POINTS_FORMAT " points, %zu of %zu cases\n",
                submission->score, grading->spec->total_points, submission->passed_count,
                grading->spec->case_count);
        print_prefixed_lines(stream, "  ", submission->warnings);
        print_text_cases(stream, grading, submission);

        if (failure_count(grading, submission) == 0)
            perfect_count++;
    }

    if (grading->count > 1)
        fprintf(stream, "%zu of %zu submissions passed every case.\n", perfect_count,
                grading->count);
}

/* TAP */

/* A # could start a directive that excuses a failure. */
static const ReportEscape tap_escapes[] = {{'#', "\\#"}, {'\\', "\\\\"}, {'\n', "?"}, {0}};

static void print_tap_tests(FILE *stream, const Grading *grading, const Submission *submission,
                            size_t first_number) {
    print_prefixed_lines(stream, "# ", submission->warnings);
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        const Verdict *verdict = &submission->verdicts[i];
        fprintf(stream, "%s %zu - ", verdict->has_passed ? "ok" : "not ok", first_number + i);
        print_escaped(stream, submission->name, tap_escapes);
        fputs(": ", stream);
        print_escaped(stream, grading->spec->cases[i].name, tap_escapes);
        fputc('\n', stream);

        print_prefixed_lines(stream, "# ", verdict->output);
    }
}

static void print_tap_report(FILE *stream, const Grading *grading) {
    size_t case_count = grading->spec->case_count;
    fprintf(stream, "TAP version 13\n1..%zu\n", grading->count * case_count);

    for (size_t i = 0; i < grading->count; i++)
        print_tap_tests(stream, grading, &grading->submissions[i], i * case_count + 1);
}

/* JUnit */

static const ReportEscape xml_escapes[] = {
    {'&', "&amp;"}, {'<', "&lt;"}, {'>', "&gt;"}, {'"', "&quot;"}, {0}};

static void print_xml_attribute(FILE *stream, const char *name, const char *value) {
    fprintf(stream, " %s=\"", name);
    print_escaped(stream, value, xml_escapes);
    fputc('"', stream);
}

/* GitLab drops a test whose names it has seen before.  A reader takes a tab or a newline in an
 * attribute for a blank. */
static void add_distinct_name(TextList *names, const char *wanted) {
    char *name = inert_copy(wanted);
    for (char *blank = strpbrk(name, "\t\n"); blank; blank = strpbrk(blank, "\t\n"))
        *blank = ' ';

    char *distinct = copy_text(name);
    for (size_t number = 2; text_list_has(names, distinct); number++) {
        free(distinct);
        distinct = format_text("%s (%zu)", name, number);
    }
    text_list_add(names, distinct);
    free(distinct);
    free(name);
}

/* Jenkins takes all before a class name's last dot for a package, so ann.a would be the class a. */
static TextList junit_class_names(const Grading *grading) {
    TextList names = {0};
    for (size_t i = 0; i < grading->count; i++) {
        char *name = copy_text(grading->submissions[i].name);
        for (char *dot = strchr(name, '.'); dot; dot = strchr(dot, '.'))
            *dot = '_';
        add_distinct_name(&names, name);
        free(name);
    }
    return names;
}

static void print_junit_case(FILE *stream, const char *class_name, const char *case_name,
                             const Verdict *verdict) {
    fputs("    <testcase", stream);
    print_xml_attribute(stream, "classname", class_name);
    print_xml_attribute(stream, "name", case_name);
    if (verdict->has_passed && *verdict->output == '\0') {
        fputs("/>\n", stream);
        return;
    }
    fputs(">\n", stream);

    fputs(verdict->has_passed ? "      <system-out>" : "      <failure message=\"failed\">",
          stream);
    print_escaped(stream, verdict->output, xml_escapes);
    fputs(verdict->has_passed ? "</system-out>\n" : "</failure>\n", stream);
    fputs("    </testcase>\n", stream);
}

static void print_junit_suite(FILE *stream, const Grading *grading, const Submission *submission,
                              const char *class_name, const TextList *case_names) {
    fputs("  <testsuite", stream);
    print_xml_attribute(stream, "name", submission->name);
    fprintf(stream, " tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n", case_names->count,
            failure_count(grading, submission));

    for (size_t i = 0; i < case_names->count; i++)
        print_junit_case(stream, class_name, case_names->items[i], &submission->verdicts[i]);
    if (*submission->warnings) {
        fputs("    <system-err>", stream);
        print_escaped(stream, submission->warnings, xml_escapes);
        fputs("</system-err>\n", stream);
    }
    fputs("  </testsuite>\n", stream);
}

static void print_junit_report(FILE *stream, const Grading *grading) {
    size_t failures = 0;
    for (size_t i = 0; i < grading->count; i++)
        failures += failure_count(grading, &grading->submissions[i]);

    TextList class_names = junit_class_names(grading), case_names = {0};
    for (size_t i = 0; i < grading->spec->case_count; i++)
        add_distinct_name(&case_names, grading->spec->cases[i].name);

    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", stream);
    fprintf(stream, "<testsuites tests=\"%zu\" failures=\"%zu\">\n",
            grading->count * grading->spec->case_count, failures);
    for (size_t i = 0; i < class_names.count; i++)
        print_junit_suite(stream, grading, &grading->submissions[i], class_names.items[i],
                          &case_names);
    fputs("</testsuites>\n", stream);

    text_list_free(&class_names);
    text_list_free(&case_names);
}

/* CSV */

static const ReportEscape csv_escapes[] = {{'"', "\"\""}, {0}};

static bool looks_like_formula(const char *text) {
    char first = text[strspn(text, " ")];
    return first != '\0' && strchr("=+-@\t\n", first);
}

static void print_csv_cell(FILE *stream, const char *text) {
    const char *quote = "";
    if (strpbrk(text, ",;\"\t\n"))
        quote = "\"";

    fputs(quote, stream);
    if (looks_like_formula(text))
        fputc('\'', stream); /* so that a spreadsheet does not evaluate it */
    print_escaped(stream, text, csv_escapes);
    fputs(quote, stream);
}

static void print_csv_heading(FILE *stream, const Grading *grading, const char *first_columns) {
    fputs(first_columns, stream);
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        fputc(',', stream);
        print_csv_cell(stream, grading->spec->cases[i].name);
    }
    fputc('\n', stream);
}

static void print_csv_scores(FILE *stream, const Grading *grading, const Submission *submission) {
    fprintf(stream, "," POINTS_FORMAT "," POINTS_FORMAT, submission->score,
            grading->spec->total_points);
}

static void end_csv_row(FILE *stream, const Grading *grading, const Submission *submission) {
    for (size_t i = 0; i < grading->spec->case_count; i++)
        fprintf(stream, "," POINTS_FORMAT, points_earned(grading, submission, i));
    fputc('\n', stream);
}

static void print_csv_report(FILE *stream, const Grading *grading) {
    print_csv_heading(stream, grading, "submission,score,max_score");
    for (size_t i = 0; i < grading->count; i++) {
        const Submission *submission = &grading->submissions[i];
        print_csv_cell(stream, submission->name);
        print_csv_scores(stream, grading, submission);
        end_csv_row(stream, grading, submission);
    }
}

static void print_gradebook_row(FILE *stream, const Grading *grading,
                                const Submission *submission) {
    const Person *person = submission->person;
    print_csv_cell(stream, person ? person->name : submission->name);
    fputc(',', stream);
    print_csv_cell(stream, person ? person->id : "");
    fputs(is_late(submission) ? ",yes" : ",", stream);

    print_csv_scores(stream, grading, submission);
    fputc(',', stream);
    print_csv_cell(stream, submission->problem);
    fprintf(stream, ",%" PRIu64 ",%" PRIu64, submission->cost.steps, submission->cost.cycles);
    end_csv_row(stream, grading, submission);
}

static void print_gradebook_report(FILE *stream, const Grading *grading) {
    print_csv_heading(stream, grading, "student,id,late,score,max_score,problem,steps,cycles");
    for (size_t i = 0; i < grading->count; i++)
        print_gradebook_row(stream, grading, &grading->submissions[i]);
}

const ReportFormat *find_report_format(const char *name) {
    static const ReportFormat formats[] = {
        {.name = "text", .print = print_text_report},
        {.name = "tap", .print = print_tap_report},
        {.name = "junit", .print = print_junit_report},
        {.name = "csv", .print = print_csv_report},
        {.name = "gradebook", .print = print_gradebook_report},
        {.name = "json", .print = print_json_report},
        {.name = "gradescope", .print = print_gradescope_report, .is_for_one = true},
    };

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    }
    return NULL;
}
