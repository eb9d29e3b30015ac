The call ends a second time, with another result, and the program then goes on.

    $ hawk debug sum.a
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) set $sp = R2
    (hawk) call SUM(3)
    SUM returned R3 = 6 (#00000006).
    (hawk) rs 2
    At sum.a:39 (BACK+8, #001044)
         39         LOADS   R1,R2
    (hawk) set R3 = 40
    (hawk) c
    SUM returned R3 = 40 (#00000028).
    (hawk) expect PC == AFTER && R2 == $sp
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect R9 == 10
