#!/bin/sh
# Stands in for `hawk` in runner.t.  The program is its own report, and a line of it may be a warning.
grep -v ': warning: ' runner.json
grep ': warning: ' runner.json >&2
exit 0
