; hawk.h -- the registers and instructions of Douglas W. Jones's Hawk
;
; The assembler knows no machine: each instruction is a macro that stores its
; bytes.  This file has three parts: names, the kinds of operand with what to
; say when one is wrong, and the instructions.  It stores nothing itself.

; ---- Names ------------------------------------------------------------------

R0      =       0
R1      =       1
R2      =       2
R3      =       3
R4      =       4
R5      =       5
R6      =       6
R7      =       7
R8      =       8
R9      =       9
R10     =       10
R11     =       11
R12     =       12
R13     =       13
R14     =       14
R15     =       15
RA      =       10
RB      =       11
RC      =       12
RD      =       13
RE      =       14
RF      =       15
PC      =       0
        .REGISTERS R0,R1,R2,R3,R4,R5,R6,R7,R8,R9,R10,R11,R12,R13,R14,R15
        .REGISTERS RA,RB,RC,RD,RE,RF,PC

; for CPUGET and CPUSET
        .WEAK   PSW = 0                 ; processor status word
        .WEAK   TPC = 1                 ; trap program counter
        .WEAK   TMA = 2                 ; trap memory address
        .WEAK   TSV = 3                 ; trap save register
        .WEAK   CYC = 8                 ; cycle counter

; for COGET and COSET
        .WEAK   COSTAT = 0              ; coprocessor status

; for ADJUST
        .WEAK   BCD = 2
        .WEAK   EX3 = 3
        .WEAK   CMSB = 4
        .WEAK   SSQ = 5
        .WEAK   PLUS1 = 8
        .WEAK   PLUS2 = 9
        .WEAK   PLUS4 = 10
        .WEAK   PLUS8 = 11
        .WEAK   PLUS16 = 12
        .WEAK   PLUS32 = 13
        .WEAK   PLUS64 = 14
        .WEAK   PLUS128 = 15

; ---- Kinds of operand -------------------------------------------------------
; In a rule, ? is the operand's value.  The first rule that applies is reported.

        .KIND   code                    ; where an instruction may start
        .REJECT ABS(?)&1=1
        .SAY    "this instruction is at an odd address; put ALIGN 2 after"
        .SAY    "the bytes above it"

        .KIND   tested,code             ; where BBS and BBR may stand
        .REJECT __if_set=0
        .SAY    "{MACRO} needs a BITTST above it"

        .KIND   word
        .WARN   ABS(?)&3>0,"unaligned-word"
        .SAY    "this word is not at a multiple of 4, so loading it will not"
        .SAY    "give its value; put ALIGN 4 above its label"
        .LABELLED W,word

; A kind of register, with the advice for one who writes a number instead.
        MACRO   __register name,advice
          .KIND name
          .REJECT TYP(?)>0
          .SAY  "{MACRO} needs a register here, but {OPERAND} is an address"
          .REJECT ?NUMBER&((?<0)!(?>15))
          .SAY  "{MACRO} needs a register here, R0 to R15, not {?}"
          .SAY  advice
          .REJECT (?<0)!(?>15)
          .SAY  "{MACRO} needs a register here, R0 to R15, not {?}"
          .WARN ?NUMBER&(?>0),"number-as-register"
          .SAY  "{MACRO} takes a register here, so {OPERAND} means R{?}, not"
          .SAY  "the number"
          .SAY  advice
        ENDMAC

; Adds a rule against R0 to the kind above.
        MACRO   __not_R0 advice
          .REJECT ?=0
          .SAY  "{MACRO} cannot have R0 here, as that is an illegal instruction"
          .SAY  advice
        ENDMAC

        __register any_register,"; load a constant into a register first"

        .KIND   not_R0,any_register
        __not_R0 "; use one of R1 to R15"

        __register copied,"; use LIS or LIL for a constant"

        __register added,"; use ADDI for a constant"
        __not_R0 "; use MOVE to copy a register"

        __register compared,"; use CMPI for a constant"
        __not_R0 "; use TESTR to compare with 0"

        .KIND   constant                ; known before linking
        .REJECT TYP(?)>0
        .SAY    "{MACRO} needs a constant here, but {OPERAND} is an address,"
        .SAY    "which is not known until the program is linked"

