; sparrowhawk.h -- hawk.h for the Sparrowhawk, which has no long instructions
;
; Use it in place of hawk.h.  It has the same names, and builds each long
; instruction out of short ones, so the program also runs on the Hawk.
;
;       instruction                     bytes   may change R1
;       LIL                             12, 14  never
;       LIW                             8       never
;       LEA                             6       if dst is the index
;       LOAD, LOADCC, JSR               8       if dst is the index or R0
;       ADDI, LEACC                     6 (*)   if dst is the index or R0
;       JUMP                            8       if it has an index
;       STORE, TEST                     8       yes
;       CMPI                            6       yes
;
; (*) LEACC of a label takes 8, and clears V and C.  Otherwise the condition
; codes are just as on the Hawk.  R1 is spared when the displacement is 0, by
; an ADDI of -8 to 8 and by a CMPI of 0 to 6; a routine that needs the others
; must save its return address first.  No size depends on an operand, so any
; operand may be defined further down.  It is an error if a displacement is not
; a constant, or if R1 is an operand and is also needed as scratch.  COGET and
; COSET assemble, but trap on the Sparrowhawk.

        USE     "hawk.h"

; This mark in the object asks the linker for the monitor's short form.
        IF      \DEF(__FOR_SPARROWHAWK)
          COMMON __FOR_SPARROWHAWK,0
        ENDIF

; ---- Kinds of operand -------------------------------------------------------

        MACRO   __absolute kind,parent
          .KIND kind,parent
          .REJECT TYP(?)>0
          .SAY  "on the Sparrowhawk {MACRO} needs a constant here, but"
          .SAY  "{OPERAND} is an address; load it with LIL, and use ADD"
        ENDMAC

        __absolute displacement,offset
        __absolute test_displacement,test_offset
        __absolute added_constant,halfword

        MACRO   __shorter kind,parent
          .KIND kind,parent
          .REJECT ?-.-6<-32768
          .SAY  "{OPERAND} is {?-.} bytes away, and on the Sparrowhawk {MACRO}"
          .SAY  "reaches back 32762; load its address with LIL first"
        ENDMAC

        __shorter within_reach,nearby
        __shorter loaded_within_reach,loaded
        __shorter examined_within_reach,examined
        __shorter called_within_reach,called

        .KIND   addend,any_register
        .REJECT ?=0
        .SAY    "on the Sparrowhawk {MACRO} cannot have R0 here, which means"
        .SAY    "PC; use LEA for an address, or LIS for a constant"

        .KIND   needs_R1
        .REJECT -1
        .SAY    "on the Sparrowhawk this instruction needs R1 as scratch, so R1"
        .SAY    "cannot be its operand; use another register"

        MACRO   __refuse =operand:needs_R1
        ENDMAC

; ---- Parts, none of which changes the condition codes -----------------------

; __zeros -- store some halfwords of 0
        MACRO   __zeros =count
          IF    count>0
            NOP
            __zeros count-1
          ENDIF
        ENDMAC

; __skip_to -- fill the room that a shorter sequence has left over
        MACRO   __skip_to =end
          IF    .<(end)
            BR  end
            __zeros end-.>>1
          ENDIF
        ENDMAC

; __halfword -- dst = the low 16 bits of value, as a signed number; 4 bytes
        MACRO   __halfword =dst,=value
          LIS   dst,ABS(value)<<16>>24
          ORIS  dst,ABS(value)&#FF
        ENDMAC

; __add_bits -- dst += number << bit, with one ADJUST for each 1 in the number
        MACRO   __add_bits =dst,=number,=bit
          IF    number&1=1
            ADJUST dst,8+bit            ; PLUS1 to PLUS128
          ENDIF
          IF    number>1
            __add_bits dst,number>>1,bit+1
          ENDIF
        ENDMAC

; __near -- dst = an address in this module; 6 bytes
        MACRO   __near =dst,=address
          __halfword dst,ABS(address)-ABS(.)-6
          PLUS  dst,PC
        ENDMAC

; __indexed -- dst = x + disp; 6 bytes
        MACRO   __indexed =dst,=x,=disp
__end     =     .+6
__rest    =     ABS(disp)-1&ABS(disp)   ; what is left without its three
__rest    =     __rest-1&__rest         ; lowest 1 bits
__rest    =     __rest-1&__rest
          IF    x=0
            __near dst,ABS(.)+4+ABS(disp)       ; PC, as the Hawk would have it
          ELSEIF \(dst=x)
            __halfword dst,disp
            PLUS dst,x
          ELSEIF ABS(disp)>>>8!__rest=0
            __add_bits dst,ABS(disp),0
          ELSEIF dst=1
            __refuse dst
          ELSE
            __halfword R1,disp
            PLUS dst,R1
          ENDIF
          __skip_to __end
        ENDMAC

; __jump -- jump by way of a word, which needs no register; 6 or 8 bytes
        MACRO   __jump =address
          __zeros ABS(.)&2=0&1
          LOADS PC,PC
          W     address
        ENDMAC

; ---- Memory reference -------------------------------------------------------

        MACRO   LEA:code =dst:not_R0,=address:within_reach
          __near dst,address
        ENDMAC

        MACRO   LEA:code =dst:not_R0,=x:any_register,=disp:displacement
          __indexed dst,x,disp
        ENDMAC

