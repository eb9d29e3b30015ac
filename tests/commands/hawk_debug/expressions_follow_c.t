Operators have C's precedence, and what is not needed is not evaluated.

    $ hawk debug sum.a
    (hawk) expect 2+3*4 == 14 && (2+3)*4 == 20 && -7/2 == -3 && 7%4 == 3 && 1<<4|1 == 17|0
    (hawk) expect #1F == 0x1f && 2#101 == 5 && ';' == 59 && '\n' == 10 && ~0 == -1 && !0
    (hawk) expect -1 < 0 && -8>>1 == -4 && -8>>>28 == 15 && (6^3) == 5 && (0 ? 1/0 : 2) == 2
    (hawk) expect 1 || M[#50000]

Registers have two names, and flags can be set.

    (hawk) set RA = 7
    (hawk) expect r10 == 7
    (hawk) set Z = 1
    (hawk) expect PSW == 4
