/* Both formats use Gradescope's names.  Students read its report, so that has nothing of a hidden
 * case but the name and the points. */
#include "front/grade/json_reports.h"

#include "front/grade/feedback.h"
#include "front/protocol/json_text.h"

/* A whole number of points is written as 3, not 3.0. */
static json_t *points_json(double points) {
    json_int_t whole = (json_int_t)points;
    if ((double)whole == points)
        return json_integer(whole);
    return json_real(points);
}

static json_t *test_json(const Case *graded, const Verdict *verdict, const char *output) {
    json_t *test = json_object();
    set_json_member(test, "name", json_text(graded->name));
    set_json_member(test, "score", points_json(case_score(graded, verdict->has_passed)));
    set_json_member(test, "max_score", points_json(case_max_score(graded)));
    set_json_member(test, "status", json_string(verdict->has_passed ? "passed" : "failed"));
    set_json_member(test, "output", json_text(output));
    return test;
}

/* ---- For the instructor ---- */

static void set_cost(json_t *object, RunCost cost) {
    set_json_member(object, "steps", json_integer((json_int_t)cost.steps));
    set_json_member(object, "cycles", json_integer((json_int_t)cost.cycles));
}

static json_t *full_tests_json(const Spec *spec, const Submission *submission) {
    json_t *tests = json_array();
    for (size_t i = 0; i < spec->case_count; i++) {
        const Verdict *verdict = &submission->verdicts[i];
        json_t *test = test_json(&spec->cases[i], verdict, verdict->output);
        set_cost(test, verdict->cost);
        if (spec->cases[i].is_hidden)
            set_json_member(test, "hidden", json_true());
        json_array_append_new(tests, test);
    }
    return tests;
}

static json_t *submission_json(const Spec *spec, const Submission *submission) {
    json_t *result = json_object();
    set_json_member(result, "name", json_text(submission->name));
    if (submission->person) {
        set_json_member(result, "student", json_text(submission->person->name));
        set_json_member(result, "id", json_text(submission->person->id));
        set_json_member(result, "late", json_boolean(is_late(submission)));
    }

    set_json_member(result, "score", points_json(submission->score));
    set_json_member(result, "max_score", points_json(spec->total_points));
    set_json_member(result, "problem", json_text(submission->problem));
    set_json_member(result, "warnings", json_text(submission->warnings));
    set_cost(result, submission->cost);
    set_json_member(result, "tests", full_tests_json(spec, submission));
    return result;
}

void print_json_report(FILE *stream, const Grading *grading) {
    json_t *submissions = json_array();
    for (size_t i = 0; i < grading->count; i++)
        json_array_append_new(submissions,
                              submission_json(grading->spec, &grading->submissions[i]));

    json_t *report = json_object();
    set_json_member(report, "spec", json_text(grading->spec->path));
    set_json_member(report, "submissions", submissions);
    print_json(stream, report);
}

/* ---- For Gradescope ---- */

static json_t *shown_tests_json(const Spec *spec, const Submission *submission) {
    json_t *tests = json_array();
    for (size_t i = 0; i < spec->case_count; i++) {
        const Case *graded = &spec->cases[i];
        const Verdict *verdict = &submission->verdicts[i];
        json_t *test = test_json(graded, verdict, graded->is_hidden ? "" : verdict->output);
        if (graded->is_hidden)
            set_json_member(test, "visibility", json_string("after_published"));
        json_array_append_new(tests, test);
    }
    return tests;
}

void print_gradescope_report(FILE *stream, const Grading *grading) {
    const Submission *submission = &grading->submissions[0];
    json_t *report = json_object();
    set_json_member(report, "score", points_json(submission->score));

    Capture capture;
    FILE *preface = capture_start(&capture);
    print_problem_for_student(preface, grading->spec, submission);
    fputs(submission->warnings, preface);
    char *text = capture_finish(&capture);
    if (*text)
        set_json_member(report, "output", json_text(text));
    free(text);

    set_json_member(report, "tests", shown_tests_json(grading->spec, submission));
    print_json(stream, report);
}
