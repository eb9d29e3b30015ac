#!/bin/sh
# Writes the C source that compiles the named files into the commands.
set -eu

echo '#include "program/system_files.h"'
index=0
for file in "$@"; do
    echo "static const unsigned char file${index}[] = {"
    od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
    echo '0};'
    index=$((index + 1))
done

echo 'const SystemFile system_files[] = {'
index=0
for file in "$@"; do
    name=${file##*/}
    echo "{\"$name\", SYSTEM_FOLDER \"$name\", (const char *)file$index, sizeof file$index - 1},"
    index=$((index + 1))
done
echo '{0}};'
