#include "front/grade/reports.h"

#include "front/grade/json_text.h"

#include <string.h>

#define POINTS "%.10g"

static const Submission *end_of(const Grading *grading) {
    return grading->submissions + grading->count;
}

static double score_of(const Grading *grading, const Submission *submission, size_t index) {
    return submission->verdicts[index].has_passed ? grading->spec->cases[index].points : 0;
}

static size_t failures_of(const Grading *grading, const Submission *submission) {
    return grading->spec->case_count - submission->passed_count;
}

static void print_lines(FILE *stream, const char *prefix, const char *text) {
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        fprintf(stream, "%s%.*s\n", prefix, (int)length, text);
    }
}

/* Each character of `special` prints as the string at its index in `escapes`. */
static void print_escaped(FILE *stream, const char *text, const char *special,
                          const char *const *escapes) {
    char *inert = inert_copy(text);
    for (const char *at = inert; *at; at++) {
        const char *found = strchr(special, *at);
        if (found)
            fputs(escapes[found - special], stream);
        else
            fputc(*at, stream);
    }
    free(inert);
}

/* Text */

static void print_name(FILE *stream, const char *name) {
    print_escaped(stream, name, "\n", (const char *[]){"?"});
}

static void print_failures(FILE *stream, const Grading *grading, const Submission *submission) {
    const char *previous = "";
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        const Verdict *verdict = &submission->verdicts[i];
        if (verdict->has_passed && grading->count > 1)
            continue;
        fputs(verdict->has_passed ? "  pass  " : "  FAIL  ", stream);
        print_name(stream, grading->spec->cases[i].name);
        fprintf(stream, " (" POINTS "/" POINTS ")\n", score_of(grading, submission, i),
                grading->spec->cases[i].points);
        if (!verdict->has_passed)
            print_lines(stream, "        ",
                        strcmp(verdict->output, previous) ? verdict->output : "As above.");
        previous = verdict->output;
    }
}

static void print_text(FILE *stream, const Grading *grading) {
    size_t perfect = 0;
    for (const Submission *submission = grading->submissions; submission < end_of(grading);
         submission++) {
        print_name(stream, submission->name);
        fprintf(stream, ": " POINTS "/" POINTS " points, %zu of %zu cases\n", submission->score,
                grading->spec->total_points, submission->passed_count, grading->spec->case_count);
        print_failures(stream, grading, submission);
        perfect += failures_of(grading, submission) == 0;
    }
    if (grading->count > 1)
        fprintf(stream, "%zu of %zu submissions passed every case.\n", perfect, grading->count);
}

/* TAP, in which a # could start a directive that excuses a failure */

static void print_tap_text(FILE *stream, const char *text) {
    print_escaped(stream, text, "#\\\n", (const char *[]){"\\#", "\\\\", "?"});
}

static void print_tap(FILE *stream, const Grading *grading) {
    size_t number = 0;
    fprintf(stream, "TAP version 13\n1..%zu\n", grading->count * grading->spec->case_count);
    for (const Submission *submission = grading->submissions; submission < end_of(grading);
         submission++) {
        for (size_t i = 0; i < grading->spec->case_count; i++) {
            fprintf(stream, "%sok %zu - ", submission->verdicts[i].has_passed ? "" : "not ",
                    ++number);
            print_tap_text(stream, submission->name);
            fputs(": ", stream);
            print_tap_text(stream, grading->spec->cases[i].name);
            fputc('\n', stream);
            print_lines(stream, "# ", submission->verdicts[i].output);
        }
    }
}

/* JUnit */

static void print_xml(FILE *stream, const char *before, const char *text, const char *after) {
    fputs(before, stream);
    print_escaped(stream, text, "&<>\"", (const char *[]){"&amp;", "&lt;", "&gt;", "&quot;"});
    fputs(after, stream);
}

