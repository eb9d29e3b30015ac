Using the header is not enough.

    $ smal halts.a && hawklink -d halts.o
    $ grep -c RWRITEBYTE link.d
    0
    [status 1]
    $ smal copies.a && hawklink -d copies.o
    $ grep -c RWRITEBYTE link.d
    1
    $ printf input >in
    $ hawk run link.o --in in --out -
    input[no newline]
