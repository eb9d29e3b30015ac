These few do commit the faults: their routines keep results in R8 to R15, and one stores to ROM.

    $ cd "$ROOT/tests/conformance/monitor"
    $ for case in */; do
    >     keys=/dev/null
    >     test -f $case/keys && keys=$case/keys
    >     hawk run -w --check $case --keys $keys 2>&1
    > done | sed -n 's/^\([^:]*:[0-9]*\):.* error: .*\[\(.*\)\]$/\1 \2/p'
    branches/main.a:53 saved-register
    heap/main.a:77 saved-register
    heap/main.a:80 saved-register
    registers/main.a:148 saved-register
    scroll/main.a:53 saved-register
    strings-n/main.a:74 saved-register
    trap-bus/main.a:25 rom-store
