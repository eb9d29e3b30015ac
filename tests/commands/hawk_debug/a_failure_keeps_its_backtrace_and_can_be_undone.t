The report is of the program's own line, and not of the monitor's handler.

    $ hawk debug sum.a
    (hawk) type "!"
    (hawk) c
    The program failed at sum.a:26: bus trap: a store to #000020, which is in ROM.
         26 CRASH:  STORES  R3,R3           ; a store to ROM
    #0  MAIN at sum.a:26
    ...
    (hawk) expect ended
    (hawk) c
    The program failed at sum.a:26: bus trap: a store to #000020, which is in ROM.
         26 CRASH:  STORES  R3,R3           ; a store to ROM
    #0  MAIN at sum.a:26
    ...
    (hawk) reverse-finish
    At sum.a:26 (CRASH, #001028)
         26 CRASH:  STORES  R3,R3           ; a store to ROM
    (hawk) expect PC == CRASH
