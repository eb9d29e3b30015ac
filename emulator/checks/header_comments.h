/* What the comment above a routine says of its registers.
 *
 *     ; SHOW -- print a move
 *     ;   given   R3 = the disc, R4 = the peg
 *     ;   returns R3 = the count
 *     ;   uses    R4 to R7
 *
 * A comment is only prose, so nothing is ever a fault by its word alone. */
#ifndef CHECKS_HEADER_COMMENTS_H
#define CHECKS_HEADER_COMMENTS_H

#include "program/lookup.h"

/* Each is a set of registers.  All are empty if there is no comment. */
typedef struct {
    unsigned given, spoilt;
    unsigned others; /* the next two, and any that it names for no reason that is understood */
    unsigned results, kept;
    bool promises_r3; /* it says "returns R3", or "returns ... in R3" */
    bool returns_nothing, speaks_of_flags;
} HeaderComment;

HeaderComment header_comment_of(const Lookup *lookup, uint32_t entry);

/* Whether a header sets the routine at `entry` apart from the one above it, which starts at
 * `upper`, and no comment in their headers, or between them, says that they are joined. */
bool is_set_apart(const Lookup *lookup, uint32_t upper, uint32_t entry);

/* Whether the label at `lower`, or a comment from the line at `upper` to there, says that the one
 * is meant to run on into the other. */
bool is_said_to_be_joined(const Lookup *lookup, uint32_t upper, uint32_t lower);

/* Whether a comment after the line at `upper`, as far as the line at `lower`, opens an else part or
 * a handler in the manner of C. */
bool is_said_to_be_else(const Lookup *lookup, uint32_t upper, uint32_t lower);

#endif
