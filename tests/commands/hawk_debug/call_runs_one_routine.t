It works before the program has started.

    $ hawk debug sum.a
    (hawk) call SUM(10)
    SUM returned R3 = 55 (#00000037).

The monitor's routines can be called too.

    $ hawk debug sum.a
    (hawk) call TIMES(6,7)
    TIMES returned R3 = 42 (#0000002A).
    (hawk) expect R3 == 42
    (hawk) call PUTSTR(TEXT)
    PUTSTR returned [...]
    (hawk) expect cell(0,1) == 'i'
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect R9 == 10

A routine may be called while it is under way.

    $ hawk debug sum.a
    (hawk) until BACK + 2
    At sum.a:37 (BACK+2, #00103E)
         37         LOAD    R4,R2,4
    (hawk) set $r3 = 0
    (hawk) call SUM(3)
    SUM returned R3 = 6 (#00000006).
    (hawk) set R3 = 0
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) expect R3 == 10

A breakpoint stops a call, which can then go on.

    $ hawk debug sum.a
    (hawk) break BASE
    Breakpoint 1 at sum.a:40 (BASE, #001046)
    (hawk) call SUM(2)
    Breakpoint 1.
    At sum.a:40 (BASE, #001046)
         40 BASE:   JUMPS   R1
    (hawk) expect PC == BASE
    (hawk) delete
    (hawk) c
    SUM returned R3 = 3 (#00000003).
    (hawk) expect R3 == 3

A call that crashes is an error.

    $ echo 'call CRASH' >script
    $ hawk debug -x script sum.a
    The program failed at sum.a:26[...]
    ...
    2> script:1:6: error: this routine did not return
    2> call CRASH
    2>      ^
    [status 1]
