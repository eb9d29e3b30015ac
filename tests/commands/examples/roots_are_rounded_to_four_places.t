Those of 3, 5 and 10 are rounded up.

    $ hawk run --max-steps 10M "$ROOT/programs/examples/roots.a"
     1      1.0000
     2      1.4142
     3      1.7321
     4      2.0000
     5      2.2361
     6      2.4495
     7      2.6458
     8      2.8284
     9      3.0000
    10      3.1623
