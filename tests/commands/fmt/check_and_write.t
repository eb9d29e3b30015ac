--check names the first line that would change.

    $ hawk fmt --check untidy.a bodies.a
    2> untidy.a:2: warning: this is the first line that hawk fmt would change
    2> bodies.a:2: warning: this is the first line that hawk fmt would change
    [status 1]

--write keeps the mode and a link, and does not touch a file that is right already.

    $ chmod 640 untidy.a
    $ ln -s untidy.a link.a
    $ hawk fmt --write link.a
    $ hawk fmt --check untidy.a
    $ test -L link.a
    $ ls -l untidy.a | cut -c 1-10
    -rw-r-----
    $ ls -i untidy.a >inode
    $ hawk fmt --write untidy.a
    $ ls -i untidy.a | cmp inode -

A folder stands for its sources and headers.

    $ mkdir folder
    $ echo ' B 1' | tee folder/a.a folder/b.h >folder/notes.txt
    $ hawk fmt --write folder
    $ cat folder/*
            B       1
            B       1
     B 1

A failure to write leaves the file whole, and the next file is still tried.

    $ cp bodies.a before.a
    $ (ulimit -f 0; hawk fmt --write bodies.a nothing.a 2>&1) | cat
    bodies.a: error: cannot write this file: File too large
    nothing.a: error: cannot read this file: No such file or directory
    $ cmp bodies.a before.a

The other commands' --check is unchanged.

    $ hawk fmt --check --write untidy.a
    2> hawk: error: --check and --write cannot be used together
    [status 1]
    $ hawk run --write untidy.a
    2> hawk: error: --write is not an option of this command; see hawk run --help
    [status 1]
    $ hawk run --che=leak "$ROOT/programs/examples/hello.a"
    Hello, world!
