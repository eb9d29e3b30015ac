/* The text of a NAME.dbg file: a debug table, tied to one object by a checksum.
 *
 *     char *text = smal_debug_file_write(&table, object, object_size, &size);
 *     bool is_fresh = smal_debug_file_read(&copy, text, size, object, object_size);
 *
 * Its lines are these.
 *
 *     smal-debug 1
 *     object CHECKSUM
 *     file "PATH"
 *     source FILE CHECKSUM
 *     external "NAME"
 *     module START SIZE user|system "NAME"
 *     span FILE LINE MODULE BASE OFFSET SIZE code|words|data next|origin
 *     symbol FILE LINE MODULE BASE OFFSET SIZE label|constant|common|import local|exported "NAME"
 *     named MODULE
 *     assign MODULE FIRST_SPAN BASE OFFSET number|address "NAME"
 *     operand MODULE BASE PLACE BASE OPERAND VALUE code|size "NAME"
 *     end CHECKSUM
 *
 * Numbers are decimal, or hexadecimal after `#`.  FILE, MODULE and BASE are as in debug_table.h,
 * and refer to earlier lines.  In a string, `%` and two hex digits stand for a byte.  A checksum is
 * the 64-bit FNV-1a of a text without its CR and LF bytes, so that changing line ends does not
 * change it; the last one covers all the lines above it, and a source's is smal_source_checksum.  A
 * reader passes over kinds of line that it does not know, so adding one needs no new version.
 *
 * `named` says that the file has a module's `assign` and `operand` lines, which are SmalAssignment
 * and SmalNamedOperand.  Files from earlier releases have none of the three. */
#ifndef SMAL_DEBUG_FILE_H
#define SMAL_DEBUG_FILE_H

#include "smal/debug_table.h"

/* Returns text for the caller to free, or NULL when memory runs out. */
char *smal_debug_file_write(const SmalDebugTable *table, const char *object, size_t object_size,
                            size_t *size);

/* Returns false, leaving the table empty, if the text is damaged, of another version or made for
 * another object. */
bool smal_debug_file_read(SmalDebugTable *table, const char *text, size_t size, const char *object,
                          size_t object_size);

/* Whether the text begins as a debug file should, but was made for another object. */
bool smal_debug_file_is_stale(const char *text, size_t size, const char *object,
                              size_t object_size);

#endif
