The report needs neither privilege nor R2.

    $ hawk run --max-steps 50M user_mode.a

    FREE( FFFFFFFF ) called from 0000E00C; block is above heap
    2> ...
    [status 2]
