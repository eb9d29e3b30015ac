#!/bin/sh
# work.sh right|wrong FOLDER... makes each folder, with a solution in it.
kind=$1
shift
for folder in "$@"; do
    mkdir -p "$folder"
    cp main.a text.a text.h "$folder"
    if [ "$kind" = wrong ]; then sed s/Hi/Ho/ text.a >"$folder/text.a"; fi
done
