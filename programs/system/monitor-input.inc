; monitor-input.inc -- reading the keyboard

        INT     GETCHAR,GETS
        INT     KBGETC,KBGETS   ; the names of 2004

;------------------------------------------------------------------------------
; GETCHAR -- wait for a key, without echoing it
;   returns R3 = the key
;   uses    R3, R4
; Nothing changes from one poll to the next, which is how the emulator can tell
; that the program is only waiting.

GETCHAR:
        LIW     R4,KEYBOARD
WAITFORKEY:                     ; do {
        LOAD    R3,R4,KEYSTATUS
        BITTST  R3,KEYREADY
        BBR     WAITFORKEY      ; } while (!keyboard.ready)
        LOADS   R3,R4
        JUMPS   R1              ; return keyboard.key

;------------------------------------------------------------------------------
; GETS -- read and echo a line; BS takes a character back, and LF or CR ends it
;   given   R3 = address of a buffer, for the line and a zero byte
;   uses    R3-R7, and stack as PUTCHAR does

GETS:   MOVE    R7,R1           ; GETCHAR and PUTCHAR leave R6 and R7 alone
        MOVE    R6,R3           ; p = buffer
        LIL     R4,LINESTART
        STORES  R3,R4           ; linestart = buffer
GETSKEY:                        ; for (;;) {
        JSR     R1,GETCHAR      ;   ch = getchar()
        CMPI    R3,' '
        BLT     GETSCONTROL     ;   if (ch >= ' ') {
        LOADS   R4,R6
        STUFFB  R4,R3,R6
        STORES  R4,R6
        ADDSI   R6,1            ;     *p++ = ch
        JSR     R1,PUTCHAR      ;     putchar( ch )
        BR      GETSKEY
GETSCONTROL:
        CMPI    R3,LF
        BEQ     GETSDONE
        CMPI    R3,CR           ;   } else if (ch == LF || ch == CR) {
        BEQ     GETSDONE        ;     break
        CMPI    R3,BS
        BNE     GETSKEY
        LIL     R4,LINESTART
        LOADS   R4,R4
        CMP     R6,R4
        BEQ     GETSKEY         ;   } else if (ch == BS && p != linestart) {
        ADDSI   R6,-1           ;     p--
        JSR     R1,PUTCHAR      ;     putchar( BS )
        LIS     R3,' '
        JSR     R1,PUTCHAR      ;     putchar( ' ' )
        LIS     R3,BS
        JSR     R1,PUTCHAR      ;     putchar( BS )
        BR      GETSKEY         ;   }
GETSDONE:                       ; }
        LOADS   R4,R6
        STUFFB  R4,R0,R6
        STORES  R4,R6           ; *p = 0
        MOVE    R1,R7
        JUMPS   R1

KBGETC  =       GETCHAR
KBGETS  =       GETS
