The missing name has two letters that are swapped and in lower case. What is meant is in the library.

    $ toy_link system uses_mixed_case.o
    the library was opened
    2> uses_mixed_case.o uses SPAer, but no module exports it
    2> note: did you mean SPARE?
    [status 1]
