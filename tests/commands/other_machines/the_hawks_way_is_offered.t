test_other_machines.c runs what each hint offers, between before.inc and after.inc.

    $ smal habits.a
    2> habits.a:3:9: error: 'LOADB' is not an instruction, a directive or a macro; the Hawk loads whole words, so for the byte at R4 use LOADS R3,R4 and then EXTB R3,R3,R4
    2> MAIN:   LOADB   R3,R4
    2>         ^~~~~
    2> habits.a:4:9: error: 'ANDI' is not an instruction, a directive or a macro; AND takes two registers, so load a constant first, as in LIL R4,#F0 and then AND R3,R4; to keep only the low bits, give their number, as in TRUNC R3,4
    2>         ANDI    R3,1
    2>         ^~~~
    2> habits.a:5:9: error: 'lw' is not an instruction, a directive or a macro; LOAD R3,R4,8 loads the word at R4 + 8; LOADS R3,R4 loads the one at R4
    2>         lw      $t0,4($sp)
    2>         ^~
    2> habits.a:6:9: error: 'b' is not an instruction, a directive or a macro; BR NAME branches to a label nearby; JUMP NAME reaches further
    2>         b       MAIN
    2>         ^
    2> habits.a:7: note: it is also used here, and on 1 more line
    2>         b.eq    MAIN
    2> habits.a:7:9: error: 'b.eq' is not an instruction; use BEQ NAME
    2>         b.eq    MAIN
    2>         ^~~~
    2> habits.a:8:9: error: 'b.al' is not an instruction; no name has a dot in it
    2>         b.al    MAIN
    2>         ^~~~
    2> habits.a:9:20: error: too many operands for BEQ; it is written 'BEQ address'; a branch tests the flags, so put a comparison such as CMP R4,R5 above it
    2>         BEQ     R3,R4,MAIN
    2>                    ^~
    2> habits.a:10:23: error: too many operands for AND; it is written 'AND dst,src'; the first register is also the result, so name it only once, or if the result goes in a third register, MOVE one operand there first
    2>         AND     R3,R4,R5
    2>                       ^~
    2> habits.a:11:9: error: '.word' is not a directive; store words of 32 bits as in W 1,2; store halfwords as in H 1,2
    2>         .word   1
    2>         ^~~~~
    2> habits.a:12:1: error: 'ret' is not an instruction; a routine returns with JUMPS R1 while R1 still holds its return address; one that saved it with STORES R1,R2 returns with LOADS PC,R2; if it is a label, add a colon
    2> ret
    2> ^~~
    [status 1]
    $ smal arm_branch.a
    2> arm_branch.a:4: error: B stores a byte, and is not a branch; BR NAME branches to a label nearby; JUMP NAME reaches further
    2>         B       AGAIN
    [status 1]
    $ smal before_2002.a
    2> before_2002.a:4:2: error: 'SSQADJ' is not an instruction, a directive or a macro; the Hawk had it until 2002, and now has ADJUST R3,SSQ
    2>         SSQADJ  R3
    2>         ^~~~~~
    [status 1]

A name of the program's own comes first.

    $ smal own_names.a
    2> own_names.a:5:9: error: 'PUSH' is not an instruction, a directive or a macro; did you mean 'Push'? Upper and lower case differ
    2>         PUSH
    2>         ^~~~
    2> own_names.a:7:1: error: 'RETURN' is not an instruction; a label needs a colon, as in 'RETURN:'
    2> RETURN
    2> ^~~~~~
    [status 1]
