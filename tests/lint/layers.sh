#!/bin/sh
# Checks the layout of smal/ and emulator/ in the working directory: what each part includes
# (see layers.awk), and that no folder has grown into two.
set -eu

MAX_SOURCES_IN_FOLDER=16
status=0

find smal emulator -name '*.[ch]' | sort | xargs awk -f "$(dirname "$0")/layers.awk" || status=1

for folder in $(find smal emulator -type d | sort); do
    set -- "$folder"/*.c
    if [ $# -gt $MAX_SOURCES_IN_FOLDER ]; then
        echo "$folder: error: $# .c files are more than $MAX_SOURCES_IN_FOLDER; split the folder"
        status=1
    fi
done

exit $status
