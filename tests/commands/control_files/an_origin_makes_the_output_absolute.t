The original links by assembling a control file that uses the objects.

    $ smal -L self.a
    $ smal -L at_origin.a && cat at_origin.o
    R=.
    .=#00000400
    W#00000400
    .= R
    $ smal -L twice.a && cat twice.o
    R=.
    W R
    W#00000004+R
