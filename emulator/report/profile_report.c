#include "report/profile_report.h"

#include "base/numbers.h"
#include "base/terminal_text.h"
#include "profile/profile.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HOTTEST_LINES = 10 };

/* A routine or a line. */
typedef struct {
    Cost cost;
    uint32_t address;
    const Routine *routine;
} Row;

static int hotter_first(const void *first, const void *second) {
    const Row *one = first, *other = second;
    if (one->cost.cycles != other->cost.cycles)
        return one->cost.cycles > other->cost.cycles ? -1 : 1;
    return (one->address > other->address) - (one->address < other->address);
}

static int column_width(const Profile *profile) {
    uint64_t most =
        profile->total.steps > profile->total.cycles ? profile->total.steps : profile->total.cycles;
    int width = snprintf(NULL, 0, "%" PRIu64, most);
    return width > 6 ? width : 6;
}

static void print_heading(FILE *stream, int width) {
    fprintf(stream, "%*s %*s %6s  ", width, "steps", width, "cycles", "share");
}

static void print_cost(FILE *stream, const Profile *profile, Cost cost) {
    int width = column_width(profile);
    fprintf(stream, "%*" PRIu64 " %*" PRIu64 " %5.1f%%  ", width, cost.steps, width, cost.cycles,
            100.0 * (double)cost.cycles / (double)profile->total.cycles);
}

static void print_routines(const Debugger *debugger, FILE *stream) {
    const Profile *profile = debugger->profile;
    Row *rows = allocate(profile->routine_count, sizeof *rows);
    for (size_t i = 0; i < profile->routine_count; i++)
        rows[i] =
            (Row){profile->routines[i].own, profile->routines[i].entry, &profile->routines[i]};
    qsort(rows, profile->routine_count, sizeof *rows, hotter_first);
    int width = column_width(profile);
    fprintf(stream, "\n%*s  %*s\n", 2 * width + 8, "own", 2 * width + 8, "inclusive");
    print_heading(stream, width);
    print_heading(stream, width);
    fprintf(stream, "%*s  routine\n", width, "calls");
    for (const Row *row = rows; row < rows + profile->routine_count; row++) {
        print_cost(stream, profile, row->cost);
        print_cost(stream, profile, row->routine->inclusive);
        print_safely(stream, "%*" PRIu64 "  %s", width, row->routine->calls,
                     name_profiled(debugger, row->routine).text);
        if (line_at(debugger, row->address) && !is_system_address(debugger, row->address))
            print_safely(stream, " at %s", name_line(debugger, row->address).text);
        fputc('\n', stream);
    }
    free(rows);
}

/* An instruction that has no line is a row by itself. */
static Row *gather_lines(const Debugger *debugger, size_t *count) {
    const Profile *profile = debugger->profile;
    Row *rows = allocate(profile->site_count, sizeof *rows);
    Numbering lines = {0};
    for (const Site *site = profile->sites; site < profile->sites + profile->site_count; site++) {
        if (site->cost.steps == 0 && site->cost.cycles == 0)
            continue;
        const SmalSpan *span = line_at(debugger, site->address);
        Row *row = &rows[span ? number_of(&lines, span->file, span->line)
                              : number_of(&lines, UINT32_MAX, site->address)];
        row->address = site->address;
        add_cost(&row->cost, site->cost);
    }
    *count = lines.count;
    numbering_free(&lines);
    return rows;
}

static void print_code(Debugger *debugger, FILE *stream, uint32_t address) {
    const SmalSpan *span = line_at(debugger, address);
    size_t length = 0;
    const char *text =
        span ? lookup_source_line(debugger->lookup, span->file, span->line, &length) : NULL;
    size_t indent = text ? strspn(text, " \t") : 0;
    print_safely(stream, "%s: ", name_line(debugger, address).text);
    if (text)
        print_inert(stream, text + indent, length - indent);
    else
        print_safely(stream, "%s", disassemble_at(debugger, address).text);
    fputc('\n', stream);
}

