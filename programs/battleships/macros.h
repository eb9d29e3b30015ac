; macros.h -- shorthand for calls, activation records and bytes.

; CALL routine -- call a routine of another file.  Uses R1.
        MACRO   CALL routine
          LIL     R1,routine
          JSRS    R1,R1
        ENDMAC

; Variables live in R8 and up, so the activation records all look alike:
RETAD   =       0               ; the return address
SAVER8  =       4               ; the caller's R8, then R9, as far as is needed

NONE    =       7               ; for ENTER, when not even R8 is needed

; ENTER last -- push a record, saving R1 and the registers from R8 to last.
        MACRO   ENTER =last
LASTSAVED =       last
ARSIZE    =       SAVER8+((last-NONE)*4)
          STORES  R1,R2
          EACHSAVED STORE,last
          ADDI    R2,R2,ARSIZE
        ENDMAC

; RETURN -- undo the nearest ENTER above, and return.  Keeps R3-R7.
        MACRO   RETURN
          ADDI    R2,R2,-ARSIZE
          EACHSAVED LOAD,LASTSAVED
          LOADS   PC,R2
        ENDMAC

; EACHSAVED op,last -- STORE or LOAD the registers from R8 to last.
        MACRO   EACHSAVED op,=last
          IF      last > NONE
            EACHSAVED op,last-1
            op      R'last,R2,SAVER8+((last-8)*4)
          ENDIF
        ENDMAC

; SAY row,format -- replace a row of the display; R5-R7 fill the gaps in the
; format.  See PRINTROW in text.a.  Uses R1 and R3-R7.
        MACRO   SAY row,format
          LIS     R3,row
          LEA     R4,format
          CALL    PRINTROW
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
