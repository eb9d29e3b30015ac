The code is the same, and there is no message.

    $ smal names_first.a && smal names_last.a
    $ diff names_first.o names_last.o
