Forwards, the run stops after the store.

    $ hawk debug sum.a
    (hawk) watch TOTAL
    Watchpoint 1 on M[TOTAL]
    (hawk) c
    Watchpoint 1: M[TOTAL] changed from 0 (#00000000) to 10 (#0000000A) by sum.a:16 (AFTER+8, #001012)
         16         STORES  R3,R5           ; total = sum( 4 )
    At sum.a:18 (ECHO, #001014)
         18 ECHO:   LIL     R1,GETCHAR
    (hawk) expect PC == ECHO

Backwards, it stops before it.

    $ hawk debug sum.a
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) watch M[TOTAL]
    Watchpoint 1 on M[TOTAL]
    (hawk) rc
    Watchpoint 1: M[TOTAL] changed from 0 (#00000000) to 10 (#0000000A) by sum.a:16 (AFTER+8, #001012)
         16         STORES  R3,R5           ; total = sum( 4 )
    At sum.a:16 (AFTER+8, #001012)
    (hawk) expect M[TOTAL] == 0 && PC == ECHO - 2

A register may be watched, and with a condition.

    $ hawk debug sum.a
    (hawk) until MAIN
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) watch R3 if R3 == 6
    Watchpoint 1 on R3: R3 if R3 == 6
    (hawk) c
    Watchpoint 1: R3 changed from 3 (#00000003) to 6 (#00000006) by sum.a:38 (BACK+6, #001042)
         38         ADD     R3,R3,R4        ; n + sum( n - 1 )
    At sum.a:39 (BACK+8, #001044)
         39         LOADS   R1,R2
    (hawk) expect R4 == 3
