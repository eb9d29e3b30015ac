A blank line is refused by the loader, though the linker passes over it.

    $ hawk dis blank_line.o
    2> blank_line.o:3: error: a load file has no blank lines
    [status 1]
    $ hawklink -m blank_line.o && cat link.o
    R=.
    .=#00001000
    W#00000001
    W#00000002
    .= R

No letter after F is a hex digit.

    $ hawk dis bad_digit.o
    2> bad_digit.o:2: error: 'W#0000000g' is not a line of a load file
    [status 1]

A line that uses an import is known for that, whatever follows the name.

    $ hawk dis remarked_import.o
    2> remarked_import.o:2: error: 'W RX ; a remark' is for the linker: this file is not linked
    [status 1]
