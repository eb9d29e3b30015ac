HIGH is in the library, and uses LOW, which uses the monitor's SHOW. Each has one word, after the
monitor's three and the user's one. The module SPARE is left out.

    $ toy_link system uses_high.o nothing.o
    words: 0 808 800 104 108 20
    there is no entry
    the library was opened

The library is not opened if a module or a control file defines HIGH.

    $ toy_link system uses_high.o exports_high.o
    words: 0 808 800 1
    there is no entry
    $ toy_link system uses_high.o sets_high_by_hand.o
    words: 0 808 800 55
    there is no entry
