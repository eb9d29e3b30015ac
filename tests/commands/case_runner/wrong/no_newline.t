The line has no end.

    $ printf one
    one
