/* Measures how often the tools explain a beginner's bug.  planted_bugs/README.md has the format.
 *
 *     test_planted_bugs [FOLDER]              fail if a verdict is worse than the recorded one
 *     test_planted_bugs --record [FOLDER]     write today's verdicts into the `bugs` files
 *     test_planted_bugs --table [FOLDER]      print each bug's verdict, and the totals
 *     test_planted_bugs --totals [FOLDER]     print only the totals, which name no bug
 *
 * Each bug is planted in a copy of its program, which is then run with the checks on.  The bug is
 * explained if a finding, a warning or the crash report names one of the lines that it accepts. */
#include "posix/files.h"
#include "tests/support/folders.h"
#include "tests/support/lines.h"
#include "tests/support/testing.h"

#include <glob.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>

#define RUN "hawk run --json --max-steps 200k"
#define COPY "program"

enum { BUILD_FAILED_STATUS = 1 };

/* From worst to best. */
typedef enum { WRONGLY_BLAMED, UNEXPLAINED, EXPLAINED, VERDICT_COUNT } BugVerdict;

static const char *const verdict_names[] = {"wrongly blamed", "unexplained", "explained"};

static const char *const kind_names[] = {"convention", "record",  "register", "addressing",
                                         "flags",      "monitor", "heap",     "alignment",
                                         "loop",       "logic"};

/* A program, and the paragraphs of its `bugs` file. */
typedef struct {
    const char *folder;
    const char *settings; /* the paragraph that is not a bug, or "" */
    const char **bugs;
    size_t bug_count;
} PlantedProgram;

typedef struct {
    BugVerdict verdict;
    const char *explainer; /* a check's name, "warning", "crash" or "comment"; or null */
    const char *findings;  /* the name of each finding's check, each after a blank */
    size_t finding_count;
} BugJudgement;

typedef struct {
    unsigned by_kind[COUNT_OF(kind_names)][VERDICT_COUNT];
    unsigned by_comment_alone, with_several_findings, programs, false_alarms;
} BugTotals;

static _Noreturn void give_up(const char *subject, const char *cause) {
    fprintf(stderr, "%s: %s\n", subject, cause);
    exit(EXIT_FAILURE);
}

/* ---- The `bugs` file */

/* What follows `label` on the first line that starts with it, or NULL. */
static const char *find_field(const char *paragraph, const char *label) {
    for (const char *line = paragraph; *line; line = next_line(line))
        if (starts_with(line, label))
            return first_line(line + strlen(label));
    return NULL;
}

static const char *required_field(const char *bug, const char *label) {
    const char *value = find_field(bug, label);
    if (!value)
        give_up(first_line(bug), text_of("has no line that starts with \"%s\"", label));
    return value;
}

static size_t kind_of_bug(const char *bug) {
    const char *name = required_field(bug, "kind: ");
    for (size_t kind = 0; kind < COUNT_OF(kind_names); kind++)
        if (strcmp(name, kind_names[kind]) == 0)
            return kind;
    give_up(first_line(bug), text_of("there is no kind called %s", name));
}

/* The caller frees `bugs`. */
static PlantedProgram read_program(const char *folder) {
    PlantedProgram program = {.folder = folder, .settings = ""};
    const char *path = text_of("%s/bugs", folder);
    if (!is_regular_file(path))
        return program;

    const char *rest = read_text(path);
    while (*rest) {
        const char *gap = strstr(rest, "\n\n");
        size_t length = gap ? (size_t)(gap - rest) + 1 : strlen(rest);
        const char *paragraph = keep(copy_prefix(rest, length));

        if (starts_with(paragraph, "bug: "))
            APPEND(program.bugs, program.bug_count, paragraph);
        else if (*program.settings || program.bug_count > 0)
            give_up(path, text_of("expected \"bug: NAME\", not \"%s\"", first_line(paragraph)));
        else
            program.settings = paragraph;

        rest += length + strspn(rest + length, "\n");
    }
    return program;
}

