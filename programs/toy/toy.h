; toy.h: the instructions of a toy CPU, which has one 8-bit register, A.
; An instruction is two bytes: a 4-bit operation, then a 12-bit operand.

        .KIND   byte
        .REJECT (?<0)!(?>255)
        .SAY    "{MACRO} takes 0 to 255, not {?}"

        .KIND   address
        .REJECT (?<0)!(?>4095)
        .SAY    "{MACRO} reaches 0 to 4095, not {?}"

        MACRO   ENCODE =operation,=operand
          B       (operation<<4)+(operand>>8),operand&#FF
        ENDMAC

        MACRO   LDI =n:byte     ; A = n
          ENCODE  1,n
        ENDMAC

        MACRO   SUBI =n:byte    ; A = A - n
          ENCODE  2,n
        ENDMAC

        MACRO   OUT             ; print A
          ENCODE  3,0
        ENDMAC

        MACRO   JNZ =to:address ; if (A != 0) goto to
          ENCODE  4,to
        ENDMAC

        MACRO   HALT
          ENCODE  15,0
        ENDMAC
