; exceptions.h -- installing and removing exception handlers
;
; An exception is a word of RAM that holds 0, or the address of the record of
; its latest handler.  That record is a field of an activation record:
;
;       EXINSTALL EXBUSTR,FIELD,CATCH   ; try {
;       ...
;       EXREMOVE EXBUSTR,FIELD          ; }
;
; To throw, put the record's EXOLD back in the exception, load R2 from EXAR and
; jump to EXHAND; the handler is then already removed.  Each name here gives way
; to the program's own definition of it.

; the exceptions that the monitor throws after a trap
        .WEAK   EXT EXBUSTR     ; bus trap
        .WEAK   EXT EXINSTR     ; instruction trap
        .WEAK   EXT EXEPRIV     ; privilege trap
        .WEAK   EXT EXECOPR     ; coprocessor trap

; a handler's record
        .WEAK   EXHAND = 0      ; address of the handler
        .WEAK   EXAR   = 4      ; R2 for the handler
        .WEAK   EXOLD  = 8      ; what the exception held before
        .WEAK   EXSIZE = 12

; The macros use these, in case the program has other uses for the names above.
__EXHAND =      0
__EXAR  =       4
__EXOLD =       8

; EXINSTALL -- make a label the handler of an exception
;   given   the exception, the record's offset from R2, and the label
;   uses    R1, R3
        .WEAK   MACRO EXINSTALL exception,field,handler
        IF      DEF(__FOR_SPARROWHAWK)  ; where each STORE changes R1
          LEA   R3,handler
          STORE R3,R2,(field)+__EXHAND
          STORE R2,R2,(field)+__EXAR
          LIL   R3,exception
          LOADS R3,R3
          STORE R3,R2,(field)+__EXOLD
          LIL   R1,exception
        ELSE
          LEA   R1,handler
          STORE R1,R2,(field)+__EXHAND
          STORE R2,R2,(field)+__EXAR
          LIL   R1,exception
          LOADS R3,R1
          STORE R3,R2,(field)+__EXOLD
        ENDIF
        LEA     R3,R2,field
        STORES  R3,R1
        ENDMAC

; EXREMOVE -- undo an EXINSTALL whose exception was not thrown
;   given   the exception, and the record's offset from R2
;   uses    R1, R3
        .WEAK   MACRO EXREMOVE exception,field
        LOAD    R3,R2,(field)+__EXOLD
        LIL     R1,exception
        STORES  R3,R1
        ENDMAC
