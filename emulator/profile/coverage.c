#include "profile/coverage.h"

#include "posix/files.h"
#include "profile/profile.h"
#include "program/system_files.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* In the order that lcov wants them. */
typedef enum { TALLY_ROUTINE, TALLY_BRANCH, TALLY_LINE } TallyKind;

typedef struct Tally {
    char *path;
    TallyKind kind;
    uint32_t line;
    uint32_t way; /* 2n if the line's nth branch is taken, and 2n + 1 if it is not */
    char *name;   /* of a routine */
    uint64_t count;
} Tally;

/* Summing */

static int compare_tallies(const void *first, const void *second) {
    const Tally *one = first, *other = second;
    int order = strcmp(one->path, other->path);
    order = order ? order : (int)one->kind - (int)other->kind;
    order = order ? order : (one->line > other->line) - (one->line < other->line);
    order = order ? order : (one->way > other->way) - (one->way < other->way);
    return order || !one->name ? order : strcmp(one->name, other->name);
}

static void free_tally(Tally *tally) {
    free(tally->path);
    free(tally->name);
}

/* Sorts the tallies, and makes one of those that count the same thing. */
static void combine(Coverage *coverage) {
    if (coverage->count == 0)
        return;
    Tally *tallies = coverage->tallies, *last = tallies;
    qsort(tallies, coverage->count, sizeof *tallies, compare_tallies);
    for (Tally *tally = tallies + 1; tally < tallies + coverage->count; tally++) {
        if (compare_tallies(last, tally) != 0) {
            *++last = *tally;
            continue;
        }
        last->count += tally->count;
        free_tally(tally);
    }
    coverage->count = (size_t)(last - tallies) + 1;
}

void coverage_take(Coverage *coverage, Coverage *part) {
    for (size_t i = 0; i < part->count; i++)
        APPEND(coverage->tallies, coverage->count, part->tallies[i]);
    free(part->tallies);
    *part = (Coverage){0};
}

void coverage_free(Coverage *coverage) {
    for (size_t i = 0; i < coverage->count; i++)
        free_tally(&coverage->tallies[i]);
    free(coverage->tallies);
}

/* From addresses to lines */

typedef struct {
    uint64_t steps, jumps, calls;
} Counts;

typedef struct {
    Coverage *coverage;
    const Debugger *debugger;
    char **paths; /* for each file of the debug table; null for one that is left out */
    Numbering addresses;
    Counts *counts;
    size_t count;
    /* A macro that mixes code and data makes several spans of one line. */
    const SmalSpan *previous;
    uint32_t way;
    uint64_t line_steps;
} Run;

static Counts *counts_at(Run *run, uint32_t address) {
    uint32_t number = number_of(&run->addresses, 0, address);
    if (number == run->count)
        APPEND(run->counts, run->count, (Counts){0});
    return &run->counts[number];
}

/* The path from the root, so that the report can be read from any folder.  What a spec links is not
 * the submission's own. */
static char *path_if_users(const Debugger *debugger, const char *path) {
    for (size_t i = 0; debugger->setup.is_grading && i < debugger->linked_count; i++)
        if (is_same_file(debugger->linked[i], path))
            return NULL;
    char *real = is_system_path(path) ? NULL : realpath(path, NULL);
    if (!real || !strpbrk(real, "\r\n"))
        return real;
    free(real);
    return NULL;
}

static void add_tally(Run *run, const SmalSpan *span, Tally tally) {
    tally.path = copy_text(run->paths[span->file]);
    tally.line = span->line;
    APPEND(run->coverage->tallies, run->coverage->count, tally);
}

