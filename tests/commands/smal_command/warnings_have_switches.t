A warning names its switch.

    $ smal precedence.a
    2> [...][-Wprecedence]
    2> ...
    $ smal -Wno-precedence -Werror precedence.a
    $ smal -w precedence.a
    $ smal -Werror precedence.a
    2> ...
    [status 1]
