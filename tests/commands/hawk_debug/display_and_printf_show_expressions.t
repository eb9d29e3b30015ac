    $ hawk debug sum.a
    (hawk) display R3
    1: R3 = 0 (#00000000)
    (hawk) display/x R2
    2: /x R2 = #00000000
    (hawk) display 8 / R3
    3: 8 / R3 has no value: division by zero
    (hawk) start
    At sum.a:10 (MAIN, #001000)
         10 MAIN:   STORES  R1,R2
    1: R3 = 80 (#00000050) 'P'
    2: /x R2 = #00010074
    3: 8 / R3 = 0 (#00000000)
    (hawk) undisplay 2 3
    (hawk) display/i PC
    4: /i PC
    MAIN:
    => #001000  STORES  R1,R2                   sum.a:10
    (hawk) display/s TEXT
    5: /s TEXT
    #001048 <TEXT>: "hi\n"
    (hawk) reverse-step
    At <hawk>/[...] (STARTUP[...])
    [...]
    1: R3 = 80 (#00000050) 'P'
    4: /i PC
    => [...] JSRS    R1,R1 [...]
    5: /s TEXT
    #001048 <TEXT>: "hi\n"
    (hawk) undisplay
    (hawk) info display
    No expressions are displayed.
    (hawk) undisplay 1
    2> <stdin>:11:11: error: there is no display 1
    2> undisplay 1
    2>           ^
    [status 1]

A size is still a size.

    $ hawk debug sum.a
    (hawk) display 3x9
    (hawk) expect count(' ') == 27
    (hawk) display 24
    2> <stdin>:3:9: error: expected ROWSxCOLS, such as 24x80
    2> display 24
    2>         ^
    [status 1]

printf has C's conversions, and lets no control character reach the terminal.

    $ hawk debug sum.a
    (hawk) printf "%d %u %04X %#o|%-4d|%+3d|%c%%\n", -1, -1, 255, 8, 5, 5, 'a'
    -1 4294967295 00FF 010|5   | +5|a%
    (hawk) printf "%s%5.1s|%.2f %g\n", TEXT, TEXT, #3FC00000, #3FC00000
    hi
        h|1.50 1.5
    (hawk) printf "%c[2J\n", 27
    ?[2J
    (hawk) printf "a %d\n"
    2> <stdin>:4:16: error: the format needs another value
    2> printf "a %d\n"
    2>                ^
    [status 1]
    (hawk) printf "a\n", 1
    2> <stdin>:5:13: error: the format has no % for this value
    2> printf "a\n", 1
    2>             ^
    [status 1]
    (hawk) printf "%n", 1
    2> <stdin>:6:8: error: a % must be followed by d, u, x, X, o, c, s, f, e, g or %
    2> printf "%n", 1
    2>        ^
    [status 1]
    (hawk) printf "a %s\n", #500000
    2> <stdin>:7:25: error: there is no memory at #00500000
    2> printf "a %s\n", #500000
    2>                         ^
    [status 1]
