It does so whether or not the cells fill a whole number of words.

    $ hawk run --max-steps 50M --display 1x1 form_feed.a
    a
    $ hawk run --max-steps 50M --display 5x7 form_feed.a
    a
    $ hawk run --max-steps 50M --display 100x240 form_feed.a
    a
