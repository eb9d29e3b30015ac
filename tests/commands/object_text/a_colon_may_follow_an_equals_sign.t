One revision of the original assembler writes =: for =.  The loader and the linker both take it.

    $ hawk dis colon.o
            USE     "hawk.h"

    .       =       #000010
            BNS     #000012                      ; 000010: 01 00
            NOP                                  ; 000012: 00 00
    $ hawklink -m colon.o && cat link.o
    R=.
    .=#00001010
    W#00000001
    .= R

Neither takes it after a dot.

    $ hawk dis colon_in_origin.o
    2> colon_in_origin.o:2: error: '.=:#00000010+R' is not a line of a load file
    [status 1]
    $ hawklink -m colon_in_origin.o
    2> colon_in_origin.o:2:3: error: expected a value ('.' is set with =, not =:), not ':'
    2> .=:#00000010+R
    2>   ^
    [status 1]
