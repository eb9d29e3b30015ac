It searches backwards, but the machine does not move.

    $ hawk debug sum.a
    (hawk) c
    The program is idle: it is waiting for a key.
    ...
    (hawk) set $now = steps
    (hawk) last-write R9
    R9 changed from 0 (#00000000) to 10 (#0000000A) by sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    `reverse-step [...]` goes back to there.
    (hawk) expect steps == $now
    (hawk) expect idle

It says when there was no write, and when a command came after it.

    (hawk) last-write R14
    No instruction has written R14 since power-on.
    (hawk) set R9 = 1
    (hawk) last-write R9
    R9 changed from 0 (#00000000) to 10 (#0000000A) by sum.a:14 (AFTER, #00100A)
         14 AFTER:  MOVE    R9,R3
    `reverse-step [...]` goes back to there. A command has changed it since.
