Only one of the two modules is assembled after their header is edited.

    $ cd old_header
    $ echo 'SIZE = 1' >size.h && smal other.a
    $ echo 'SIZE = 2' >size.h && smal main.a
    $ hawklink main.o other.o
    $ hawk run link.o
    2> size.h: note: this file has changed since it was assembled, so its lines are not shown; assemble and link again
