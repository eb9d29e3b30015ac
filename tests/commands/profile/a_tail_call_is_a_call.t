TWO has two calls, and ONE's inclusive cost has one of them.

    $ hawk run --profile tail_call.a 2>&1 | sh routines.sh
    (start) own 3 inclusive 9 calls 1
    ONE own 2 inclusive 4 calls 1
    TWO own 4 inclusive 4 calls 2
