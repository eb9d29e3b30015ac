To the control file, NAME is RNAME, and the size of a block is SNAME.

    $ smal -L needs.a
    $ smal -L supplies_addresses.a && cat supplies_addresses.o
    R=.
    W#0000FF00
    W#00000020
    W#00000100
    $ smal -L supplies_a_size.a && cat supplies_a_size.o
    R=.
    W#00000001
    W#00000100
    W#00000140
