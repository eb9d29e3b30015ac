A source needs no suffix, and a dot in its folder's name is not one.

    $ mkdir v1.2 && cp byte.a v1.2/prog
    $ smal v1.2/prog -D && ls v1.2
    prog
    prog.d
    prog.dbg
    prog.l
    prog.o

With -L there is no listing.

    $ cp byte.a 'a b.a'
    $ smal -L -- 'a b.a' && ls 'a b'*
    a b.a
    a b.dbg
    a b.o
