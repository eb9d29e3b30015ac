A wildcard within a line does not reach into the next.

    $ echo one; echo two
    o[...]o
