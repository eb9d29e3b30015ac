#!/bin/sh
# `core.sh ARCHIVE` checks that the core needs nothing but what core-symbols.txt lists, and that it
# has no variable of static duration that can change.  The archive must be ELF, without sanitizers.
set -eu

archive=$1
symbols=$(${NM:-nm} --format=sysv "$archive")

# A line of nm's is  name | value | class | type | size | line | section
echo "$symbols" | awk -F ' *[|] *' -v archive="$archive" -v list="$(dirname "$0")/core-symbols.txt" '
    BEGIN {
        while ((getline text < list) > 0) {
            sub(/#.*/, "", text)
            for (n = split(text, names, " "); n > 0; n--)
                is_allowed[names[n]] = 1
        }
    }

    # The function that glibc renames to __NAME_chk under _FORTIFY_SOURCE, or by the C standard.
    function plain_name(name) {
        if (name ~ /^__.*_chk$/)
            return substr(name, 3, length(name) - 6)
        sub(/^__isoc[0-9]+_/, "", name)
        return name
    }

    function report(member, message) {
        print archive "(" member "): error: " message
        status = 1
    }

    /^Symbols from / {
        member = $0
        sub(/.*[[]/, "", member)
        sub(/[]]:$/, "", member)
    }

    $7 == "*UND*" {
        count++
        needer[count] = member
        needed[count] = $1
    }

    NF == 7 && $7 != "*UND*" && $3 ~ /[A-Z]/ {
        is_defined[$1] = 1
    }

    # A constant table of pointers goes in .data.rel.ro, which only the loader writes.
    $7 ~ /^([.][st]?(data|bss)|[*]COM[*])/ && $7 !~ /^[.]data[.]rel[.]ro/ && $4 ~ /OBJECT|TLS/ {
        report(member, $1 " is a mutable global; make it const, or put it in a struct")
    }

    END {
        for (i = 1; i <= count; i++)
            if (!(needed[i] in is_defined) && !(plain_name(needed[i]) in is_allowed) &&
                !((needer[i] ":" needed[i]) in is_allowed))
                report(needer[i], "the core may not use " needed[i] ", which is not in " list)
        exit status
    }'
