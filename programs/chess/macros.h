; macros.h -- shorthand for the modules of chess.

; CALL routine -- call a routine of another file.  Uses R1.
        MACRO   CALL routine
          LIL     R1,routine
          JSRS    R1,R1
        ENDMAC

; LOADB dst,ptr -- dst = *ptr, and Z says whether that byte is zero.
; The two registers must differ.
        MACRO   LOADB dst,ptr
          LOADS   dst,ptr
          EXTB    dst,dst,ptr
        ENDMAC
