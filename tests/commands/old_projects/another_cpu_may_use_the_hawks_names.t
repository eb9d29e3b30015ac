It gets none of the Hawk's warnings.

    $ smal -Werror toy.a && cat toy.o
    R=.
    .=#00000010
    B#81
    B#40
    B#C8
    B#02
    B#FF
    W#00000011
    B#00
    .= R

Nor does it get the Hawk's advice.

    $ smal toy_mistakes.a 2>errors
    [status 1]
    $ grep -o "did you mean 'ADD'" errors
    did you mean 'ADD'
    $ grep hawk.h errors
    [status 1]
