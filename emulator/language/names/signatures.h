/* The forms of an operation, which completion needs too. */
#ifndef LANGUAGE_NAMES_SIGNATURES_H
#define LANGUAGE_NAMES_SIGNATURES_H

#include "language/names/meaning.h"

/* None is active yet. */
Signatures signatures_of_topic(const HelpTopic *topic);
Signatures signatures_of_macro(FileView *view, Occurrence definition);

/* Which operand a cursor before the byte at `offset` is in, from 0. */
size_t operand_number_at(const SmalLine *line, size_t offset);

bool is_in_comment(const SmalLine *line, size_t offset);

#endif
