The original's -? prints the help too, but on standard error.

    $ hawk --help >help
    $ hawk '-?' 2>other
    $ diff help other
    $ hawk --version >version
    $ echo "hawk $HAWK_VERSION" | diff - version
