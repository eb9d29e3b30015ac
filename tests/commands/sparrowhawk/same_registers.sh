#!/bin/sh
# same_registers.sh NAME... runs compared.a on both machines, which must agree on those registers.
set -e
names=$*

registers() {
    echo "USE \"$1\"" >header.inc
    shift
    hawk run --max-steps 1M --registers --display 1x1 "$@" compared.a >all
    for name in $names; do
        grep "^$name=" all
    done
}

registers hawk.h >hawk
registers sparrowhawk.h --sparrowhawk >sparrowhawk
diff hawk sparrowhawk
