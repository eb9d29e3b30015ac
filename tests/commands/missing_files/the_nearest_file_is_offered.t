Each gets one error, though the next line needs the file.

    $ sh try.sh Toy.inc ' W R0'
    cannot find the file 'Toy.inc'; did you mean 'toy.inc'? Upper and lower case differ
    $ sh try.sh toy.h ' W R0'
    cannot find the file 'toy.h'; did you mean 'toy.inc'?
    $ sh try.sh tyo.inc ' W R0'
    cannot find the file 'tyo.inc'; did you mean 'toy.inc'?
    $ sh try.sh Lib/Board.h ' W ROWS'
    cannot find the file 'Lib/Board.h'; did you mean 'lib/board.h'? Upper and lower case differ
    $ sh try.sh 'lib\board.h' ' W ROWS'
    cannot find the file 'lib\board.h'; did you mean 'lib/board.h'?
    $ sh try.sh bord.h ' W ROWS' -U lib
    cannot find the file 'bord.h'; did you mean 'board.h'?
    $ sh try.sh /course/files/toy.inc ' W R0'
    cannot find the file '/course/files/toy.inc'; did you mean 'toy.inc'?

So do the standard headers.

    $ sh try.sh Hawk.h 'NOP'
    cannot find the file 'Hawk.h'; did you mean 'hawk.h'? Upper and lower case differ
    $ sh try.sh hwak.h ' CLR R3'
    cannot find the file 'hwak.h'; did you mean 'hawk.h'?
    $ sh try.sh hawk ' CLR R3'
    cannot find the file 'hawk'; did you mean 'hawk.h'?
    $ sh try.sh hawk.mac ' CLR R3'
    cannot find the file 'hawk.mac'; did you mean 'hawk.macs'?
    $ sh try.sh ../stdlb.h ' W EXIT'
    cannot find the file '../stdlb.h'; did you mean 'stdlib.h'?

The source and its outputs are not offered, nor is a name that is far off.

    $ touch main.o main.d; sh try.sh main.h ''
    cannot find the file 'main.h'
    $ sh try.sh Main.a ''
    cannot find the file 'Main.a'
    $ sh try.sh cpu.h ''
    cannot find the file 'cpu.h'
