A header is judged once, needs no title, and may offer names that nobody takes.

    $ mkdir mine course
    $ printf ' EXT OFFERED\nSPARE: W 0\n;%080d\n' 0 >mine/own.h
    $ printf ';%080d\n' 0 | tee course/given.h >mine/stdio.h
    $ printf ' TITLE t\n USE "own.h"\n USE "given.h"\n USE "stdio.h"\n' | tee mine/a.a >mine/b.a
    $ sh findings.sh -U course mine
    mine/own.h:3 long-line

A folder that is searched may be the source's own.

    $ sh findings.sh -U course -U mine mine/a.a
    mine/own.h:3 long-line

A header that is named is judged by itself.

    $ sh findings.sh course/given.h
    course/given.h:1 long-line
