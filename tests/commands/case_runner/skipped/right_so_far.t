The command after the skip would fail.

    $ exit 77
    $ false
