/* A file's name comes from a student, so it is cut down to one harmless part of a path.  Names
 * that then collide, on any file system that ignores case, get the student's id or a number. */
#include "front/grade/feedback.h"

#include "front/grade/reports.h"
#include "posix/files.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MAX_STEM_LENGTH = 120 };

#define INDENT "      "

/* ---- The text ---- */

void print_shell_word(FILE *stream, const char *text) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+./,:@";
    if (*text && text[strspn(text, plain)] == '\0') {
        fprintf(stream, " %s", text);
        return;
    }

    char *line = inert_line(text);
    fputs(" '", stream);
    for (const char *at = line; *at; at++) {
        if (*at == '\'')
            fputs("'\\''", stream);
        else
            fputc(*at, stream);
    }
    fputc('\'', stream);
    free(line);
}

/* The problem is that of the first case, and a linker's message may tell of what that links. */
void print_problem_for_student(FILE *stream, const Spec *spec, const Submission *submission) {
    const char *problem = submission->problem;
    if (is_packaging_problem(problem))
        fprintf(stream, "Nothing could be run, because of how the files were handed in: %s\n",
                problem + strlen(PACKAGING_PROBLEM));
    else if (*problem && spec->cases[0].is_hidden && spec->linked_files.count > 0)
        fprintf(stream, "Nothing could be run, as the program %.*s.\n", (int)strcspn(problem, ":"),
                problem);
    else if (*problem)
        fprintf(stream, "Nothing could be run, as the program %s\n", problem);
}

/* A student knows their files by the names that they gave them, and not by the download's. */
static void print_with_own_paths(FILE *stream, const Submission *submission, const char *indent,
                                 const char *text) {
    char *top = format_text("%s/", top_of_files(submission));
    char *inert_top = inert_copy(top);
    Capture shortened;
    capture_start(&shortened);

    const char *found = submission->entrant ? strstr(text, inert_top) : NULL;
    for (; found; found = strstr(text, inert_top)) {
        fwrite(text, 1, (size_t)(found - text), shortened.stream);
        text = found + strlen(inert_top);
    }
    fputs(text, shortened.stream);

    char *lines = capture_finish(&shortened);
    print_prefixed_lines(stream, indent, lines);
    free(lines);
    free(inert_top);
    free(top);
}

typedef struct {
    FILE *stream;
    const Spec *spec;
    const Submission *submission;
    const FeedbackSettings *settings;
    const char *previous_output; /* the last that was shown */
} Letter;

/* A failed `expect screen contains` has shown it already. */
static bool output_has_screen(const Verdict *verdict) {
    Capture rows;
    print_prefixed_lines(capture_start(&rows), "    | ", verdict->screen);
    char *text = capture_finish(&rows);
    bool has_screen = strstr(verdict->output, text) != NULL;
    free(text);
    return has_screen;
}

static void print_screen(FILE *stream, const Verdict *verdict) {
    if (*verdict->screen == '\0' || output_has_screen(verdict))
        return;

    fputs("\n" INDENT "The screen at that point:\n", stream);
    print_prefixed_lines(stream, INDENT "| ", verdict->screen);
}

static void print_debug_command(const Letter *letter, const Case *graded) {
    FILE *stream = letter->stream;
    const Submission *submission = letter->submission;
    fprintf(stream, "\n" INDENT "To open this case in the debugger%s:\n",
            submission->entrant ? ", run this in the folder that has your files" : "");

    fprintf(stream, INDENT "    hawk test%s --case", letter->settings->options);
    print_shell_word(stream, graded->name);
    fputs(" --debug", stream);
    print_shell_word(stream, letter->spec->path);
    print_shell_word(stream, submission->entrant ? "." : submission->path);
    fputc('\n', stream);
}

static void print_case(Letter *letter, const Case *graded, const Verdict *verdict) {
    FILE *stream = letter->stream;
    print_case_line(stream, graded, verdict);
    bool has_more = !verdict->has_passed || *verdict->output;
    if (graded->is_hidden || !has_more || is_packaging_problem(letter->submission->problem))
        return;

    if (verdict->has_passed)
        fputs(INDENT "The case passed, but the program crashed.\n", stream);
    if (letter->previous_output && strcmp(verdict->output, letter->previous_output) == 0)
        fputs(INDENT "As above.\n", stream);
    else
        print_with_own_paths(stream, letter->submission, INDENT, verdict->output);
    letter->previous_output = verdict->output;

    if (verdict->screen) {
        print_screen(stream, verdict);
        print_debug_command(letter, graded);
        fputc('\n', stream);
    }
}

