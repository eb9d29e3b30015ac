The monitor has 4 bytes of SEED at #804, and exports them. A user's block that fits is the same
storage. The first three words are the monitor's: GO, FREE and its own common block, OWN.

    $ toy_link system small_seed.o nothing.o
    words: 0 808 800 804
    there is no entry

A larger block gets room of its own, and FREE moves up.

    $ toy_link system large_seed.o nothing.o
    words: 0 810 800 808
    there is no entry

So do blocks called OWN, which the monitor does not export, and SHOW, which is not storage.

    $ toy_link system common_own.o common_show.o
    words: 0 810 800 808 80C
    there is no entry
