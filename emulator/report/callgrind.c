/* A profile in callgrind's format: the cost of each site, and then of each edge, under the names of
 * the file and the routine that it belongs to. */
#include "report/profile_report.h"

#include "base/terminal_text.h"

#include <inttypes.h>
#include <string.h>

/* A name ends at the end of its line. */
static void print_field(FILE *stream, const char *key, const char *name) {
    fputs(key, stream);
    print_inert(stream, name, strcspn(name, "\n"));
    fputc('\n', stream);
}

static const char *file_at(const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = line_at(lookup, address);
    return span ? file_of_span(lookup, span) : "???";
}

static void print_position(FILE *stream, const Lookup *lookup, uint32_t address) {
    const SmalSpan *span = line_at(lookup, address);
    fprintf(stream, "0x%x %u", address, span ? span->line : 0);
}

static void print_cost_line(FILE *stream, const Lookup *lookup, uint32_t address, Cost cost) {
    print_position(stream, lookup, address);
    fprintf(stream, " %" PRIu64 " %" PRIu64 "\n", cost.steps, cost.cycles);
}

/* Says whose the next costs are, unless that is as for the previous site. */
static void print_owner(FILE *stream, const Lookup *lookup, const Profile *profile,
                        const ProfiledInstruction *site, const ProfiledInstruction *previous) {
    const ProfiledRoutine *routine = &profile->routines[site->routine];
    const char *home = file_at(lookup, routine->entry);
    const char *file = file_at(lookup, site->address);
    bool is_same_routine = previous && previous->routine == site->routine;
    if (is_same_routine && file_at(lookup, previous->address) == file)
        return;

    print_field(stream, "\nfl=", home);
    print_field(stream, "fn=", name_profiled(lookup, routine).text);
    if (file != home)
        print_field(stream, "fi=", file);
}

static void print_edge(FILE *stream, const Lookup *lookup, const Profile *profile,
                       const CallEdge *edge) {
    const ProfiledRoutine *callee = &profile->routines[edge->callee];
    print_field(stream, "cfi=", file_at(lookup, callee->entry));
    print_field(stream, "cfn=", name_profiled(lookup, callee).text);

    /* With a count of 0, readers would take the cost for the caller's own. */
    fprintf(stream, "calls=%" PRIu64 " ", edge->calls ? edge->calls : 1);
    print_position(stream, lookup, callee->entry);
    fputc('\n', stream);
    print_cost_line(stream, lookup, profile->sites[edge->site].address, edge->cost);
}

void print_callgrind(FILE *stream, const Lookup *lookup, const Profile *profile,
                     const char *command) {
    fputs("# callgrind format\nversion: 1\ncreator: hawk " HAWK_VERSION "\n", stream);
    print_field(stream, "cmd: ", command);
    fprintf(stream,
            "positions: instr line\nevents: Steps Cycles\nsummary: %" PRIu64 " %" PRIu64 "\n",
            profile->total.steps, profile->total.cycles);

    const ProfiledInstruction *previous = NULL;
    for (size_t i = 0; i < profile->site_count; i++) {
        const ProfiledInstruction *site = &profile->sites[i];
        print_owner(stream, lookup, profile, site, previous);
        print_cost_line(stream, lookup, site->address, site->cost);
        previous = site;
    }

    for (size_t i = 0; i < profile->edge_count; i++) {
        const ProfiledInstruction *site = &profile->sites[profile->edges[i].site];
        print_owner(stream, lookup, profile, site, previous);
        print_edge(stream, lookup, profile, &profile->edges[i]);
        previous = site;
    }
}
