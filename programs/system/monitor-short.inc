; monitor-short.inc -- the monitor's long instructions, for the Sparrowhawk
;
; The Sparrowhawk has only 16-bit instructions, so these macros replace those of
; hawk.h.  They cover just the forms that the monitor uses, and count on its
; lying below #1000.  A destination register serves as scratch where it can, and
; R1 elsewhere: in STORE, JUMP, ADDI, CMPI, and a LOAD into its own index.  Each
; leaves the condition codes alone if the real instruction does.

; Only the linker knows where RAM is, so LIL starts from one of these words.
.       =       8
PRANDNEXT:
        W       RANDNEXT
PMONITOR_RAM:
        W       MONITOR_RAM

        MACRO   LIW dst,=value
          IF    (value+128>>>8) = 0
            LIS dst,value
          ELSE
            LIW dst,value>>8
            ORIS dst,value&#FF
          ENDIF
        ENDMAC

; ADDBITS -- add a number below 256, one power of two at a time
        MACRO   ADDBITS dst,=number,=adjustment
          IF    (number&1) = 1
            ADJUST dst,adjustment
          ENDIF
          IF    number > 1
            ADDBITS dst,number>>1,adjustment+1
          ENDIF
        ENDMAC

        MACRO   LIL dst,address
          IF    dst = PC
            IF  (.&2) = 0
              NOP
            ENDIF
            LOADS PC,PC
            W   address
          ELSEIF TYP(address) = TYP(RANDNEXT)
            LIS dst,PRANDNEXT
            LOADS dst,dst
          ELSE
            LIS dst,PMONITOR_RAM
            LOADS dst,dst
            ADDBITS dst,ABS(address),PLUS1
          ENDIF
        ENDMAC

        MACRO   LEA dst,place,offset
          IF    LEN(offset) = 0
            LIS dst,(place)>>8
            ORIS dst,(place)&#FF
          ELSE
            LIW dst,offset
            PLUS dst,place
          ENDIF
        ENDMAC

        MACRO   LOAD dst,place,offset
          IF    (LEN(offset) > 0) & (dst = (place))
            LEA R1,place,offset
            LOADS dst,R1
          ELSE
            LEA dst,place,offset
            LOADS dst,dst
          ENDIF
        ENDMAC

        MACRO   LOADCC dst,place,offset
          LEA   dst,place,offset
          LOADSCC dst,dst
        ENDMAC

        MACRO   STORE src,place,offset
          LEA   R1,place,offset
          STORES src,R1
        ENDMAC

        MACRO   JSR link,address
          LEA   link,address
          JSRS  link,link
        ENDMAC

        MACRO   JUMP address
          LEA   R1,address
          JUMPS R1
        ENDMAC

        MACRO   ADDI dst,src,value
          LIW   R1,value
          ADD   dst,src,R1
        ENDMAC

        MACRO   CMPI src,value
          LIW   R1,value
          CMP   src,R1
        ENDMAC
