The command before the skip fails.

    $ false
    $ exit 77
