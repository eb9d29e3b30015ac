A ninth digit that is 0 changes nothing.

    $ hawk dis nine_digits.o
            USE     "hawk.h"

    .       =       #000000
            LIL     PC,0                         ; 000000: E0 00 00 00
    $ hawklink -m nine_digits.o && cat link.o
    R=.
    .=#00001000
    W#000000E0
    .= R

If it is not 0, the loader keeps the last eight, and the linker gives the assembler's error.

    $ hawk dis too_large.o
            USE     "hawk.h"

    .       =       #000000
            LIL     PC,0                         ; 000000: E0 00 00 00
    $ hawklink -m too_large.o
    2> too_large.o:2:2: error: #1000000E0 does not fit in 32 bits
    2> W#1000000E0
    2>  ^~~~~~~~~~
    [status 1]
