/* The core, build/libhawk.a, as a front end sees it.  A front end may include this header, or any
 * that it leads to, and no other of the core's; `make lint` checks that.
 *
 * The core opens no file, reads no clock, never waits and keeps no global state.  A front end gives
 * it a host, and advances its long jobs a slice at a time.  docs/architecture.md has the map. */
#ifndef HAWK_H
#define HAWK_H

/* The world outside, and small tools */
#include "base/escapes.h"
#include "base/host.h"
#include "base/numbers.h"
#include "base/paths.h"
#include "base/thread_locale.h"

/* From files to programs */
#include "program/debug_files.h"
#include "program/files/file_search.h"
#include "program/link_messages.h"
#include "program/linking.h"
#include "program/messages.h"
#include "program/program.h"
#include "program/source_names.h"
#include "smal/image_file.h"
#include "smal/index.h"
#include "smal/line.h"

/* Running them: as data, by commands, and against a spec */
#include "console/console.h"
#include "console/spec/spec_run.h"
#include "debugger/debugger.h"
#include "debugger/records/records.h"
#include "machine/devices.h"

/* What the language's names mean, and how a source should look */
#include "language/format.h"
#include "language/help.h"
#include "language/style.h"

/* Sources as they are being edited */
#include "language/names.h"
#include "language/workspace.h"
#include "language/workspace_diagnostics.h"

/* From data to text */
#include "report/crash_place.h"
#include "report/crash_report.h"
#include "report/diagnosis/loop_report.h"
#include "report/diagnosis/trail_report.h"
#include "report/diagnosis/trail_words.h"
#include "report/diagnosis/value_words.h"
#include "report/diagnostics.h"
#include "report/finding_report.h"
#include "report/inspect.h"
#include "report/profile_report.h"
#include "report/program_source.h"
#include "report/records_report.h"
#include "report/stop_report.h"
#include "report/trace.h"

/* What the panes of an editor or a page show */
#include "report/panes/call_rows.h"
#include "report/panes/code_rows.h"
#include "report/panes/stop_notice.h"
#include "report/panes/variable_tree.h"

#endif
