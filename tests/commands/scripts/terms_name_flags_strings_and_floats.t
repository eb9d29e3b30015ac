The flags can be read and set.

    $ hawk debug routines.a <<'END'
    > call SUM(-1, 1)
    > printf "%d%d%d%d\n", PSW.N, PSW.Z, PSW.V, psw.c
    > set PSW.N = 1
    > print/x PSW & 15
    > print PSW.Q
    > END
    SUM returned R3 = 0 (#00000000).
    0101
    #0000000D
    2> <stdin>:5:7: error: the flags are PSW.N, PSW.Z, PSW.V and PSW.C
    2> print PSW.Q
    2>       ^
    [status 1]

Strings are compared whole, either way round.

    $ hawk debug routines.a <<'END'
    > expect string(HELLO) == "hello" && "o" == string(HELLO + 4) && string(HELLO + 5) == ""
    > expect string(HELLO) != "hell" && string(HELLO) != string(HELLO + 1)
    > expect "a" == 97
    > print string(HELLO + 1)
    > expect string(HELLO) == "help\n"
    > expect string(#20000) == ""
    > expect string(HELLO) < "z"
    > expect R3 == "ab"
    > END
    "ello"
    2> <stdin>:5:8: error: expected string(HELLO) == "help\n"
    2> expect string(HELLO) == "help\n"
    2>        ^
    2>     string(HELLO) is "hello"
    2> <stdin>:6:8: error: there is no memory at #00020000
    2> expect string(#20000) == ""
    2>        ^
    2> <stdin>:7:8: error: a string can only be compared with another, by == or !=
    2> expect string(HELLO) < "z"
    2>        ^
    2> <stdin>:8:14: error: expected one character between the quotes; to compare a string, write string(ADDRESS) == "text"
    2> expect R3 == "ab"
    2>              ^
    [status 1]

A floating-point number is its word, and `near` allows for rounding.

    $ hawk debug routines.a <<'END'
    > call SAME(-1.5)
    > expect R3 == #BFC00000 && R3 == -1.5 && R3 == -15e-1
    > expect near(R3, -1.5004, 0.001) && near(R3, -2, 1) && near(R3, R3, 0) && near(.1, 0.1, 0)
    > expect !near(#7FC00000, 0, 1e30)
    > expect near(R3, -1.502, 0.001)
    > expect R3 < 1.5
    > expect near(R3 + 1, 1, 1)
    > expect near(R3, 1, -0.5)
    > print 1e39
    > step 1.5
    > END
    SAME returned R3 = -1077936128 (#BFC00000).
    2> <stdin>:5:8: error: expected near(R3, -1.502, 0.001)
    2> expect near(R3, -1.502, 0.001)
    2>        ^
    2>     R3 is -1.5 (#BFC00000)
    2> <stdin>:6:13: error: expected an integer; to compare floating-point numbers, write near(WORD, 1.5, 0.001)
    2> expect R3 < 1.5
    2>             ^
    2> <stdin>:7:13: error: near compares floating-point words, and this calculates an integer
    2> expect near(R3 + 1, 1, 1)
    2>             ^
    2> <stdin>:8:20: error: a tolerance cannot be negative
    2> expect near(R3, 1, -0.5)
    2>                    ^
    2> <stdin>:9:7: error: this number is too large for a floating-point word
    2> print 1e39
    2>       ^
    2> <stdin>:10:6: error: expected an integer; to compare floating-point numbers, write near(WORD, 1.5, 0.001)
    2> step 1.5
    2>      ^
    [status 1]
