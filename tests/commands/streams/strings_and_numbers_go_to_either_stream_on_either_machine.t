The numbers are those at which the count of digits changes, and the two extremes.

    $ hawk run numbers.a --out -
    0, 9, 10, -1, 999999999, 1000000000, 2147483647, -2147483648, [no newline]
    2> , 7
    $ sed s/hawk.h/sparrowhawk.h/ numbers.a >short.a
    $ hawk run short.a --out - --sparrowhawk
    0, 9, 10, -1, 999999999, 1000000000, 2147483647, -2147483648, [no newline]
    2> , 7
