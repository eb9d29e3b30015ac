What a macro stores with B is data, unless it is an instruction.

    $ hawk dis macro_tables.a | tee text | sed 's/ *;.*//'
            USE     "hawk.h"

    .       =       #001000
    FIRST:
            B       #01,#14
            B       #03,#28
    MAIN:
            ADDSI   R3,1
    AGAIN:
            MOVE    R8,R1
            LEA     R4,LEGAL
            JSR     R1,CALLED
            ADDSI   R3,1
            JSR     R1,SKIPS
            B       #09,#5A
    BACK:
            LIL     R5,FAR
            JSRS    R1,R5
            JSRS    R0,R8
    LEGAL:
            B       #D3,#07
    CALLED:
            ADDSI   R3,1
    L1:
            JSRS    R0,R1
    SKIPS:
            ADDSI   R1,2
            JSRS    R0,R1
    FAR:
            ADDSI   R3,1
    L2:
            JSRS    R0,R1
    DEAD:
            ADDSI   R3,1
            JSRS    R0,R1
    DEAD2:
            ADDSI   R3,1
            MOVE    R3,R4
            H       #8413
            JSRS    R0,R1
            ASCII   "ab"
            B       #00,#00
    LAST:
            B       #D3,#07

Coverage counts each line that is marked as code, and none that is marked as data.

    $ hawk run --check --coverage lines.info macro_tables.a
    $ sed -n 's/^DA:\([0-9]*\),.*/\1p/p' lines.info >counted.sed
    $ sed -n -f counted.sed macro_tables.a | grep '; [cd]' >counted
    $ grep '; code' macro_tables.a | diff - counted

A stored debug table keeps the question open, so objects and load files give the same answer.

    $ smal macro_tables.a && hawklink macro_tables.o
    $ hawk dis macro_tables.o | diff text - && hawk dis link.o | diff text -

A module that is only a table has no code.

    $ printf 'INT T\nMACRO ROW x,y\nB x,y\nENDMAC\nT: ROW 50,51\nROW 0,1\n' >table.a
    $ hawk dis table.a
            USE     "hawk.h"

    .       =       #001000
    T:
            ASCII   "23"                         ; 001000
            B       #00,#01                      ; 001002

With a copy of hawk.h, every instruction is made by a macro of the user's. All are still code.

    $ for name in mp5 chess battleships; do
    > cp -R "$ROOT/programs/$name" . && hawk dis $name >expected || exit
    > cp "$ROOT/programs/system/hawk.h" $name && hawk dis $name | diff expected - || exit
    > done
