The monitor's exports count.

    $ smal -L misspelt.a
    $ hawklink misspelt.o
    2> ...
    2> note: did you mean PUTCHAR?
    [status 1]
