The answer is to the second line of input, and not to the first.

    $ grep two; true
    (hawk) one
    two
    (hawk) two
