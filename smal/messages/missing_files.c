/* What to say when USE finds no file.  Each place where it looked is listed, for a name that
 * differs in case, has another suffix or is a slip away.  A name with folders in it is followed
 * one folder at a time, and is then tried by its last name alone.
 *
 * A guess that is sure enough is read in place of the missing file, so that what it defines gives
 * no more errors.  Guesses are kept, because both passes must read the same files. */
#include "smal/base/spelling.h"
#include "smal/messages/advice.h"
#include "smal/messages/report.h"

#include <stdio.h>

enum { MAX_GUESSES = 20, NAME_SIZE = 256, PATH_SIZE = 1024, MAX_FOLDERS = 16, MAX_SLIPS = 2 };

/* How unlike two names are.  Each slip adds 1 to OTHER_CASE. */
enum { SAME_NAME, OTHER_CASE, OTHER_SUFFIX = OTHER_CASE + MAX_SLIPS + 1, UNLIKE };

struct FileGuess {
    FileGuess *next;
    const InputFile *user;
    const char *wanted;

    InputFile *file; /* null if nothing is near */
    const char *name;
    unsigned unlikeness;
};

/* The search of one folder. */
typedef struct {
    const Assembler *as;
    Span wanted;
    char name[NAME_SIZE];
    unsigned unlikeness;
} NearFile;

/* ---- Comparing names ---- */

static Span stem_of(Span name) {
    const char *dot = memchr(name.start, '.', span_size(name));
    return (Span){name.start, dot ? dot : name.end};
}

static Span suffix_of(Span name) {
    return (Span){stem_of(name).end, name.end};
}

static bool is_same_but_for_case(Span one, Span other) {
    return spelling_slips(one, other, 0) == 0;
}

/* This keeps main.o and main.l from being offered for main.h. */
static bool has_suffix_of_header(Span name) {
    static const char *const suffixes[] = {".h", ".inc", ".macs", ".h.txt", ".inc.txt"};
    for (size_t i = 0; i < sizeof suffixes / sizeof *suffixes; i++)
        if (is_same_but_for_case(suffix_of(name), span_of(suffixes[i])))
            return true;
    return false;
}

static unsigned unlikeness_of(Span wanted, const char *text) {
    Span name = span_of(text);
    if (span_is(wanted, text))
        return SAME_NAME;
    if (is_same_but_for_case(wanted, name))
        return OTHER_CASE;

    bool is_header = has_suffix_of_header(name);
    if (!is_header && !is_same_but_for_case(suffix_of(wanted), suffix_of(name)))
        return UNLIKE;

    unsigned allowed = MAX_SLIPS;
    if (span_size(stem_of(name)) / 3 < allowed)
        allowed = (unsigned)span_size(stem_of(name)) / 3;
    unsigned slips = spelling_slips(wanted, name, allowed);
    if (slips <= allowed)
        return OTHER_CASE + slips;

    if (is_header && is_same_but_for_case(stem_of(wanted), stem_of(name)))
        return OTHER_SUFFIX;
    return UNLIKE;
}

/* ---- Searching ---- */

static bool is_being_read(const Assembler *as, const char *name) {
    for (const InputFrame *frame = as->frame; frame; frame = frame->parent)
        if (!frame->macro && span_is(last_name(span_of(frame->here.file->path)), name))
            return true;
    return false;
}

/* A folder's names come in any order, so a tie goes to the first in the alphabet. */
static void consider_name(void *taker, const char *name) {
    NearFile *near = taker;
    unsigned unlikeness = unlikeness_of(near->wanted, name);
    if (unlikeness > near->unlikeness || strlen(name) >= NAME_SIZE)
        return;
    if (unlikeness == near->unlikeness && strcmp(name, near->name) > 0)
        return;
    if (is_being_read(near->as, name))
        return;

    snprintf(near->name, sizeof near->name, "%s", name);
    near->unlikeness = unlikeness;
}

static NearFile nearest_in(const Assembler *as, const char *folder, Span wanted) {
    const SmalFiles *files = &as->options->files;
    NearFile near = {.as = as, .wanted = wanted, .unlikeness = UNLIKE};
    files->list_folder(files->context, folder, consider_name, &near);
    return near;
}

static void offer(FileGuess *guess, InputFile *file, const char *name, unsigned unlikeness) {
    if (!file->text || unlikeness >= guess->unlikeness)
        return;

    guess->file = file;
    guess->name = name;
    guess->unlikeness = unlikeness;
}

