/* Linking for the Hawk: its memory layout, and the built-in monitor and library.  `hawklink` and
 * program_build both come through here, so they make the same image. */
#ifndef PROGRAM_LINKING_H
#define PROGRAM_LINKING_H

#include "program/source_files.h"
#include "program/warnings.h"
#include "smal/link.h"

/* The monitor, assembled once for many links.  They only read it, so threads may share it. */
typedef struct SharedMonitor SharedMonitor;
SharedMonitor *shared_monitor_create(const Host *host);
void shared_monitor_destroy(SharedMonitor *monitor); /* may be null */

typedef struct {
    const SmalLinkInput *inputs;
    size_t input_count;
    WarningSwitches warnings;
    SmalAllowance *allowance;            /* may be null */
    const SharedMonitor *shared_monitor; /* likewise */
    uint32_t ram_size;
    bool no_monitor, sparrowhawk, main_is_optional, keeps_open_imports, want_map;
    const char *ram_advice; /* a note for a program that does not fit in RAM; may be null */
} LinkRequest;

/* Warnings and errors go to the host of `sources`.  After an error, `result` is empty. */
bool link_for_hawk(const LinkRequest *request, SourceFiles *sources, SmalLinkResult *result);

#endif
