#!/bin/sh
# keeps_out.sh PROGRAM OPTION... runs the program as main.a, in a folder of its own, from the file in
# to the file out.  It has the run's status, or 99 if out has changed or a new file is left.
rm -rf alone && mkdir alone
cp "$1" alone/main.a
shift

cd alone || exit
printf input >in
printf old >out
hawk run -U .. main.a --in in --out out "$@"
status=$?

test "$(cat out; echo .)" = old. || exit 99
test "$(find . | sort | tr '\n' ' ')" = '. ./in ./main.a ./out ' || exit 99
exit $status