; Ends the rules of each kind that is a number, so that errors come first.
        MACRO   __not_a_register
          .WARN ?REGISTER&(ABS(?)>0),"register-as-number"
          .SAY  "{MACRO} takes a number here, so {OPERAND} means {?}, not what"
          .SAY  "the register holds"
        ENDMAC

        .KIND   selector,constant
        .REJECT (?<0)!(?>15)
        .SAY    "{MACRO} takes 0 to 15 here, not {?}"

        .KIND   count,constant
        .REJECT (?<1)!(?>16)
        .SAY    "{MACRO} takes a count of 1 to 16, not {?}"
        __not_a_register

        .KIND   bit_number,constant
        .REJECT (?<0)!(?>31)
        .SAY    "{MACRO} takes a bit number of 0 to 31, not {?}"
        __not_a_register

        .KIND   increment,constant
        .REJECT (?<-8)!(?>8)!(?=0)
        .SAY    "{MACRO} adds -8 to -1 or 1 to 8, not {?}; use ADDI"
        __not_a_register
        .SAY    "; use ADD for a register"

        .KIND   low_byte
        .REJECT (ABS(?)<-128)!(ABS(?)>255)
        .SAY    "{MACRO} takes one byte, -128 to 255, not {?}"
        __not_a_register

        .KIND   signed_byte
        .REJECT (TYP(?)>0)&(ABS(?)>255)
        .SAY    "{MACRO} loads -128 to 127, and {OPERAND} is an address;"
        .SAY    "use LIL"
        .REJECT (ABS(?)<-8388608)!(ABS(?)>8388607)
        .SAY    "{MACRO} loads -128 to 127, not {?}; use LIW"
        .REJECT (ABS(?)<-128)!(ABS(?)>255)
        .SAY    "{MACRO} loads -128 to 127, not {?}; use LIL"
        .WARN   ABS(?)>127,"sign-extension"
        .SAY    "{MACRO} extends the sign of its byte, so this loads {?-256};"
        .SAY    "use LIL for {?}"
        __not_a_register
        .SAY    "; use MOVE for a register"

        .KIND   three_bytes
        .REJECT (ABS(?)<-8388608)!(ABS(?)>16777215)
        .SAY    "{MACRO} loads -8388608 to 8388607, not {?}; use LIW"
        __not_a_register
        .SAY    "; use MOVE for a register"

        .KIND   whole_word
        .REJECT TYP(?)>0
        .SAY    "{MACRO} needs a constant, but {OPERAND} is an address; use LIL"
        __not_a_register

; A kind of 16-bit number, with the advice for a register in its place.
        MACRO   __sixteen_bits name,advice
          .KIND name
          .REJECT (ABS(?)<-32768)!(ABS(?)>65535)
          .SAY  "{MACRO} takes -32768 to 32767 here, not {?}; load it into a"
          .SAY  "register with LIL or LIW, and use ADD"
          __not_a_register
          .SAY  advice
        ENDMAC

        __sixteen_bits halfword,"; use ADD for a register"
        __sixteen_bits offset,"; to index by a register, first ADD the two"
        __sixteen_bits test_offset,"; to test the register, use TESTR {OPERAND}"

        .KIND   negated_halfword,constant
        .REJECT (?<-65535)!(?>32768)
        .SAY    "{MACRO} takes -32767 to 32768, not {?}; load it into a"
        .SAY    "register with LIL or LIW, and use CMP"
        __not_a_register
        .SAY    "; use CMP for a register"

; Adds the rules for a label that the linker may move away from the instruction,
; with the advice for reaching it.
        MACRO   __together advice,more
          .REJECT (TYP(.)=0)&(TYP(?)=TYP(REL(0)))
          .SAY  "this {MACRO} is at an absolute address and {OPERAND} is"
          .SAY  "relocatable, so the distance between them is not known"
          .SAY  advice
          .SAY  more
          .REJECT ?LABEL&(TYP(?)=0)&(TYP(.)>0)
          .SAY  "this {MACRO} is relocatable and {OPERAND} is at an absolute"
          .SAY  "address, so the distance between them is not known"
          .SAY  advice
          .SAY  more
        ENDMAC

