    $ hawk debug sum.a
    (hawk) break SUM
    Breakpoint 1 at sum.a:29 (SUM, #00102A)
    (hawk) ignore 1 3
    Breakpoint 1 at sum.a:29 (SUM, #00102A); ignores the next 3 hits
    (hawk) c
    Breakpoint 1.
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) expect R3 == 1
    (hawk) disable
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) enable 1
    (hawk) ignore 1 1
    Breakpoint 1 at sum.a:29 (SUM, #00102A); hit 4 times; ignores the next 1 hit
    (hawk) rc
    Breakpoint 1.
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) expect R3 == 1
    (hawk) condition 1 R3 == 4
    Breakpoint 1 at sum.a:29 (SUM, #00102A): SUM if R3 == 4; hit 6 times
    (hawk) rc
    Breakpoint 1.
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) expect R3 == 4
    (hawk) condition 1
    Breakpoint 1 at sum.a:29 (SUM, #00102A); hit 7 times
    (hawk) watch TOTAL
    Watchpoint 2 on M[TOTAL]
    (hawk) disable 1-2
    (hawk) c
    The program is idle: it is waiting for a key.
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    (hawk) info breakpoints
    Breakpoint 1 at sum.a:29 (SUM, #00102A); disabled; hit 7 times
    Watchpoint 2 on M[TOTAL]; disabled

A mistake changes nothing.

    (hawk) condition 1 R3 +
    2> <stdin>:19:17: error: expected a number, a register or a symbol
    2> condition 1 R3 +
    2>                 ^
    [status 1]
    (hawk) ignore 1
    2> <stdin>:20:9: error: expected how many hits to ignore
    2> ignore 1
    2>         ^
    [status 1]
    (hawk) enable 7
    2> <stdin>:21:8: error: there is no breakpoint 7
    2> enable 7
    2>        ^
    [status 1]

What one case does to a breakpoint does not reach the next.

    $ hawk debug sum.a
    (hawk) break SUM if R3 == 2
    Breakpoint 1 at sum.a:29 (SUM, #00102A): SUM if R3 == 2
    (hawk) case "first"
    (hawk) condition 1
    Breakpoint 1 at sum.a:29 (SUM, #00102A)
    (hawk) disable 1
    (hawk) display R3
    1: R3 = 0 (#00000000)
    (hawk) case "second"
    (hawk) c
    Breakpoint 1.
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) expect R3 == 2
