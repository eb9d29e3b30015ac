; monitor-traps.inc -- the trap vectors, and what happens after a trap
;
; A trap can come when every register is in use and R2 is nonsense.  So R1 waits
; in TSV, and the rest go in an activation record on the monitor's own stack.

;SAVEPSW =      0
SAVER2  =       4
SAVER3  =       8
SAVER4  =       12
SAVER5  =       16
SAVER6  =       20
SAVER7  =       24
KIND    =       28
ARSIZE  =       32

; the record that describes a kind of trap
;KINDHOOK =     0               ; address of its hook, or 0 if it has none
KINDHASTMA =    4               ; 1 if TMA belongs in the report
KINDNAME =      8               ; LF, 17 characters and a zero byte

; TRAPKIND -- the first steps after one kind of trap, and its record
        MACRO   TRAPKIND entry,hook,hastma,name
        ALIGN   2
entry:  LIL     R1,SAFESTACK+SAVER3
        STORES  R3,R1
        LEA     R3,entry'KIND
        JUMP    TRAP
        ALIGN   4
entry'KIND:
        W       hook,hastma
        B       LF
        ASCII   name,0
        ENDMAC

; VECTOR -- fill in one trap vector, and go on assembling where we were
        MACRO   VECTOR address,entry
RESUMEAT =      .
.       =       address
        CPUSET  R1,TSV
        JUMP    entry
.       =       RESUMEAT
        ENDMAC

; UNSAVE -- put back all the registers, given R2 = the activation record
        MACRO   UNSAVE
        LOADS   R1,R2
        CPUSET  R1,PSW
        LOAD    R7,R2,SAVER7
        LOAD    R6,R2,SAVER6
        LOAD    R5,R2,SAVER5
        LOAD    R4,R2,SAVER4
        LOAD    R3,R2,SAVER3
        LOAD    R2,R2,SAVER2
        CPUGET  R1,TSV
        ENDMAC

        VECTOR  #10,BUSTRAP
        VECTOR  #20,INSTRUCTIONTRAP
        VECTOR  #30,PRIVILEGETRAP
        VECTOR  #40,MMUTRAP
        VECTOR  #50,COPROCESSORTRAP
        VECTOR  #60,UNKNOWNTRAP
        VECTOR  #70,UNKNOWNTRAP
        VECTOR  #80,UNKNOWNTRAP
        VECTOR  #90,INTERRUPT1
        VECTOR  #A0,INTERRUPT2
        VECTOR  #B0,INTERRUPT3TO6
        VECTOR  #C0,INTERRUPT3TO6
        VECTOR  #D0,INTERRUPT3TO6
        VECTOR  #E0,INTERRUPT3TO6
        VECTOR  #F0,INTERRUPT7

; "Privelege" is the spelling that scripts made for the original look for.
        TRAPKIND BUSTRAP,         EXBUSTR,1,"Bus Trap.        "
        TRAPKIND INSTRUCTIONTRAP, EXINSTR,0,"Instruction Trap."
        TRAPKIND PRIVILEGETRAP,   EXEPRIV,0,"Privelege Trap.  "
        TRAPKIND MMUTRAP,         0,      1,"MMU Trap.        "
        TRAPKIND COPROCESSORTRAP, EXECOPR,0,"Coprocessor Trap."
        TRAPKIND UNKNOWNTRAP,     0,      0,"Unknown Trap.    "
        TRAPKIND INTERRUPT1,      0,      0,"Interrupt 1.     "
        TRAPKIND INTERRUPT2,      0,      0,"Interrupt 2.     "
        TRAPKIND INTERRUPT3TO6,   0,      0,"Interrupt 3-6.   "
        TRAPKIND INTERRUPT7,      0,      0,"Interrupt 7.     "

;------------------------------------------------------------------------------
; TRAP -- throw the trap's exception, if the program has a handler for it
;   given   R3 = the record for this kind of trap; R1 and R3 are already saved
; The handler gets R2 from its own record, and all else as the trap found it.

        ALIGN   2
TRAP:   LIL     R1,SAFESTACK+SAVER2
        STORES  R2,R1
        LIL     R2,SAFESTACK
        CPUGET  R1,PSW          ; (nothing so far has changed it)
        STORES  R1,R2
        STORE   R4,R2,SAVER4
        STORE   R5,R2,SAVER5
        STORE   R6,R2,SAVER6
        STORE   R7,R2,SAVER7
        LOADSCC R4,R3           ; hook = kind->hook
        BEQ     UNHANDLED
        LOADSCC R5,R4           ; handler = *hook
        BEQ     UNHANDLED       ; if (!hook || !handler) goto unhandled
        STORES  R0,R4           ; (so that a wild hook cannot trap for ever)
        LOAD    R6,R5,EXOLD
        STORES  R6,R4           ; *hook = handler->old
        LOAD    R6,R5,EXAR
        STORE   R6,R2,SAVER2    ; the program's R2 = handler->ar
        LOAD    R6,R5,EXHAND
        CPUSET  R6,TPC
        UNSAVE
        RTT                     ; resume at handler->hand

;------------------------------------------------------------------------------
; UNHANDLED -- report the trap, and halt with the registers as it found them
;   given   R2 = the activation record, R3 = the record for this kind of trap

UNHANDLED:
        STORE   R3,R2,KIND
        ADDI    R2,R2,ARSIZE
        ADDSI   R3,KINDNAME
        JSR     R1,REPORT       ; report( kind->name )
        LEA     R3,SAYTPC
        CPUGET  R4,TPC
        JSR     R1,REPORT       ; report( saytpc, TPC )
        LOAD    R3,R2,KIND-ARSIZE
        LOADCC  R4,R3,KINDHASTMA
        BEQ     TRAPHALT        ; if (kind->hastma) {
        LEA     R3,SAYTMA
        CPUGET  R4,TMA
        SRU     R4,2
        SL      R4,2
        JSR     R1,REPORT       ;   report( saytma, TMA & ~3 )
        CPUGET  R3,TMA
        TRUNC   R3,2
        LEA     R4,SAYREASONS
        ADDSL   R3,R4,4
        JSR     R1,REPORT       ;   report( sayreasons[TMA & 3] )
TRAPHALT:                       ; }
        ADDI    R2,R2,-ARSIZE
        UNSAVE
        LIL     PC,EXIT         ; a jump that needs no register

SAYTPC: ASCII   "  Trap PC = #%  ",0
SAYTMA: B       LF,HT,HT
        ASCII   "   Trap MA = #%",0
SAYREASONS:                     ; 16 bytes each
        ASCII   " invalid addr  ",0
        ASCII   " cannot fetch  ",0
        ASCII   " cannot STORE  ",0
        ASCII   " cannot LOAD   ",0
