; macros.h -- shorthand for calls, and for bytes, which the Hawk reaches only
; as parts of words.

; -----------------------------------------------------------------------------
; CALL routine -- call a routine of another module.
;   uses     R1, and whatever the routine uses

        MACRO   CALL routine
          LIL     R1,routine
          JSRS    R1,R1
        ENDMAC

; -----------------------------------------------------------------------------
; LOADB dst,ptr -- dst = *ptr, for a byte.
;   given    dst and ptr, two different registers

        MACRO   LOADB dst,ptr
          LOADS   dst,ptr
          EXTB    dst,dst,ptr
        ENDMAC

; -----------------------------------------------------------------------------
; STOREB src,ptr,tmp -- *ptr = src, for a byte.
;   given    src, ptr and tmp, three different registers
;   uses     tmp

        MACRO   STOREB src,ptr,tmp
          LOADS   tmp,ptr
          STUFFB  tmp,src,ptr
          STORES  tmp,ptr
        ENDMAC
