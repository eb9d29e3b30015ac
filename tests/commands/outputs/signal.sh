#!/bin/sh
# signal.sh NAME COMMAND... sends the signal once the program has said "!".  It leaves the command's
# standard error in the file errors, and prints its status.
name=$1
shift
rm -f pid errors
(
    until grep -qs '!' errors; do sleep 0.02; done
    kill -s "$name" "$(cat pid)"
) &
{ sh -c 'echo $$ >pid; exec "$@" 2>errors' sh "$@"; } 2>/dev/null
echo "status $?"
