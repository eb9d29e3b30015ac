What nothing defines is imported by the text too.

    $ hawk dis imports.a
            USE     "hawk.h"
            EXT     BEGIN
            EXT     C
            EXT     FIELD
            EXT     PSW
            EXT     TABLE

    .       =       #001000
    SUB:
            LIL     R3,TABLE-4                   ; 001000: E3 ?? ?? ??
            LOAD    R4,R3,FIELD+8                ; 001004: F4 53 ?? ??
            LIS     R5,C                         ; 001008: D5 ??
            ORIS    R5,C+1                       ; 00100A: C5 ??
            CPUGET  R6,0                         ; 00100C: 16 10
            LIL     PC,928                       ; 00100E: E0 A0 03 00  PUTCHAR
            W       TABLE                        ; 001012
            W       PSW                          ; 001016
            B       #01                          ; 00101A
            B       C                            ; 00101B
            B       #02                          ; 00101C
            T       TABLE                        ; 00101D

            S       BEGIN

Once the imports are defined, the text makes the same bytes. So it does from an object with no debug table.

    $ smal imports.a && smal definitions.a && hawklink --image ihex imports.o definitions.o
    $ hawk dis imports.a >again.a && smal again.a
    $ hawklink -o relinked --image ihex again.o definitions.o && cmp link.hex relinked.hex
    $ rm imports.dbg && hawk dis imports.o >again.a && smal again.a
    $ hawklink -o relinked --image ihex again.o definitions.o && cmp link.hex relinked.hex

An import that was overlaid is gone, and another module's label gives way to an import.

    $ printf 'EXT X,Y\nW X\n. = .-4\nW 1,Y\n' >over.a && echo 'Y: B 2' >local.a
    $ hawk dis over.a local.a
            USE     "hawk.h"
            EXT     Y

    .       =       #001000
            W       #00000001                    ; 001000
            W       Y                            ; 001004
    ; Y:
            B       #02                          ; 001008

An import cannot be renamed, even if it has the name of a register.

    $ printf 'EXT R3\nB #E3\nT R3\n' >register.a
    $ hawk dis --all register.a | tee again.a && smal again.a
    ; An import has a name that hawk.h needs, so instructions are shown as bytes.
            EXT     R3

    .       =       #001000
            B       #E3                          ; 001000
            T       R3                           ; 001001

Bytes that are stored at an import have no address, and a program with an open import still does not run.

    $ printf 'EXT X\n. = X\nB 1\n' >nowhere.a && hawk dis nowhere.a
    2> nowhere.a: error: the program stores bytes at 'X', which no module exports, so they have no address; name the module that does too
    [status 1]
    $ hawk run imports.a 2>/dev/null
    [status 1]
