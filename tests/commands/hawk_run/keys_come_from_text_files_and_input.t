The text of --type may have escapes.

    $ mkdir empty && mv echo.a empty && cd empty
    $ printf file >keys
    $ hawk run echo.a --type 'a\tb\n\x41\102\\' --keys keys
    a       b
    AB\file
    $ printf piped | hawk run echo.a --keys - --display 2x3
    pip
    ed

A run leaves no file behind.

    $ ls
    echo.a
    keys
