Going forwards again makes the same change.

    $ hawk debug sum.a
    (hawk) until CALLS
    At sum.a:13 (CALLS, #001006)
         13 CALLS:  JSR     R1,SUM
    (hawk) set R3 = 10
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect R9 == 55
    (hawk) rc
    This is power-on: there is nothing earlier.
    ...
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect R9 == 55

An earlier change drops it, and `restart` drops them all.

    (hawk) rc
    This is power-on: there is nothing earlier.
    ...
    (hawk) until MAIN
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    (hawk) set R8 = 1
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect R9 == 10 && R8 == 1
    (hawk) restart
    ...
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect !R8
