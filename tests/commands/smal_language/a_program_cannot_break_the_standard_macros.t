The macros of hawk.h go on meaning what they did.

    $ smal_dump bytes redefines_b.a
    7: F0 E3
    $ smal_dump bytes used_twice.a
    4: F3 50 FC FF
    5: F3 52 04 00
