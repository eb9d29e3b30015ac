/* A profile as two tables, with the most cycles first: every routine, and the hottest lines. */
#include "report/profile_report.h"

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "report/place_report.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HOTTEST_LINES = 10, MIN_COLUMN_WIDTH = 6 };

static int hotter_first(const void *first, const void *second) {
    const ProfileRow *one = first, *other = second;
    if (one->cost.cycles != other->cost.cycles)
        return one->cost.cycles > other->cost.cycles ? -1 : 1;
    return (one->address > other->address) - (one->address < other->address);
}

static int column_width(const Profile *profile) {
    uint64_t most = profile->total.cycles;
    if (profile->total.steps > most)
        most = profile->total.steps;

    int width = snprintf(NULL, 0, "%" PRIu64, most);
    return width > MIN_COLUMN_WIDTH ? width : MIN_COLUMN_WIDTH;
}

static void print_heading(FILE *stream, int width) {
    fprintf(stream, "%*s %*s %6s  ", width, "steps", width, "cycles", "share");
}

static void print_cost(FILE *stream, const Profile *profile, Cost cost) {
    int width = column_width(profile);
    fprintf(stream, "%*" PRIu64 " %*" PRIu64 " %5.1f%%  ", width, cost.steps, width, cost.cycles,
            100.0 * (double)cost.cycles / (double)profile->total.cycles);
}

static void print_routines(FILE *stream, const Lookup *lookup, const Profile *profile) {
    ProfileRow *rows = allocate(profile->routine_count, sizeof *rows);
    for (size_t i = 0; i < profile->routine_count; i++) {
        const ProfiledRoutine *routine = &profile->routines[i];
        rows[i] = (ProfileRow){routine->own, routine->entry, routine};
    }

    qsort(rows, profile->routine_count, sizeof *rows, hotter_first);

    int width = column_width(profile);
    fprintf(stream, "\n%*s  %*s\n", 2 * width + 8, "own", 2 * width + 8, "inclusive");
    print_heading(stream, width);
    print_heading(stream, width);
    fprintf(stream, "%*s  routine\n", width, "calls");

    for (const ProfileRow *row = rows; row < rows + profile->routine_count; row++) {
        print_cost(stream, profile, row->cost);
        print_cost(stream, profile, row->routine->inclusive);
        print_safely(stream, "%*" PRIu64 "  %s", width, row->routine->calls,
                     name_profiled(lookup, row->routine).text);
        if (is_users_line_at(lookup, row->address))
            print_safely(stream, " at %s", name_line(lookup, row->address).text);
        fputc('\n', stream);
    }

    free(rows);
}

ProfileRow *profile_rows_of_lines(const Lookup *lookup, const Profile *profile, size_t *count) {
    ProfileRow *rows = allocate(profile->site_count, sizeof *rows);
    Numbering lines = {0};
    for (const ProfiledInstruction *site = profile->sites;
         site < profile->sites + profile->site_count; site++) {
        if (site->cost.steps == 0 && site->cost.cycles == 0)
            continue;

        const SmalSpan *span = line_at(lookup, site->address);
        uint32_t number;
        if (span)
            number = number_of(&lines, span->file, span->line);
        else
            number = number_of(&lines, UINT32_MAX, site->address);

        ProfileRow *row = &rows[number];
        row->address = site->address;
        add_cost(&row->cost, site->cost);
    }

    *count = lines.count;
    numbering_free(&lines);
    return rows;
}

static void print_code(FILE *stream, const Lookup *lookup, const Profile *profile,
                       uint32_t address) {
    const SmalSpan *span = line_at(lookup, address);
    size_t length = 0;
    const char *text = NULL;
    if (span)
        text = lookup_source_line(lookup, span->file, span->line, &length);

    print_safely(stream, "%s: ", name_line(lookup, address).text);
    if (text) {
        size_t indent = strspn(text, " \t");
        print_inert(stream, text + indent, length - indent);
    } else {
        print_safely(stream, "%s", disassemble_at(lookup, profile->session->machine, address).text);
    }

    fputc('\n', stream);
}

static void print_lines(FILE *stream, const Lookup *lookup, const Profile *profile) {
    size_t count;
    ProfileRow *rows = profile_rows_of_lines(lookup, profile, &count);
    qsort(rows, count, sizeof *rows, hotter_first);
    fputc('\n', stream);
    print_heading(stream, column_width(profile));
    fputs("hottest lines\n", stream);
    for (const ProfileRow *row = rows; row < rows + lesser(count, HOTTEST_LINES); row++) {
        print_cost(stream, profile, row->cost);
        print_code(stream, lookup, profile, row->address);
    }

    free(rows);
}

void print_profile(FILE *stream, const Lookup *lookup, const Profile *profile) {
    Cost total = profile->total;
    const MachineState *state = &profile->session->machine->state;
    fprintf(stream, "Profile: %" PRIu64 " step%s, %" PRIu64 " cycle%s", total.steps,
            plural(total.steps), total.cycles, plural(total.cycles));
    if (total.steps == state->steps && total.cycles != state->cyc)
        fprintf(stream, " (CYC was set or overflowed, and reads %u)", state->cyc);
    fputc('\n', stream);

    print_routines(stream, lookup, profile);
    print_lines(stream, lookup, profile);
}
