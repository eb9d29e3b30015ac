That address does not fit in the constant of a LIL.

    $ hawk run --max-steps 50M --ram 32M large_block.a
    100FFFC
