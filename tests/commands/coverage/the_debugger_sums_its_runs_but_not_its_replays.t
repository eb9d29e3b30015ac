The program is run, replayed, and then restarted for a call.

    $ hawk debug --coverage out sign.a
    (hawk) continue
    The program has ended.
    (hawk) reverse-continue
    This is power-on: there is nothing earlier.
    ...
    (hawk) continue
    The program has ended.
    (hawk) restart
    ...
    (hawk) call SIGN(-1)
    SIGN returned R3 = -1 (#FFFFFFFF).

    $ grep ^DA: out
    DA:8,1
    DA:9,2
    DA:10,2
    DA:11,1
    DA:12,1
    DA:14,1
    DA:15,1

With no run at all, every line is listed with a zero.

    $ hawk debug --coverage out sign.a
    $ grep ^DA: out
    DA:8,0
    DA:9,0
    DA:10,0
    DA:11,0
    DA:12,0
    DA:14,0
    DA:15,0
