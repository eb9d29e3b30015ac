That is the routine's first instruction, with its arguments.

    $ hawk debug sum.a
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) call SUM(3)
    SUM returned R3 = 6 (#00000006).
    (hawk) reverse-next
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) expect PC == SUM && R3 == 3

    $ hawk debug sum.a
    (hawk) break BASE
    Breakpoint 1 at sum.a:40 (BASE, #001046)
    (hawk) call SUM(0)
    Breakpoint 1.
    At sum.a:40 (BASE, #001046)
         40 BASE:   JUMPS   R1
    (hawk) reverse-finish
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) expect PC == SUM && R3 == 0
