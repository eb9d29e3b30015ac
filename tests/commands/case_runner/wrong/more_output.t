What is not shown must not happen.

    $ echo one
