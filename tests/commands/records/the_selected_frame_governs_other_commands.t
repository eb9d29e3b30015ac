Constants, R2, the PC and the saved registers are those of the selected frame.

    $ hawk debug styles.a
    (hawk) until FILLED
    At styles.a:78 (FILLED, #00108A)
         78 FILLED: LOAD    R8,R2,0
    (hawk) expect ARSIZE == 36 && R8 == 0
    (hawk) up
    #1  BELOW at styles.a:61
         61         JSR     R1,LEAF
    (hawk) expect R8 == -5 && M[R2 + TOTAL] == -5
    (hawk) up
    #2  ONCE at styles.a:48
         48         JSR     R1,BELOW
    (hawk) expect ARSIZE == 20 && R8 == 0 && M[R2 + LABEL - ARSIZE] == ADA
    (hawk) frame 3
    #3  MAIN at styles.a:32
         32         JSR     R1,ONCE
    (hawk) expect ARSIZE == 24 && M[R2 + COUNT - ARSIZE] == 7
    (hawk) print PC
    4138 (#0000102A) <PUSHED+22>
    (hawk) info line
    #3  MAIN at styles.a:32
         32         JSR     R1,ONCE
    (hawk) list
         27 PUSHED: CALL    STRCPY
         28         ADDI    R2,R2,-ARSIZE
         29         LEA     R3,R2,NAME
         30         LEA     R4,ADA
         31         ADDI    R2,R2,ARSIZE
    =>   32         JSR     R1,ONCE
         33         ADDI    R2,R2,-ARSIZE
         34         STORE   R3,R2,SAVED
         35         LOADS   PC,R2
         36
    (hawk) down 2
    #1  BELOW at styles.a:61
         61         JSR     R1,LEAF
    (hawk) info locals
    LINK = 4174 (#0000104E) -> styles.a:49 (ONCE+22)
    OLDR8 = 0 (#00000000)
    TOTAL = -5 (#FFFFFFFB)

`finish` runs until the selected frame returns, and any motion selects the innermost again.

    (hawk) finish
    At styles.a:49 (ONCE+22, #00104E)
         49         ADDI    R2,R2,-ARSIZE
    (hawk) frame
    #0  ONCE at styles.a:49
         49         ADDI    R2,R2,-ARSIZE
    (hawk) up
    #1  MAIN at styles.a:32
         32         JSR     R1,ONCE
    (hawk) reverse-step
    At styles.a:65 (BELOW+34, #001076)
         65         JUMPS   R1
    (hawk) frame
    #0  BELOW at styles.a:65
         65         JUMPS   R1
    (hawk) up 2
    #2  MAIN at styles.a:32
         32         JSR     R1,ONCE
    (hawk) reverse-finish
    At <hawk>/monitor.a:43 (STARTUP+12, #00020C)
         43         JSRS    R1,R1           ; main( columns, rows )

Setting a saved register changes what the frame will get back.

    $ hawk debug styles.a
    (hawk) until FILLED
    At styles.a:78 (FILLED, #00108A)
         78 FILLED: LOAD    R8,R2,0
    (hawk) up
    #1  BELOW at styles.a:61
         61         JSR     R1,LEAF
    (hawk) set R8 = 99
    (hawk) down
    #0  LEAF at styles.a:78
         78 FILLED: LOAD    R8,R2,0
    (hawk) expect R8 == 0
    (hawk) finish
    At styles.a:62 (BELOW+22, #00106A)
         62         LOAD    R8,R2,OLDR8
    (hawk) expect R8 == 99

There is no frame beyond either end.

    $ hawk debug styles.a
    (hawk) until ONCE
    At styles.a:43 (ONCE, #001038)
         43 ONCE:   STORES  R1,R2
    (hawk) down
    2> <stdin>:2:5: error: this is the innermost frame, so there is none further down
    2> down
    2>     ^
    [status 1]
    (hawk) up 100
    #2  STARTUP at <hawk>/monitor.a:43
         43         JSRS    R1,R1           ; main( columns, rows )
    [status 1]
    (hawk) up
    2> <stdin>:4:3: error: this is the outermost frame, so there is none further up
    2> up
    2>   ^
    [status 1]
    (hawk) frame 3
    2> <stdin>:5:7: error: there is no frame 3; the outermost is 2
    2> frame 3
    2>       ^
    [status 1]
    (hawk) set R2 = 0
    2> <stdin>:6:5: error: this cannot be changed in an outer frame; select frame 0 first
    2> set R2 = 0
    2>     ^
    [status 1]

Inside the monitor, the user's own frame is pointed out.

    $ hawk debug styles.a
    (hawk) until STRCPY
    At <hawk>/monitor-strings.inc:44 (STRCPY, #0008D4), called from styles.a:27
         44 STRCPY: LIS     R5,-1
    (hawk) info locals
    No locals.
    STRCPY is the monitor's; `frame 1` selects your MAIN.
    (hawk) print ARSIZE
    24 (#00000018)

The release's short names mean what they did.

    $ hawk debug styles.a
    (hawk) u ONCE
    At styles.a:43 (ONCE, #001038)
         43 ONCE:   STORES  R1,R2
    (hawk) i l
    At styles.a:43 (ONCE, #001038)
         43 ONCE:   STORES  R1,R2
    (hawk) i f
    costat=0000
    fplow=00000000
    a0=0
    a1=0
    (hawk) i s
    #0  ONCE at styles.a:43
    #1  MAIN at styles.a:32
    #2  STARTUP at <hawk>/monitor.a:43
    (hawk) f
    At styles.a:33 (PUSHED+26, #00102E)
         33         ADDI    R2,R2,-ARSIZE
