One build reports every file that cannot be used.

    $ mkdir none; : > empty.o; printf '\177ELF\001\001\000\000\003' > elf.a
    $ hawk dis none gone.a empty.o cut.o elf.a
    2> none: error: this directory has no source: no file ends in .a
    2> gone.a: error: cannot read this file: No such file or directory
    2> empty.o: error: cannot load this file: it is empty
    2> cut.o: error: cannot load this file: it is cut off before its end; make it again
    2> elf.a: error: cannot assemble this file: it is a binary file, and SMAL sources are text
    [status 1]

A program must have something in it.

    $ : > empty.a; hawk dis empty.a
    2> empty.a: error: the program is empty: it has no code or data
    [status 1]

A bad line of an object is named.

    $ hawk dis junk.o
    2> junk.o:3: error: [...]
    2> ...
    [status 1]
