They define names with =: in place of =. MAIN loads a k from a COMMON block, and jumps to a PUTAT of
its own, which goes on to PUTCHAR.

    $ cd newest
    $ hawklink main.o putat.o && hawk run link.o
    k
    $ hawk run main.o putat.o
    k
    $ hawklink main.o putat.o main.o
    2> [...]exported twice[...]
    2> ...
    [status 1]
