The source has 21 lines, which is one page of 100, or two of 15.

    $ cd flags
    $ { echo "USE 'k.h'"; yes '' | head -n 20; } >m.a
    $ smal -P 6 -U one m.a -U two -D -P 100
    $ cat m.d
    	K	=#00000002
    $ grep -c Page m.l
    1
    $ smal -U one -P 15 m.a && grep -c Page m.l
    2
    $ rm m.l m.d
    $ smal m.a -L -U one && ls m.*
    m.a
    m.dbg
    m.o
