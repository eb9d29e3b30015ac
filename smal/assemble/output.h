/* The object, the debug table and the dump of symbols. */
#ifndef SMAL_ASSEMBLE_OUTPUT_H
#define SMAL_ASSEMBLE_OUTPUT_H

#include "smal/assemble/assembler.h"

/* Hands the buffer's bytes over to the result. */
static inline SmalText as_take_text(Assembler *as, Buffer *buffer) {
    buffer_append(&as->arena, buffer, "", 1);
    size_t size = buffer->size - 1;
    return (SmalText){buffer_take(buffer), size};
}

/* ---- object.c ---- */

void as_begin_object(Assembler *as);
void as_store(Assembler *as, SmalValue value, unsigned size); /* in pass 1, only moves `.` */
void as_write_common(Assembler *as, const Name *name);
void as_end_object(Assembler *as);
uint32_t as_module_size(const Assembler *as);

/* ---- symbol_output.c ---- */

/* An import counts as used once a value that is based on it reaches the object. */
void as_note_import_use(Assembler *as, SmalValue value);
void as_record_span(Assembler *as, unsigned size);
void as_record_assignment(Assembler *as, Name *name);
/* The operand has a lead.  It is the size of `common`, unless that is null. */
void as_record_operand(Assembler *as, Operand operand, const Name *common);
void as_finish_table(Assembler *as);
void as_write_dump(Assembler *as);

/* The SMAL expression for a base that is not absolute. */
const char *as_spell_base(const Assembler *as, uint32_t base);

#endif