; Adds the rule for a field that lacks its base register.  A number so small is
; no address of a program's data, which lies above the monitor.
        MACRO   __not_a_field advice
          .REJECT (TYP(.)>0)&(TYP(?)=0)&(ABS(?)>-4096)&(ABS(?)<4096)
          .SAY  "{MACRO} needs a label here, not the number {?}; a field needs"
          .SAY  "its base register, as in {MACRO} {...}R2,{OPERAND} for one of"
          .SAY  "the activation record"
          .SAY  advice
        ENDMAC

; A kind of address that is reached from the program counter, with the advice
; for a register in its place, for a label that is not together with it, and,
; if it is the address of data, for a small number.
        MACRO   __nearby kind,for_register,for_label,=is_data,for_number
          .KIND kind
          .REJECT ?REGISTER&\(TYP(?)=TYP(.))
          .SAY  "{MACRO} needs a label here, or a register and a displacement,"
          .SAY  "as in {OPERAND},0"
          .SAY  for_register
          __together for_label,""
          IF    is_data=1
            __not_a_field for_number
          ENDIF
          .REJECT \(TYP(?)=TYP(.))
          .SAY  "{MACRO} reaches only labels in the code of this module, and"
          .SAY  "{OPERAND} is not one; load its address with LIL first"
          .REJECT (?-.-4<-32768)!(?-.-4>32767)
          .SAY  "{OPERAND} is {?-.} bytes away, and {MACRO} reaches -32764 to"
          .SAY  "32771; load its address with LIL first"
          __not_a_register
          .SAY  for_register
        ENDMAC

        MACRO   __data kind,for_register,more
          __nearby kind,for_register,"; load its address with LIL first",1,more
        ENDMAC

        __data  nearby,"",""
        __data  loaded,"; use MOVE to copy a register","; LIL loads a number"
        __data  examined,"; to test the register itself, use TESTR {OPERAND}",""
        __nearby called,"","; load its address with LIL first",0
        __nearby jumped_to,"; or use JUMPS {OPERAND}","; use LIL PC,{OPERAND}",0

; A kind of label to branch to, with the end of the advice for one out of reach.
        MACRO   __target name,advice
          .KIND name
          __together "; use LIL PC,{OPERAND}",advice
          .REJECT \(TYP(?)=TYP(.))
          .SAY  "{MACRO} reaches only labels in the code of this module, and"
          .SAY  "{OPERAND} is not one; load its address with LIL and use JUMPS"
          .SAY  advice
          .REJECT (?-.<-254)!(?-.>256)
          .SAY  "{OPERAND} is {?-.} bytes away, and {MACRO} reaches -254 to 256"
          .SAY  "; use JUMP"
          .SAY  advice
          .REJECT ABS(?)&\ABS(.)&\?CODE&1=1     ; code is blamed where it stands
          .SAY  "{OPERAND} is at an odd address; put ALIGN 2 above it"
        ENDMAC

        __target destination,""
        __target target,", and skip it with the opposite branch"

        .KIND   power_of_two,constant
        .REJECT (?<1)!(?-1&?>0)
        .SAY    "{MACRO} takes a power of two, such as 2 or 4, not {?}"

; ---- Memory reference -------------------------------------------------------

        MACRO   __short name,opcode,first,second
          MACRO name:code =dst:first,=x:second
            B   #F0+dst,opcode+x
          ENDMAC
        ENDMAC

        __short MOVE,   #F0,not_R0,      copied
        __short MOVECC, #E0,any_register,copied
        __short LOADS,  #D0,any_register,any_register
        __short LOADSCC,#C0,any_register,any_register
        __short JSRS,   #B0,any_register,any_register
        __short STORES, #A0,any_register,not_R0
        __short LOADL,  #90,any_register,not_R0
        __short STOREC, #80,any_register,not_R0

