Those that are left are still found, by number and by address, and the lowest number at a place is reported.

    $ hawk debug sum.a
    (hawk) break SUM
    ...
    (hawk) break SUM
    ...
    (hawk) break AFTER
    ...
    (hawk) break SUM
    ...
    (hawk) break BASE
    ...
    (hawk) break SUM
    ...
    (hawk) delete 2
    (hawk) delete 1
    (hawk) delete 5
    (hawk) break BACK
    ...
    (hawk) break MAIN
    ...
    (hawk) delete 8
    (hawk) delete 5
    2> <stdin>:13:8: error: there is no breakpoint 5
    2> delete 5
    2>        ^
    [status 1]
    (hawk) continue
    Breakpoint 4.
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    [status 1]
    (hawk) delete 4
    [status 1]
    (hawk) continue
    Breakpoint 6.
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    [status 1]
    (hawk) delete 6
    [status 1]
    (hawk) continue
    Breakpoint 7.
    At sum.a:36 (BACK, #00103C)
         36 BACK:   ADDSI   R2,-8
    [status 1]
    (hawk) info breakpoints
    Breakpoint 3 at sum.a:14 (AFTER, #00100A)
    Breakpoint 7 at sum.a:36 (BACK, #00103C); hit 1 time
    [status 1]
