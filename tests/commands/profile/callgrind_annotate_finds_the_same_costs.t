A recursive call adds no inclusive cost.

    $ hawk run --callgrind out recursion.a
    $ cat out
    ...
    cfn=DOWN
    calls=2 0xc 10
    0x14 14 0 0
    ...
    $ command -v callgrind_annotate >/dev/null || exit 77
    $ callgrind_annotate --inclusive=yes --threshold=100 out |
    >     awk '/ recursion.a:[^ ]*$/ { print $1, $NF }'
    23 recursion.a:(start)
    19 recursion.a:DOWN
