Wildcards stay, and the recorded case then passes.

    $ sh run.sh --record recorded
    $ sed -n 's/^    /| /p' recorded/before.t
    | $ seq 3
    | ...
    | 3
    | $ echo one; echo two
    | o[...]
    | two
    | $ echo four >&2; exit 5
    | 2> four
    | [status 5]
    $ sh run.sh recorded
