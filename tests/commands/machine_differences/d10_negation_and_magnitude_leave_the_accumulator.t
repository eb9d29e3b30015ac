The results are 2.0, 2.0 and -2.0.

    $ hawk run --registers --max-steps 1M negation.a
    ...
    r4=40000000
    r5=40000000
    r6=C0000000
    ...
