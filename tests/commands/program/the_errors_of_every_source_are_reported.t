An error in one source does not hide those of the next.

    $ cd two_errors
    $ hawk dis .
    2> main.a:1:17: error: [...]
    2> ...
    2> other.a:2:17: error: [...]
    2> ...
    [status 1]
