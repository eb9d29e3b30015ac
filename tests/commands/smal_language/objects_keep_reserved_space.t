An object ends at the highest location that was reached, and a common block has its whole size.

    $ smal empty.a && cat empty.o
    R=.
    $ smal gap_at_end.a && cat gap_at_end.o
    R=.
    W#00000001
    .=#0000000C+R
    $ smal backwards.a && cat backwards.o
    R=.
    .= R
    $ smal large_common.a && cat large_common.o
    R=.
    IF\DEF(SX)
     SX=#10004
    ENDIF
    IF\DEF(RX)
     RX=C
     C=C+SX
     CT=.
     .=C
     .=CT
    ENDIF
    $ smal negative_common.a
    2> negative_common.a:2:10: error: the size of a common block cannot be negative, and this is -4
    2> COMMON X,-4
    2>          ^~
    [status 1]
