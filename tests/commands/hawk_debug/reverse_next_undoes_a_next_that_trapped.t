It goes back over all that the monitor's handler did.

    $ hawk debug sum.a
    (hawk) type "!"
    (hawk) until CRASH
    At sum.a:26 (CRASH, #001028)
         26 CRASH:  STORES  R3,R3           ; a store to ROM
    (hawk) next
    The program failed at sum.a:26[...]
    ...
    (hawk) expect ended
    (hawk) reverse-next
    At sum.a:26 (CRASH, #001028)
         26 CRASH:  STORES  R3,R3           ; a store to ROM
    (hawk) expect PC == CRASH
