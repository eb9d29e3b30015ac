The line is in MAIN's file at first, and then in the file that is running, or was just listed.

    $ hawk debug macros/first.a macros/second.a
    (hawk) break 6 if R3 >= 0
    Breakpoint 1 at macros/first.a:6 (MAIN, #001000): macros/first.a:6 if R3 >= 0
    (hawk) until F
    Breakpoint 1.
    At macros/first.a:6 (MAIN, #001000)
          6 MAIN:   TWICE R3
    (hawk) until F
    At macros/second.a:5 (F, #001008)
          5 F:      INC R4
    (hawk) tbreak 6
    Breakpoint 2 at macros/second.a:6 (F+2, #00100A)
    (hawk) list first.a:6
          1 ; Calls INC twice by way of TWICE, and jumps to the other module.
          2         USE "hawk.h"
          3         USE "macros.h"
          4         INT MAIN
          5         EXT F
          6 MAIN:   TWICE R3
          7         LIL PC,F
    (hawk) break 7
    Breakpoint 3 at macros/first.a:7 (MAIN+4, #001004)
    (hawk) break 99
    2> <stdin>:7:7: error: macros/first.a has no code at or after line 99
    2> break 99
    2>       ^
    [status 1]

A number that is an address in the user's part of memory stays one.

    $ echo 'break 4100' | hawk debug sum.a
    Breakpoint 1 at sum.a:12 (MAIN+4, #001004)

With no monitor that is any even number, so one that starts no line gets a note.

    $ hawk debug bare_lines.a
    (hawk) break 4
    Breakpoint 1 at bare_lines.a:5 (#000004)
    (hawk) break 2
    Breakpoint 2 at bare_lines.a:4 (#000002)
    2> note: 2 is taken as an address here; for the line, write bare_lines.a:2
    (hawk) break 5
    Breakpoint 3 at bare_lines.a:5 (#000004)

For `until` it is always an address.

    $ echo 'until 14' | hawk debug sum.a
    The program is idle: it is waiting for a key.
    At <hawk>/[...] (WAITFORKEY[...]), called from sum.a:19
    [...]
    2> note: 14 is taken as an address here; for the line, write sum.a:14