static void print_junit(FILE *stream, const Grading *grading) {
    size_t case_count = grading->spec->case_count, failures = 0;
    for (const Submission *submission = grading->submissions; submission < end_of(grading);
         submission++) {
        failures += failures_of(grading, submission);
    }
    fprintf(
        stream,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites tests=\"%zu\" failures=\"%zu\">\n",
        grading->count * case_count, failures);
    for (const Submission *submission = grading->submissions; submission < end_of(grading);
         submission++) {
        print_xml(stream, "  <testsuite name=\"", submission->name, "\"");
        fprintf(stream, " tests=\"%zu\" failures=\"%zu\" errors=\"0\">\n", case_count,
                failures_of(grading, submission));
        for (size_t i = 0; i < case_count; i++) {
            const Verdict *verdict = &submission->verdicts[i];
            print_xml(stream, "    <testcase classname=\"", submission->name, "\"");
            print_xml(stream, " name=\"", grading->spec->cases[i].name,
                      verdict->has_passed ? "\"/>\n" : "\">\n");
            if (!verdict->has_passed)
                print_xml(stream, "      <failure message=\"failed\">", verdict->output,
                          "</failure>\n    </testcase>\n");
        }
        fputs("  </testsuite>\n", stream);
    }
    fputs("</testsuites>\n", stream);
}

/* CSV, in which an apostrophe keeps a spreadsheet from taking a cell for a formula */

static void print_cell(FILE *stream, const char *text) {
    char first = text[strspn(text, " ")];
    bool is_formula = first && strchr("=+-@\t\n", first), is_quoted = strpbrk(text, ",;\"\t\n");
    fprintf(stream, "%s%s", is_quoted ? "\"" : "", is_formula ? "'" : "");
    print_escaped(stream, text, "\"", (const char *[]){"\"\""});
    fputs(is_quoted ? "\"" : "", stream);
}

static void print_csv(FILE *stream, const Grading *grading) {
    fputs("submission,score,max_score", stream);
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        fputc(',', stream);
        print_cell(stream, grading->spec->cases[i].name);
    }
    fputc('\n', stream);
    for (const Submission *submission = grading->submissions; submission < end_of(grading);
         submission++) {
        print_cell(stream, submission->name);
        fprintf(stream, "," POINTS "," POINTS, submission->score, grading->spec->total_points);
        for (size_t i = 0; i < grading->spec->case_count; i++)
            fprintf(stream, "," POINTS, score_of(grading, submission, i));
        fputc('\n', stream);
    }
}

/* JSON, with Gradescope's names */

static json_t *points_json(double points) {
    json_int_t whole = (json_int_t)points;
    return (double)whole == points ? json_integer(whole) : json_real(points);
}

static json_t *tests_json(const Grading *grading, const Submission *submission) {
    json_t *tests = json_array();
    for (size_t i = 0; i < grading->spec->case_count; i++) {
        const Case *each = &grading->spec->cases[i];
        const Verdict *verdict = &submission->verdicts[i];
        json_array_append_new(tests,
                              json_pack("{sososossso}", "name", json_text(each->name), "score",
                                        points_json(score_of(grading, submission, i)), "max_score",
                                        points_json(each->points), "status",
                                        verdict->has_passed ? "passed" : "failed", "output",
                                        json_text(verdict->output)));
    }
    return tests;
}

static void print_json_report(FILE *stream, const Grading *grading) {
    json_t *submissions = json_array();
    for (const Submission *submission = grading->submissions; submission < end_of(grading);
         submission++) {
        json_array_append_new(submissions,
                              json_pack("{sosososo}", "name", json_text(submission->name), "score",
                                        points_json(submission->score), "max_score",
                                        points_json(grading->spec->total_points), "tests",
                                        tests_json(grading, submission)));
    }
    print_json(stream, json_pack("{soso}", "spec", json_text(grading->spec->path), "submissions",
                                 submissions));
}

static void print_gradescope(FILE *stream, const Grading *grading) {
    const Submission *submission = &grading->submissions[0];
    print_json(stream, json_pack("{soso}", "score", points_json(submission->score), "tests",
                                 tests_json(grading, submission)));
}

const ReportFormat *find_report_format(const char *name) {
    static const ReportFormat formats[] = {
        {"text", print_text, false},        {"tap", print_tap, false},
        {"junit", print_junit, false},      {"csv", print_csv, false},
        {"json", print_json_report, false}, {"gradescope", print_gradescope, true},
    };
    for (size_t i = 0; i < COUNT_OF(formats); i++)
        if (strcmp(formats[i].name, name) == 0)
            return &formats[i];
    return NULL;
}
