#!/bin/sh
# points.sh FILE EDIT grades a copy of programs/mp5, after sed has changed that file by the script
# EDIT.  It prints the total, and then the points for each case.
set -e
rm -rf copy
cp -R "$ROOT/programs/mp5" copy
chmod -R u+w copy

sed -f "$2" "copy/$1" >edited
if cmp -s edited "copy/$1"; then
    echo "$2 changes nothing" >&2
    exit 1
fi
mv edited "copy/$1"

hawk test --format csv "$ROOT/programs/mp5-spec/model.spec" copy | tail -n 1 | cut -d, -f2,4-
