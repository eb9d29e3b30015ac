/* A profile counts by routine and address, and coverage by file and line.  So the profile's counts
 * are first summed by address.  Then each span of the user's code is walked, an instruction at a
 * time, and adds tallies for its line, its branches and any routine that starts in it. */
#include "profile/coverage.h"

#include "program/system_files.h"

#include <stdlib.h>
#include <string.h>

/* Summing */

static int compare_tallies(const void *first, const void *second) {
    const Tally *one = first, *other = second;
    int order = strcmp(one->path, other->path);
    if (order != 0)
        return order;
    if (one->kind != other->kind)
        return one->kind < other->kind ? -1 : 1;
    if (one->line != other->line)
        return one->line < other->line ? -1 : 1;
    if (one->way != other->way)
        return one->way < other->way ? -1 : 1;
    if (!one->name)
        return 0;
    return strcmp(one->name, other->name);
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
        if (compare_tallies(last, tally) == 0) {
            last->count += tally->count;
            free_tally(tally);
        } else {
            last++;
            *last = *tally;
        }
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
} AddressCounts;

typedef struct {
    Coverage *coverage;
    const Profile *profile;
    const Lookup *lookup;
    char **paths; /* for each file of the debug table; null for one that is left out */
    Numbering addresses;
    AddressCounts *counts;
    size_t count;

    /* A macro that mixes code and data makes several spans of one line. */
    const SmalSpan *previous;
    uint32_t way;
    uint64_t line_steps;
} CoverageBuilder;

static AddressCounts *counts_at(CoverageBuilder *builder, uint32_t address) {
    uint32_t number = number_of(&builder->addresses, 0, address);
    if (number == builder->count)
        APPEND(builder->counts, builder->count, (AddressCounts){0});
    return &builder->counts[number];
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

static void add_tally(CoverageBuilder *builder, const SmalSpan *span, Tally tally) {
    tally.path = copy_text(builder->paths[span->file]);
    tally.line = span->line;
    APPEND(builder->coverage->tallies, builder->coverage->count, tally);
}

static void add_branch_way(CoverageBuilder *builder, const SmalSpan *span, uint64_t count) {
    add_tally(builder, span, (Tally){.kind = TALLY_BRANCH, .way = builder->way, .count = count});
    builder->way++;
}

static bool is_same_line(const SmalSpan *previous, const SmalSpan *span) {
    if (!previous)
        return false;
    return previous->line == span->line && previous->file == span->file &&
           previous->module == span->module;
}

/* A run may stop between a call and the routine's first step, or be put there without a call. */
static uint64_t times_entered(AddressCounts counts) {
    if (counts.steps == 0)
        return 0;
    return counts.calls > 0 ? counts.calls : 1;
}

/* A line of several instructions ran as often as the busiest of them. */
static void add_span(CoverageBuilder *builder, const SmalSpan *span) {
    if (!is_same_line(builder->previous, span)) {
        builder->line_steps = 0;
        builder->way = 0;
    }

    builder->previous = span;

    uint64_t most = builder->line_steps;
    for (uint32_t at = 0; at < span->size;) {
        uint32_t address = span->start.offset + at;
        Instruction instruction =
            machine_instruction_at(builder->profile->session->machine, address);
        AddressCounts counts = *counts_at(builder, address);

        const char *label = label_at(builder->lookup, address);
        if (label && profile_is_entry(builder->profile, address)) {
            Tally routine = {
                .kind = TALLY_ROUTINE, .name = copy_text(label), .count = times_entered(counts)};
            add_tally(builder, span, routine);
        }

        if ((instruction.traits & BRANCHES) == BRANCHES) {
            add_branch_way(builder, span, counts.jumps);
            add_branch_way(builder, span, counts.steps - counts.jumps);
        }

        if (counts.steps > most)
            most = counts.steps;
        at += instruction.operands.length;
    }

    add_tally(builder, span, (Tally){.kind = TALLY_LINE, .count = most - builder->line_steps});
    builder->line_steps = most;
}

/* genhtml refuses a line that it cannot show. */
static bool is_users_code(const CoverageBuilder *builder, const SmalSpan *span) {
    if (span->kind != SMAL_SPAN_CODE || span->line == 0 || !builder->paths[span->file])
        return false;

    size_t length;
    return lookup_source_line(builder->lookup, span->file, span->line, &length) != NULL;
}

void coverage_add_run(Coverage *coverage, const Profile *profile, const Lookup *lookup,
                      const TextList *left_out) {
    const SmalDebugTable *table = lookup_table(lookup);
    const Host *host = profile->session->program->sources.host;
    CoverageBuilder builder = {coverage, profile, lookup,
                               .paths = allocate(table->file_count + 1, sizeof(char *))};
    for (size_t i = 0; i < table->file_count; i++)
        builder.paths[i] = path_if_wanted(host, table->files[i], left_out);

    for (size_t i = 0; i < profile->site_count; i++) {
        AddressCounts *counts = counts_at(&builder, profile->sites[i].address);
        counts->steps += profile->sites[i].cost.steps;
        counts->jumps += profile->sites[i].jumps;
    }

    for (size_t i = 0; i < profile->routine_count; i++)
        counts_at(&builder, profile->routines[i].entry)->calls = profile->routines[i].calls;

    for (size_t i = 0; i < table->span_count; i++) {
        if (is_users_code(&builder, &table->spans[i]))
            add_span(&builder, &table->spans[i]);
    }

    coverage_combine(coverage);

    for (size_t i = 0; i < table->file_count; i++)
        free(builder.paths[i]);
    free(builder.paths);
    free(builder.counts);
    numbering_free(&builder.addresses);
}
