; macros.h -- shorthand for calls and for bytes, which the Hawk reaches only
; as parts of words.

; CALL routine -- call a routine of another file.  Uses R1.
        MACRO   CALL routine
          LIL     R1,routine
          JSRS    R1,R1
        ENDMAC

; LOADB dst,ptr -- dst = *ptr, and Z says whether it is zero.
; The two registers must differ.
        MACRO   LOADB dst,ptr
          LOADS   dst,ptr
          EXTB    dst,dst,ptr
        ENDMAC

; STOREB src,ptr,tmp -- *ptr = src.  Uses tmp.
        MACRO   STOREB src,ptr,tmp
          LOADS   tmp,ptr
          STUFFB  tmp,src,ptr
          STORES  tmp,ptr
        ENDMAC
