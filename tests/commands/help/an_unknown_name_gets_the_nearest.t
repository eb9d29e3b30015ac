The status is 1, and the nearest names are offered.

    $ hawk help ADSI
    2> hawk: error: there is no help on 'ADSI'; did you mean ADDSI or ADDI?
    [status 1]
    $ hawk help liss
    2> hawk: error: there is no help on 'liss'; did you mean LIS or LIST?
    [status 1]
    $ hawk help debgu
    2> hawk: error: there is no help on 'debgu'; did you mean debug?
    [status 1]
    $ hawk help stack
    2> hawk: error: there is no help on 'stack'; did you mean stack-pointer, stack-overflow or stack-underflow?
    [status 1]
    $ hawk help xyzzy
    2> hawk: error: there is no help on 'xyzzy'; `hawk help` lists the names
    [status 1]
    $ hawk help ''
    2> hawk: error: there is no help on ''; `hawk help` lists the names
    [status 1]

Another machine's instruction gets the Hawk's way to do the same.

    $ hawk help pop
    2> hawk: error: the Hawk has no 'pop'; the stack grows upward, so pop each register with ADDSI R2,-4 and then LOADS R3,R2
    [status 1]

The other names are still explained, and control characters do not reach the terminal.

    $ hawk help "$(printf 'a\033[2Jb')" LF
    LF (symbol, from ascii.h)
    ...
    2> hawk: error: there is no help on 'a?[2Jb'; `hawk help` lists the names
    [status 1]
