An error is shown where its text was written, with a note for each macro and file on the way.

    $ smal uses_part.a
    2> part.h:5:6: error: STORES needs a register here, R0 to R15, not 19
    2> PUSH 19
    2>      ^~
    2> part.h:2:8: note: in the expansion of the macro PUSH
    2> STORES 19,R2
    2>        ^~
    2> uses_part.a:4:1: note: in the file that is used here
    2> USE 'part.h'
    2> ^~~
    [status 1]

A label that moves has a note of the line that moved it.

    $ smal later_size.a
    2> later_size.a:3:1: error: 'AFTER' moved from #0 to #4 between the two passes; the size of what is above it must not depend on anything defined later
    2> AFTER:
    2> ^~~~~
    2> later_size.a:2: note: this depends on 'ROOM', which is defined further down
    2> .=.+ROOM
    [status 1]
    $ smal later_macro.a
    2> later_macro.a:3:1: error: 'X' moved from #0 to #1 between the two passes; the size of what is above it must not depend on anything defined later
    2> X:
    2> ^
    2> later_macro.a:2: note: this depends on 'PAD', which is defined further down
    2>  PAD
    [status 1]
