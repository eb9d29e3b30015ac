/* The listing.  After as_start_listing, call the rest only if `as->listing` is not null. */
#ifndef SMAL_ASSEMBLE_LISTING_H
#define SMAL_ASSEMBLE_LISTING_H

#include "smal/assemble/assembler.h"

void as_start_listing(Assembler *as, const char *path);
void as_list_begin_pass(Assembler *as);
void as_list_end_pass(Assembler *as);
void as_finish_listing(Assembler *as);

void as_list_begin_line(Assembler *as);
void as_list_item(Assembler *as, SmalValue value, unsigned size);
void as_list_error(Assembler *as, Span span); /* in the line of the user's frame; may be null */
void as_list_end_line(Assembler *as);

/* Lines are listed while the level is above 0.  Each frame lowers it by 1. */
void as_list_adjust_level(Assembler *as, int32_t change);
void as_list_title(Assembler *as, Span text);
void as_list_subtitle(Assembler *as, Span text);
void as_list_page(Assembler *as);

#endif
