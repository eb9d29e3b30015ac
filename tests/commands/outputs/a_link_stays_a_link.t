The file at the end of the links need not be there yet.

    $ mkdir far && ln -s made far/second && ln -s far/second first
    $ hawk run greets.a --out first
    *
    $ test -L first && test -L far/second && cat far/made
    hi

Two ways to one new file are still one file, and a loop leads nowhere.

    $ rm far/made && hawk run greets.a --out first --coverage far/made
    2> hawk: error: far/made is named for two outputs
    [status 1]
    $ ln -s loop loop && hawk run greets.a --out loop
    2> hawk: error: cannot write to loop: Too many levels of symbolic links
    [status 1]

An assembly that fails removes the old object, and leaves the link for the next.

    $ ln -s far/object greets.o && smal greets.a && ls far
    object
    second
    $ echo ' W NOTHING' >>greets.a && smal greets.a
    2> ...
    [status 1]
    $ test -L greets.o && ls far
    second
