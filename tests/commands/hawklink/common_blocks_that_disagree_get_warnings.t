The first declaration sets the size, so the larger may come first.

    $ cd blocks
    $ smal -L small.a && smal -L large.a && smal -L label.a
    $ hawklink -m large.o small.o
    $ hawklink -m small.o large.o label.o
    2> [...]warning: large.o asks for 8 bytes in COMMON BUF, but gets only 4[...]
    2> ...
    2> [...]warning: BUF is exported by label.o, but is a COMMON block in[...]
    2> ...
