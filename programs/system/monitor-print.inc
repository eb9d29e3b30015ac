; monitor-print.inc -- printing strings and numbers
; Output that scrolls the display takes 12 more bytes of stack than is given.

        INT     PUTSTR,PUTS,PUTDEC,PUTDECU,PUTHEX
        INT     DSPST,DSPDEC,DSPDECU,DSPHX      ; the names of 2004

;------------------------------------------------------------------------------
; PUTSTR -- print a string
;   given   R3 = address of the string, which ends with a zero byte
;   returns R3 = address of that zero
;   uses    R3-R7, and stack as PUTCHAR does

PUTSTR: MOVE    R7,R1           ; PUTCHAR leaves R6 and R7 alone
        MOVE    R6,R3
        BR      PUTSTRTEST
PUTSTRNEXT:                     ; while (*s != 0) {
        JSR     R1,PUTCHAR      ;   putchar( *s )
        ADDSI   R6,1            ;   s++
PUTSTRTEST:
        LOADS   R3,R6
        EXTB    R3,R3,R6
        BNE     PUTSTRNEXT      ; }
        MOVE    R3,R6
        MOVE    R1,R7
        JUMPS   R1              ; return s

;------------------------------------------------------------------------------
; PUTS -- print a string and start a new line
;   given   R3 = address of the string
;   uses    R3-R7, 12 bytes of stack

;RETAD  =       0
ARSIZE  =       4

PUTS:   STORES  R1,R2
        ADDSI   R2,ARSIZE
        JSR     R1,PUTSTR       ; putstr( s )
        LIS     R3,LF
        JSR     R1,PUTCHAR      ; putchar( LF )
        ADDSI   R2,-ARSIZE
        LOADS   R1,R2
        JUMPS   R1

;------------------------------------------------------------------------------
; PUTDEC, PUTDECU -- print a signed, or an unsigned, number in decimal
;   given   R3 = the number, R4 = the width to fill with blanks on the left
;   uses    R3-R6, 12 bytes of stack for each digit

PUTDEC: TESTR   R3
        BNR     PUTDECU         ; if (n >= 0) return putdecu( n, width )
        NEG     R3,R3
        LIS     R5,'-'
        BR      PUTDIGITS       ; return putdigits( -n, width, '-' )

PUTDECU:
        CLR     R5              ; return putdigits( n, width, 0 )

;------------------------------------------------------------------------------
; PUTDIGITS -- print the blanks, sign and digits of a decimal number
;   given   R3 = the magnitude, R4 = the width, R5 = the sign, or 0 for none
;   uses    R3-R6, 12 bytes of stack for each digit

;RETAD  =       0
WIDTH   =       4
DIGIT   =       WIDTH           ; the two are never needed at once
SIGN    =       8
ARSIZE  =       12

PUTDIGITS:
        STORES  R1,R2
        STORE   R5,R2,SIGN
        ADDSI   R4,-1           ; width--, for the last digit
        BGE     DIGITSPLIT
        CLR     R4              ; if (width < 0) width = 0
DIGITSPLIT:
        STORE   R4,R2,WIDTH
        LIS     R4,10
        ADDI    R2,R2,ARSIZE
        JSR     R1,DIVIDEU      ; rest = n / 10
        LOAD    R6,R2,WIDTH-ARSIZE
        STORE   R4,R2,DIGIT-ARSIZE      ; digit = n % 10
        LOAD    R5,R2,SIGN-ARSIZE
        TESTR   R3
        BEQ     DIGITFIRST      ; if (rest != 0) {
        MOVE    R4,R6
        JSR     R1,PUTDIGITS    ;   putdigits( rest, width, sign )
        BR      DIGITLAST
DIGITFIRST:                     ; } else {
        TESTR   R5
        BEQ     DIGITPAD        ;   if (sign != 0)
        ADDSI   R6,-1           ;     width--
DIGITPAD:
        ADDSI   R6,-1
        BLT     DIGITSIGN       ;   while (--width >= 0)
        LIS     R3,' '
        JSR     R1,PUTCHAR      ;     putchar( ' ' )
        BR      DIGITPAD
DIGITSIGN:
        LOAD    R3,R2,SIGN-ARSIZE
        JSR     R1,PUTCHAR      ;   putchar( sign ), which ignores 0
DIGITLAST:                      ; }
        LOAD    R3,R2,DIGIT-ARSIZE
        ADDI    R3,R3,'0'
        JSR     R1,PUTCHAR      ; putchar( digit + '0' )
        ADDI    R2,R2,-ARSIZE
        LOADS   R1,R2
        JUMPS   R1

;------------------------------------------------------------------------------
; PUTHEX -- print an unsigned number in hexadecimal
;   given   R3 = the number, R4 = the width to fill with zeros on the left
;   uses    R3-R7, 4 bytes of stack
; DSPHX is the same with a width of 8.

;RETAD  =       0
ARSIZE  =       4

DSPHX:  LIS     R4,8
PUTHEX: STORES  R1,R2
        ADDSI   R2,ARSIZE
        MOVE    R6,R3
        CLR     R7              ; digits = 0
HEXCOUNT:                       ; do {
        ADDSI   R7,1            ;   digits++
        SRU     R3,4
        BNE     HEXCOUNT        ; } while ((rest >>= 4) != 0)
        CMP     R7,R4
        BGE     HEXALIGN        ; if (digits < width)
        MOVE    R7,R4           ;   digits = width
HEXALIGN:
        LIS     R4,8
        SUB     R4,R4,R7
        BLE     HEXDIGIT        ; for (i = 8 - digits; i > 0; i--)
HEXSHIFT:
        SL      R6,4            ;   n <<= 4
        ADDSI   R4,-1
        BGT     HEXSHIFT
HEXDIGIT:                       ; do {
        LIS     R3,'0'          ;   ch = '0'
        CMPI    R7,8
        BGT     HEXPRINT        ;   if (digits <= 8) {
        MOVE    R4,R6
        SRU     R4,16
        SRU     R4,12
        ADD     R3,R3,R4        ;     ch += n >> 28
        SL      R6,4            ;     n <<= 4
        CMPI    R3,'9'
        BLE     HEXPRINT        ;     if (ch > '9')
        ADDSI   R3,'A'-'9'-1    ;       make it a letter
HEXPRINT:                       ;   }
        JSR     R1,PUTCHAR      ;   putchar( ch )
        ADDSI   R7,-1
        BGT     HEXDIGIT        ; } while (--digits > 0)
        ADDSI   R2,-ARSIZE
        LOADS   R1,R2
        JUMPS   R1

DSPST   =       PUTSTR
DSPDEC  =       PUTDEC
DSPDECU =       PUTDECU
