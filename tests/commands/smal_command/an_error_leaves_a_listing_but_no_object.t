The object of the earlier assembly is removed.

    $ mkdir work && cd work
    $ cp ../byte.a m.a && smal m.a
    $ cp ../too_large.a m.a && smal m.a
    2> m.a:3:17: error: 300 does not fit in a byte (-128 to 255)
    2>         B       300
    2>                 ^~~
    [status 1]
    $ ls
    m.a
    m.l
    $ grep -o '1 error in this assembly' m.l
    1 error in this assembly
