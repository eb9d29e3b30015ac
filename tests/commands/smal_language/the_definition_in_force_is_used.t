A call means the latest definition above it.

    $ smal_dump bytes redefined.a
    5: 01
    9: 02
    $ smal_dump bytes directive_redefined.a
    2: 01 00
    6: 02
    $ smal_dump bytes defined_in_pass_2.a
    6: 07
    $ smal_dump bytes redefines_itself.a
    8: 01
    9: 02
