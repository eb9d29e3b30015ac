Going forwards again gives the program the same keys.

    $ hawk debug sum.a
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) type "a"
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) set $a = steps
    (hawk) type "b"
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) screen save ab
    (hawk) set $b = steps
    (hawk) reverse-continue
    This is power-on: there is nothing earlier.
    ...
    (hawk) expect count(' ') == 24*80
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect steps == $b
    (hawk) expect idle
    (hawk) expect screen same ab

A key that is typed in the past replaces those that came later.

    (hawk) reverse-step $b - $a
    ...
    (hawk) type "c"
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect screen contains "ac "
    (hawk) expect screen changed ab
