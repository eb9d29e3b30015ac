No step is counted twice in either inclusive cost.

    $ hawk run --profile ring.a 2>&1 | sh routines.sh
    (start) own 3 inclusive 12 calls 1
    PING own 7 inclusive 9 calls 3
    PONG own 2 inclusive 7 calls 2
