/* `files`: which of a submission's files are the program. */
#include "console/operands.h"

#include "base/paths.h"
#include "program/files/file_search.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_OTHERS_SHOWN = 20 };

/* For a grader that asks why the case had no program. */
static void note_lack_of_files(Console *console, const char *reason) {
    BuildLedger *ledger = console->debugger->setup.program.ledger;
    if (!ledger)
        return;

    ledger->outcome = BUILD_LACKED_FILES;
    free(console->first_build_error);
    console->first_build_error = copy_text(reason);
}

static void fail_for_others(Scanner *line, const char *place, const ProgramOptions *options,
                            const TextList *others) {
    Capture text;
    FILE *stream = capture_start(&text);
    for (size_t i = 0; i < others->count && i < MAX_OTHERS_SHOWN; i++)
        fprintf(stream, "%s%s", i == 0 ? "" : ", ", path_within_program(options, others->items[i]));
    if (others->count > MAX_OTHERS_SHOWN)
        fprintf(stream, " and %zu more", others->count - MAX_OTHERS_SHOWN);

    char *names = capture_finish(&text);
    scan_fail_at(line, place, "there should be no other source, but the submission has %s", names);
    free(names);
}

static bool has_exactly(Console *console, Scanner *line, const char *place, const TextList *names) {
    const Debugger *debugger = console->debugger;
    const ProgramOptions *options = &debugger->setup.program;
    FileSearch search = search_for_files(&debugger->host, options, names);

    /* Only a .a file counts: notes.a.txt is more likely something put aside. */
    TextList others = {0};
    for (size_t i = 0; i < search.others.count; i++) {
        const char *path = search.others.items[i];
        if (has_suffix(path, ".a") || has_suffix(path, ".A"))
            text_list_add(&others, path);
    }

    if (search.failure)
        scan_fail_at(line, place, "%s", search.failure);
    else if (others.count > 0)
        fail_for_others(line, place, options, &others);

    text_list_free(&others);
    file_search_free(&search);
    if (line->mistake)
        note_lack_of_files(console, line->mistake);
    return !line->mistake;
}

static bool are_same_names(const TextList *one, const TextList *other) {
    if (one->count != other->count)
        return false;

    for (size_t i = 0; i < one->count; i++) {
        if (strcmp(one->items[i], other->items[i]) != 0)
            return false;
    }
    return true;
}

bool command_files(Console *console, Scanner *line) {
    const char *place = scan_next(line);
    TextList names = {0};
    bool is_exact;
    bool is_right = read_wanted_names(line, &names, &is_exact);
    if (is_right && is_exact)
        is_right = has_exactly(console, line, place, &names);

    /* A case that names the spec's files again, to add `exactly`, needs no second build. */
    const TextList *wanted = &console->debugger->setup.program.wanted_names;
    bool keeps_program = console->settings.is_grading && are_same_names(&names, wanted);
    if (is_right && keeps_program)
        debugger_power_off(console->debugger);

    if (is_right && !keeps_program)
        debugger_want_files(console->debugger, names);
    else
        text_list_free(&names);
    return is_right;
}
