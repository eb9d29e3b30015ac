The format and the width are checked before anything is written.

    $ smal --image hex top.a
    2> smal: error: --image needs one of the formats bin, ihex, memh and logisim, not 'hex'
    2> usage: smal [-L] [-D] [-P LINES] [-U DIR] [-w] [-WOPTION] FILE
    [status 1]
    $ smal --image memh:3 top.a
    2> smal: error: --image needs a word's width in bytes: 1, 2, 4, 2be or 4be, not 'memh:3'
    2> usage: smal [-L] [-D] [-P LINES] [-U DIR] [-w] [-WOPTION] FILE
    [status 1]
    $ smal --image memh:2le top.a
    2> smal: error: --image needs a word's width in bytes: 1, 2, 4, 2be or 4be, not 'memh:2le'
    2> usage: smal [-L] [-D] [-P LINES] [-U DIR] [-w] [-WOPTION] FILE
    [status 1]
    $ smal --image logisim: top.a
    2> smal: error: --image needs a word's width in bytes: 1, 2, 4, 2be or 4be, not 'logisim:'
    2> usage: smal [-L] [-D] [-P LINES] [-U DIR] [-w] [-WOPTION] FILE
    [status 1]
    $ smal --image bin:2 top.a
    2> smal: error: --image takes a word's width only after memh or logisim, not 'bin:2'
    2> usage: smal [-L] [-D] [-P LINES] [-U DIR] [-w] [-WOPTION] FILE
    [status 1]
    $ smal top.a --image
    2> smal: error: --image needs a value
    2> usage: smal [-L] [-D] [-P LINES] [-U DIR] [-w] [-WOPTION] FILE
    [status 1]
    $ hawklink --image srec top.o
    2> hawklink: error: --image needs one of the formats bin, ihex, memh and logisim, not 'srec'
    2> Usage: hawklink [-m] [-d] [-o NAME] FILE...
    [status 1]
    $ hawklink top.o --image
    2> hawklink: error: --image needs one of the formats bin, ihex, memh and logisim
    2> Usage: hawklink [-m] [-d] [-o NAME] FILE...
    [status 1]
    $ ls top.*
    top.a

An input is never overwritten or removed.

    $ echo 'B 1' >table.rom && echo 'USE "table.rom"' >table.a
    $ smal --image logisim table.a
    2> table.rom: error: this is an input, and the output would overwrite it
    [status 1]
    $ smal --image logisim table.rom
    2> table.rom: error: this is an input, and the output would overwrite it
    [status 1]
    $ hawklink -m -o table --image logisim table.rom
    2> table.rom: error: this input would be overwritten; give the output another name with -o
    [status 1]
    $ cat table.rom
    B 1

An image that cannot be written is an error, which leaves no object.

    $ mkdir top.hex && smal --image ihex top.a
    2> top.hex: error: cannot write this file: Is a directory
    [status 1]
    $ ls -d top.*
    top.a
    top.hex
    top.l
