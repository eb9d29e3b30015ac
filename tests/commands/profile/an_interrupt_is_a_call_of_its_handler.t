There is one for each key.

    $ hawk run --profile --type abc interrupt.a 2>&1 | sh routines.sh | grep KEY
    KEY own 6 inclusive 6 calls 3
    $ sh totals_agree.sh --type abc interrupt.a
