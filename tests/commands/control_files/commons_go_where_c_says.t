C may be set before or after the objects.

    $ smal -L commons.a
    $ smal -L commons_in_ram.a && cat commons_in_ram.o
    R=.
    W#00008000
    W#00008008
    $ smal -L commons_after.a && cat commons_after.o
    R=.
    W#00000008+R
    W#00000010+R
    .=#00000014+R
