With a folder called help that has a source, `hawk help` means the same as `hawk ./help`.

    $ mkdir help && cp one.a help && echo 'INT X' >more.a && echo 'X: W 0' >>more.a
    $ hawk ./help >expected 2>&1; hawk help 2>&1 | diff expected -
    $ hawk ./help more.a >expected 2>&1; hawk help more.a 2>&1 | diff expected -
    $ hawk ./help --ram 128k >expected 2>&1; hawk help --ram 128k 2>&1 | diff expected -
    $ hawk run help --registers | grep -o 'r3=[0-9]*'
    r3=00000007

A name that is no file is still explained.

    $ hawk help NOP | head -1
    NOP (instruction, from hawk.h)
    $ hawk help -Woverlap | head -1
    overlap (warning)
    $ hawk help --list | head -1
    run

The same goes for a file.

    $ rm -r help && cp one.a help
    $ hawk ./help >expected 2>&1; hawk help 2>&1 | diff expected -

A folder with no source is no program, and nor is an empty file.

    $ rm help && mkdir help && hawk help | head -1
    usage: hawk help [NAME...]
    $ rmdir help && hawk help >help && head -1 help
    usage: hawk help [NAME...]
