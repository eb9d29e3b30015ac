Its output is an ordinary object.

    $ cd partial
    $ smal -L first.a && smal -L second.a
    $ smal -L image.a && cat image.o
    R=.
    W#00000001+RX
    RGO= R
    $ hawklink -m image.o second.o && cat link.o
    R=.
    .=#00001000
    W#00001005
    W#00001000
    .= R
