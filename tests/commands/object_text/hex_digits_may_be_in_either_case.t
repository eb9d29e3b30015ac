The loader and the linker read the same values from hex digits in lower case.

    $ hawk dis lower_case.o
            USE     "hawk.h"

    .       =       #0000A0
            LIL     PC,0                         ; 0000A0: E0 00 00 00
            B       #EF,#BE                      ; 0000A4
    $ hawklink -m lower_case.o && cat link.o
    R=.
    .=#000000A0
    W#000000E0
    H#BEEF
    .= R