; __at_label -- a short instruction, with its address in dst, or else in R1
        MACRO   __at_label short,=dst,=address
          IF    dst=0
            __near R1,address
            short dst,R1
          ELSE
            __near dst,address
            short dst,dst
          ENDIF
        ENDMAC

; __at_index -- the same for x + disp
        MACRO   __at_index short,=dst,=x,=disp
          IF    \(dst=0)
            __indexed dst,x,disp
            short dst,dst
          ELSEIF (ABS(disp)=0)&(x>0)
            __skip_to .+6
            short dst,x
          ELSE
            __indexed R1,x,disp
            short dst,R1
          ENDIF
        ENDMAC

        MACRO   __by_short name,short,kind
          MACRO name:code =dst:any_register,=address:kind
            __at_label short,dst,address
          ENDMAC
          MACRO name:code =dst:any_register,=x:any_register,=disp:displacement
            __at_index short,dst,x,disp
          ENDMAC
        ENDMAC

        __by_short LOAD,  LOADS,  loaded_within_reach
        __by_short LOADCC,LOADSCC,examined_within_reach
        __by_short JSR,   JSRS,   called_within_reach

        MACRO   TEST:code =address:examined_within_reach
          __at_label LOADSCC,0,address
        ENDMAC

        MACRO   TEST:code =x:any_register,=disp:test_displacement
          __at_index LOADSCC,0,x,disp
        ENDMAC

        MACRO   JUMP:code =address:jumped_to
__end     =     .+8
          __jump address
          __skip_to __end
        ENDMAC

        MACRO   JUMP:code =x:any_register,=disp:displacement
          __at_index JSRS,0,x,disp
        ENDMAC

        MACRO   STORE:code =dst:any_register,=address:within_reach
          IF    dst=1
            __refuse dst
          ENDIF
          __near R1,address
          STORES dst,R1
        ENDMAC

        MACRO   STORE:code =dst:any_register,=x:any_register,=disp:displacement
          IF    (ABS(disp)=0)&(x>0)
            STORES dst,x
            __skip_to .+6
          ELSEIF \(dst=1)
            __indexed R1,x,disp
            STORES dst,R1
          ELSEIF (x>1)&(ABS(disp)-1&ABS(disp)!(ABS(disp)>>>8)=0)
            __add_bits x,ABS(disp),0    ; a power of two: move x there and back
            STORES R1,x
            LIS R1,-ABS(disp)
            PLUS x,R1
          ELSE
            __refuse dst
            __zeros 4
          ENDIF
        ENDMAC

; ---- Adding a constant ------------------------------------------------------

; __add -- dst = x + const, with the condition codes of that sum; 6 bytes
        MACRO   __add =dst,=x,=const
__end     =     .+6
          IF    const=0
            MOVECC dst,x
          ELSEIF x=0                    ; already reported
          ELSEIF (dst=x)&(const>=-8)&(const<=8)
            ADDSI dst,const
          ELSEIF (dst=0)&(const>=-6)&(const<0)
            ADDSI x,const
            __add_bits x,-const,0       ; put x back
          ELSEIF \((dst=x)!(dst=0))
            __halfword dst,const
            ADD dst,x,dst
          ELSEIF x=1
            __refuse x
          ELSE
            __halfword R1,const
            ADD dst,x,R1
          ENDIF
          __skip_to __end
        ENDMAC

        MACRO   LEACC:code =dst:any_register,=address:within_reach
          __at_label MOVECC,dst,address
        ENDMAC

        MACRO   LEACC:code =dst:any_register,=x:addend,=disp:displacement
          __add dst,x,ABS(disp)<<16>>16
        ENDMAC

        MACRO   ADDI:code =dst:addend,=const:added_constant
          __add dst,dst,ABS(const)<<16>>16
        ENDMAC

        MACRO   ADDI:code =dst:any_register,=x:addend,=const:added_constant
          __add dst,x,ABS(const)<<16>>16
        ENDMAC

        MACRO   CMPI:code =x:addend,=const:negated_halfword
          __add 0,x,-ABS(const)<<16>>16
        ENDMAC

; ---- Immediate constants ----------------------------------------------------

; The linker cannot cut an address into bytes, so LIL has room for a word.
        MACRO   LIL:code =dst:any_register,=const:three_bytes
__word    =     .+8+(ABS(.)&2)
          IF    (dst=0)&(TYP(const)=0)
            __jump const<<8>>8
          ELSEIF dst=0
            __jump const
          ELSEIF TYP(const)=0
            __halfword dst,const>>8
            ORIS dst,const&#FF
          ELSE
            LIS dst,__word-.-4
            PLUS dst,PC
            LOADS dst,dst
            BR  __word+4
            __zeros __word-.>>1
            W   const
          ENDIF
          __skip_to __word+4
        ENDMAC

        MACRO   LIW:code =dst:not_R0,=const:whole_word
          __halfword dst,ABS(const)>>16
          ORIS  dst,ABS(const)>>8&#FF
          ORIS  dst,ABS(const)&#FF
        ENDMAC
