The display scrolls by two rows.

    $ hawk run --max-steps 50M --display 4x7 line_feeds.a

    one

    two