static const char *name_of_bug(const PlantedProgram *program, const char *bug) {
    return text_of("%s/%s", base_name(program->folder), required_field(bug, "bug: "));
}

/* ---- Planting and running */

static void copy_program(const PlantedProgram *program) {
    assert_true(remove_tree(COPY));
    copy_tree(program->folder, COPY);
}

/* A line that is deleted is left blank, so that the others keep their numbers. */
static void plant(const PlantedProgram *program, const char *bug) {
    const char *place = required_field(bug, "line: ");
    const char *removed = find_field(bug, "-");
    const char *added = find_field(bug, "+");
    const char *colon = strchr(place, ':');
    if (!colon || (!removed && !added))
        give_up(name_of_bug(program, bug), "needs \"line: FILE:LINE\", and a - or + line");

    copy_program(program);
    const char *path = text_of(COPY "/%.*s", (int)(colon - place), place);
    const char *source = read_text(path);
    const char *line = source;
    for (long number = strtol(colon + 1, NULL, 10); number > 1; number--)
        line = next_line(line);

    if (removed && !starts_with(line, removed))
        give_up(name_of_bug(program, bug), text_of("%s is not the line to be removed", place));

    const char *rest = removed ? next_line(line) : line;
    write_text(path, text_of("%.*s%s\n%s", (int)(line - source), source, added ? added : "", rest));
}

static Outcome run_copy(const PlantedProgram *program, const char *check_option) {
    const char *options = find_field(program->settings, "options: ");
    return shell("cd " COPY " && " RUN " %s %s .", check_option, options ? options : "");
}

static json_t *parse_report(const char *subject, Outcome outcome) {
    json_t *report = json_loads(outcome.out, JSON_ALLOW_NUL, NULL);
    if (!report || outcome.status == BUILD_FAILED_STATUS)
        give_up(subject, text_of("did not run:\n%s", outcome.err));
    return report;
}

static bool has_ended_with_right_screen(const PlantedProgram *program, const json_t *report) {
    const json_t *rows = json_object_get(report, "display");
    const char *screen = "";
    for (size_t i = 0; i < json_array_size(rows); i++)
        screen = text_of("%s%s\n", screen, json_string_value(json_array_get(rows, i)));

    const char *expected = read_text(text_of("%s/screen", program->folder));
    const char *stop = json_string_value(json_object_get(report, "stop"));
    return strcmp(stop, "ended") == 0 && strcmp(screen, expected) == 0;
}

/* What the tools say against the correct program, or "". */
static const char *false_alarm(const PlantedProgram *program, const char *check_option) {
    Outcome outcome = run_copy(program, check_option);
    json_t *report = parse_report(program->folder, outcome);
    bool is_right = has_ended_with_right_screen(program, report);
    json_decref(report);

    if (*outcome.err)
        return outcome.err;
    if (outcome.status != 0)
        return text_of("the status is %d\n", outcome.status);
    if (!is_right)
        return "the program does not end with the expected screen\n";
    return "";
}

/* An optional check is left out only for a program that owns up to what it finds. */
static const char *any_false_alarm(const PlantedProgram *program) {
    const char *options = "--check";
    if (!find_field(program->settings, "spare work: "))
        options = text_of("%s --check=unused-result", options);
    if (!find_field(program->settings, "leaks: "))
        options = text_of("%s --check=leak", options);

    copy_program(program);
    return false_alarm(program, options);
}

/* One that the manual owns up to is still counted in the totals, but does not fail the test. */
static const char *unknown_false_alarm(const PlantedProgram *program) {
    const char *alarm = any_false_alarm(program);
    const char *check = find_field(program->settings, "accused by: ");
    if (!check)
        return alarm;
    if (!*alarm)
        return "the program is no longer accused\n";
    if (starts_with(check, "-W"))
        return false_alarm(program, text_of("--check -Wno-%s", check + strlen("-W")));
    return false_alarm(program, text_of("--check --no-check %s", check));
}

