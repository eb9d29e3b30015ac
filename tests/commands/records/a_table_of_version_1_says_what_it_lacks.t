The objects and tables in `stored/` were made by smal and hawklink 1.0.0, and are never made again.

    $ cd stored
    $ hawk debug link.o
    (hawk) until SECOND
    At other.a:16 (SECOND, #001048)
         16 SECOND: ENTER   4
    (hawk) backtrace full
    #0  SECOND at other.a:16
        (return address) = 0 (#00000000), not written yet
    #1  FIRST at other.a:12
        (return address) = 4122 (#0000101A) -> main.a:16 (MAIN+26)
        (offset 4) = 131064 (#0001FFF8) -> a heap block from main.a:12
        (offset 8) = 0 (#00000000), not written yet
    #2  MAIN at main.a:15
        (return address) = 526 (#0000020E) -> the monitor
        (offset 4) = 131064 (#0001FFF8) -> a heap block from main.a:12
    #3  STARTUP at <hawk>/monitor.a:43
    This debug table does not have the names of fields; assemble and link again to see them.
    (hawk) info common
    COMMON POOL: 8 bytes at #010070
        POOL = {?, 131064 (#1FFF8) -> a heap block from main.a:12}, 8 bytes, 1 word not written yet
    This debug table does not have the names of fields; assemble and link again to see them.
    (hawk) info heap
    #01FFF8: 4 bytes, allocated at main.a:12
        (contents) = 0 (#00000000), not written yet
    In use: 1 block, 4 bytes.
    This debug table does not have the names of fields; assemble and link again to see them.
    (hawk) up
    #1  FIRST at other.a:12
         12         JSR     R1,SECOND
    (hawk) print ARSIZE
    20 (#00000014)
    2> note: this debug table has only the last value of ARSIZE, from line 16; assemble and link again for its value here

A module that is assembled again has its names, beside one that is not.

    $ smal other.a && hawklink main.o other.o
    $ hawk debug link.o
    (hawk) until SECOND
    At other.a:16 (SECOND, #001048)
         16 SECOND: ENTER   4
    (hawk) backtrace full 3
    #0  SECOND at other.a:16
        RETAD = 0 (#00000000), not written yet
    #1  FIRST at other.a:12
        RETAD = 4122 (#0000101A) -> main.a:16 (MAIN+26)
        GIVEN = 131064 (#0001FFF8) -> a heap block from main.a:12
        SPARE = 0 (#00000000), not written yet
    #2  MAIN at main.a:15
        (return address) = 526 (#0000020E) -> the monitor
        (offset 4) = 131064 (#0001FFF8) -> a heap block from main.a:12
    ... 1 more
    This debug table does not have the names of fields; assemble and link again to see them.
