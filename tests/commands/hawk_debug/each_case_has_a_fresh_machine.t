What comes before the first case holds for all of them, and what a case sets holds only there.

    $ hawk debug sum.a
    (hawk) display 2x3
    (hawk) case "one" 2
    (hawk) display 1x1
    (hawk) link seven.a
    (hawk) expect SEVEN == 7
    (hawk) break MAIN
    Breakpoint 1 at sum.a:10 (MAIN, #001000)
    (hawk) c
    Breakpoint 1.
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) expect count(' ') == 1
    (hawk) case "two"
    (hawk) expect steps == 0 && count(' ') == 6
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect idle
