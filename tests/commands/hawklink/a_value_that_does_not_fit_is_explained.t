The assembler cannot know how large an address will be.

    $ smal -L narrow.a
    $ hawklink -m narrow.o
    2> narrow.a:5:17: error: BUF+4 in narrow.o is #10004 once linked, which does not fit in a halfword
    2>         H       BUF+4
    2>                 ^~~
    2> narrow.a:6: error: an address in narrow.o is #1002 once linked, which does not fit in a byte
    2> HERE:   B       HERE
    [status 1]
