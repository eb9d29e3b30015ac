Its two stretches of code are not counted apart.

    $ hawk run --coverage out mixed.a
    $ grep ^DA: out
    DA:12,1
    DA:13,1
