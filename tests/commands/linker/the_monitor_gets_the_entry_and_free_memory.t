The monitor is given the user's GO, and FREE, which is the end of the common blocks. The first three
words are the monitor's: GO, FREE and its own common block, OWN. The user's follow: SHOW, which the
monitor exports, then LIMIT and FREE.

    $ toy_link system uses_show_and_limit.o go_uses_free.o
    words: 108 808 800 20 900 808
