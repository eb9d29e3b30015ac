The user exports LOW as 1 and SHOW as 2. In the last two words, the library's HIGH still uses the
library's LOW, and that uses the monitor's SHOW.

    $ toy_link system uses_high_and_low.o exports_low_and_show.o
    words: 0 808 800 108 1 10C 20
    there is no entry
    the library was opened
