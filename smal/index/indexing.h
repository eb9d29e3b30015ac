/* What the assembler tells the index as it goes.
 *
 *     if (as->indexer)
 *         as_index_symbol(as, name, span, SMAL_MENTION_USE);
 *
 * `as->indexer` is null unless an index is being recorded, so other assemblies pay only for the
 * test.  Each span is in the current line. */
#ifndef SMAL_INDEX_INDEXING_H
#define SMAL_INDEX_INDEXING_H

#include "smal/assemble/assembler.h"

/* These three need no test.  The last takes the files' texts, so nothing may be reported later. */
void as_index_begin_pass(Assembler *as);
void as_index_give_up(Assembler *as);
void as_finish_index(Assembler *as);

void as_index_symbol(Assembler *as, const Name *name, Span span, SmalMentionRole role);
void as_index_definition(Assembler *as, const Name *name, Span span, SmalSymbolKind kind,
                         bool takes_effect);
void as_index_store(Assembler *as, unsigned size);

/* `form` is null unless the operation is a macro. */
void as_index_operation(Assembler *as, const Name *name, const Macro *form);
/* Call this once the child frame is ready and has its arguments. */
void as_index_call(Assembler *as);
/* `file` is null unless the child frame is ready to read it. */
void as_index_use(Assembler *as, Span name, InputFile *file);

/* For the macro being defined. */
void as_index_macro(Assembler *as, Span span);
void as_index_formal(Assembler *as, Formal *formal, Span span);
void as_index_formal_use(Assembler *as, uint32_t formal_number, Span span);
void as_index_body_text(Assembler *as, Span text);

void smal_index_free(SmalIndex *index);

#endif
