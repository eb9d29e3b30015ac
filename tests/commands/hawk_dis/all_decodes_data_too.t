Data is shown as data, unless --all is given.

    $ hawk dis hand_coded.a | sed -n 4p
            W       #C21307D3                    ; 000000
    $ hawk dis --all hand_coded.a
            USE     "hawk.h"

    .       =       #000000
            LIS     R3,7                         ; 000000: D3 07
            ADDSI   R3,2                         ; 000002: 13 C2
            LEA     R3,TEXT                      ; 000004: F3 70 02 00
            H       #FFF0                        ; 000008: F0 FF
    TEXT:
            STUFFH  R8,R6,R9                     ; 00000A: 68 69
            B       #21                          ; 00000C

Either text has the same bytes.

    $ hawk dis --all hand_coded.a >again.a
    $ smal --image bin hand_coded.a && smal --image bin again.a && cmp hand_coded.bin again.bin
    $ hawk run --all hand_coded.a
    2> hawk: error: --all is not an option of this command; see hawk run --help
    [status 1]
