#!/bin/sh
# compare_idioms.sh PAGE runs each statement in the page's table of idioms twice: its C inside
# harness.c.in, and its Hawk code inside harness.a.  It names those that leave different values.
set -e
rows=$(awk -f split_tables.awk "$1")
cc -x c -fwrapv -o native harness.c.in

row=0
while [ "$row" -lt "$rows" ]; do
    row=$((row + 1))
    cp "$row.inc" statement.inc
    ./native "$row" >expected
    hawk run --check --max-steps 1M --display 40x200 harness.a >actual
    cmp -s expected actual || echo "differs: $(cat "$row.txt")"
done
echo "$rows statements tried"
