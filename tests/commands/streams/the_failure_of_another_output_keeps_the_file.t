The program ends well, but the run as a whole does not.

    $ sh keeps_out.sh star_and_copies.a --coverage no/lcov
    ...
    2> [...]cannot write to no/lcov[...]
    [status 1]

A stream that is open only for reading cannot be written to.

    $ sh keeps_out.sh star_and_copies.a --profile 2<streams.inc
    ...
    [status 1]
    $ sh keeps_out.sh star_and_copies.a --trace 2<streams.inc
    ...
    [status 1]
    $ sh keeps_out.sh star_and_copies.a 1<streams.inc
    2> [...]cannot write to standard output[...]
    [status 1]
