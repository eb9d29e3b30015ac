EXINSTALL takes 28 bytes, and EXREMOVE takes 10.

    $ hawk run --max-steps 50M macro_lengths.a
    28 10
