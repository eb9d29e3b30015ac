/* What is done with a line once it has been read. */
#ifndef SMAL_ASSEMBLE_STATEMENT_H
#define SMAL_ASSEMBLE_STATEMENT_H

#include "smal/assemble/assembler.h"

/* ---- statement.c ---- */

void as_process_line(Assembler *as);
bool as_accept_weak(Assembler *as);

/* ---- blocks.c ---- */

Directive as_if, as_else, as_endif;
void as_skip_line(Assembler *as);
void as_record_line(Assembler *as); /* of a macro's body */

/* Call this when the current line decides what is assembled, or where.  If that rests on
 * `as->forward_name`, it is the likely cause of any phase error. */
void as_note_steering(Assembler *as);

/* ---- directives.c ---- */

void as_install_directives(Assembler *as);

#endif
