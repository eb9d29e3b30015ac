#!/bin/sh
# variant.sh EDIT... makes a folder for each sed script, named after it.  A script's first line
# names the solution that is copied there, and the file of it to change, as in "# mp5/main.a: ...".
set -e
for edit; do
    target=$(sed -n '1s/^# \([^:]*\):.*/\1/p' "$edit")
    solution=${target%/*} file=${target#*/} copy=$(basename "$edit" .sed)
    [ "$solution" = second ] || solution=$ROOT/programs/$solution

    cp -R "$solution" "$copy"
    chmod -R u+w "$copy"
    sed -f "$edit" "$solution/$file" >"$copy/$file"
    if cmp -s "$solution/$file" "$copy/$file"; then
        echo "$edit changes nothing" >&2
        exit 1
    fi
done
