Only what is assembled is read as tokens.

    $ smal bad_tokens.a && cat bad_tokens.o
    R=.
    W#0000000F
    W#00000001
