#!/bin/sh
# altered.sh FILE EDIT: tests a copy of the folder `set`, after a sed command on one of its files.
rm -rf copy && cp -R set copy
sed "$2" "set/tiny/$1" > "copy/tiny/$1"
TMPDIR="$PWD" PATH="$PWD/bin:$PATH" test_planted_bugs copy > log 2>&1
status=$?
grep -E '^(tiny/|  was:|  now:|the program|x.a:)' log
exit $status
