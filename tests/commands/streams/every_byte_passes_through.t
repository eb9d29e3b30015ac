No byte ends the input, and no line end is changed.

    $ printf '\0\377\r\n\033' >in
    $ hawk run star_and_copies.a --in in --out out && cmp in out
    *

When the output is standard output, the display is left out.

    $ echo piped | hawk run star_and_copies.a --in - --out -
    piped

With no --in the input is empty, and with no --out there is a note.

    $ hawk run star_and_copies.a --out out && cat out
    *
    2> hawk: note: the program's input was empty; --in FILE gives it a file to read, and --in - standard input
    $ hawk run star_and_copies.a --in in
    *
    2> hawk: note: the program's output was dropped; --out FILE keeps it
