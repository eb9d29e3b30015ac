It has no MAIN, and finds each routine through a word that monitor.h stores.

    $ hawk run --max-steps 100k --display 5x40 pointer_words.a


         middle
