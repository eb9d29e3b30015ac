The first future has no fault.

    $ hawk debug faulty_if_zero.a
    (hawk) check on
    (hawk) continue
    The program has ended.
    (hawk) reverse-continue
    This is power-on: there is nothing earlier.
    At <hawk>/monitor.a:[...] (EXIT, #000000)
    [...]
    (hawk) until F
    At faulty_if_zero.a:13 (F, #00100C)
         13 F:      TESTR   R3

The second has one, which is reported once.

    (hawk) set R3 = 0
    (hawk) continue
    faulty_if_zero.a:17:9: error: this changes R8, which F must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]
    BAD:    LIS     R8,1
            ^~~~~~~~~~~~
    faulty_if_zero.a:18:9: note: this is the return
            JUMPS   R1
            ^~~~~~~~~~
        #0  F at faulty_if_zero.a:18
        #1  MAIN at faulty_if_zero.a:9
        #2  STARTUP at <hawk>/monitor.a:[...]
    The program has ended.
    (hawk) reverse-continue
    This is power-on: there is nothing earlier.
    At <hawk>/monitor.a:[...] (EXIT, #000000)
    [...]
    (hawk) continue
    The program has ended.

Turning the checks on finds what happened while they were off.

    (hawk) restart
    At <hawk>/monitor.a:[...] (EXIT, #000000)
    [...]
    (hawk) check off
    (hawk) call F(0)
    F returned R3 = 0 (#00000000).
    (hawk) check on
    faulty_if_zero.a:17:9: error: this changes R8, which F must give back to its caller unchanged; save it on entry, and load it again before returning [saved-register]
    BAD:    LIS     R8,1
            ^~~~~~~~~~~~
    faulty_if_zero.a:18:9: note: this is the return
            JUMPS   R1
            ^~~~~~~~~~
        #0  F at faulty_if_zero.a:18
        #1  (the call command)
