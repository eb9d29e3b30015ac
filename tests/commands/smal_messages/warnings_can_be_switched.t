Turning a warning off leaves the object as it was.

    $ smal sum_first.a && mv sum_first.o warned.o
    2> sum_first.a:2:6: warning: SMAL works from left to right, so the '+' is done before this '*', which gives 20; add parentheses to say which is meant [-Wprecedence]
    2> W 2+3*4
    2>      ^
    $ smal -Wno-precedence sum_first.a && cmp sum_first.o warned.o && rm sum_first.o

Taken as an error, it leaves no object.

    $ smal -Werror sum_first.a
    2> sum_first.a:2:6: error: SMAL works from left to right, so the '+' is done before this '*', which gives 20; add parentheses to say which is meant [-Werror,-Wprecedence]
    2> W 2+3*4
    2>      ^
    [status 1]
    $ test ! -e sum_first.o
