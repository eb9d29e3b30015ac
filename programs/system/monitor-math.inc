; monitor-math.inc -- multiplication, division, random numbers and FTOI

        INT     TIMES,TIMESU,DIVIDEU,RAND,FTOI
        INT     DIVIDE          ; the name of 2004

;------------------------------------------------------------------------------
; TIMES, TIMESU -- multiply; the low 32 bits are the same, signed or unsigned
;   given   R3 = a, R4 = b
;   returns R3 = a * b
;   uses    R3-R5
; TIMES_R4_R5 is the same with a in R5.

TIMES_R4_R5:
        MOVE    R3,R5
TIMES:  MOVE    R5,R3
        CMP     R5,R4           ; (a smaller b means fewer turns of the loop)
        BGEU    TIMESSIGN       ; if (a < b), as unsigned numbers
        MOVE    R5,R4
        MOVE    R4,R3           ;   swap a and b
TIMESSIGN:
        CLR     R3              ; product = 0
        TESTR   R4
        BNR     TIMESBIT        ; if (b < 0) {
        NEG     R5,R5           ;   a = -a
        NEG     R4,R4           ;   b = -b
        BR      TIMESBIT        ; }
TIMESADD:
        ADD     R3,R3,R5        ; for each bit of b, from the lowest:
TIMESDOUBLE:                    ;   if the bit is 1, product += a
        SL      R5,1            ;   a *= 2
TIMESBIT:
        SRU     R4,1            ; (C is the bit; Z says that it was the last)
        BCS     TIMESADD
        BNE     TIMESDOUBLE
        JUMPS   R1              ; return product

TIMESU  =       TIMES

;------------------------------------------------------------------------------
; DIVIDEU -- divide unsigned numbers
;   given   R3 = dividend, R4 = divisor
;   returns R3 = quotient, R4 = remainder; a divisor of 0 gives #FFFFFFFF and
;           the dividend
;   uses    R3-R6
; DIVIDE is the same with the divisor in R5.

DIVIDE: MOVE    R4,R5
DIVIDEU:
        MOVECC  R6,R4
        MOVE    R5,R4           ; multiple = divisor
        MOVE    R4,R3           ; remainder = dividend
        BEQ     DIVIDEBYZERO
        SRU     R3,1
        BR      DIVIDESCALE
DIVIDEDOUBLE:                   ; while (multiple <= dividend / 2)
        SL      R5,1            ;   multiple *= 2
DIVIDESCALE:
        CMP     R5,R3
        BLEU    DIVIDEDOUBLE
        CLR     R3              ; quotient = 0
DIVIDESTEP:                     ; do {
        CMP     R4,R5           ;   C = (remainder >= multiple)
        BLTU    DIVIDEBIT       ;   if (C)
        SUB     R4,R4,R5        ;     remainder -= multiple
DIVIDEBIT:
        ADDC    R3,R3           ;   quotient = quotient * 2 + C
        SRU     R5,1            ;   multiple /= 2
        CMP     R5,R6
        BGEU    DIVIDESTEP      ; } while (multiple >= divisor)
        JUMPS   R1

DIVIDEBYZERO:
        LIS     R3,-1
        JUMPS   R1

;------------------------------------------------------------------------------
; RAND -- the next pseudo-random number; store into RANDNEXT to seed it
;   returns R3 = a number from 0 to 32767
;   uses    R3-R5, 4 bytes of stack

;RETAD  =       0
ARSIZE  =       4

RAND:   STORES  R1,R2
        ADDSI   R2,ARSIZE
        LIL     R3,RANDNEXT
        LOADS   R3,R3
        LIW     R4,1103515245
        JSR     R1,TIMES
        ADDI    R3,R3,12345
        LIL     R4,RANDNEXT
        STORES  R3,R4           ; randnext = randnext * 1103515245 + 12345
        SRU     R3,16
        TRUNC   R3,15
        ADDSI   R2,-ARSIZE
        LOADS   R1,R2
        JUMPS   R1              ; return (randnext >> 16) & #7FFF

;------------------------------------------------------------------------------
; FTOI -- convert a floating-point number to an integer, without the coprocessor
;   given   R3 = an IEEE single-precision number
;   returns R3 = that number rounded down; but 0 if its magnitude is below 1,
;           and #80000000 if it is too large or not a number
;   uses    R3-R5

EXPONENTBIAS =  127
POINT   =       30              ; the mantissa is built with 30 bits of fraction

FTOI:   MOVE    R4,R3
        SRU     R4,16
        SRU     R4,7
        TRUNC   R4,8
        LIS     R5,EXPONENTBIAS
        SUB     R4,R4,R5        ; exponent = (x >> 23 & #FF) - bias
        BLT     FTOISMALL       ; if (exponent < 0) return 0
        LIS     R5,POINT
        SUB     R4,R5,R4        ; places = point - exponent
        BLT     FTOILARGE       ; if (places < 0) return #80000000
        MOVESL  R5,R3,9
        SRU     R5,32-POINT     ; fraction = the low 23 bits of x
        TESTR   R3              ; (the next two lines keep the condition codes)
        LIW     R3,1<<POINT
        PLUS    R3,R5           ; n = 1.fraction
        BNR     FTOISHIFT       ; if (x < 0)
        NEG     R3,R3           ;   n = -n
FTOISHIFT:
        ADDSI   R4,-1
        BLT     FTOIQUIT        ; while (--places >= 0)
        SR      R3,1            ;   n >>= 1
        BR      FTOISHIFT
FTOISMALL:
        CLR     R3
        BR      FTOIQUIT
FTOILARGE:
        LIW     R3,#80000000
FTOIQUIT:
        JUMPS   R1
