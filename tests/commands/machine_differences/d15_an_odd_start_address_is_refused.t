No instruction can be there.

    $ hawk run odd_start.o
    2> odd_start.o:1: error: the start address #101 is odd[...]
    2> ...
    [status 1]
