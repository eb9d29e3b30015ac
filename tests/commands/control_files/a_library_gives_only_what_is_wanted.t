The image has the word of X, and not that of Y.

    $ cd library
    $ smal -L main.a && smal -L x.a && smal -L y.a
    $ smal -L image.a && cat image.o
    R=.
    W#00000004+R
    W#00000001
