One is empty, two are cut off, and one is from another toolchain.

    $ : >empty.o
    $ printf 'R=.\nW#0000' >cut_in_a_line.o
    $ printf '\177ELF\002\001\001\000\000\000\000\003' >elf.o
    $ hawklink empty.o cut_in_a_line.o cut_in_a_block.o elf.o
    2> empty.o: error: cannot link this file: it is empty
    2> cut_in_a_line.o: error: cannot link this file: it is cut off before its end; make it again
    2> cut_in_a_block.o: error: cannot link this file: it is cut off before its end; make it again
    2> elf.o: error: cannot link this file: it is a binary file, and SMAL object files are text
    [status 1]
