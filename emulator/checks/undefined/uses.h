/* The words and notes of a finding for undefined bits, which uses.c has decided to give.
 * The *reader* is the line that first read them, and the finding's cause. */
#ifndef CHECKS_UNDEFINED_USES_H
#define CHECKS_UNDEFINED_USES_H

#include "checks/parts.h"

enum { MAX_CALLS_TO_OWNER = 16 };

static inline bool is_spoilt_by_user(Origin origin) {
    return origin.kind == ORIGIN_CLOBBERED && origin.routine == ROUTINE_UNKNOWN;
}

/* registers.c, which covers the flags too */
Remark describe_undefined_register(const Checker *checker, Origin origin, uint32_t reader);
void note_undefined_register(Checker *checker, Finding *finding, Origin origin);

/* words.c */
Remark describe_undefined_word(const Checker *checker, Origin origin, uint32_t reader,
                               const char *use);

bool loads_unsaved_link(const Checker *checker, const Instruction *load);

/* A line above the reader that would have stored its word, but did not run; or NOWHERE. */
uint32_t store_passed_by(const Checker *checker, uint32_t reader);
void note_undefined_word(const Checker *checker, Finding *finding, Origin origin);

#endif
