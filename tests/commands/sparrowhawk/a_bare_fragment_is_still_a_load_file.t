The mark that tells the linker which monitor to use is left out of it.

    $ smal only_the_header.a && cat only_the_header.o
    R=.
    $ smal fragment.a
    $ grep SPARROWHAWK fragment.o
    [status 1]
