Neither these commands nor this script would ever end.

    $ yes step 2>/dev/null | { hawk debug --out kept greets.a; echo $? >status; } | head -c 1 >first; cat status
    1
    2> hawk: error: cannot write to standard output: Broken pipe
    $ printf 'while 1\nprint 1\nend\n' >script
    $ { hawk debug -x script greets.a; echo $? >status; } | head -c 1 >first; cat status
    1
    2> hawk: error: cannot write to standard output: Broken pipe
    $ yes nonsense 2>/dev/null | { hawk debug greets.a 2>&1 >/dev/null; echo $? >status; } | head -c 1 >first; cat status
    1

It notices even while it has nothing to print.

    $ printf 'start\ncontinue\n' | { hawk debug spins.a --in /dev/null 2>errors; echo $? >status; } | head -n 1 >first; cat status
    1
    $ cat errors
    [...]hawk: error: cannot write to standard output: Broken pipe
    $ printf 'while 1\nend\n' >script
    $ { hawk debug -x script greets.a; echo $? >status; } | true; cat status
    1
    2> hawk: error: cannot write to standard output: Broken pipe
