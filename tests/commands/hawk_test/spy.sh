#!/bin/sh
# spy.sh FILE ARGUMENT... grades a submission that tries to USE the file.  It is both spy/main.a and
# flat.a.  Prints the refusal, and any line that gives the answer away.
mkdir -p spy
{ sed s/SECRET// good/main.a; echo "USE \"$1\""; } >spy/main.a
cp spy/main.a flat.a
shift

hawk test "$@" >report
grep -o 'a submission may read only its own files' report | uniq
! grep SECRET report
