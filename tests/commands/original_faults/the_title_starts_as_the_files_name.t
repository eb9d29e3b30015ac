It is cut to fit its place in the listing's heading.

    $ echo >m.a && smal m.a
    $ head -n 1 m.l | cut -c 34-62
    m.a                          [newline]
    $ echo >abcdefghijklmnopqrstuvwxyz.a && smal abc*.a
    $ head -n 1 abc*.l | cut -c 34-62
    abcdefghijklmnopqrstuvwxyz   [newline]
