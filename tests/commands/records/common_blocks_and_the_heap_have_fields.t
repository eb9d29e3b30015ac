    $ hawk debug blocks.a
    (hawk) info heap
    The heap has no blocks.
    (hawk) until BUILT
    At blocks.a:71 (BUILT, #001068)
         71 BUILT:  ADDSI   R2,-ARSIZE
    (hawk) info common
    COMMON LIST: 12 bytes at #010070
        HEAD = 131048 (#0001FFE8) -> a heap block from blocks.a:43
        LENGTH = 2 (#00000002)
        SPARE = 0 (#00000000), not written yet
    COMMON GLOBALS: 8 bytes at #01007C
        WORD = 131024 (#0001FFD0) -> a heap block from blocks.a:58 "hello"
        GONE = 131040 (#0001FFE0) -> a part of the heap that is free
    COMMON TABLE: 16 bytes at #010084
        TABLE = {? <repeats 4 times>}, 16 bytes, not written yet
    COMMON SETTINGS: 8 bytes at #010094
        WIDTH = 132 (#00000084), as it was loaded
        HEIGHT = 4 (#00000004)
    (hawk) info heap
    #01FFD0: 12 bytes (10 asked for), allocated at blocks.a:58
        (contents) = "hello" {1819043176 (#6C6C6568), 111 (#6F), ?}, 12 bytes, 1 word not written yet
    #01FFE0: 4 bytes, free
    #01FFE8: 8 bytes, allocated at blocks.a:43
        NEXT = 131060 (#0001FFF4) -> a heap block from blocks.a:43
        VALUE = 1 (#00000001)
    #01FFF4: 8 bytes, allocated at blocks.a:43
        NEXT = 0 (#00000000)
        VALUE = 2 (#00000002)
    In use: 3 blocks, 28 bytes.
    (hawk) info common GLOBALS
    COMMON GLOBALS: 8 bytes at #01007C
        WORD = 131024 (#0001FFD0) -> a heap block from blocks.a:58 "hello"
        GONE = 131040 (#0001FFE0) -> a part of the heap that is free

Going back takes the blocks away, and what was written in them.

    (hawk) break NEW
    Breakpoint 1 at blocks.a:44 (NEW, #00101C)
    (hawk) reverse-continue
    Breakpoint 1.
    At blocks.a:44 (NEW, #00101C)
         44 NEW:    LOAD    R4,R8,HEAD
    (hawk) info heap
    #01FFE8: 8 bytes, allocated at blocks.a:43
        NEXT = 0 (#00000000), not written yet
        VALUE = 0 (#00000000), not written yet
    #01FFF4: 8 bytes, allocated at blocks.a:43
        NEXT = 0 (#00000000)
        VALUE = 2 (#00000002)
    In use: 2 blocks, 16 bytes.

A tag that is overwritten hides the blocks below it.

    $ hawk debug blocks.a
    (hawk) until BUILT
    At blocks.a:71 (BUILT, #001068)
         71 BUILT:  ADDSI   R2,-ARSIZE
    (hawk) set M[M[LIST] - 4] = 77
    (hawk) info heap
    #01FFE8: 8 bytes, allocated at blocks.a:43
        NEXT = 131060 (#0001FFF4) -> a heap block from blocks.a:43
        VALUE = 1 (#00000001)
    #01FFF4: 8 bytes, allocated at blocks.a:43
        NEXT = 0 (#00000000)
        VALUE = 2 (#00000002)
    The heap is damaged at #01FFE4, most likely by a store past the end of a block, so any blocks below that cannot be found.
    (hawk) info common NOSUCH
    2> <stdin>:4:13: error: the program has no common block NOSUCH
    2> info common NOSUCH
    2>             ^
    [status 1]

    $ hawk debug stale.a
    (hawk) info common
    The program has no common blocks.

Blocks that are reached only through pointers are named by the stores that wrote them.

    $ hawk debug pointers.a
    (hawk) until DONE
    At pointers.a:25 (DONE, #00101E)
         25 DONE:   LIL     PC,EXIT
    (hawk) info heap
    #01FFE8: 8 bytes, allocated at pointers.a:27
        DAY = 0 (#00000000), not written yet
        MONTH = 12 (#0000000C)
    #01FFF4: 8 bytes, allocated at pointers.a:27
        X = 5 (#00000005)
        Y = 5 (#00000005)
    In use: 2 blocks, 16 bytes.
    (hawk) info common
    COMMON CORNERS: 24 bytes at #010070
        X = 5 (#00000005)
        Y = 5 (#00000005)
        (offset 8) = {? <repeats 4 times>}, 16 bytes, not written yet
