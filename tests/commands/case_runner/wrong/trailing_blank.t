The line ends in a blank.

    $ echo 'one '
    one
