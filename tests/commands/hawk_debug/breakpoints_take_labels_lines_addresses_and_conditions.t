A label, with a condition:

    $ hawk debug sum.a
    (hawk) break SUM if R3 == 2 ; a comment
    Breakpoint 1 at sum.a:29 (SUM, #00102A): SUM if R3 == 2
    (hawk) c
    Breakpoint 1.
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) backtrace
    #0  SUM at sum.a:29
    #1  SUM at sum.a:35
    #2  SUM at sum.a:35
    #3  MAIN at sum.a:13
    #4  STARTUP at <hawk>/monitor.a:[...]

A line, an address, and one that stops only once:

    $ hawk debug sum.a
    (hawk) b sum.a:14
    Breakpoint 1 at sum.a:14 (AFTER, #00100A)
    (hawk) b *0x1000
    Breakpoint 2 at sum.a:10 (MAIN, #001000)
    (hawk) tbreak GETCHAR
    Breakpoint 3 at <hawk>/[...] (GETCHAR, [...])
    (hawk) c
    Breakpoint 2.
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) expect PC == MAIN
    (hawk) c
    Breakpoint 1.
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) expect PC == AFTER
    (hawk) c
    Breakpoint 3.
    At <hawk>/[...] (GETCHAR, [...]), called from sum.a:19
    [...]
    (hawk) expect PC == GETCHAR
    (hawk) type "a"
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect idle

They stop a run backwards too, unless they are deleted.

    (hawk) delete 2
    (hawk) rc
    Breakpoint 1.
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) expect PC == AFTER
    (hawk) rc
    This is power-on: there is nothing earlier.
    ...
    (hawk) expect steps == 0
