ROM may be full, and the error is at the first line that does not fit.

    $ smal -L fills_rom.a && smal -L more.a
    $ hawklink fills_rom.o
    $ hawklink fills_rom.o more.o
    2> more.a:5: error: the code is 4 bytes too large for ROM, which ends at #FFFF, within more.o
    2> X:      H       X
    2> note: large variables belong in RAM: declare them with COMMON
    [status 1]
