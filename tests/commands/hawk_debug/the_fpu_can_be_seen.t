It has a command of its own.

    $ hawk debug fpu.a
    (hawk) c
    The program has ended, in a branch to itself.
    (hawk) info float
    costat=0102
    fplow=00000000
    a0=0
    a1=258
