Each report has the address that the call would have returned to.

    $ hawk run --max-steps 50M frees_above.a

    FREE( 0001FFFC ) called from 0000E00C; block is above heap
    2> ...
    [status 2]
    $ hawk run --max-steps 50M frees_null.a

    FREE( 00000000 ) called from 0000E00C; block is below heap
    2> ...
    [status 2]
    $ hawk run --max-steps 50M frees_twice.a

    FREE( 0001FFEC ) called from 0000E00C; block is already free
    2> ...
    [status 2]
    $ hawk run --max-steps 50M overruns.a

    MALLOC() called from 0000E00C; when heap corrupted
    2> ...
    [status 2]
