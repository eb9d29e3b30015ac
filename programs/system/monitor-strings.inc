; monitor-strings.inc -- strings: any alignment, each ended by a zero byte

        INT     STRLEN,STRCPY,STRNCPY,STRCAT,STRNCAT,STRCMP

;------------------------------------------------------------------------------
; STRLEN -- measure a string
;   given   R3 = address of the string
;   returns R3 = its length, not counting the zero
;   uses    R3-R5

        ALIGN   2
STRLEN: MOVE    R4,R3           ; p = s
        BR      STRLENTEST
STRLENNEXT:                     ; while (*p != 0)
        ADDSI   R4,1            ;   p++
STRLENTEST:
        LOADS   R5,R4
        EXTB    R0,R5,R4
        BNE     STRLENNEXT
        SUB     R3,R4,R3
        JUMPS   R1              ; return p - s

;------------------------------------------------------------------------------
; STRCPY, STRNCPY -- copy a string and its zero
; STRCAT, STRNCAT -- the same, onto the end of the string that is there
;   given   R3 = to, R4 = from; for the N forms, R5 = the most bytes to copy
;   returns R3 = to
;   uses    R3-R7, 4 bytes of stack
; Unlike C's, the N forms never pad, and add no zero if they reach their limit.

;RESULT =       0

STRCAT: LIS     R5,-1
        SRU     R5,1            ; limit = the largest number
STRNCAT:
        STORES  R3,R2           ; result = to
STRCATSEEK:
        LOADS   R6,R3
        EXTB    R0,R6,R3
        BEQ     STRCOPY         ; while (*to != 0)
        ADDSI   R3,1            ;   to++
        BR      STRCATSEEK

STRCPY: LIS     R5,-1
        SRU     R5,1            ; limit = the largest number
STRNCPY:
        STORES  R3,R2           ; result = to
STRCOPY:
        ADDSI   R5,-1
        BLT     STRCOPIED       ; while (--limit >= 0) {
        LOADS   R6,R4
        EXTB    R6,R6,R4        ;   ch = *from
        LOADS   R7,R3
        STUFFB  R7,R6,R3
        STORES  R7,R3           ;   *to = ch
        BEQ     STRCOPIED       ;   if (ch == 0) break
        ADDSI   R4,1            ;   from++
        ADDSI   R3,1            ;   to++
        BR      STRCOPY         ; }
STRCOPIED:
        LOADS   R3,R2
        JUMPS   R1              ; return result

;------------------------------------------------------------------------------
; STRCMP -- compare two strings
;   given   R3 = a, R4 = b
;   returns R3 = 0 if they are equal, else a's first differing byte less b's
;   uses    R3-R6

STRCMP:                         ; do {
        LOADS   R5,R3
        EXTB    R5,R5,R3
        ADDSI   R3,1            ;   x = *a++
        LOADS   R6,R4
        EXTB    R6,R6,R4
        BEQ     STRCMPQUIT      ;   if ((y = *b) == 0) break
        ADDSI   R4,1            ;   b++
        CMP     R5,R6
        BEQ     STRCMP          ; } while (x == y)
STRCMPQUIT:
        SUB     R3,R5,R6
        JUMPS   R1              ; return x - y
