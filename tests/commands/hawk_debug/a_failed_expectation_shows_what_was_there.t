An expected screen may have a byte order mark, trailing blanks and DOS line ends.

    $ printf '\357\273\277abc  \r\n\r\n' >screen
    $ hawk debug sum.a
    (hawk) type "abc"
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) expect screen "screen"

A script goes on after each failure.

    $ hawk debug -x wrong.script sum.a
    The program is idle: it is waiting for a key.
    ...
    2> wrong.script:3:8: error: the screen differs from screen
    2> expect screen screen
    2>        ^
    2> row | expected | actual
    2>   0 | abc      | axc
    2>        ^          ^
    2> wrong.script:4:8: error: expected R9 == 9
    2> expect R9 == 9
    2>        ^
    2>     R9 is 10 (#0000000A)
    2> wrong.script:5:8: error: expected ended, but the program is idle
    2> expect ended
    2>        ^
    [status 1]
