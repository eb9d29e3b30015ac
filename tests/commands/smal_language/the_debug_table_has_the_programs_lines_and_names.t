The names of hawk.h are left out, and so is an import that is never used.

    $ smal_dump table table.a
    line 5: 6 bytes of code at #0
    line 7: 4 bytes of words at #8
    line 9: 3 bytes of data at #100, after an origin
    line 7: USED
    line 5: GO
    module of 12 bytes
