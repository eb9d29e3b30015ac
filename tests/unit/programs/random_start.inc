; The start of a random program; its pieces follow LOOP.  R3 to R9 are free for
; random use.  Each handler returns, so the main loop never ends.

        USE     "hawk.h"
        USE     "float.h"

.       =       0
        LIL     PC,START

        MACRO   SKIP =vector    ; a handler that passes over what trapped
.       =       vector
        CPUGET  R15,TPC
        ADDSI   R15,2
        CPUSET  R15,TPC
        RTT
        ENDMAC

        SKIP    #10
        SKIP    #20
        SKIP    #30
        SKIP    #50

.       =       #F0             ; the keyboard's handler adds the key to R9
        LOADS   R15,R12
        PLUS    R9,R15
        RTT

.       =       #10000          ; in RAM, so that code can be rewritten
START:  LIL     R2,#1F000       ; the stack
        LIL     R10,#18000      ; some data
        LIW     R11,#FF000100   ; the display
        LIW     R12,#FF100000   ; the keyboard
        LIL     R3,FPENAB+FPSEL
        COSET   R3,COSTAT
        BR      LOOP

DOWN:   STORES  R1,R2           ; calls itself until R13 has counted down
        ADDSI   R2,4
        ADDSI   R13,-1
        BLE     .+6
        JSR     R1,DOWN
        ADDSI   R2,-4
        LOADS   PC,R2

LOOP:
