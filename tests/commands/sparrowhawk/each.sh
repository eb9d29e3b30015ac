#!/bin/sh
# each.sh FILE COMMAND... runs the command for each paragraph of the file but the first, which is a
# comment.  The paragraph is in lines.inc, and is printed if the command fails.
file=$1
shift

count=$(awk -v RS= 'END { print NR - 1 }' "$file")
for number in $(seq "$count"); do
    awk -v RS= "NR == $number + 1" "$file" >lines.inc
    "$@" || { echo "This failed:"; cat lines.inc; }
done
echo "$count tried"
