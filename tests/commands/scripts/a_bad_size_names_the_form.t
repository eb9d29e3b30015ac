A size that is written in some other way is told the form, in a spec as at the prompt.

    $ printf 'display 3by4\ndisplay 24 by 80\ndisplay 24x80cols\ncase "any" 1\n' >sizes.spec
    $ hawk test sizes.spec echo.a
    2> sizes.spec:1:9: error: expected ROWSxCOLS, such as 24x80
    2> display 3by4
    2>         ^
    2> sizes.spec:2:9: error: expected ROWSxCOLS, such as 24x80
    2> display 24 by 80
    2>         ^
    2> sizes.spec:3:9: error: expected ROWSxCOLS, such as 24x80
    2> display 24x80cols
    2>         ^
    [status 1]

    $ hawk debug echo.a
    (hawk) display 3by4
    2> <stdin>:1:9: error: expected ROWSxCOLS, such as 24x80
    2> display 3by4
    2>         ^
    [status 1]

An expression that starts with a number is still an expression, right or wrong.

    $ hawk debug echo.a
    (hawk) display 4 * R3
    1: 4 * R3 = 0 (#00000000)
    (hawk) display 0x1F
    2: 0x1F = 31 (#0000001F)
    (hawk) display 3by4 + R3
    2> <stdin>:3:9: error: this is not a number; hex is written #1F or 0x1F
    2> display 3by4 + R3
    2>         ^
    [status 1]
