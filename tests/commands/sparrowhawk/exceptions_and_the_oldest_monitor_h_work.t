Their macros use long instructions, which the header replaces.

    $ hawk run --max-steps 1M --sparrowhawk catches.a
    r
    $ smal style_of_2004.a && hawklink style_of_2004.o
    $ hawk run --max-steps 1M --sparrowhawk link.o
    m
