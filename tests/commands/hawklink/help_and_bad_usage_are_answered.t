The original's -help is another name for --help.

    $ hawklink --help | tee help
    Usage: hawklink [...]
    ...
    $ hawklink -help >other && diff help other
    $ hawklink --version >version
    $ echo "hawklink $HAWK_VERSION" | diff - version

Each mistake is named, above the usage.

    $ hawklink
    2> hawklink: error: no files to link
    2> Usage: hawklink [-m] [-d] [-o NAME] FILE...
    [status 1]
    $ hawklink a.o -o
    2> hawklink: error: -o needs the name of a file
    2> Usage: hawklink [-m] [-d] [-o NAME] FILE...
    [status 1]
    $ hawklink -mx a.o
    2> hawklink: error: unknown option -x
    2> Usage: hawklink [-m] [-d] [-o NAME] FILE...
    [status 1]
    $ hawklink --map a.o
    2> hawklink: error: unknown option --map
    2> Usage: hawklink [-m] [-d] [-o NAME] FILE...
    [status 1]
