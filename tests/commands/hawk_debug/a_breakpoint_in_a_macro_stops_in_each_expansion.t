A line of a macro's body means that line of every expansion.  The MACRO line means the first with code.

    $ hawk debug macro-body.a
    (hawk) break macro-body.a:4
    Breakpoint 1 at macro-body.a:4 in the macro BUMP, called at macro-body.a:8 (MAIN+4, #001004)
    (hawk) tbreak 3
    Breakpoint 2 at macro-body.a:4 in the macro BUMP, called at macro-body.a:8 (MAIN+4, #001004)
    (hawk) delete 2
    (hawk) c
    Breakpoint 1, at macro-body.a:4 in the macro BUMP.
          4           ADDSI r,1
    At macro-body.a:8 (MAIN+4, #001004)
          8         BUMP R3
    (hawk) expect PC == MAIN + 4

The macros may be in a header that several modules use, and may call one another.

    $ cd macros
    $ hawk debug first.a second.a
    (hawk) break macros.h:3
    Breakpoint 1 at macros.h:4 in the macro INC, called at first.a:6 (MAIN, #001000) and at first.a:6 (MAIN+2, #001002) and at second.a:5 (F, #001008)
    (hawk) break macros.h:8
    Breakpoint 2 at macros.h:8 in the macro TWICE, called at first.a:6 (MAIN+2, #001002)
    (hawk) delete 2
    (hawk) c
    Breakpoint 1, at macros.h:4 in the macro INC.
          4           ADDSI r,1
    At first.a:6 (MAIN, #001000)
          6 MAIN:   TWICE R3
    (hawk) c
    Breakpoint 1, at macros.h:4 in the macro INC.
          4           ADDSI r,1
    At first.a:6 (MAIN+2, #001002)
          6 MAIN:   TWICE R3
    (hawk) c
    Breakpoint 1, at macros.h:4 in the macro INC.
          4           ADDSI r,1
    At second.a:5 (F, #001008)
          5 F:      INC R4
    (hawk) rc
    Breakpoint 1, at macros.h:4 in the macro INC.
          4           ADDSI r,1
    At first.a:6 (MAIN+2, #001002)
          6 MAIN:   TWICE R3
    (hawk) reload
    At <hawk>/[...] (EXIT[...])
    [...]
    (hawk) info breakpoints
    Breakpoint 1 at macros.h:4 in the macro INC, called at first.a:6 (MAIN, #001000) and at first.a:6 (MAIN+2, #001002) and at second.a:5 (F, #001008); hit 4 times
    (hawk) break macros.h:11
    2> <stdin>:10:7: error: this line is in the macro NEVER, and no call of that has made code at or after it
    2> break macros.h:11
    2>       ^
    [status 1]
    (hawk) break macros.h:1
    2> <stdin>:11:7: error: macros.h has no code at or after line 1
    2> break macros.h:1
    2>       ^
    [status 1]

A stored table has no such lines, so the sources are assembled again.

    $ smal first.a && smal second.a && hawklink first.o second.o
    $ echo 'break macros.h:4' | hawk debug link.o
    Breakpoint 1 at macros.h:4 in the macro INC, called at first.a:6 (MAIN, #001000) and at first.a:6 (MAIN+2, #001002) and at second.a:5 (F, #001008)
    $ mkdir headers && mv macros.h headers
    $ echo 'break macros.h:4' | hawk debug -U headers link.o
    Breakpoint 1 at headers/macros.h:4 in the macro INC, called at first.a:6 (MAIN, #001000) and at first.a:6 (MAIN+2, #001002) and at second.a:5 (F, #001008)

If that cannot be done, the debugger says what it does not know.

    $ echo 'break macros.h:4' | hawk debug link.o
    2> <stdin>:1:7: error: the program has no source called macros.h; a stored debug table has no lines of macros, and second.a cannot be assembled as it was, so its calls of them are not known
    2> break macros.h:4
    2>       ^
    [status 1]
    $ mv headers/macros.h . && echo '; changed' >>second.a
    $ echo 'break macros.h:4' | hawk debug link.o
    Breakpoint 1 at macros.h:4 in the macro INC, called at first.a:6 (MAIN, #001000) and at first.a:6 (MAIN+2, #001002)
    2> second.a: note: this file has changed since it was assembled, so its lines are not shown; assemble and link again
    2> note: a stored debug table has no lines of macros, and second.a cannot be assembled as it was, so its calls of them are not known
    $ cd ..
    $ smal macro-body.a && hawklink macro-body.o && rm macro-body.a
    $ echo 'break macro-body.a:4' | hawk debug link.o
    Breakpoint 1 at macro-body.a:6 (MAIN, #001000)
    2> note: line 4 has no code of its own, and without the source a stored debug table cannot show whether it is in a macro
