/* Coverage in lcov's format: for each file its routines, its branches and its lines, each followed
 * by how many were found and how many hit. */
#include "report/profile_report.h"

#include <inttypes.h>
#include <string.h>

/* The two ways of a branch are next to each other. */
static bool branch_never_ran(const Tally *way) {
    const Tally *other_way = way->way % 2 == 0 ? way + 1 : way - 1;
    return way->count == 0 && other_way->count == 0;
}

static void print_tally(FILE *stream, const Tally *tally) {
    if (tally->kind == TALLY_ROUTINE)
        fprintf(stream, "FN:%u,%s\nFNDA:%" PRIu64 ",%s\n", tally->line, tally->name, tally->count,
                tally->name);
    else if (tally->kind == TALLY_LINE)
        fprintf(stream, "DA:%u,%" PRIu64 "\n", tally->line, tally->count);
    else if (branch_never_ran(tally))
        fprintf(stream, "BRDA:%u,0,%u,-\n", tally->line, tally->way);
    else
        fprintf(stream, "BRDA:%u,0,%u,%" PRIu64 "\n", tally->line, tally->way, tally->count);
}

/* Returns the index of the next file's first tally. */
static size_t print_file(FILE *stream, const Coverage *coverage, size_t index) {
    static const char *const prefixes[] = {
        [TALLY_ROUTINE] = "FN", [TALLY_BRANCH] = "BR", [TALLY_LINE] = "L"};
    const char *path = coverage->tallies[index].path;
    fprintf(stream, "TN:\nSF:%s\n", path);

    for (TallyKind kind = TALLY_ROUTINE; kind <= TALLY_LINE; kind++) {
        size_t found = 0, hit = 0;
        for (; index < coverage->count; index++) {
            const Tally *tally = &coverage->tallies[index];
            if (tally->kind != kind || strcmp(tally->path, path) != 0)
                break;

            print_tally(stream, tally);
            found++;
            if (tally->count > 0)
                hit++;
        }
        fprintf(stream, "%sF:%zu\n%sH:%zu\n", prefixes[kind], found, prefixes[kind], hit);
    }

    fputs("end_of_record\n", stream);
    return index;
}

void print_lcov(FILE *stream, const Coverage *coverage) {
    size_t index = 0;
    while (index < coverage->count)
        index = print_file(stream, coverage, index);
}
