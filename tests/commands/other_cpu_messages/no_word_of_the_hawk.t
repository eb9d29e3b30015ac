A source with another machine's header is told of nothing that the Hawk has.

    $ printf 'USE "with_kinds.h"\nUSE "mistakes.inc"\n' >main.a; smal main.a 2>&1 | grep error:
    mistakes.inc:2:9: error: 'ADD' is not an instruction, a directive or a macro
    mistakes.inc:3:9: error: 'RET' is not an instruction, a directive or a macro
    mistakes.inc:4:17: error: 'PUTCHAR' is not defined
    mistakes.inc:5:18: error: expected the end of the line, or ';' and a comment, not '('
    mistakes.inc:6:1: error: 'NOP' is not an instruction; a label needs a colon, as in 'NOP:'
    mistakes.inc:7:10: error: expected '=' after '.', not 'word'
    $ printf 'USE "plain.h"\nUSE "mistakes.inc"\n' >main.a; smal main.a 2>&1 | grep error:
    mistakes.inc:2:9: error: 'ADD' is not an instruction, a directive or a macro
    mistakes.inc:3:9: error: 'RET' is not an instruction, a directive or a macro
    mistakes.inc:4:17: error: 'PUTCHAR' is not defined
    mistakes.inc:5:18: error: expected the end of the line, or ';' and a comment, not '('
    mistakes.inc:6:1: error: 'NOP' is not an instruction; a label needs a colon, as in 'NOP:'
    mistakes.inc:7:10: error: expected '=' after '.', not 'word'
    $ printf 'USE "registers.h"\n ADD R0,R1\n' >main.a; smal main.a 2>&1 | grep error:
    main.a:2:2: error: 'ADD' is not an instruction, a directive or a macro
    $ printf 'USE "plain.h"\nUSE "stdoi.h"\n' >main.a; smal main.a 2>&1 | grep error:
    main.a:2:5: error: cannot find the file 'stdoi.h'

A header that cannot be found may be for any machine.

    $ printf 'USE "absent.h"\n ADD R0,R1\n' >main.a; smal main.a 2>&1 | grep error:
    main.a:1:5: error: cannot find the file 'absent.h'

The names of ASCII suit them all.

    $ printf 'USE "plain.h"\n B LF\n' >main.a; smal main.a 2>&1 | grep error:
    main.a:2:4: error: 'LF' is not defined; add USE "ascii.h" at the top of the file

Macros of one's own do not make another machine, nor does a table's macro beside the Hawk's library.

    $ printf 'USE "pushing.h"\n SAVE R3\n' >main.a; smal main.a 2>&1 | grep error:
    main.a:2:2: error: 'STORES' is not defined; add USE "hawk.h" at the top of the file
    $ printf 'USE "plain.h"\nUSE "stdio.h"\n CLR R3\n' >main.a; smal main.a 2>&1 | grep error:
    main.a:3:2: error: 'CLR' is not defined; add USE "hawk.h" at the top of the file
    $ printf 'USE "with_kinds.h"\nUSE "hawk.h"\n INC R3\n' >main.a; smal main.a 2>&1 | grep error:
    main.a:3:2: error: 'INC' is not an instruction, a directive or a macro; use ADDSI R3,1
