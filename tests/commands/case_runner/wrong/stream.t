A wildcard for standard output does not stand for standard error.

    $ echo one >&2
    ...
