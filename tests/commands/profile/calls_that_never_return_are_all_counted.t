There are three million of them.

    $ hawk run --profile never_return.a --max-steps 3000001 2>&1 | sh routines.sh
    (start) own 1 inclusive 3000001 calls 1
    PING own 1500000 inclusive 3000000 calls 1500001
    PONG own 1500000 inclusive 2999999 calls 1500000
