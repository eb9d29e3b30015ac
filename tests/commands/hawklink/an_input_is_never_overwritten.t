That holds however the input is named, and even if the link fails for another reason.

    $ smal -L main.a
    $ mkdir before && cp main.o main.dbg before
    $ hawklink -o main ./main.o
    2> main.o: error: this input would be overwritten; give the output another name with -o
    [status 1]
    $ hawklink -o main shelf.h
    2> main.o: error: this input would be overwritten; give the output another name with -o
    [status 1]
    $ hawklink -o main gone.o shelf.h
    2> ...
    [status 1]
    $ cmp before/main.o main.o && cmp before/main.dbg main.dbg
