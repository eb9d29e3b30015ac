The control file brings in shelved.o if PULL is wanted. That exports PULL and SHOW at #108, and its
SHOW wins over the monitor's.

    $ toy_link system uses_show_and_pull.o shelf.o
    words: 0 808 800 108 108 108
    there is no entry

If it is not brought in, SHOW is the monitor's.

    $ toy_link system uses_show.o shelf.o
    words: 0 808 800 20
    there is no entry
