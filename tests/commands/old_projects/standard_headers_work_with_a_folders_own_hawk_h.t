A standard header may have to stand on instructions that are not ours.

    $ cd own_instructions
    $ smal main.a && mv main.o own.o
    $ rm hawk.h
    $ smal main.a && cmp main.o own.o