/* A line of several instructions ran as often as the busiest of them. */
static void add_span(Run *run, const SmalSpan *span) {
    const Debugger *debugger = run->debugger;
    const SmalSpan *previous = run->previous;
    if (!previous || previous->line != span->line || previous->file != span->file ||
        previous->module != span->module)
        run->line_steps = run->way = 0;
    run->previous = span;
    uint64_t most = run->line_steps;
    for (uint32_t at = 0; at < span->size;) {
        uint32_t address = span->start.offset + at;
        Instruction instruction = machine_instruction_at(debugger->session->machine, address);
        Counts counts = *counts_at(run, address);
        const char *label = label_at(debugger, address);
        if (label && profile_is_entry(debugger->profile, address))
            add_tally(
                run, span,
                (Tally){.kind = TALLY_ROUTINE, .name = copy_text(label), .count = counts.calls});
        if ((instruction.traits & BRANCHES) == BRANCHES) {
            add_tally(run, span,
                      (Tally){.kind = TALLY_BRANCH, .way = run->way++, .count = counts.jumps});
            add_tally(run, span,
                      (Tally){.kind = TALLY_BRANCH,
                              .way = run->way++,
                              .count = counts.steps - counts.jumps});
        }
        most = counts.steps > most ? counts.steps : most;
        at += instruction.operands.length;
    }
    add_tally(run, span, (Tally){.kind = TALLY_LINE, .count = most - run->line_steps});
    run->line_steps = most;
}

/* genhtml refuses a line that it cannot show. */
static bool is_users_code(const Run *run, const SmalSpan *span) {
    size_t length;
    return span->kind == SMAL_SPAN_CODE && span->line > 0 && run->paths[span->file] &&
           lookup_source_line(run->debugger->lookup, span->file, span->line, &length);
}

void coverage_add_run(Coverage *coverage, const Debugger *debugger) {
    const SmalDebugTable *table = &debugger->program->table;
    const Profile *profile = debugger->profile;
    Run run = {coverage, debugger, .paths = allocate(table->file_count + 1, sizeof(char *))};
    for (size_t i = 0; i < table->file_count; i++)
        run.paths[i] = path_if_users(debugger, table->files[i]);
    for (size_t i = 0; i < profile->site_count; i++) {
        Counts *counts = counts_at(&run, profile->sites[i].address);
        counts->steps += profile->sites[i].cost.steps;
        counts->jumps += profile->sites[i].jumps;
    }
    for (size_t i = 0; i < profile->routine_count; i++)
        counts_at(&run, profile->routines[i].entry)->calls = profile->routines[i].calls;
    for (size_t i = 0; i < table->span_count; i++)
        if (is_users_code(&run, &table->spans[i]))
            add_span(&run, &table->spans[i]);
    combine(coverage);
    for (size_t i = 0; i < table->file_count; i++)
        free(run.paths[i]);
    free(run.paths);
    free(run.counts);
    numbering_free(&run.addresses);
}

/* lcov's format */

static void print_tally(FILE *stream, const Tally *tally) {
    if (tally->kind == TALLY_ROUTINE)
        fprintf(stream, "FN:%u,%s\nFNDA:%" PRIu64 ",%s\n", tally->line, tally->name, tally->count,
                tally->name);
    else if (tally->kind == TALLY_LINE)
        fprintf(stream, "DA:%u,%" PRIu64 "\n", tally->line, tally->count);
    else if (tally->count == 0 && tally[tally->way % 2 ? -1 : 1].count == 0)
        fprintf(stream, "BRDA:%u,0,%u,-\n", tally->line, tally->way);
    else
        fprintf(stream, "BRDA:%u,0,%u,%" PRIu64 "\n", tally->line, tally->way, tally->count);
}

/* Returns the first tally of the next file. */
static const Tally *print_file(FILE *stream, const Tally *tally, const Tally *end) {
    static const char *const prefixes[] = {
        [TALLY_ROUTINE] = "FN", [TALLY_BRANCH] = "BR", [TALLY_LINE] = "L"};
    const char *path = tally->path;
    fprintf(stream, "TN:\nSF:%s\n", path);
    for (TallyKind kind = TALLY_ROUTINE; kind <= TALLY_LINE; kind++) {
        size_t found = 0, hit = 0;
        for (; tally < end && tally->kind == kind && strcmp(tally->path, path) == 0; tally++) {
            print_tally(stream, tally);
            found++;
            hit += tally->count > 0;
        }
        fprintf(stream, "%sF:%zu\n%sH:%zu\n", prefixes[kind], found, prefixes[kind], hit);
    }
    fputs("end_of_record\n", stream);
    return tally;
}

void print_lcov(FILE *stream, Coverage *coverage) {
    combine(coverage);
    for (const Tally *tally = coverage->tallies;
         tally && tally < coverage->tallies + coverage->count;)
        tally = print_file(stream, tally, coverage->tallies + coverage->count);
}
