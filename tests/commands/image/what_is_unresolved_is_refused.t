Each name is reported once, where it is declared or first used.

    $ echo old >unlinked.hex
    $ smal --image ihex --image memh unlinked.a
    2> unlinked.a:4:17: error: cannot make an image: 'TOTAL' is a common block, so it has no address until it is linked
    2>         COMMON  TOTAL,4
    2>                 ^~~~~
    2> unlinked.a:5:17: error: cannot make an image: 'STEP' is imported, so it has no value until it is linked
    2>         W       STEP
    2>                 ^~~~
    [status 1]
    $ ls unlinked.*
    unlinked.a
    unlinked.l

A control file resolves them.

    $ smal unlinked.a
    $ printf '. = #400\nC = #8000\nRSTEP = 10\nUSE "unlinked.o"\n' >rom.a
    $ smal --image memh:4 rom.a && cat rom.mem
    @100
    0000000a
    0000000b
    00008000

An error in the source removes the old image too.

    $ echo 'B 300' >>rom.a && smal --image memh:4 rom.a 2>/dev/null
    [status 1]
    $ ls rom.*
    rom.a
    rom.l

An image of nothing is a mistake.

    $ echo 'X = 1' >empty.a && smal --image bin empty.a
    2> empty.a: error: cannot make an image: there is no code or data
    [status 1]
