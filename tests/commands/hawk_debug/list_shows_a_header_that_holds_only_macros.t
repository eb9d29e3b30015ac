Such a header made no bytes, so no debug table has it.  Once it is listed, a bare number is a line of it.

    $ cd macros
    $ hawk debug first.a second.a
    (hawk) list macros.h:4
          1 ; Macros, and nothing else, so no debug table names this file.
          2         MACRO INC r
          3           ; a comment
          4           ADDSI r,1
          5         ENDMAC
          6         MACRO TWICE r
          7           INC r
          8           INC r
          9         ENDMAC
         10         MACRO NEVER
    (hawk) list
         11           NOP
         12         ENDMAC
    (hawk) list 2
          1 ; Macros, and nothing else, so no debug table names this file.
          2         MACRO INC r
          3           ; a comment
          4           ADDSI r,1
          5         ENDMAC
          6         MACRO TWICE r
          7           INC r
          8           INC r
          9         ENDMAC
         10         MACRO NEVER
    (hawk) break 4
    Breakpoint 1 at macros.h:4 in the macro INC, called at first.a:6 (MAIN, #001000) and at first.a:6 (MAIN+2, #001002) and at second.a:5 (F, #001008)
    (hawk) list macros.h:99
    2> <stdin>:5:17: error: macros.h has no line 94, or cannot be read
    2> list macros.h:99
    2>                 ^
    [status 1]
    (hawk) list other.h:4
    2> <stdin>:6:6: error: the program has no source called other.h
    2> list other.h:4
    2>      ^
    [status 1]
    (hawk) list first.a:1
          1 ; Calls INC twice by way of TWICE, and jumps to the other module.
          2         USE "hawk.h"
          3         USE "macros.h"
          4         INT MAIN
          5         EXT F
          6 MAIN:   TWICE R3
          7         LIL PC,F
    [status 1]