static void print_lines(Debugger *debugger, FILE *stream) {
    size_t count;
    Row *rows = gather_lines(debugger, &count);
    qsort(rows, count, sizeof *rows, hotter_first);
    fputc('\n', stream);
    print_heading(stream, column_width(debugger->profile));
    fputs("hottest lines\n", stream);
    for (const Row *row = rows; row < rows + lesser(count, HOTTEST_LINES); row++) {
        print_cost(stream, debugger->profile, row->cost);
        print_code(debugger, stream, row->address);
    }
    free(rows);
}

void print_profile(Debugger *debugger, FILE *stream) {
    profile_settle(debugger->profile);
    Cost total = debugger->profile->total;
    const MachineState *state = &debugger->session->machine->state;
    fprintf(stream, "Profile: %" PRIu64 " step%s, %" PRIu64 " cycle%s", total.steps,
            plural(total.steps), total.cycles, plural(total.cycles));
    if (total.steps == state->steps && total.cycles != state->cyc)
        fprintf(stream, " (CYC was set or overflowed, and reads %u)", state->cyc);
    fputc('\n', stream);
    print_routines(debugger, stream);
    print_lines(debugger, stream);
}

/* Callgrind's format */

/* A name ends at the end of its line. */
static void print_field(FILE *stream, const char *key, const char *name) {
    fputs(key, stream);
    print_inert(stream, name, strcspn(name, "\n"));
    fputc('\n', stream);
}

static const char *file_at(const Debugger *debugger, uint32_t address) {
    const SmalSpan *span = line_at(debugger, address);
    return span ? debugger->program->table.files[span->file] : "???";
}

static void print_position(const Debugger *debugger, FILE *stream, uint32_t address) {
    const SmalSpan *span = line_at(debugger, address);
    fprintf(stream, "0x%x %u", address, span ? span->line : 0);
}

static void print_cost_line(const Debugger *debugger, FILE *stream, uint32_t address, Cost cost) {
    print_position(debugger, stream, address);
    fprintf(stream, " %" PRIu64 " %" PRIu64 "\n", cost.steps, cost.cycles);
}

/* Says whose the next costs are, unless that is as for the previous site. */
static void print_owner(const Debugger *debugger, FILE *stream, const Site *site,
                        const Site *previous) {
    const Routine *routine = &debugger->profile->routines[site->routine];
    const char *home = file_at(debugger, routine->entry), *file = file_at(debugger, site->address);
    if (previous && previous->routine == site->routine &&
        file_at(debugger, previous->address) == file)
        return;
    print_field(stream, "\nfl=", home);
    print_field(stream, "fn=", name_profiled(debugger, routine).text);
    if (file != home)
        print_field(stream, "fi=", file);
}

static void print_edge(const Debugger *debugger, FILE *stream, const Edge *edge) {
    const Routine *callee = &debugger->profile->routines[edge->callee];
    print_field(stream, "cfi=", file_at(debugger, callee->entry));
    print_field(stream, "cfn=", name_profiled(debugger, callee).text);
    /* With a count of 0, readers would take the cost for the caller's own. */
    fprintf(stream, "calls=%" PRIu64 " ", edge->calls ? edge->calls : 1);
    print_position(debugger, stream, callee->entry);
    fputc('\n', stream);
    print_cost_line(debugger, stream, debugger->profile->sites[edge->site].address, edge->cost);
}

void print_callgrind(Debugger *debugger, FILE *stream) {
    Profile *profile = debugger->profile;
    profile_settle(profile);
    fputs("# callgrind format\nversion: 1\ncreator: hawk " HAWK_VERSION "\n", stream);
    print_field(stream, "cmd: ", debugger->setup.program.paths[0]);
    fprintf(stream,
            "positions: instr line\nevents: Steps Cycles\nsummary: %" PRIu64 " %" PRIu64 "\n",
            profile->total.steps, profile->total.cycles);
    const Site *previous = NULL;
    for (size_t i = 0; i < profile->site_count; i++) {
        const Site *site = &profile->sites[i];
        print_owner(debugger, stream, site, previous);
        print_cost_line(debugger, stream, site->address, site->cost);
        previous = site;
    }
    for (size_t i = 0; i < profile->edge_count; i++) {
        const Site *site = &profile->sites[profile->edges[i].site];
        print_owner(debugger, stream, site, previous);
        print_edge(debugger, stream, &profile->edges[i]);
        previous = site;
    }
}
