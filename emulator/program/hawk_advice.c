/* The hints are mostly for those who come from MIPS, RISC-V, ARM or x86.  In their examples R3 is
 * the result, and R4 and R5 are the operands.  Each part of a hint, up to a semicolon, has one
 * sequence of instructions at most, which tests/commands/test_other_machines.c runs. */
#include "program/hawk_advice.h"

static const char *const machine_headers[] = {"hawk.h", "hawk.macs", "sparrowhawk.h", NULL};

/* monitor.h is last because it has the older forms of names that the others define. */
static const char *const suggested_headers[] = {"hawk.h",       "stdio.h", "stdlib.h", "string.h",
                                                "exceptions.h", "float.h", "ascii.h",  "stream.h",
                                                "monitor.h",    NULL};

#define OPERATIONS(names, advice)                                                                  \
    { " " names " ", true, advice }

static const SmalHint hints[] = {
    /* Loads and stores */
    OPERATIONS("LW LD LDR LDW LOADW",
               "LOAD R3,R4,8 loads the word at R4 + 8; LOADS R3,R4 loads the one at R4"),
    OPERATIONS("SW SD ST STR STW STOREW",
               "STORE R3,R4,8 stores R3 at R4 + 8; STORES R3,R4 stores it at R4"),
    OPERATIONS("LBU LDB LDRB LOADB LODSB",
               "the Hawk loads whole words, so for the byte at R4 use LOADS R3,R4 and then "
               "EXTB R3,R3,R4"),
    OPERATIONS("LB LDRSB", "the Hawk loads whole words, so for the signed byte at R4 use "
                           "LOADS R3,R4 and then EXTB R3,R3,R4 and SXT R3,8"),
    OPERATIONS("LHU LDH LDRH LOADH",
               "the Hawk loads whole words, so for the halfword at R4 use LOADS R3,R4 and then "
               "EXTH R3,R3,R4"),
    OPERATIONS("LH LDRSH", "the Hawk loads whole words, so for the signed halfword at R4 use "
                           "LOADS R3,R4 and then EXTH R3,R3,R4 and SXT R3,16"),
    OPERATIONS("SB STB STRB STOREB STOSB",
               "the Hawk stores whole words, so to put the byte R3 at R4 use LOADS R5,R4 and then "
               "STUFFB R5,R3,R4 and STORES R5,R4"),
    OPERATIONS("SH STH STRH STOREH",
               "the Hawk stores whole words, so to put the halfword R3 at R4 use LOADS R5,R4 and "
               "then STUFFH R5,R3,R4 and STORES R5,R4"),
    OPERATIONS("MOVB", "for the byte at R4 use LOADS R3,R4 and then EXTB R3,R3,R4; to put one "
                       "there use LOADS R5,R4 and then STUFFB R5,R3,R4 and STORES R5,R4"),
    OPERATIONS("LL LDREX", "LOADL R3,R4 loads the word at R4 and reserves it"),
    OPERATIONS("SC STREX", "after LOADL R5,R4 has reserved a word, STOREC R3,R4 stores to it, or "
                           "sets V if it cannot"),
    OPERATIONS("PUSH PUSHL PUSHQ STM STMFD STMDB STP",
               "the stack grows upward, so with R2 at its first free word, push each register "
               "with STORES R3,R2 and then ADDSI R2,4"),
    OPERATIONS("POP POPL POPQ LDM LDMFD LDMIA LDP",
               "the stack grows upward, so pop each register with ADDSI R2,-4 and then "
               "LOADS R3,R2"),

    /* Copies and constants */
    OPERATIONS("MOV MV MOVL MOVQ MOVS MOVW",
               "MOVE R3,R4 copies R4 to R3; LIL R3,100 loads a constant; LOADS R3,R4 loads the "
               "word at R4; STORES R3,R4 stores one there"),
    OPERATIONS("LI LDI LOADI MOVI MOVEI",
               "LIS R3,100 loads a constant of -128 to 127; LIL R3,100000 loads one of 24 bits; "
               "LIW R3,#12345678 loads any"),
    OPERATIONS("LUI MOVT MOVK", "LIW R3,#12345678 loads all 32 bits of a constant"),
    OPERATIONS("LA ADR ADRP AUIPC LEAL LEAQ",
               "LEA R3,NAME loads the address of a label in this module; LIL R3,NAME loads any "
               "address"),
    OPERATIONS("XCHG SWAP", "exchange two registers through a third, with MOVE R5,R3 and then "
                            "MOVE R3,R4 and MOVE R4,R5"),
    OPERATIONS("MOVZX MOVZBL UXTB UXTH",
               "TRUNC R3,8 extends a byte with zeros; TRUNC R3,16 extends a halfword"),
    OPERATIONS("MOVSX MOVSBL SXTB SXTH SEB SEH CBW CWDE",
               "SXT R3,8 extends the sign of a byte; SXT R3,16 extends that of a halfword"),

    /* Arithmetic */
    OPERATIONS("ADDU ADDS ADDL ADDQ ADDW ADDIU ADDIW",
               "ADD R3,R4,R5 adds registers, signed or not; ADDI R3,R4,100 adds a constant"),
    OPERATIONS("SUBU SUBS SUBL SUBQ SUBW",
               "SUB R3,R4,R5 subtracts R5 from R4, signed or not; ADDI R3,R4,-100 subtracts a "
               "constant"),
    OPERATIONS("SUBI SUBIU SUBSI", "add a negative constant, as in ADDI R3,R4,-100; for -8 to -1 "
                                   "there is also ADDSI R3,-1"),
    OPERATIONS("RSB RSBS", "SUB R3,R5,R4 subtracts R4 from R5"),
    OPERATIONS("INC INCL INCQ", "use ADDSI R3,1"),
    OPERATIONS("DEC DECL DECQ", "use ADDSI R3,-1"),
    OPERATIONS("NEGU NEGS NEGL NEGQ", "use NEG R3,R4"),
    OPERATIONS("ADC ADCS", "ADDC R3,R4 adds R4 and the carry to R3"),
    OPERATIONS("SBC SBCS SBB", "SUBB R3,R4 subtracts R4 and the borrow from R3"),
    OPERATIONS("MUL MULS MULT MULU MULTU MULI MULW IMUL IMULL IMULQ MLA",
               "for R3 = R3 * R4, call TIMES from stdlib.h, with LIL R1,TIMES and JSRS R1,R1"),
    OPERATIONS("DIV DIVU UDIV IDIV IDIVL IDIVQ SDIV REM REMU MOD",
               "call DIVIDEU from stdlib.h, with LIL R1,DIVIDEU and JSRS R1,R1; it divides R3 by "
               "R4, and leaves the quotient in R3 and the remainder in R4; it is unsigned, so "
               "deal with signs yourself"),
    OPERATIONS("MFLO MFHI", "TIMES and DIVIDEU, from stdlib.h, leave the product or quotient in "
                            "R3, and the remainder in R4"),
    OPERATIONS("FADD FSUB FMUL FDIV FSQRT FLD FST FLW FSW VADD VSUB VMUL VDIV ADDSS ADDSD "
               "ADD.S ADD.D SUB.S SUB.D MUL.S MUL.D DIV.S DIV.D FADD.S FADD.D FMUL.S FMUL.D",
               "floating point is done by COSET and COGET, with the names in float.h"),

    /* Logic and shifts */
    OPERATIONS("ANDI ANDS ANDL ANDQ",
               "AND takes two registers, so load a constant first, as in LIL R4,#F0 and then "
               "AND R3,R4; to keep only the low bits, give their number, as in TRUNC R3,4"),
    OPERATIONS("ORI ORR ORRS ORL ORQ",
               "OR takes two registers, so load a constant first, as in LIL R4,#F0 and then "
               "OR R3,R4"),
    OPERATIONS("XOR EOR EORS XORL XORQ",
               "use EQU R3,R4 and then NOT R3; to clear a register, use CLR R3"),
    OPERATIONS("XORI", "load the constant first, as in LIL R4,#F0 and then EQU R3,R4 and NOT R3"),
    OPERATIONS("NOR", "use OR R3,R4 and then NOT R3"),
    OPERATIONS("MVN NOTL NOTQ", "use MOVE R3,R4 and then NOT R3"),
    OPERATIONS("BIC", "to clear the bits of R4 in R3, use NOT R4 and then AND R3,R4"),
    OPERATIONS("SLL SLLI SHL SHLL SHLQ SAL SALL LSL LSLS ASL",
               "SL R3,2 shifts left, by a constant of 1 to 16; MOVESL R3,R4,2 shifts a copy of R4"),
    OPERATIONS("SRL SRLI SHR SHRL SHRQ LSR LSRS",
               "SRU R3,2 shifts right and brings in zeros, by a constant of 1 to 16"),
    OPERATIONS("SRA SRAI SAR SARL SARQ ASR ASRS",
               "SR R3,2 shifts right and keeps the sign, by a constant of 1 to 16"),
    OPERATIONS("SLLV SRLV SRAV", "SL, SRU and SR shift only by a constant, so shift one place at "
                                 "a time in a loop"),
    OPERATIONS("ROR ROTR", "to rotate right by one place, use SRU R3,1 and then ADJUST R3,CMSB"),
    OPERATIONS("RCL", "ROL R3 rotates left by one place, through the carry"),

    /* Tests */
    OPERATIONS("CMPL CMPQ TEQ", "CMP R4,R5 sets the flags by R4 - R5; CMPI R4,100 compares with a "
                                "constant"),
    OPERATIONS("CMN", "ADD R0,R4,R5 sets the flags by the sum, and keeps no result"),
    OPERATIONS("TST TESTL TESTQ",
               "TESTR R3 sets the flags by a register; to test it under the mask R4, use "
               "MOVE R5,R3 and then AND R5,R4"),
    OPERATIONS("SLT", "compare and branch, as in CMP R4,R5 and then BLT NAME"),
    OPERATIONS("SLTU", "compare and branch, as in CMP R4,R5 and then BLTU NAME"),
    OPERATIONS("SLTI", "compare and branch, as in CMPI R4,100 and then BLT NAME"),
    OPERATIONS("SLTIU", "compare and branch, as in CMPI R4,100 and then BLTU NAME"),

    /* Branches */
    OPERATIONS("B J JMP BRA GOTO", "BR NAME branches to a label nearby; JUMP NAME reaches further"),
    OPERATIONS("JE JZ B.EQ", "use BEQ NAME"),
    OPERATIONS("JNE JNZ BNZ B.NE", "use BNE NAME"),
    OPERATIONS("JL JNGE JLT B.LT", "use BLT NAME"),
    OPERATIONS("JLE JNG B.LE", "use BLE NAME"),
    OPERATIONS("JG JNLE JGT B.GT", "use BGT NAME"),
    OPERATIONS("JGE JNL B.GE", "use BGE NAME"),
    OPERATIONS("JB JNAE BLO B.LO", "use BLTU NAME"),
    OPERATIONS("JBE JNA BLS B.LS", "use BLEU NAME"),
    OPERATIONS("JA JNBE BHI B.HI", "use BGTU NAME"),
    OPERATIONS("JAE JNB BHS B.HS", "use BGEU NAME"),
    OPERATIONS("JS BMI B.MI", "use BNS NAME"),
    OPERATIONS("JNS BPL B.PL", "use BNR NAME"),
    OPERATIONS("JO", "use BVS NAME"),
    OPERATIONS("JNO BVC", "use BVR NAME"),
    OPERATIONS("BCC", "use BCR NAME"),
    OPERATIONS("JC", "BCS NAME branches if a sum carried; BLTU NAME branches if a difference "
                     "borrowed"),
    OPERATIONS("JNC", "BCR NAME branches if a sum did not carry; BGEU NAME branches if a "
                      "difference did not borrow"),
    OPERATIONS("BEQZ CBZ JCXZ JECXZ SEQZ", "use TESTR R3 and then BEQ NAME"),
    OPERATIONS("BNEZ CBNZ SNEZ", "use TESTR R3 and then BNE NAME"),
    OPERATIONS("BLTZ", "use TESTR R3 and then BLT NAME"),
    OPERATIONS("BLEZ", "use TESTR R3 and then BLE NAME"),
    OPERATIONS("BGTZ", "use TESTR R3 and then BGT NAME"),
    OPERATIONS("BGEZ", "use TESTR R3 and then BGE NAME"),
    OPERATIONS("TBZ", "to branch if bit 5 is 0, use BITTST R3,5 and then BBR NAME"),
    OPERATIONS("TBNZ BT", "to branch if bit 5 is 1, use BITTST R3,5 and then BBS NAME"),
    OPERATIONS("LOOP DJNZ", "count down with ADDSI R3,-1 and then BNE NAME"),

    /* Calls and the system */
    OPERATIONS("CALL CALLQ JAL BL",
               "call a routine of this module with JSR R1,NAME; call any with LIL R1,NAME and "
               "JSRS R1,R1"),
    OPERATIONS("JALR BLX BLR", "JSRS R1,R4 calls the routine whose address is in R4"),
    OPERATIONS("RET RETN RETQ RETURN RTS",
               "a routine returns with JUMPS R1 while R1 still holds its return address; one "
               "that saved it with STORES R1,R2 returns with LOADS PC,R2"),
    OPERATIONS("JR BX",
               "JUMPS R1 jumps to the address in a register, and so returns; a routine that "
               "saved its return address with STORES R1,R2 returns with LOADS PC,R2"),
    OPERATIONS("ENTER LEAVE", "there is no frame pointer, so move R2 past your record before a "
                              "call with ADDI R2,R2,ARSIZE; move it back with ADDI R2,R2,-ARSIZE"),
    OPERATIONS("SYSCALL ECALL SVC SWI",
               "call the monitor's routines, from stdio.h and stdlib.h, as in LIL R1,PUTCHAR and "
               "JSRS R1,R1"),
    OPERATIONS("HALT HLT STOP", "return from MAIN, or jump to address 0 with LIL PC,0"),
    OPERATIONS("IRET ERET MRET SRET RTI", "a trap handler returns with RTT"),
    OPERATIONS("MFC0 CSRR MRS", "read a control register as in CPUGET R3,PSW"),
    OPERATIONS("MTC0 CSRW MSR", "write a control register as in CPUSET R3,PSW"),

    /* The directives of other assemblers */
    OPERATIONS(".BYTE BYTE DB DCB", "store bytes as in B 1,2"),
    OPERATIONS(".HALF .HWORD .SHORT DCW", "store halfwords as in H 1,2"),
    OPERATIONS(".WORD .LONG WORD DW DD DCD",
               "store words of 32 bits as in W 1,2; store halfwords as in H 1,2"),
    OPERATIONS(".ASCII .ASCIIZ .ASCIZ .STRING ASCIIZ ASCIZ",
               "store a string and its zero byte as in ASCII \"text\",0"),
    OPERATIONS(".SPACE .SKIP .ZERO .COMM .DATA .BSS RESB RESD",
               "code and its data are in ROM, so reserve RAM for variables as in COMMON BLOCK,40"),
    OPERATIONS(".TEXT .SECTION SECTION", "SMAL has no sections, so leave this line out"),
    OPERATIONS(".GLOBL .GLOBAL GLOBAL PUBLIC EXPORT", "export a label as in INT NAME"),
    OPERATIONS(".EXTERN EXTERN IMPORT", "import a name as in EXT PUTCHAR"),
    OPERATIONS(".ALIGN .BALIGN .P2ALIGN", "give the number of bytes, as in ALIGN 4"),
    OPERATIONS(".EQU .EQV .SET", "a constant is defined with '=', as in 'N = 1'"),
    OPERATIONS(".ORG ORG", "the location is set with '=', as in '. = #100'"),

    /* The Hawk of earlier years */
    OPERATIONS("SSQADJ", "the Hawk had it until 2002, and now has ADJUST R3,SSQ"),
    OPERATIONS("EX3ADJ", "the Hawk had it until 2002, and now has ADJUST R3,EX3"),
    OPERATIONS("BCDGET", "the Hawk had it until 2002, and now corrects a decimal sum with "
                         "ADJUST R3,BCD"),
    {" DSPAT DSPCH DSPST DSPHX DSPDEC DSPDECU KBGETC KBGETS DIVIDE ", false,
     "this name of 2004 needs an EXT line, or USE \"hawk.macs\" and USE \"monitor.h\""},
    {0}};

static const SmalHint on_three_operands[] = {
    OPERATIONS("BEQ BNE BLT BLE BGT BGE BLTU BLEU BGTU BGEU",
               "a branch tests the flags, so put a comparison such as CMP R4,R5 above it"),
    OPERATIONS("AND OR",
               "the first register is also the result, so name it only once, or if the result "
               "goes in a third register, MOVE one operand there first"),
    {0}};

const SmalAdvice hawk_advice = {.machine_headers = machine_headers,
                                .ascii_header = "ascii.h",
                                .suggested_headers = suggested_headers,
                                .hints = hints,
                                .on_three_operands = on_three_operands,
                                .on_index_in_parentheses = "an index comes first, as in R2,4",
                                .mistaken_for_assignment = "EQU"};
