The name is still the offset. The note gives the value, and a command that is right wherever R2 is.

    $ hawk debug styles.a
    (hawk) until PUSHED
    At styles.a:27 (PUSHED, #001014)
         27 PUSHED: CALL    STRCPY
    (hawk) print COUNT
    4 (#00000004)
    2> note: COUNT is only an offset; that field of MAIN holds 7; use `print M[R2+COUNT-24]`
    (hawk) print M[R2+COUNT-24]
    7 (#00000007)
    (hawk) x/1 NAME
    #000008: #00000000
    2> note: NAME is only an offset; that field of MAIN is at #010078; use `x/3dw R2+NAME-24`
    (hawk) display COUNT + 1
    1: COUNT + 1 = 5 (#00000005)
    2> note: COUNT is only an offset; that field of MAIN holds 7; use `display M[#010074]`
    (hawk) undisplay
    (hawk) step 3
    At <hawk>/monitor-strings.inc:45 (STRCPY+2, #0008D6), called from styles.a:27
         45         SRU     R5,1            ; limit = the largest number
    (hawk) print M[COUNT] == 7
    0 (#00000000)
    2> note: COUNT is only an offset; that field of MAIN holds 7; use `print M[R2+COUNT-24]`

The watchpoint that it offers does stop.

    $ hawk debug styles.a
    (hawk) start
    At styles.a:21 (MAIN, #001000)
         21 MAIN:   STORES  R1,R2
    (hawk) watch COUNT
    Watchpoint 1 on M[#000004]
    2> note: COUNT is only an offset; that field of MAIN holds 0; use `watch M[R2+COUNT]`
    (hawk) rwatch COUNT
    Watchpoint 2 on reads of M[#000004]
    2> note: COUNT is only an offset; that field of MAIN holds 0; use `rwatch M[R2+COUNT]`
    (hawk) condition 1 COUNT > 3
    Watchpoint 1 on M[#000004]: COUNT if COUNT > 3
    2> note: COUNT is only an offset; that field of MAIN holds 0; use `M[#010074]`
    (hawk) watch M[R2+COUNT]
    Watchpoint 3 on M[#010074]
    (hawk) continue
    Watchpoint 3: M[#010074] changed from 0 (#00000000) to 7 (#00000007) by styles.a:23 (MAIN+4, #001004)
         23         KEEP    R3,COUNT
    At styles.a:24 (MAIN+8, #001008)
         24         LEA     R3,R2,NAME

In a condition, the fields are those of the breakpoint's routine.

    $ hawk debug styles.a
    (hawk) break PUSHED if COUNT == 7
    Breakpoint 1 at styles.a:27 (PUSHED, #001014): PUSHED if COUNT == 7
    2> note: COUNT is only an offset; for the word that is there, use `M[R2+COUNT-24]`
    (hawk) condition 1 M[R2+COUNT-24] == 7
    Breakpoint 1 at styles.a:27 (PUSHED, #001014): PUSHED if M[R2+COUNT-24] == 7
    (hawk) continue
    Breakpoint 1.
    At styles.a:27 (PUSHED, #001014)
         27 PUSHED: CALL    STRCPY

Small fields, and those of a common block, get a note too.

    $ hawk debug small_fields.a
    (hawk) until FILLED
    At small_fields.a:49 (FILLED, #0010A4)
         49 FILLED: LOAD    PC,R2,RETAD
    (hawk) print SECOND
    5 (#00000005)
    2> note: SECOND is only an offset; that field of MAIN holds 98; use `x/1ub R2+SECOND`
    (hawk) x/1ub R2+SECOND
    #01007D: 98
    (hawk) print WEIGHT
    6 (#00000006)
    2> note: WEIGHT is only an offset; that field of ROOT holds 3; use `x/1uh ROOT+WEIGHT`
    (hawk) x/1uh ROOT+WEIGHT
    #010076 <ROOT+6>: 3

A name that is added to an address gets none, nor does a constant that is no field.

    (hawk) print R2 + FIRST
    65660 (#0001007C)
    (hawk) print #10070 + FIRST
    65652 (#00010074) <ROOT+4>
    (hawk) print ARSIZE
    8 (#00000008)

Where the name is no field, a watchpoint on it is still of no use.

    $ hawk debug styles.a
    (hawk) watch COUNT
    Watchpoint 1 on M[#000004]
    2> note: #000004 is in ROM, so the program cannot change it
