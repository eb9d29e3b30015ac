The first answer is right, the second is partly so, and the third is missing.

    $ seq 3
    ...
    3
    $ echo one; echo two
    o[...]
    three
    $ echo four >&2; exit 5
