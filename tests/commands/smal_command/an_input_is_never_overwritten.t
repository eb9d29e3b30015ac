That holds for the source, and for a file that it uses.

    $ cp byte.a uses_its_object.o
    $ smal uses_its_object.o
    2> ...
    [status 1]
    $ smal uses_its_object.a
    2> uses_its_object.o: error: this is an input, and the output would overwrite it
    [status 1]
    $ cmp byte.a uses_its_object.o
