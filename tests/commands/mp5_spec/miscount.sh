#!/bin/sh
# miscount.sh STATE prints what is said of nine variants.  In each, a cell in that STATE (LIVE or
# DEAD) meets the wrong fate with one count of neighbours.  Only the cases about counts are shown.
set -e
for count in 0 1 2 3 4 5 6 7 8; do
    case $1$count in
    LIVE2 | LIVE3 | DEAD3) fate=DEAD ;;
    *) fate=LIVE ;;
    esac
    cat >"$1$count.sed" <<END
# mp5/rules.a: one fate is wrong.
s/^ *CMPI  *R5,BIRTH/LOADB R7,R3\\
ADDSL R7,R5,4\\
CMPI R7,($1<<4)+$count\\
BNE RIGHT\\
LIS R3,$fate\\
JUMPS R1\\
RIGHT: &/
END
    sh grade.sh "$1$count.sed" >report
    echo "$1$count:"
    sed -n '/^  with /{N;p;}' report
done
