RAM may be full, and the error is at the first block that does not fit.

    $ smal -L fills_ram.a && hawklink fills_ram.o
    $ smal -L overfills_ram.a && hawklink overfills_ram.o
    2> overfills_ram.a:4:17: error: COMMON BIG of overfills_ram.o does not fit in RAM: it takes 65428 bytes, and 65424 of 65536 are left
    2>         COMMON  BIG,#FF91
    2>                 ^~~
    2> note: hawk --ram SIZE links the objects for a larger machine
    [status 1]
