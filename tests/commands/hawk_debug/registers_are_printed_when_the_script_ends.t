That holds even if the script is empty.

    $ echo c >script
    $ hawk debug -x script --registers sum.a
    ...
    r9=0000000A
    ...
    $ : >script
    $ hawk debug -x script --registers sum.a
    ...
    steps=0
