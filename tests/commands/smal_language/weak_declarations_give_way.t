A weak import holds only if the program has no such name, above it or below.

    $ smal weak_alone.a && cat weak_alone.o
    R=.
    W RX
    $ smal weak_then_label.a && cat weak_then_label.o
    R=.
    W#00000004+R
    $ smal label_then_weak.a && cat label_then_weak.o
    R=.
    W R
    $ smal weak_alias.a && cat weak_alias.o
    R=.
    W RX
    $ smal weak_then_common.a && cat weak_then_common.o
    R=.
    W RX
    IF\DEF(SX)
     SX=#0004
    ENDIF
    IF\DEF(RX)
     RX=C
     C=C+SX
     CT=.
     .=C
     .=CT
    ENDIF
    $ smal_dump bytes weak_then_constant.a
    3: 09

So do constants, labels and macros.

    $ smal_dump bytes weak_constant.a
    4: 01
    6: 02
    $ smal_dump bytes weak_label.a
    2: 07
    3: 02
    $ smal_dump bytes weak_macro.a
    8: 01
