A name that means nothing gets a guess at what was meant.

    $ smal swapped_letters.a
    2> swapped_letters.a:3:10: error: 'LOPO' is not defined; did you mean 'LOOP'?
    2> LOOP: BR LOPO
    2>          ^~~~
    [status 1]
    $ smal swapped_at_end.a
    2> swapped_at_end.a:3:2: error: 'JUMSP' is not an instruction, a directive or a macro; did you mean 'JUMPS'?
    2>  JUMSP R1
    2>  ^~~~~
    2> swapped_at_end.a:6:5: error: 'ROSW' is not defined; did you mean 'ROWS'?
    2>  W  ROSW
    2>     ^~~~
    [status 1]
    $ smal small_register.a
    2> small_register.a:3:6: error: 'r3' is not defined; did you mean 'R3'? Upper and lower case differ
    2> MOVE r3,R4
    2>      ^~
    [status 1]
    $ smal misspelt_instruction.a
    2> misspelt_instruction.a:3:2: error: 'LAOD' is not an instruction, a directive or a macro; did you mean 'LOAD'?
    2>  LAOD R3,R2,4
    2>  ^~~~
    [status 1]
    $ smal no_colon.a
    2> no_colon.a:3:1: error: 'AGAIN' is not an instruction; a label needs a colon, as in 'AGAIN:'
    2> AGAIN NOP
    2> ^~~~~
    [status 1]
    $ smal no_stdio.a
    2> no_stdio.a:3:8: error: 'PUTS' is not defined; add USE "stdio.h" at the top of the file
    2> LIL R1,PUTS
    2>        ^~~~
    [status 1]
    $ smal small_instruction.a
    2> small_instruction.a:3:2: error: 'load' is not an instruction, a directive or a macro; did you mean 'LOAD'? Upper and lower case differ
    2>  load R3,R2,4
    2>  ^~~~
    [status 1]
    $ smal case_before_header.a
    2> case_before_header.a:3:10: error: 'EXIT' is not defined; did you mean 'exit'? Upper and lower case differ
    2> exit: BR EXIT
    2>          ^~~~
    [status 1]
    $ smal small_at_margin.a
    2> small_at_margin.a:3:1: error: 'nop' is not an instruction, a directive or a macro; did you mean 'NOP'? Upper and lower case differ
    2> nop
    2> ^~~
    [status 1]
    $ smal foreign_instruction.a
    2> foreign_instruction.a:3:2: error: 'RET' is not an instruction, a directive or a macro; a routine returns with JUMPS R1 while R1 still holds its return address; one that saved it with STORES R1,R2 returns with LOADS PC,R2
    2>  RET
    2>  ^~~
    [status 1]
    $ smal name_of_2004.a
    2> name_of_2004.a:3:8: error: 'DSPST' is not defined; this name of 2004 needs an EXT line, or USE "hawk.macs" and USE "monitor.h"
    2> LIL R1,DSPST
    2>        ^~~~~
    [status 1]
    $ smal index_in_parentheses.a
    2> index_in_parentheses.a:3:10: error: expected a comma, not '('; an index comes first, as in R2,4
    2> LOAD R3,4(R2)
    2>          ^
    [status 1]
    $ smal register_16.a
    2> register_16.a:3:5: error: there is no register 'R16'
    2> CLR R16
    2>     ^~~
    [status 1]
    $ smal label_like_instruction.a
    2> label_like_instruction.a:4:1: error: a label needs a colon, as in 'SUB:'
    2> SUB LIS R3,1
    2> ^~~
    [status 1]
    $ smal equ.a
    2> equ.a:3:1: error: a constant is defined with '=', as in 'N = 1'
    2> N EQU 5
    2> ^
    [status 1]
    $ smal register_as_label.a
    2> register_as_label.a:3:1: error: 'R1' is already defined by hawk.h
    2> R1: NOP
    2> ^~
    [status 1]
    $ smal no_hawk_h.a
    2> no_hawk_h.a:2:1: error: 'LIS' is not defined; add USE "hawk.h" at the top of the file
    2> LIS R3,1
    2> ^~~
    [status 1]