static void print_letter(Letter *letter) {
    FILE *stream = letter->stream;
    const Spec *spec = letter->spec;
    const Submission *submission = letter->submission;

    char *name = inert_line(submission->name);
    fprintf(stream, "%s: " POINTS_FORMAT "/" POINTS_FORMAT " points, %zu of %zu cases\n", name,
            submission->score, spec->total_points, submission->passed_count, spec->case_count);
    free(name);
    if (is_late(submission))
        fputs("This was handed in late. The score does not take that into account.\n", stream);
    fputc('\n', stream);

    if (*submission->problem) {
        print_problem_for_student(stream, spec, submission);
        fputc('\n', stream);
    }
    if (*submission->warnings) {
        fputs("About your files:\n", stream);
        print_with_own_paths(stream, submission, INDENT, submission->warnings);
        fputc('\n', stream);
    }

    for (size_t i = 0; i < spec->case_count; i++)
        print_case(letter, &spec->cases[i], &submission->verdicts[i]);
}

/* ---- The files' names ---- */

/* The caller frees the result of each of these. */

static char *harmless_stem(const char *name) {
    char *stem = inert_line(name);
    for (char *at = stem; *at; at++) {
        bool is_odd_start = at == stem && strchr(".- ", *at);
        if (is_odd_start || strchr("/\\:*?\"<>|\t", *at))
            *at = '_';
    }

    /* It is cut between two characters. */
    size_t length = (size_t)lesser(strlen(stem), MAX_STEM_LENGTH);
    while ((stem[length] & 0xC0) == 0x80)
        length--;
    stem[length] = '\0';
    return stem;
}

static char *short_stem(const Submission *submission) {
    if (submission->person)
        return harmless_stem(submission->person->name);

    const char *name = base_name(submission->path);
    char *stem = copy_prefix(name, length_without_suffixes(name));
    char *harmless = harmless_stem(strspn(name, ".") == strlen(name) ? "feedback" : stem);
    free(stem);
    return harmless;
}

static char *long_stem(const Submission *submission, const char *stem) {
    if (!submission->person)
        return harmless_stem(submission->path);
    if (submission->person->id[0] == '\0')
        return copy_text(stem);

    char *id = harmless_stem(submission->person->id);
    char *both = format_text("%s_%s", stem, id);
    free(id);
    return both;
}

static size_t count_alike(const TextList *names, const char *name) {
    size_t count = 0;
    for (size_t i = 0; i < names->count; i++)
        count += strcasecmp(names->items[i], name) == 0;
    return count;
}

static TextList name_files(const Grading *grading) {
    TextList stems = {0}, names = {0};
    for (size_t i = 0; i < grading->count; i++) {
        char *stem = short_stem(&grading->submissions[i]);
        text_list_add(&stems, stem);
        free(stem);
    }

    for (size_t i = 0; i < stems.count; i++) {
        const char *stem = stems.items[i];
        bool is_shared = count_alike(&stems, stem) > 1;
        char *chosen = is_shared ? long_stem(&grading->submissions[i], stem) : copy_text(stem);

        char *name = format_text("%s.txt", chosen);
        for (size_t number = 2; count_alike(&names, name) > 0; number++) {
            free(name);
            name = format_text("%s (%zu).txt", chosen, number);
        }
        text_list_add(&names, name);
        free(name);
        free(chosen);
    }

    text_list_free(&stems);
    return names;
}

/* ---- Writing ---- */

static const char *find_objection(const Grading *grading, const char *path) {
    if (is_symbolic_link(path) || is_special_file(path))
        return "something that is not an ordinary file is in its place";
    if (!is_regular_file(path))
        return NULL;

    bool is_input = spec_includes(grading->spec, path);
    for (size_t i = 0; i < grading->count && !is_input; i++) {
        const Submission *submission = &grading->submissions[i];
        is_input = !submission->entrant && has_suffix(submission->path, ".txt") &&
                   is_same_file(submission->path, path);
    }
    return is_input ? "it is an input" : NULL;
}

static const char *write_letter(const Grading *grading, const Submission *submission,
                                const FeedbackSettings *settings, const char *path) {
    const char *failure = find_objection(grading, path);
    if (failure)
        return failure;

    Replacement replacement;
    failure = replacement_begin(&replacement, path);
    if (failure)
        return failure;

    print_letter(&(Letter){replacement.stream, grading->spec, submission, .settings = settings});
    return replacement_commit(&replacement);
}

bool write_feedback(const Grading *grading, const FeedbackSettings *settings) {
    TextList names = name_files(grading);
    bool all_are_written = true;

    for (size_t i = 0; i < names.count; i++) {
        char *path = join_path(settings->folder, names.items[i]);
        const char *failure = write_letter(grading, &grading->submissions[i], settings, path);
        if (failure) {
            report_error(grading->spec->host, path, "cannot write this file: %s", failure);
            all_are_written = false;
        }
        free(path);
    }

    text_list_free(&names);
    return all_are_written;
}
