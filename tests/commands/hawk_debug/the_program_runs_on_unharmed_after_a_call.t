The result can be used, but the program gets its own registers back.

    $ hawk debug sum.a
    (hawk) until BACK + 2
    At sum.a:37 (BACK+2, #00103E)
         37         LOAD    R4,R2,4
    (hawk) call SUM(3)
    SUM returned R3 = 6 (#00000006).
    (hawk) call SUM(R3)
    SUM returned R3 = 21 (#00000015).
    (hawk) expect R3 == 21
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) expect R3 == 10

A change after the call is kept, even on a replay.

    $ hawk debug sum.a
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) call SUM(3)
    SUM returned R3 = 6 (#00000006).
    (hawk) set R12 = 7
    (hawk) rs 3
    At sum.a:38 (BACK+6, #001042)
         38         ADD     R3,R3,R4        ; n + sum( n - 1 )
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect R9 == 10 && R12 == 7
