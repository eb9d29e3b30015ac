Each of these has two mistakes, and gets two errors.

    $ smal two_names.a
    2> two_names.a:3:3: error: 'ONE' is not defined
    2> W ONE
    2>   ^~~
    2> two_names.a:4:3: error: 'OTHER' is not defined
    2> W OTHER
    2>   ^~~~~
    [status 1]
    $ smal two_arguments.a
    2> two_arguments.a:6:3: error: LIS loads -128 to 127, not 300; use LIL
    2> M 300
    2>   ^~~
    2> two_arguments.a:4:8: note: in the expansion of the macro M
    2> LIS R3,300
    2>        ^~~
    2> two_arguments.a:7:3: error: LIS loads -128 to 127, not 300; use LIL
    2> M 300
    2>   ^~~
    2> two_arguments.a:4:8: note: in the expansion of the macro M
    2> LIS R3,300
    2>        ^~~
    [status 1]
    $ smal two_lines.a
    2> two_lines.a:3:8: error: LIS loads -128 to 127, not 300; use LIL
    2> LIS R3,300
    2>        ^~~
    2> two_lines.a:4:8: error: LIS loads -128 to 127, not 300; use LIL
    2> LIS R3,300
    2>        ^~~
    [status 1]
    $ smal two_moves.a
    2> two_moves.a:4:1: error: 'A' moved from #0 to #2 between the two passes; the size of what is above it must not depend on anything defined later
    2> A: NOP
    2> ^
    2> two_moves.a:3: note: this depends on 'M', which is defined further down
    2> .=.+M
    2> two_moves.a:6:1: error: 'C' moved from #2 to #6 between the two passes; the size of what is above it must not depend on anything defined later
    2> C: NOP
    2> ^
    2> two_moves.a:5: note: this depends on 'N', which is defined further down
    2> .=.+N
    [status 1]
