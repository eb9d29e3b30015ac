#!/bin/sh
# Checks that no two types in smal/ and emulator/, in the working directory, have one name.
# Typedefs and the tags of structs, unions and enums all count, in whatever file or function.
set -eu

types=$(ctags --quiet --options=NONE -R -x --languages=C --map-C=+.h --kinds-C=tsug \
    '--extras=-{anonymous}' '--_xformat=%N|%F:%n|%{typeref}' smal emulator)

echo "$types" | awk -F '|' '
    # `typedef struct Name Name` only lets the tag be used bare.
    $3 ~ "^(struct|union|enum):" $1 "$" {
        next
    }

    $1 in first_place {
        print $2 ": error: " $1 " is also the name of the type at " first_place[$1]
        status = 1
        next
    }

    {
        first_place[$1] = $2
    }

    END {
        exit status
    }'
