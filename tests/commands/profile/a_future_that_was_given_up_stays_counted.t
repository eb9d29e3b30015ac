Nine steps are taken, six are undone, and four more end the run.

    $ hawk debug -x new_future.script --profile recursion.a 2>&1 | sh routines.sh
    (start) own 4 inclusive 13 calls 1
    DOWN own 9 inclusive 9 calls 2
