A pipe can be read only once, but the script runs the program twice and then searches the run.

    $ printf piped | hawk debug -x replay.script copies_and_exclaims.a --in - --out out
    ...
    2> ![no newline]
    $ cat out
    piped[no newline]

A new future replaces the rest of the output. What went to standard error cannot be taken back.

    $ printf input >in
    $ hawk debug -x new_future.script copies_and_exclaims.a --in in --out out
    ...
    2> !![no newline]
    $ cat out
    inPut[no newline]
