The first is around the current line, and the second follows it.

    $ hawk debug sum.a
    (hawk) until AFTER
    At sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    (hawk) list
          9
         10 MAIN:   STORES  R1,R2
         11         ADDSI   R2,4
         12         LIS     R3,4
         13 CALLS:  JSR     R1,SUM
    =>   14 AFTER:  MOVE    R9,R3
         15         LIW     R5,#10070       ; TOTAL, by two instructions on one line
         16         STORES  R3,R5           ; total = sum( 4 )
         17
         18 ECHO:   LIL     R1,GETCHAR
    (hawk) list
         19         JSRS    R1,R1
         20         CMPI    R3,'!'
         21         BEQ     CRASH
         22         LIL     R1,PUTCHAR
         23         JSRS    R1,R1
         24         BR      ECHO
         25
         26 CRASH:  STORES  R3,R3           ; a store to ROM
         27
         28 ; SUM -- given R3 = n, returns R3 = n + ... + 1.  Uses R4.
    (hawk) list sum.a:1
          1 ; Adds up 4+3+2+1 by recursion, and stores that in TOTAL.  Then it echoes keys,
          2 ; up to a '!', which makes it crash.
          3
          4         USE     "hawk.h"
          5         USE     "stdio.h"
          6
          7         INT     MAIN
          8         COMMON  TOTAL,4
          9
         10 MAIN:   STORES  R1,R2
