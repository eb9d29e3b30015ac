/* The linker: objects and hand-written control files in; an image, its map and debug table out.
 *
 *     SmalLinkOptions options = {.inputs = inputs, .input_count = 2, .layout = my_layout};
 *     SmalLinkResult result;
 *     if (smal_link(&options, &result))
 *         save(result.image.text, result.image.size);
 *     smal_link_result_free(&result);
 *
 * As with the original, it links by assembling a control program:
 *
 *     .=code_start
 *     C=data_start
 *     Rlimit=data_end
 *     USE the monitor, each input, then each library module that is wanted
 *     Rfree=C
 *
 * The monitor and the library are the system.  Where the user's modules define a name that the
 * system does too, each side keeps its own.  The one exception is a common block that fits in
 * storage that the monitor exports under the same name: that storage is shared. */
#ifndef SMAL_LINK_H
#define SMAL_LINK_H

#include "smal/object.h"
#include "smal/smal.h"

#define SMAL_OPEN_IMPORT_PREFIX "_"

typedef struct {
    const char *path; /* names it in messages; a USE in it starts from this folder */
    const char *text; /* as it was saved */
    size_t size;
    const SmalDebugTable *table; /* null to ask `read_table` */
} SmalLinkInput;

typedef struct {
    uint32_t code_start, data_start, data_end; /* code may run up to data_start */
    const char *free_name;                     /* exported as the end of the common blocks */
    const char *limit_name;                    /* exported as data_end */
    const char *entry_name; /* what a monitor calls; the start address stands in for it */
} SmalLinkLayout;

typedef struct {
    const SmalLinkInput *inputs;
    size_t input_count;
    const SmalLinkInput *monitor; /* may be null */
    SmalLinkLayout layout;
    bool entry_is_optional;  /* with neither it nor a start address, the monitor is given 0 */
    bool keeps_open_imports; /* those that nothing defines stay in the image, after a prefix */
    bool want_map;
    const char *const *disabled_warnings; /* as in SmalOptions */
    size_t disabled_warning_count;
    bool no_warnings, warnings_are_errors, warns_of_overlap;

    /* Any of these may be null. */
    SmalAllowance *allowance;
    SmalFiles files; /* for the USE lines of control files */
    /* Called at most once, if an import is left over.  The modules must outlast the link. */
    const SmalLinkInput *(*open_library)(void *context, size_t *count);
    /* Returns whether there is a table for this object, given as normalised text. */
    bool (*read_table)(void *context, const char *path, const char *object, size_t size,
                       SmalDebugTable *table);
    /* A place in a source has no text or column; the diagnostic's `symbol` is what to point at. */
    SmalReporter *report;
    void *context;
} SmalLinkOptions;

typedef struct {
    SmalText image;
    SmalText map;         /* the control program's symbols, by value and then by name */
    SmalDebugTable table; /* absolute; line 0 means that only the object is known */
    bool lacks_entry;
} SmalLinkResult;

/* Returns whether there was no error.  After one, `result` is empty. */
bool smal_link(const SmalLinkOptions *options, SmalLinkResult *result);
void smal_link_result_free(SmalLinkResult *result);

#endif
