Neither of the later blocks overlaps the first.

    $ hawk run --max-steps 50M joins_blocks.a
    1FFEC 1FFC8 1FFC0
