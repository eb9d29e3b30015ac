The source is a comment with a dash, which has no zero byte in UTF-16, and then B 7.

    $ printf ';\000\024\040\n\000B\000 \0007\000' >dash.a
    $ smal dash.a && cat dash.o
    R=.
    B#07
    ...
