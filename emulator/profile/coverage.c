#include "profile/coverage.h"

#include "program/system_files.h"

#include <stdlib.h>
#include <string.h>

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

void coverage_combine(Coverage *coverage) {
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
    const Profile *profile;
    const Lookup *lookup;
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

/* The path from the root, so that the report can be read from any folder. */
static char *path_if_wanted(const Host *host, const char *path, const TextList *left_out) {
    if (is_system_path(path))
        return NULL;
    for (size_t i = 0; i < left_out->count; i++) {
        if (host_is_same_file(host, left_out->items[i], path))
            return NULL;
    }

    /* lcov's format has no way to write a line's end in a name. */
    char *real = host_real_path(host, path);
    if (real && strpbrk(real, "\r\n")) {
        free(real);
        return NULL;
    }
    return real;
}

static void add_tally(Run *run, const SmalSpan *span, Tally tally) {
    tally.path = copy_text(run->paths[span->file]);
    tally.line = span->line;
    APPEND(run->coverage->tallies, run->coverage->count, tally);
}

/* A line of several instructions ran as often as the busiest of them. */
static void add_span(Run *run, const SmalSpan *span) {
    const SmalSpan *previous = run->previous;
    if (!previous || previous->line != span->line || previous->file != span->file ||
        previous->module != span->module)
        run->line_steps = run->way = 0;
    run->previous = span;
    uint64_t most = run->line_steps;
    for (uint32_t at = 0; at < span->size;) {
        uint32_t address = span->start.offset + at;
        Instruction instruction = machine_instruction_at(run->profile->session->machine, address);
        Counts counts = *counts_at(run, address);
        const char *label = label_at(run->lookup, address);
        if (label && profile_is_entry(run->profile, address))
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
           lookup_source_line(run->lookup, span->file, span->line, &length);
}

void coverage_add_run(Coverage *coverage, const Profile *profile, const Lookup *lookup,
                      const TextList *left_out) {
    const SmalDebugTable *table = lookup_table(lookup);
    const Host *host = profile->session->program->sources.host;
    Run run = {coverage, profile, lookup, .paths = allocate(table->file_count + 1, sizeof(char *))};
    for (size_t i = 0; i < table->file_count; i++)
        run.paths[i] = path_if_wanted(host, table->files[i], left_out);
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
    coverage_combine(coverage);
    for (size_t i = 0; i < table->file_count; i++)
        free(run.paths[i]);
    free(run.paths);
    free(run.counts);
    numbering_free(&run.addresses);
}
