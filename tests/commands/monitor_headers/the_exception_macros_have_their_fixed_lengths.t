They are as long as the original's, so that a program has the same addresses.

    $ hawk run --max-steps 50M macro_lengths.a
    28 10
