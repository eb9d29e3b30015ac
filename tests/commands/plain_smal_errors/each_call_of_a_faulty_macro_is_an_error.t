Without hawk.h, the first error does not stand for the rest.

    $ smal faulty_macro.a
    2> faulty_macro.a:7:9: error: 300 does not fit in a byte (-128 to 255)
    2>         M
    2>         ^
    2> faulty_macro.a:4:17: note: in the expansion of the macro M
    2>           B     300
    2>                 ^~~
    2> faulty_macro.a:8:9: error: 300 does not fit in a byte (-128 to 255)
    2>         M
    2>         ^
    2> faulty_macro.a:4:17: note: in the expansion of the macro M
    2>           B     300
    2>                 ^~~
    [status 1]
