A limit on the size of files stands in for the full disk. No part of the new file is left.

    $ printf %09000d 0 >large
    $ ulimit -f 4; sh keeps_out.sh copies.a --in ../large
    2> hawk: error: cannot write to out: File too large
    [status 1]

This input has no end, and its reader leaves at once.

    $ { hawk run copies.a --in /dev/zero --out -; echo $? >status; } | true
    2> hawk: error: cannot write to standard output: Broken pipe
    $ cat status
    1
