It is a routine of stream.h, and not of the monitor proper.

    $ hawk run --check readbyte_flags.a
    2> readbyte_flags.a:9:[...]this tests the flags, which READBYTE left undefined[...][clobbered]
    2> ...
    [status 4]
