A pipe can be read only once, but the script runs the program three times.

    $ printf ab | hawk debug -x keys.script --keys - sum.a
    ...
