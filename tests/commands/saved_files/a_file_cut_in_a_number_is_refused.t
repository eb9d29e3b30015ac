What is left of the last line would pass for a smaller number.

    $ printf 'R=.\nH#1234\nW#0000' >cut.o
    $ hawk run cut.o
    2> [...]it is cut off[...]
    [status 1]
    $ hawklink cut.o
    2> [...]it is cut off[...]
    [status 1]