/* ---- Verdicts */

static bool accepts(const char *bug, const char *file, long long line) {
    const char *places = text_of(" %s ", required_field(bug, "accept: "));
    return strstr(places, text_of(" %s:%lld ", base_name(file), line)) != NULL;
}

/* Looks at every place in the value, however deep, except those of backtraces. */
static bool names_accepted_line(const char *bug, json_t *value) {
    const char *file = json_string_value(json_object_get(value, "file"));
    if (file && accepts(bug, file, json_integer_value(json_object_get(value, "line"))))
        return true;

    for (size_t i = 0; i < json_array_size(value); i++)
        if (names_accepted_line(bug, json_array_get(value, i)))
            return true;

    const char *key;
    json_t *member;
    json_object_foreach(value, key, member) {
        if (strcmp(key, "backtrace") != 0 && names_accepted_line(bug, member))
            return true;
    }
    return false;
}

/* A warning is a line "FILE:LINE:COLUMN: warning: TEXT [-WNAME]". */
static bool warns_at_accepted_line(const char *bug, const char *errors) {
    for (const char *rest = errors; *rest; rest = next_line(rest)) {
        const char *line = first_line(rest);
        if (!strstr(line, ": warning: ") || !strstr(line, " [-W"))
            continue;

        size_t length = strcspn(line, ":");
        if (accepts(bug, keep(copy_prefix(line, length)), strtol(line + length + 1, NULL, 10)))
            return true;
    }
    return false;
}

static BugJudgement judge_report(const char *bug, const json_t *report, const char *errors) {
    const json_t *findings = json_object_get(report, "findings");
    BugJudgement judgement = {UNEXPLAINED, NULL, "", json_array_size(findings)};

    for (size_t i = 0; i < judgement.finding_count; i++) {
        json_t *finding = json_array_get(findings, i);
        const char *check = text_of("%s", json_string_value(json_object_get(finding, "check")));
        judgement.findings = text_of("%s %s", judgement.findings, check);
        if (!judgement.explainer && names_accepted_line(bug, finding))
            judgement.explainer = check;
    }

    if (!judgement.explainer && warns_at_accepted_line(bug, errors))
        judgement.explainer = "warning";
    json_t *endless = json_object_get(report, "endless");
    if (!judgement.explainer &&
        names_accepted_line(bug, endless ? endless : json_object_get(report, "crash")))
        judgement.explainer = "crash";

    if (!judgement.explainer && names_accepted_line(bug, json_object_get(report, "warnings")))
        judgement.explainer = "comment";

    if (judgement.explainer)
        judgement.verdict = EXPLAINED;
    else if (judgement.finding_count > 0)
        judgement.verdict = WRONGLY_BLAMED;
    return judgement;
}

static BugJudgement judge(const PlantedProgram *program, const char *bug) {
    plant(program, bug);
    Outcome outcome = run_copy(program, "--check");
    json_t *report = parse_report(name_of_bug(program, bug), outcome);
    if (has_ended_with_right_screen(program, report))
        give_up(name_of_bug(program, bug), "does not change what the program does");

    BugJudgement judgement = judge_report(bug, report, outcome.err);
    json_decref(report);
    return judgement;
}

static const char *verdict_text(BugJudgement judgement) {
    if (judgement.explainer)
        return text_of("explained by %s", judgement.explainer);
    return verdict_names[judgement.verdict];
}

/* ---- The test */

static size_t recorded_finding_count(const char *bug) {
    size_t count = 0;
    for (const char *rest = required_field(bug, "findings:"); *rest; rest++)
        count += *rest == ' ';
    return count;
}

