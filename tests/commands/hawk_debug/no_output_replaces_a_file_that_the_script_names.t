A file that is read by `source` or by `expect screen` is an input.

    $ echo >kept
    $ hawk debug -x sources_kept.script --out ./kept halt.a
    The program has ended.
    2> hawk: error: ./kept is an input, so it will not be overwritten
    [status 1]
    $ hawk debug -x compares_kept.script --out ./kept halt.a
    The program has ended.
    2> hawk: error: ./kept is an input, so it will not be overwritten
    [status 1]
    $ hawk debug -x sources_kept.script --coverage kept halt.a
    The program has ended.
    2> hawk: error: kept is an input, so it will not be overwritten
    [status 1]
    $ hawk debug -x compares_kept.script --coverage kept halt.a
    The program has ended.
    2> hawk: error: kept is an input, so it will not be overwritten
    [status 1]
    $ echo | cmp - kept
