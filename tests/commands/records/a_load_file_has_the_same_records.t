An old Makefile assembles and links.  The names are in `link.dbg`, so they need no sources.

    $ cd modules
    $ printf 'until SECOND\nbacktrace full\ninfo common\ninfo heap\nup\nprint ARSIZE\n' > look
    $ hawk debug -x look main.a other.a > from-sources
    $ smal main.a && smal other.a && hawklink main.o other.o
    $ hawk debug -x look link.o | cmp - from-sources
    $ hawk debug -x look main.o other.o | cmp - from-sources
    $ rm *.a *.h
    $ hawk debug -x look link.o
    At other.a:16 (SECOND, #001048)
                    STORE   R1,R2,0
    #0  SECOND at other.a:16
        RETAD = 0 (#00000000), not written yet
    #1  FIRST at other.a:12
        RETAD = 4122 (#0000101A) -> main.a:16 (MAIN+26)
        GIVEN = 131064 (#0001FFF8) -> a heap block from main.a:12
        SPARE = 0 (#00000000), not written yet
    #2  MAIN at main.a:15
        RETAD = 526 (#0000020E) -> the monitor
        BLOCK = 131064 (#0001FFF8) -> a heap block from main.a:12
    #3  STARTUP at <hawk>/monitor.a:43
    COMMON POOL: 8 bytes at #010070
        USED = 0 (#00000000), not written yet
        LIMIT = 131064 (#0001FFF8) -> a heap block from main.a:12
    #01FFF8: 4 bytes, allocated at main.a:12
        (contents) = 0 (#00000000), not written yet
    In use: 1 block, 4 bytes.
    #1  FIRST at other.a:12
                    JSR     R1,SECOND
    12 (#0000000C)

With no table there are still the words that each routine uses.

    $ rm link.dbg
    $ hawk debug link.o
    (hawk) until #1030
    At #001030
                    LIL     R4,#010070
    (hawk) info locals
    (return address) = 4122 (#0000101A)
    (offset 4) = 131064 (#0001FFF8)
    (offset 8) = 0 (#00000000), not written yet
    The fields have no names, as this code has no debug table.
    (hawk) info common
    This program has no debug table, so its common blocks are not known.
    (hawk) info heap
    The heap can be read only with the standard monitor and a debug table.
    (hawk) info symbols
    This program has no debug table, so its symbols are not known.
