The line differs.

    $ echo one
    two
