The object that it names has not been made. That MAIN is then missing is no news.

    $ hawklink shelf.h 2>errors
    [status 1]
    $ cat errors
    shelf.h:3:[...]
    ...
    $ grep MAIN errors
    [status 1]
