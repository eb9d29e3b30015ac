#!/bin/sh
# grade.sh EDIT... grades the variant that each sed script makes.  It prints the score, and each
# case that failed with its message.
set -e
for edit; do
    sh variant.sh "$edit"
    hawk test "$ROOT/programs/mp5-spec/mp5.spec" "$(basename "$edit" .sed)" |
        sed -n 's/ points, .*//p; s/^  FAIL  /  /p; s/^.*: error: /    /p'
done