static BugVerdict recorded_verdict(const char *bug) {
    const char *text = required_field(bug, "verdict: ");
    for (BugVerdict verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (starts_with(text, verdict_names[verdict]))
            return verdict;
    give_up(first_line(bug), text_of("there is no verdict called %s", text));
}

/* A check may take over from a warning, a crash report or a comment, but not from another check. */
static bool is_worse_than_recorded(const char *bug, BugJudgement judgement) {
    if (judgement.verdict < recorded_verdict(bug))
        return true;
    if (judgement.finding_count > 1 && judgement.finding_count > recorded_finding_count(bug))
        return true;

    const char *explainer = find_field(bug, "verdict: explained by ");
    if (!explainer || strcmp(explainer, "warning") == 0 || strcmp(explainer, "crash") == 0 ||
        strcmp(explainer, "comment") == 0)
        return false;
    return strcmp(explainer, judgement.explainer) != 0;
}

static void test_program(void **state) {
    PlantedProgram program = read_program(*state);
    const char *faults = unknown_false_alarm(&program);

    for (size_t i = 0; i < program.bug_count; i++) {
        const char *bug = program.bugs[i];
        BugJudgement judgement = judge(&program, bug);
        if (!is_worse_than_recorded(bug, judgement))
            continue;

        faults =
            text_of("%s%s\n  was: %s; findings:%s\n  now: %s; findings:%s\n", faults,
                    name_of_bug(&program, bug), required_field(bug, "verdict: "),
                    required_field(bug, "findings:"), verdict_text(judgement), judgement.findings);
    }

    free(program.bugs);
    fputs(faults, stderr);
    if (*faults)
        fail();
}

static bool test_programs(const glob_t *folders) {
    struct CMUnitTest *tests = allocate(folders->gl_pathc, sizeof *tests);
    for (size_t i = 0; i < folders->gl_pathc; i++) {
        char *folder = folders->gl_pathv[i];
        tests[i] = (struct CMUnitTest){base_name(folder), test_program, scratch_enter,
                                       scratch_leave, folder};
    }

    int failures = _cmocka_run_group_tests("planted_bugs", tests, folders->gl_pathc, NULL, NULL);
    free(tests);
    return failures == 0;
}

/* ---- Recording */

static const char *with_new_verdict(const char *bug, BugJudgement judgement) {
    const char *text = "";
    for (const char *line = bug; *line; line = next_line(line))
        if (!starts_with(line, "verdict:") && !starts_with(line, "findings:"))
            text = text_of("%s%s\n", text, first_line(line));
    return text_of("%sverdict: %s\nfindings:%s\n", text, verdict_text(judgement),
                   judgement.findings);
}

static void record_program(const PlantedProgram *program) {
    const char *text = program->settings;
    for (size_t i = 0; i < program->bug_count; i++) {
        const char *bug = with_new_verdict(program->bugs[i], judge(program, program->bugs[i]));
        text = text_of("%s%s%s", text, *text ? "\n" : "", bug);
    }

    if (program->bug_count > 0)
        write_text(text_of("%s/bugs", program->folder), text);
}

/* ---- The table */

static void count_program(const PlantedProgram *program, bool prints_rows, BugTotals *totals) {
    const char *alarm = any_false_alarm(program);
    totals->programs++;
    if (*alarm)
        totals->false_alarms++;
    if (*alarm && prints_rows)
        printf("%-42s FALSE ALARM: %s\n", base_name(program->folder), first_line(alarm));

    for (size_t i = 0; i < program->bug_count; i++) {
        const char *bug = program->bugs[i];
        BugJudgement judgement = judge(program, bug);
        totals->by_kind[kind_of_bug(bug)][judgement.verdict]++;
        if (judgement.finding_count > 1)
            totals->with_several_findings++;
        if (judgement.explainer && strcmp(judgement.explainer, "comment") == 0)
            totals->by_comment_alone++;
        if (!prints_rows)
            continue;

        printf("%-42s %s", name_of_bug(program, bug), verdict_text(judgement));
        if (judgement.finding_count > 0)
            printf("; findings:%s", judgement.findings);
        putchar('\n');
    }
}

static unsigned sum_of_verdicts(const unsigned *counts) {
    return counts[EXPLAINED] + counts[UNEXPLAINED] + counts[WRONGLY_BLAMED];
}

static void print_counts(const char *name, const unsigned *counts) {
    printf("%-10s %5u %10u %12u %15u\n", name, sum_of_verdicts(counts), counts[EXPLAINED],
           counts[UNEXPLAINED], counts[WRONGLY_BLAMED]);
}

static void print_totals(const BugTotals *totals) {
    unsigned all[VERDICT_COUNT] = {0};
    puts("kind        bugs  explained  unexplained  wrongly blamed");
    for (size_t kind = 0; kind < COUNT_OF(kind_names); kind++) {
        if (sum_of_verdicts(totals->by_kind[kind]) > 0)
            print_counts(kind_names[kind], totals->by_kind[kind]);
        for (size_t verdict = 0; verdict < VERDICT_COUNT; verdict++)
            all[verdict] += totals->by_kind[kind][verdict];
    }
    print_counts("all", all);

    unsigned bugs = sum_of_verdicts(all);
    if (bugs > 0)
        printf("Explained: %u of %u (%u%%)\n", all[EXPLAINED], bugs, 100 * all[EXPLAINED] / bugs);
    printf("Explained only by a comment that differs: %u\n", totals->by_comment_alone);
    printf("Bugs with more than one finding: %u\n", totals->with_several_findings);
    printf("Correct programs with a false alarm: %u of %u\n", totals->false_alarms,
           totals->programs);
}

/* ---- The command */

static bool survey_programs(const glob_t *folders, const char *mode) {
    bool is_recording = strcmp(mode, "--record") == 0;
    BugTotals totals = {0};
    if (scratch_enter(NULL) != 0)
        give_up("test_planted_bugs", "cannot make a scratch folder");

    for (size_t i = 0; i < folders->gl_pathc; i++) {
        PlantedProgram program = read_program(folders->gl_pathv[i]);
        if (is_recording)
            record_program(&program);
        else
            count_program(&program, strcmp(mode, "--table") == 0, &totals);
        free(program.bugs);
    }

    if (!is_recording)
        print_totals(&totals);
    return scratch_leave(NULL) == 0;
}

/* The full paths of the folder's subfolders. */
static glob_t find_programs(const char *folder) {
    char *full_path = realpath(folder, NULL);
    if (!full_path)
        give_up(folder, "there is no such folder");

    glob_t folders = {0};
    char *pattern = join_path(full_path, "*/.");
    if (glob(pattern, 0, NULL, &folders) != 0)
        give_up(folder, "has no programs; each needs a folder of its own");

    for (size_t i = 0; i < folders.gl_pathc; i++)
        *strrchr(folders.gl_pathv[i], '/') = '\0';
    free(pattern);
    free(full_path);
    return folders;
}

static bool is_mode(const char *word) {
    return strcmp(word, "--record") == 0 || strcmp(word, "--table") == 0 ||
           strcmp(word, "--totals") == 0;
}

int main(int argc, char **argv) {
    const char *mode = NULL;
    int next = 1;
    if (next < argc && is_mode(argv[next]))
        mode = argv[next++];
    if (argc > next + 1)
        give_up("Usage", "test_planted_bugs [--record | --table | --totals] [FOLDER]");

    setenv("LC_ALL", "C", 1);
    const char *folder = next < argc ? argv[next] : project_path("tests/commands/planted_bugs");
    glob_t folders = find_programs(folder);
    bool has_passed = mode ? survey_programs(&folders, mode) : test_programs(&folders);
    globfree(&folders);
    return has_passed ? EXIT_SUCCESS : EXIT_FAILURE;
}
