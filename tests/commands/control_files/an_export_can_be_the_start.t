It may be named before its module is used.

    $ smal -L go.a
    $ smal -L starts_at_go.a && cat starts_at_go.o
    R=.
    W#00000001
    S#00000004+R
