They are the faulty line, and the USE that led to it.

    $ smal uses_a_faulty_file.a
    2> faulty.h:4:17: error[...]
    2> ...
    2> uses_a_faulty_file.a:3:[...]
    2> ...
    [status 1]
