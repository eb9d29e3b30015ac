The monitor's start-up uses R3 to R5, but a routine that is called gets what was set.

    $ hawk debug sum.a
    (hawk) set R3 = 6
    (hawk) set R4 = 7
    (hawk) call TIMES()
    TIMES returned R3 = 42 (#0000002A).

An argument sees it too.

    $ hawk debug sum.a
    (hawk) set R5 = 4
    (hawk) call SUM(R5)
    SUM returned R3 = 10 (#0000000A).

The program itself still starts with the display's size.

    $ hawk debug sum.a
    (hawk) set R4 = 7
    (hawk) call TIMES(6)
    TIMES returned R3 = 42 (#0000002A).
    (hawk) until MAIN
    ...
    (hawk) expect R3 == 80 && R4 == 24
