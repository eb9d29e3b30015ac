/* Coverage in lcov's format: for each file its routines, its branches and its lines, each followed
 * by how many were found and how many hit.
 *
 * From version 2.3, lcov refuses counts that a C program could not have.  In a file that it takes
 * for C, such as NAME.h, it ends each routine just before the next, and allows no line of an
 * uncalled routine to have run.  But Hawk routines share exits.  So such a routine is given its own
 * last line.  No other is, as lcov 1 takes that number for the routine's name. */
#include "report/profile_report.h"

#include "program/source_names.h"

#include <inttypes.h>
#include <string.h>

/* The tallies of one kind in one file, in order of line. */
typedef struct {
    const Tally *first, *end;
} Tallies;

/* The first at or after the line, or else the end. */
static const Tally *find_line(Tallies lines, uint32_t line) {
    while (lines.first < lines.end) {
        const Tally *middle = lines.first + (lines.end - lines.first) / 2;
        if (middle->line < line)
            lines.first = middle + 1;
        else
            lines.end = middle;
    }
    return lines.first;
}

/* Of an uncalled routine: the one before the first that ran.  It is 0 if none ran before the next
 * routine. */
static uint32_t last_line_of(const Tally *routine, Tallies routines, Tallies lines) {
    const Tally *next = find_line(routines, routine->line + 1);
    uint32_t last = routine->line;

    for (const Tally *line = find_line(lines, routine->line); line < lines.end; line++) {
        if (next < routines.end && line->line >= next->line)
            break;
        if (line->count > 0)
            return last;
        last = line->line;
    }
    return 0;
}

static void print_routine(FILE *stream, const Tally *routine, Tallies routines, Tallies lines) {
    uint32_t last_line = 0;
    if (routine->count == 0 && !is_source_name(routine->path))
        last_line = last_line_of(routine, routines, lines);

    if (last_line > 0)
        fprintf(stream, "FN:%u,%u,%s\n", routine->line, last_line, routine->name);
    else
        fprintf(stream, "FN:%u,%s\n", routine->line, routine->name);
    fprintf(stream, "FNDA:%" PRIu64 ",%s\n", routine->count, routine->name);
}

/* "-" says that the line never ran; lcov refuses it on one that did, though a macro's line may run
 * without reaching its branch. */
static void print_branch(FILE *stream, const Tally *way, Tallies lines) {
    const Tally *line = find_line(lines, way->line);
    if (line < lines.end && line->count == 0)
        fprintf(stream, "BRDA:%u,0,%u,-\n", way->line, way->way);
    else
        fprintf(stream, "BRDA:%u,0,%u,%" PRIu64 "\n", way->line, way->way, way->count);
}

static void print_tally(FILE *stream, const Tally *tally, const Tallies *kinds) {
    if (tally->kind == TALLY_ROUTINE)
        print_routine(stream, tally, kinds[TALLY_ROUTINE], kinds[TALLY_LINE]);
    else if (tally->kind == TALLY_BRANCH)
        print_branch(stream, tally, kinds[TALLY_LINE]);
    else
        fprintf(stream, "DA:%u,%" PRIu64 "\n", tally->line, tally->count);
}

static Tallies tallies_from(const Coverage *coverage, const Tally *first, const char *path,
                            TallyKind kind) {
    const Tally *end = first;
    while (end < coverage->tallies + coverage->count && end->kind == kind &&
           strcmp(end->path, path) == 0)
        end++;
    return (Tallies){first, end};
}

/* Returns the index of the next file's first tally. */
static size_t print_file(FILE *stream, const Coverage *coverage, size_t index) {
    static const char *const prefixes[] = {
        [TALLY_ROUTINE] = "FN", [TALLY_BRANCH] = "BR", [TALLY_LINE] = "L"};
    const char *path = coverage->tallies[index].path;
    fprintf(stream, "TN:\nSF:%s\n", path);

    Tallies kinds[TALLY_LINE + 1];
    const Tally *rest = &coverage->tallies[index];
    for (TallyKind kind = TALLY_ROUTINE; kind <= TALLY_LINE; kind++) {
        kinds[kind] = tallies_from(coverage, rest, path, kind);
        rest = kinds[kind].end;
    }

    for (TallyKind kind = TALLY_ROUTINE; kind <= TALLY_LINE; kind++) {
        size_t found = 0, hit = 0;
        for (const Tally *tally = kinds[kind].first; tally < kinds[kind].end; tally++) {
            print_tally(stream, tally, kinds);
            found++;
            if (tally->count > 0)
                hit++;
        }
        fprintf(stream, "%sF:%zu\n%sH:%zu\n", prefixes[kind], found, prefixes[kind], hit);
    }

    fputs("end_of_record\n", stream);
    return (size_t)(rest - coverage->tallies);
}

void print_lcov(FILE *stream, const Coverage *coverage) {
    size_t index = 0;
    while (index < coverage->count)
        index = print_file(stream, coverage, index);
}
