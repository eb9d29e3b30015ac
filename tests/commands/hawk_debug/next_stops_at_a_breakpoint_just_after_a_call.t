`next N` stops at a breakpoint on the instruction that a call returns to.

    $ hawk debug sum.a
    (hawk) until CALLS
    ...
    (hawk) break AFTER
    ...
    (hawk) next 3
    Breakpoint 1.
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) expect PC == AFTER
    (hawk) info breakpoints
    Breakpoint 1 at sum.a:14 (AFTER, #00100A); hit 1 time

Its condition is tried, and a hit that is ignored is counted once, with the checks on or off.

    $ hawk debug sum.a
    (hawk) until CALLS
    ...
    (hawk) break AFTER if R3 != 10
    ...
    (hawk) break AFTER
    ...
    (hawk) ignore 2 5
    ...
    (hawk) nexti 2
    At sum.a:15 (AFTER+2, #00100C)
         15         LIW     R5,#10070       ; TOTAL, by two instructions on one line
    (hawk) expect PC == AFTER + 2
    (hawk) info breakpoints
    Breakpoint 1 at sum.a:14 (AFTER, #00100A): AFTER if R3 != 10
    Breakpoint 2 at sum.a:14 (AFTER, #00100A); hit 1 time; ignores the next 4 hits
    (hawk) restart
    ...
    (hawk) check on
    (hawk) until CALLS
    ...
    (hawk) nexti 2
    At sum.a:15 (AFTER+2, #00100C)
         15         LIW     R5,#10070       ; TOTAL, by two instructions on one line
    (hawk) info breakpoints
    Breakpoint 1 at sum.a:14 (AFTER, #00100A): AFTER if R3 != 10
    Breakpoint 2 at sum.a:14 (AFTER, #00100A); hit 2 times; ignores the next 3 hits
