Each run of blanks in the source is shown as one.

    $ hawk run --trace traced.a
    2> 000000  LIL     R4,#010000       R4=00010000                   traced.a:5: LIL R4,#10000
    2> 000004  ADDSI   R3,-1            R3=FFFFFFFF NZVC=1000         traced.a:6: L: ADDSI R3,-1 ; down
    2> 000006  STORES  R3,R4            M[010000]=FFFFFFFF            traced.a:7: STORES R3,R4
    2> 000008  LIL     PC,0             PC=000000                     traced.a:8: LIL PC,0
