; Turns keyboard interrupts on.  The handler adds each key to R8.

        USE     "hawk.h"

        LIL     PC,#100

.       =       #F0
        LOADS   R10,R9
        ADD     R8,R8,R10
        RTT

.       =       #100
        LIW     R9,#FF100000    ; the keyboard
        LIS     R3,-128
        STORE   R3,R9,4         ; let it interrupt
        LIW     R3,#70000000
        CPUSET  R3,PSW          ; let the CPU be interrupted
