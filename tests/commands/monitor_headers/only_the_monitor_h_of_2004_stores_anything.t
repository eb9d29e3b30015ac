The objects of the later headers are empty.

    $ smal today.inc && cat today.o
    R=.
    $ smal 2011.inc && cat 2011.o
    R=.
