The original's -? is another name for --help.

    $ smal --help | tee help
    ...
    [...]-U DIR[...]
    ...
    $ smal '-?' >other && diff help other
    $ smal --version >version
    $ echo "smal $HAWK_VERSION" | diff - version

Each mistake is named.

    $ smal
    2> [...]no file to assemble[...]
    2> ...
    [status 1]
    $ smal a b
    2> [...]one file at a time[...]
    2> ...
    [status 1]
    $ smal -P 5 a
    2> [...]at least 6, not '5'[...]
    2> ...
    [status 1]
    $ smal a -U
    2> [...]-U needs a value[...]
    2> ...
    [status 1]
    $ smal -Q a
    2> [...]unknown option '-Q'[...]
    2> ...
    [status 1]
    $ smal -Wfoo a
    2> [...]unknown option '-Wfoo'[...]
    2> ...
    [status 1]
    $ smal absent.a
    2> absent.a: error: cannot read[...]
    [status 1]
