An index that reaches its limit keeps what it has, and the assembly goes on without an error.

    $ smal_dump state bomb.a
    complete
    $ smal_dump mentions bomb.a 100000 | sed -n '1p; /AFTER/p; $p'
    1:1[BEFORE] defines constant BEFORE = 1, line 1
    full at line 8

It stops cleanly at whichever record is one too many.

    $ for size in $(seq 1 53 8000); do smal_dump state macros.a $size; done | sed 's/ at.*//' | uniq
    full
    complete

A name that doubles in length has more pieces each time.

    $ smal_dump state growing.a 1000000
    full at line 5
    2> 5:9: the lines being expanded are longer than the limit of 256 MiB; does a macro's argument grow without end?

An endless macro ends the assembly in its first pass.  What follows it is unassembled.

    $ smal_dump mentions endless.a | sed -n '1,2p; /unassembled/p; $p'
    1:17[AFTER] uses symbol AFTER, line 1, operand 1
    1:1[BEFORE] defines constant BEFORE, line 1
    6:1[AFTER] unassembled symbol AFTER
    6:17[BEFORE] unassembled symbol BEFORE, from 1:1[BEFORE]
    cut short at line 5
    2> 5:9: macro calls are nested deeper than the limit of 10,000; does a macro call itself without end?
