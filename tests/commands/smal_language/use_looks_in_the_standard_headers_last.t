A standard header stands in for a full path that does not exist.

    $ smal_dump bytes full_path.a
    3: 00 00

The last folder of -U is searched first, and the folder of the source before any.

    $ mkdir first last; echo B 1 >first/hawk.h; echo B 2 >last/hawk.h
    $ smal -U first -U last -U absent uses_hawk_h.a && grep B uses_hawk_h.o
    B#02
    $ echo B 3 >hawk.h
    $ smal -U first -U last -U absent uses_hawk_h.a && grep B uses_hawk_h.o
    B#03

What exists but cannot be read is not said to be missing.

    $ smal uses_folder.a
    2> uses_folder.a:2:5: error: cannot read 'first': Is a directory
    2> USE 'first'
    2>     ^~~~~~~
    [status 1]
