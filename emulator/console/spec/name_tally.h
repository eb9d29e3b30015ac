/* Finds a name that a spec has misspelt, which no check can do before there are submissions: it is
 * one that has failed a case, and that no program has.
 *
 *     NameTally class = name_tally_start(&spec);
 *     name_tally_add(&class, spec_run_names(run));      for each submission, in any order
 *     name_tally_report(&class);
 *     name_tally_free(&class);
 *
 * Its size depends only on the spec. */
#ifndef CONSOLE_SPEC_NAME_TALLY_H
#define CONSOLE_SPEC_NAME_TALLY_H

#include "console/spec/spec.h"
#include "program/lookup.h"

typedef struct NameTally {
    const Spec *spec;
    struct TalliedName *names; /* one for each of the spec's symbol_names */
} NameTally;

/* The spec must outlive it. */
NameTally name_tally_start(const Spec *spec);
void name_tally_free(NameTally *tally);

/* For each program that is built. */
void name_tally_see_program(NameTally *tally, const Lookup *lookup);

/* A line of the spec has failed, as the program has no symbol or source called `text`. */
void name_tally_see_lack(NameTally *tally, const Lookup *lookup, const char *text, const char *path,
                         unsigned line);

void name_tally_add(NameTally *tally, const NameTally *more);

/* Gives the spec's host a note for each such name. */
void name_tally_report(const NameTally *tally);

#endif