; Each of these has two forms: relative to the program counter, and indexed.
        MACRO   __long name,opcode,first,second
          MACRO name:code =dst:first,=address:second
            B   #F0+dst,opcode
            H   address-.-2
          ENDMAC
          MACRO name:code =dst:first,=x:any_register,=disp:offset
            B   #F0+dst,opcode+x
            H   disp
          ENDMAC
        ENDMAC

        __long  LEA,    #70,not_R0,      nearby
        __long  LEACC,  #60,any_register,nearby
        __long  LOAD,   #50,any_register,loaded
        __long  LOADCC, #40,any_register,examined
        __long  JSR,    #30,any_register,called
        __long  STORE,  #20,any_register,nearby

; The same, with R0 as the destination.
        MACRO   __discarding name,opcode,first,second
          MACRO name:code =address:first
            B   #F0,opcode
            H   address-.-2
          ENDMAC
          MACRO name:code =x:any_register,=disp:second
            B   #F0,opcode+x
            H   disp
          ENDMAC
        ENDMAC

        __discarding TEST,#40,examined,test_offset      ; LOADCC
        __discarding JUMP,#30,jumped_to,offset          ; JSR

        MACRO   TESTR:code =x:any_register
          B     #F0,#E0+x               ; MOVECC R0,x
        ENDMAC

        MACRO   TESTS:code =x:any_register
          B     #F0,#C0+x               ; LOADSCC R0,x
        ENDMAC

        MACRO   JUMPS:code =x:any_register
          B     #F0,#B0+x               ; JSRS R0,x
        ENDMAC

        MACRO   ADDI:code =dst:any_register,=const:halfword
          B     #F0+dst,#60+dst         ; LEACC dst,dst,const
          H     const
        ENDMAC

        MACRO   ADDI:code =dst:any_register,=x:any_register,=const:halfword
          B     #F0+dst,#60+x           ; LEACC dst,x,const
          H     const
        ENDMAC

        MACRO   CMPI:code =x:any_register,=const:negated_halfword
          B     #F0,#60+x               ; LEACC R0,x,-const
          H     -const
        ENDMAC

; ---- Immediate constants ----------------------------------------------------

        MACRO   LIL:code =dst:any_register,=const:three_bytes
          B     #E0+dst
          T     const
        ENDMAC

        MACRO   LIS:code =dst:not_R0,=const:signed_byte
          B     #D0+dst,const
        ENDMAC

        MACRO   ORIS:code =dst:not_R0,=const:low_byte
          B     #C0+dst,const
        ENDMAC

        MACRO   LIW:code =dst:not_R0,=const:whole_word
          B     #E0+dst                 ; LIL, for the high three bytes
          T     const>>8
          B     #C0+dst,const&#FF       ; ORIS
        ENDMAC

        MACRO   CLR:code =dst:not_R0
          B     #D0+dst,0               ; LIS dst,0
        ENDMAC

; ---- Shifts, in which a count of 16 is stored as 0 --------------------------

        MACRO   __shift name,opcode,first,second
          MACRO name:code =dst:first,=src:second,=bits:count
            B   opcode+dst,src<<4+(bits&15)
          ENDMAC
        ENDMAC

        __shift MOVESL, #B0,any_register,not_R0
        __shift ADDSL,  #A0,not_R0,      any_register
        __shift ADDSR,  #90,any_register,any_register
        __shift ADDSRU, #80,any_register,any_register

; The same, adding R0, which is zero.
        MACRO   __plain_shift name,opcode,first
          MACRO name:code =dst:first,=bits:count
            B   opcode+dst,bits&15
          ENDMAC
        ENDMAC

        __plain_shift SL, #A0,not_R0
        __plain_shift SR, #90,any_register
        __plain_shift SRU,#80,any_register

