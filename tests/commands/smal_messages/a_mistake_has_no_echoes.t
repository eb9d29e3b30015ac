Each of these has one mistake, and gets one error.

    $ smal misspelt_thrice.a
    2> misspelt_thrice.a:3:4: error: 'LOPP' is not defined; did you mean 'LOOP'?
    2> BR LOPP
    2>    ^~~~
    2> misspelt_thrice.a:4: note: it is also used here, and on 1 more line
    2> LOOP: BEQ LOPP
    [status 1]
    $ smal chain_of_constants.a
    2> chain_of_constants.a:4:5: error: 'GONE' is not defined
    2> A = GONE+1
    2>     ^~~~
    [status 1]
    $ smal data_without_colon.a
    2> data_without_colon.a:4:1: error: 'MSG' is not an instruction; a label needs a colon, as in 'MSG:'
    2> MSG ASCII 'abc'
    2> ^~~
    [status 1]
    $ smal misspelt_directive.a
    2> misspelt_directive.a:4:2: error: 'ASCI' is not an instruction, a directive or a macro; did you mean 'ASCII'?
    2>  ASCI 'abc'
    2>  ^~~~
    [status 1]
    $ smal odd_run.a
    2> odd_run.a:5:4: error: this instruction is at an odd address; put ALIGN 2 after the bytes above it
    2> X: NOP
    2>    ^~~
    [status 1]
    $ smal lost_header.a
    2> lost_header.a:3:5: error: cannot find the file 'board.h'
    2> USE 'board.h'
    2>     ^~~~~~~~~
    [status 1]
    $ smal c_include.a
    2> c_include.a:3:1: error: SMAL includes a file with USE, and its name in quotes
    2> #include <stdio.h>
    2> ^~~~~~~~
    [status 1]
    $ smal fault_in_body.a
    2> fault_in_body.a:6:1: error: LIS loads -128 to 127, not 300; use LIL
    2> M
    2> ^
    2> fault_in_body.a:4:8: note: in the expansion of the macro M
    2> LIS R3,300
    2>        ^~~
    [status 1]
    $ smal unknown_argument.a
    2> unknown_argument.a:6:3: error: 'GONE' is not defined
    2> M GONE
    2>   ^~~~
    [status 1]
    $ smal moved_labels.a
    2> moved_labels.a:4:1: error: 'A' moved from #0 to #192 between the two passes; the size of what is above it must not depend on anything defined later
    2> A: NOP
    2> ^
    2> moved_labels.a:3: note: this depends on 'N', which is defined further down
    2> .=.+N
    [status 1]

The other uses of a name are counted in a note.

    $ smal five_uses.a
    2> five_uses.a:3:3: error: 'X' is not defined
    2> W X
    2>   ^
    2> five_uses.a:4: note: it is also used here, and on 3 more lines
    2> W X,X
    [status 1]
