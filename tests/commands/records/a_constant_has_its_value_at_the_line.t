    $ hawk debug two_arsizes.a
    (hawk) until MAIN
    At two_arsizes.a:7 (MAIN, #001000)
          7 MAIN:   JUMPS   R1
    (hawk) print ARSIZE
    4 (#00000004)
    (hawk) info symbols
    ARSIZE = 4 (#00000004), a constant of two_arsizes.a that has other values at other lines
    F = 4098 (#00001002), a label at two_arsizes.a:9
    MAIN = 4096 (#00001000), a label at two_arsizes.a:7, exported

Where none of the user's routines is running, it has its last value.

    (hawk) continue
    The program has ended.
    (hawk) print ARSIZE
    20 (#00000014)
    (hawk) restart
    At <hawk>/monitor.a:34 (EXIT, #000000)
         34 EXIT:   JUMP    STARTUP         ; the machine halts whenever it comes back here
    (hawk) print ARSIZE
    20 (#00000014)

A condition has the values of its breakpoint's line, wherever it was typed.  A name that is defined
further down has the value that the assembler would give it.

    $ hawk debug styles.a
    (hawk) until MAIN
    At styles.a:21 (MAIN, #001000)
         21 MAIN:   STORES  R1,R2
    (hawk) print SQUARES
    4 (#00000004)
    (hawk) break ONCE if ARSIZE == 20
    Breakpoint 1 at styles.a:43 (ONCE, #001038): ONCE if ARSIZE == 20
    (hawk) break LEAF if ARSIZE == 24
    Breakpoint 2 at styles.a:71 (LEAF, #001078): LEAF if ARSIZE == 24
    (hawk) continue
    Breakpoint 1.
    At styles.a:43 (ONCE, #001038)
         43 ONCE:   STORES  R1,R2
    (hawk) continue
    The program has ended.

Headers and macros assign too, and each module has its own values.

    $ hawk debug modules
    (hawk) until SECOND
    At modules/other.a:16 (SECOND, #001048)
         16 SECOND: ENTER   4
    (hawk) print ARSIZE
    20 (#00000014)
    (hawk) up
    #1  FIRST at modules/other.a:12
         12         JSR     R1,SECOND
    (hawk) print ARSIZE
    12 (#0000000C)
    (hawk) up
    #2  MAIN at modules/main.a:15
         15         JSRS    R1,R1
    (hawk) print ARSIZE
    8 (#00000008)
    (hawk) info symbols size
    ARSIZE = 8 (#00000008), a constant of modules/main.a
    ARSIZE = 20 (#00000014), a constant of modules/other.a that has other values at other lines
    POOLSIZE = 8 (#00000008), a constant of modules/main.a
    POOLSIZE = 8 (#00000008), a constant of modules/other.a
    TERMSIZE = 65540 (#00010004), a constant of <hawk>/monitor.a, exported
    (hawk) info symbol PC
    MAIN+24
