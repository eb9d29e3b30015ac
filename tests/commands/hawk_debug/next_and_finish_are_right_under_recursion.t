The deeper calls come back to BACK too, but `next` waits for its own.

    $ hawk debug sum.a
    (hawk) until AGAIN
    At sum.a:35 (AGAIN, #001038)
         35 AGAIN:  JSR     R1,SUM
    (hawk) set $sp = R2
    (hawk) next
    At sum.a:36 (BACK, #00103C)
         36 BACK:   ADDSI   R2,-8
    (hawk) expect PC == BACK && R2 == $sp && R3 == 6
    (hawk) reverse-next
    At sum.a:35 (AGAIN, #001038)
         35 AGAIN:  JSR     R1,SUM
    (hawk) expect PC == AGAIN && R2 == $sp

Each `finish` leaves one call.

    (hawk) step 8
    At sum.a:29 (SUM, #00102A)
         29 SUM:    TESTR   R3
    (hawk) finish
    At sum.a:36 (BACK, #00103C)
         36 BACK:   ADDSI   R2,-8
    (hawk) expect PC == BACK && R3 == 3
    (hawk) finish
    At sum.a:36 (BACK, #00103C)
         36 BACK:   ADDSI   R2,-8
    (hawk) expect R3 == 6 && R2 == $sp
    (hawk) reverse-finish
    At sum.a:13 (CALLS, #001006)
         13 CALLS:  JSR     R1,SUM
    (hawk) expect PC == CALLS

A line may have two instructions.

    (hawk) next 3
    At sum.a:16 (AFTER+8, #001012)
         16         STORES  R3,R5           ; total = sum( 4 )
    (hawk) expect R5 == TOTAL
    (hawk) reverse-next
    At sum.a:15 (AFTER+2, #00100C)
         15         LIW     R5,#10070       ; TOTAL, by two instructions on one line
    (hawk) expect PC == AFTER + 2
    (hawk) nexti
    At sum.a:15 (AFTER+6, #001010)
         15         LIW     R5,#10070       ; TOTAL, by two instructions on one line
    (hawk) expect PC == AFTER + 6
