; shape.h -- every shape begins with a pointer to its class descriptor.
CLASS   =       0
; A descriptor holds:
AREA    =       0               ; method: given R3 = self, returns R3 = area
NAME    =       4               ; the name, as a string
        MACRO   CALL routine
        LIL     R1,routine
        JSRS    R1,R1
        ENDMAC
