The error bit is not taken for a second key.

    $ hawk run --max-steps 50M --type a error_bit.a
    a
    2> ...
