A handler with no label is named for its vector.

    $ hawk run --profile trap.a 2>&1 | sh routines.sh
    (start) own 4 inclusive 10 calls 1
    (trap-#10) own 4 inclusive 4 calls 1
    WILD own 2 inclusive 6 calls 1
    $ sh totals_agree.sh trap.a