/* Windows puts a backslash after a folder. */
static Span first_name(const char *path) {
    return (Span){path, path + strcspn(path, "/\\")};
}

static void follow_path(Assembler *as, FileGuess *guess, const char *folder, const char *rest) {
    const char *found = "";
    unsigned worst = SAME_NAME;

    for (int depth = 0; depth < MAX_FOLDERS; depth++) {
        Span step = first_name(rest);
        if (span_is(step, "..") && worst != SAME_NAME)
            return; /* it would name a folder that holds nothing that may be read */

        NearFile near = nearest_in(as, arena_format(&as->arena, "%s/%s", folder, found), step);
        if (near.unlikeness == UNLIKE)
            return;
        if (near.unlikeness > worst)
            worst = near.unlikeness;

        found = arena_format(&as->arena, "%s%s%s", found, near.name, *step.end ? "/" : "");
        if (!*step.end) {
            if (strcmp(folder, ".") == 0)
                folder = "";
            offer(guess, as_file_in(as, span_of(folder), span_of(found)), found, worst);
            return;
        }
        rest = step.end + 1;
    }
}

static const char *after_folders(const char *path) {
    while (*first_name(path).end)
        path = first_name(path).end + 1;
    return path;
}

static void search_folder(Assembler *as, FileGuess *guess, Span folder) {
    const char *path = ".";
    if (span_size(folder))
        path = arena_copy(&as->arena, folder);

    const char *name = after_folders(guess->wanted);
    if (name != guess->wanted)
        follow_path(as, guess, path, guess->wanted);
    follow_path(as, guess, path, name);
}

static void search_standard_headers(Assembler *as, FileGuess *guess) {
    NearFile near = nearest_in(as, NULL, span_of(after_folders(guess->wanted)));
    const char *ascii_header = as_machine_advice(as).ascii_header;
    bool suits_any_machine = ascii_header && strcmp(near.name, ascii_header) == 0;
    if (near.unlikeness == UNLIKE || (as_is_for_other_machine(as) && !suits_any_machine))
        return;

    const char *name = arena_copy(&as->arena, span_of(near.name));
    offer(guess, as_standard_file(as, span_of(name)), name, near.unlikeness);
}

/* Returns null if there is nothing to search with, or there have been too many searches. */
static const FileGuess *guess_file(Assembler *as, Span wanted) {
    const InputFile *user = as->frame->file_frame->here.file;
    size_t count = 0;
    for (const FileGuess *guess = as->file_guesses; guess; guess = guess->next) {
        if (guess->user == user && span_is(wanted, guess->wanted))
            return guess;
        count++;
    }
    if (count == MAX_GUESSES || span_size(wanted) >= PATH_SIZE || !as->options->files.list_folder)
        return NULL;

    FileGuess *guess = arena_allocate(&as->arena, sizeof *guess);
    *guess =
        (FileGuess){as->file_guesses, user, arena_copy(&as->arena, wanted), .unlikeness = UNLIKE};
    as->file_guesses = guess;

    search_folder(as, guess, folder_part(span_of(user->path)));
    for (size_t i = as->options->use_folder_count; i > 0; i--)
        search_folder(as, guess, span_of(as->options->use_folders[i - 1]));
    search_standard_headers(as, guess);
    return guess;
}

/* ---- The message ---- */

InputFile *as_explain_missing_file(Assembler *as, Span quoted, Span name) {
    const FileGuess *guess = guess_file(as, name);
    if (!guess || !guess->file) {
        as_error(as, SMAL_CANNOT_OPEN, quoted, "cannot find the file '%.*s'", SHOWN(name));
        return NULL;
    }

    const char *remark = "";
    if (is_same_but_for_case(name, span_of(guess->name)))
        remark = " Upper and lower case differ";
    Complaint complaint = {SMAL_CANNOT_OPEN, quoted, .mend = {SMAL_MEND_FILE, guess->name}};
    as_report(as, complaint, "cannot find the file '%.*s'; did you mean '%s'?%s", SHOWN(name),
              guess->name, remark);

    if (as->pass == FINAL_PASS)
        as->reported.guessed_file = true;
    if (guess->unlikeness <= OTHER_CASE || guess->file->is_standard)
        return guess->file;
    return NULL;
}