; ---- Three registers --------------------------------------------------------

        MACRO   __three name,opcode,first,second,third
          MACRO name:code =dst:first,=s1:second,=s2:third
            B   opcode+dst,s1<<4+s2
          ENDMAC
        ENDMAC

        __three STUFFB, #70,not_R0,      any_register,any_register
        __three STUFFH, #60,not_R0,      any_register,any_register
        __three EXTB,   #50,any_register,not_R0,      any_register
        __three EXTH,   #40,any_register,not_R0,      any_register
        __three ADD,    #30,any_register,added,       added
        __three SUB,    #20,any_register,any_register,not_R0

        MACRO   CMP:code =s1:any_register,=s2:compared
          B     #20,s1<<4+s2            ; SUB R0,s1,s2
        ENDMAC

        MACRO   NEG:code =dst:not_R0
          B     #20+dst,dst             ; SUB dst,R0,dst
        ENDMAC

        MACRO   NEG:code =dst:any_register,=src:not_R0
          B     #20+dst,src             ; SUB dst,R0,src
        ENDMAC

; ---- A register and four bits more ------------------------------------------

        MACRO   __two name,opcode,first,operand,second
          MACRO name:code =dst:first,=operand:second
            B   #10+dst,operand&15+opcode
          ENDMAC
        ENDMAC

        __two   TRUNC,  #F0,not_R0,      bits,count
        __two   SXT,    #E0,not_R0,      bits,count
        __two   BTRUNC, #D0,not_R0,      bits,count
        __two   AND,    #B0,not_R0,      src, not_R0
        __two   OR,     #A0,not_R0,      src, not_R0
        __two   EQU,    #90,not_R0,      src, any_register
        __two   ADDC,   #70,any_register,src, any_register
        __two   SUBB,   #60,any_register,src, any_register
        __two   ADJUST, #50,not_R0,      how, selector
        __two   PLUS,   #40,not_R0,      src, any_register
        __two   COGET,  #30,any_register,reg, selector
        __two   COSET,  #20,any_register,reg, selector
        __two   CPUGET, #10,any_register,reg, selector
        __two   CPUSET, #00,any_register,reg, selector

        MACRO   ADDSI:code =dst:not_R0,=const:increment
          B     #10+dst,const&15&\(const=8)+#C0         ; 8 is stored as 0
        ENDMAC

        MACRO   NOT:code =dst:not_R0
          B     #10+dst,#90             ; EQU dst,R0
        ENDMAC

        MACRO   ROL:code =dst:any_register
          B     #10+dst,#70+dst         ; ADDC dst,dst
        ENDMAC

        MACRO   RTT:code
          B     #10,#11                 ; CPUGET R0,TPC
        ENDMAC

; ---- Branches, which count halfwords from the next instruction --------------

        MACRO   __branch name,condition,place
          MACRO name:place =address:target
            B   condition,address-.-1>>1
          ENDMAC
        ENDMAC

        __branch BNS, #1,code
        __branch BZS, #2,code
        __branch BEQ, #2,code
        __branch BVS, #3,code
        __branch BCS, #4,code
        __branch BGEU,#4,code
        __branch BLT, #5,code
        __branch BLE, #6,code
        __branch BLEU,#7,code
        __branch BNR, #9,code
        __branch BZR, #A,code
        __branch BNE, #A,code
        __branch BVR, #B,code
        __branch BCR, #C,code
        __branch BLTU,#C,code
        __branch BGE, #D,code
        __branch BGT, #E,code
        __branch BGTU,#F,code

        MACRO   BR:code =address:destination
          B     #0,address-.-1>>1
        ENDMAC

        MACRO   NOP:code
          B     0,0                     ; BR to the next instruction
        ENDMAC

; BITTST moves a bit into C or N, and notes which for the BBS or BBR below it.
__if_set =      0
        MACRO   BITTST:code =src:any_register,=bit:bit_number
          IF    bit<16
            B   #90,src<<4+(bit+1&15)   ; ADDSR R0,src,bit+1
__if_set    =   #4                      ; BCS
          ELSEIF bit<31
            MOVESL R0,src,31-bit
__if_set    =   #1                      ; BNS
          ELSE
            TESTR src
__if_set    =   #1                      ; BNS
          ENDIF
        ENDMAC

        __branch BBS,__if_set,  tested
        __branch BBR,__if_set+8,tested

; ---- Alignment, counted from the start of the module ------------------------

        MACRO   ALIGN =size:power_of_two
.         =     .+(-ABS(.)&(size-1))
        ENDMAC
