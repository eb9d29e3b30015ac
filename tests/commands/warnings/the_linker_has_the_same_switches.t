It has two warnings.

    $ cd blocks
    $ smal main.a && smal large.a && smal label.a && rm *.dbg
    $ hawklink -o warned main.o large.o label.o
    2> large.o: warning: large.o asks for 8 bytes in COMMON BUF, but gets only 4 [-Wcommon-size]
    2> main.o: note: the first module to declare a block sets its size
    2> label.o: warning: BUF is exported by label.o, but is a COMMON block in main.o [-Wcommon-export]
    2> main.o: note: this module gets the block, and not the export; use EXT to share the export
    $ hawklink -Werror main.o large.o
    2> ...
    [status 1]
    $ hawklink -w main.o large.o
    $ hawklink -Werror -Wno-common-size -Wno-common-export main.o large.o label.o
    $ cmp link.o warned.o

They work when hawk does the linking.

    $ hawk run -Werror main.o large.o
    2> ...
    [status 1]
    $ hawk run -w main.o large.o
    $ hawk run -Werror -Wno-common-size -Wno-common-export main.o large.o label.o
