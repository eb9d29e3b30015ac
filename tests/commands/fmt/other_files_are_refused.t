An object's layout is fixed, and a Makefile's tabs matter.

    $ smal bodies.a
    $ printf 'all: main.o\n\thawklink main.o\n' >Makefile
    $ printf '#include <stdio.h>\n    x = 1;\n' >c.h
    $ printf '!<arch>\n\000' >library.a
    $ hawk fmt --write bodies.o Makefile c.h library.a -
    2> bodies.o: error: cannot format this file: it is an object file, and not a source
    2> Makefile: error: cannot format this file: it does not seem to be a SMAL source or header
    2> c.h: error: cannot format this file: it does not seem to be a SMAL source or header
    2> library.a: error: cannot format this file: it is a binary file, and SMAL sources are text
    2> -: error: --write needs an ordinary file
    [status 1]
    $ yes '' | head -n 200001 >long.a
    $ hawk fmt long.a
    2> long.a: error: cannot format this file: it has more than the limit of 200,000 lines
    [status 1]
    $ hawk fmt
    2> hawk: error: no file was named; see hawk fmt --help
    [status 1]

A program may itself be called fmt or style.

    $ mkdir style
    $ cp "$ROOT/programs/examples/hello.a" style
    $ hawk style --display 2x20 </dev/null
    2> hawk: error: cannot show the front panel: standard output is not a terminal
    2> hawk: note: `hawk run` needs no terminal
    [status 1]
    $ hawk style style
