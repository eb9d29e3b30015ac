That holds even for the most negative.

    $ hawk run --max-steps 50M negative_widths.a
    AB0-12345
