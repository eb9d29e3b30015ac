#!/bin/sh
# run.sh ARGUMENT... runs the runner.  It prints the names of the cases that fail or are skipped, and
# has the runner's status.  All that the runner says is in the file report.
runner=$(cd "$ROOT" && cd "$BUILD" && pwd)/tests/commands/run_cases

CMOCKA_MESSAGE_OUTPUT=STDOUT "$runner" "$@" >report 2>&1
status=$?
grep -E '^\[ +(FAILED|SKIPPED) +] [a-z]' report | sort -u
exit $status
