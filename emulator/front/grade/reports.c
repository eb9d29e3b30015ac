/* One printer for each format.  Names and messages come from students, so each format first makes
 * them safe for a terminal, and then escapes whatever its own readers would take for syntax. */
#include "front/grade/reports.h"

#include "front/grade/json_text.h"

#include <string.h>

#define POINTS_FORMAT "%.10g"

static double points_earned(const Grading *grading, const Submission *submission, size_t index) {
    return case_score(&grading->spec->cases[index], submission->verdicts[index].has_passed);
}

static size_t failure_count(const Grading *grading, const Submission *submission) {
    return grading->spec->case_count - submission->passed_count;
}

static void print_prefixed_lines(FILE *stream, const char *prefix, const char *text) {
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

static void print_text_cases(FILE *stream, const Grading *grading, const Submission *submission) {
    bool lists_passes = grading->count == 1;
    const char *previous_output = "";

    for (size_t i = 0; i < grading->spec->case_count; i++) {
        const Verdict *verdict = &submission->verdicts[i];
        if (verdict->has_passed && !lists_passes)
            continue;

        fputs(verdict->has_passed ? "  pass  " : "  FAIL  ", stream);
        print_escaped(stream, grading->spec->cases[i].name, one_line_escapes);
        fprintf(stream, " (" POINTS_FORMAT "/" POINTS_FORMAT ")\n",
                points_earned(grading, submission, i), case_max_score(&grading->spec->cases[i]));

        if (!verdict->has_passed) {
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

static void print_junit_case(FILE *stream, const char *submission_name, const char *case_name,
                             const Verdict *verdict) {
    fputs("    <testcase", stream);
    print_xml_attribute(stream, "classname", submission_name);
    print_xml_attribute(stream, "name", case_name);
    if (verdict->has_passed) {
        fputs("/>\n", stream);
        return;
    }
    fputs(">\n", stream);

    fputs("      <failure message=\"failed\">", stream);
    print_escaped(stream, verdict->output, xml_escapes);
    fputs("</failure>\n", stream);
    fputs("    </testcase>\n", stream);
}

static void print_junit_suite(FILE *stream, const Grading *grading, const Submission *submission) {
    const Spec *spec = grading->spec;
    fputs("  <testsuite", stream);
    print_xml_attribute(stream, "name", submission->name);
    fprintf(stream, " tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n", spec->case_count,
            failure_count(grading, submission));

    for (size_t i = 0; i < spec->case_count; i++)
        print_junit_case(stream, submission->name, spec->cases[i].name, &submission->verdicts[i]);
    fputs("  </testsuite>\n", stream);
}

static void print_junit_report(FILE *stream, const Grading *grading) {
    size_t failures = 0;
    for (size_t i = 0; i < grading->count; i++)
        failures += failure_count(grading, &grading->submissions[i]);

    fputs("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n", stream);
    fprintf(stream, "<testsuites tests=\"%zu\" failures=\"%zu\">\n",
            grading->count * grading->spec->case_count, failures);

    for (size_t i = 0; i < grading->count; i++)
        print_junit_suite(stream, grading, &grading->submissions[i]);
    fputs("</testsuites>\n", stream);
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

static void print_csv_row(FILE *stream, const Grading *grading, const Submission *submission) {
    print_csv_cell(stream, submission->name);
    fprintf(stream, "," POINTS_FORMAT "," POINTS_FORMAT, submission->score,
            grading->spec->total_points);

    for (size_t i = 0; i < grading->spec->case_count; i++)
        fprintf(stream, "," POINTS_FORMAT, points_earned(grading, submission, i));
    fputc('\n', stream);
}

static void print_csv_report(FILE *stream, const Grading *grading) {
    fputs("submission,score,max_score", stream);
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        fputc(',', stream);
        print_csv_cell(stream, grading->spec->cases[i].name);
    }
    fputc('\n', stream);

    for (size_t i = 0; i < grading->count; i++)
        print_csv_row(stream, grading, &grading->submissions[i]);
}

/* JSON, with Gradescope's names */

/* A whole number of points is written as 3, not 3.0. */
static json_t *points_json(double points) {
    json_int_t whole = (json_int_t)points;
    if ((double)whole == points)
        return json_integer(whole);
    return json_real(points);
}

static json_t *test_json(const Grading *grading, const Submission *submission, size_t index) {
    const Verdict *verdict = &submission->verdicts[index];

    json_t *test = json_object();
    set_json_member(test, "name", json_text(grading->spec->cases[index].name));
    set_json_member(test, "score", points_json(points_earned(grading, submission, index)));
    set_json_member(test, "max_score", points_json(case_max_score(&grading->spec->cases[index])));
    set_json_member(test, "status", json_string(verdict->has_passed ? "passed" : "failed"));
    set_json_member(test, "output", json_text(verdict->output));
    return test;
}

static json_t *tests_json(const Grading *grading, const Submission *submission) {
    json_t *tests = json_array();
    for (size_t i = 0; i < grading->spec->case_count; i++)
        json_array_append_new(tests, test_json(grading, submission, i));
    return tests;
}

static json_t *submission_json(const Grading *grading, const Submission *submission) {
    json_t *result = json_object();
    set_json_member(result, "name", json_text(submission->name));
    set_json_member(result, "score", points_json(submission->score));
    set_json_member(result, "max_score", points_json(grading->spec->total_points));
    set_json_member(result, "tests", tests_json(grading, submission));
    return result;
}

static void print_json_report(FILE *stream, const Grading *grading) {
    json_t *submissions = json_array();
    for (size_t i = 0; i < grading->count; i++)
        json_array_append_new(submissions, submission_json(grading, &grading->submissions[i]));

    json_t *report = json_object();
    set_json_member(report, "spec", json_text(grading->spec->path));
    set_json_member(report, "submissions", submissions);
    print_json(stream, report);
}

static void print_gradescope_report(FILE *stream, const Grading *grading) {
    const Submission *submission = &grading->submissions[0];

    json_t *report = json_object();
    set_json_member(report, "score", points_json(submission->score));
    set_json_member(report, "tests", tests_json(grading, submission));
    print_json(stream, report);
}

const ReportFormat *find_report_format(const char *name) {
    static const ReportFormat formats[] = {
        {.name = "text", .print = print_text_report},
        {.name = "tap", .print = print_tap_report},
        {.name = "junit", .print = print_junit_report},
        {.name = "csv", .print = print_csv_report},
        {.name = "json", .print = print_json_report},
        {.name = "gradescope", .print = print_gradescope_report, .is_for_one = true},
    };

    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    }
    return NULL;
}
